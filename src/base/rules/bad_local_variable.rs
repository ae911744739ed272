use crate::base::diagnostic::{Rule, Severity};

pub static BAD_LOCAL_VARIABLE: Rule = Rule {
    name: "bad-local-variable",
    severity: Severity::Error,
    summary: "A file-local variable about autoloads has a value of the wrong type.",
    explanation: "\
        `generated-autoload-file` and `generated-autoload-load-name` take strings, and \
        `read-symbol-shorthands` takes pairs of strings.",
    bad: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
;; Local Variables:
;; generated-autoload-load-name: kettle
;; End:
",
    good: r#"
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
;; Local Variables:
;; generated-autoload-load-name: "kettle"
;; End:
"#,
};
