use crate::base::diagnostic::{Rule, Severity};

pub static COOKIE_AT_END: Rule = Rule {
    name: "cookie-at-end",
    severity: Severity::Error,
    summary: "No form follows a cookie.",
    explanation: "\
        Emacs stops with \"End of file during parsing\" and writes no autoloads at all. Remove \
        the cookie, or comment it out along with its form.",
    bad: "
;;; kettle.el
;;;###autoload
;; (defun kettle-boil () (interactive))
",
    good: "
;;; kettle.el
;; ;;;###autoload
;; (defun kettle-boil () (interactive))
",
};
