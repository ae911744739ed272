use crate::base::diagnostic::{Rule, Severity};

pub static SHADOWS_LIBRARY: Rule = Rule {
    name: "shadows-library",
    severity: Severity::Warning,
    summary: "A file has the name of another library.",
    explanation: "\
        `load` takes the first file of that name on `load-path`, so the other one's autoloads \
        and `require`s get the wrong file. Copies of Emacs's own packages, as ELPA has, are \
        fine.",
    bad: r#"
;;; color.el
;;;###autoload
(defun kettle-color () "red")
"#,
    good: r#"
;;; kettle-color.el
;;;###autoload
(defun kettle-color () "red")
"#,
};
