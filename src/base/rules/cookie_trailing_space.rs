use crate::base::diagnostic::{Rule, Severity};

pub static COOKIE_TRAILING_SPACE: Rule = Rule {
    name: "cookie-trailing-space",
    severity: Severity::Warning,
    summary: "White space follows a cookie.",
    explanation: "\
        Emacs 29 and later copy the white space and do not autoload the form below. \
        loaddefs-gen does, but users whose own Emacs generates the autoloads lose it. In the \
        bad example, two spaces end the cookie's line.",
    bad: "
;;; kettle.el
;;;###autoload \x20
(defun kettle-boil () (interactive))
",
    good: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
",
};
