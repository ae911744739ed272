use crate::base::diagnostic::{Rule, Severity};

pub static COOKIE_TRAILING_TEXT: Rule = Rule {
    name: "cookie-trailing-text",
    severity: Severity::Warning,
    summary: "A comment follows a cookie on its line.",
    explanation: "\
        A cookie with anything after it copies that text instead of autoloading the form \
        below. Move the comment to a line of its own.",
    bad: "
;;; kettle.el
;;;###autoload ; The way in.
(defun kettle-boil () (interactive))
",
    good: "
;;; kettle.el
;; The way in.
;;;###autoload
(defun kettle-boil () (interactive))
",
};
