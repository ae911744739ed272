use crate::base::diagnostic::{Rule, Severity};

pub static COOKIE_INDENTED: Rule = Rule {
    name: "cookie-indented",
    severity: Severity::Warning,
    summary: "A cookie is indented or inside another form, where Emacs skips it.",
    explanation: "\
        Emacs 29 and later see a cookie only at the very start of a line; Emacs 28 only \
        between top-level forms. The definition is not autoloaded.",
    bad: "
;;; kettle.el
  ;;;###autoload
(defun kettle-boil () (interactive))
",
    good: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
",
};
