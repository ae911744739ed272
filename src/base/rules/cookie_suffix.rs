use crate::base::diagnostic::{Rule, Severity};

pub static COOKIE_SUFFIX: Rule = Rule {
    name: "cookie-suffix",
    severity: Severity::Error,
    summary: "Words follow a cookie, as in `;;;###autoloads`.",
    explanation: "\
        Emacs copies the words into the output, where they stop its loading as a void \
        variable, and does not autoload the form below. To switch a cookie off, put `;; ` \
        before it.",
    bad: "
;;; kettle.el
;;;###autoloads
(defun kettle-boil () (interactive))
",
    good: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
",
};
