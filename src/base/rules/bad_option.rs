use crate::base::diagnostic::{Rule, Severity};

pub static BAD_OPTION: Rule = Rule {
    name: "bad-option",
    severity: Severity::Error,
    summary: "An option or a file name cannot be used.",
    explanation: "\
        A pattern does not parse, the extra data is not complete Lisp, or a name cannot be \
        written safely where it has to go. An output cannot be compressed.",
    bad: r#"
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
;; Local Variables:
;; generated-autoload-file: "kettle-autoloads.el.gz"
;; End:
"#,
    good: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
",
};
