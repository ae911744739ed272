use crate::base::diagnostic::{Rule, Severity};

pub static MALFORMED_DEFINER: Rule = Rule {
    name: "malformed-definer",
    severity: Severity::Error,
    summary: "An autoloaded definition is not valid, or needs code to be run.",
    explanation: "\
        Emacs would signal an error while it expands the definition, or evaluate part of it.",
    bad: r#"
;;; kettle.el
;;;###autoload
(define-minor-mode "kettle-mode" "Keep the water hot.")
"#,
    good: r#"
;;; kettle.el
;;;###autoload
(define-minor-mode kettle-mode "Keep the water hot.")
"#,
};
