use crate::base::diagnostic::{Rule, Severity};

pub static IO: Rule = Rule {
    name: "io",
    severity: Severity::Error,
    summary: "A file or directory cannot be read or written.",
    explanation: "\
        The message gives the system's reason. The directory of an output must exist already.",
    bad: r#"
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
;; Local Variables:
;; generated-autoload-file: "absent/kettle-autoloads.el"
;; End:
"#,
    good: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
",
};
