use crate::base::diagnostic::{Rule, Severity};

pub static COOKIE_HIDDEN: Rule = Rule {
    name: "cookie-hidden",
    severity: Severity::Warning,
    summary: "Emacs overlooks a cookie because of the text around it.",
    explanation: "\
        An unescaped character such as ?\" makes Emacs take what follows for a string. A \
        cookie between another cookie and its form is skipped as a comment. Text in a string \
        near the end of a file can pass for local variables. loaddefs-gen is not misled, but \
        users whose own Emacs generates the autoloads lose them.",
    bad: r#"
;;; kettle.el
(defconst kettle-quote ?")
;;;###autoload
(defun kettle-boil () (interactive))
"#,
    good: r#"
;;; kettle.el
(defconst kettle-quote ?\")
;;;###autoload
(defun kettle-boil () (interactive))
"#,
};
