use crate::base::diagnostic::{Rule, Severity};

pub static UNSAFE_OUTPUT: Rule = Rule {
    name: "unsafe-output",
    severity: Severity::Error,
    summary: "An output would replace a hand-written file, or land outside the project.",
    explanation: "\
        Only a file that is empty or was generated is replaced. A destination that a source \
        file chooses must lie inside a source directory or the main output's directory.",
    bad: r#"
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
;; Local Variables:
;; generated-autoload-file: "../kettle-autoloads.el"
;; End:
"#,
    good: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
",
};
