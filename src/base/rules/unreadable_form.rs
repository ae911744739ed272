use crate::base::diagnostic::{Rule, Severity};

pub static UNREADABLE_FORM: Rule = Rule {
    name: "unreadable-form",
    severity: Severity::Error,
    summary: "\
        An autoloaded form cannot be read, or cannot be written so that Emacs reads it back.",
    explanation: "\
        Emacs would stop generating, or write a file whose loading stops at this form and \
        loses every autoload after it. A form that is spread over cookie lines needs a cookie \
        on each.",
    bad: "
;;; kettle.el
;;;###autoload (put 'kettle-size 'safe-local-variable
;;                  #'integerp)
",
    good: "
;;; kettle.el
;;;###autoload (put 'kettle-size 'safe-local-variable
;;;###autoload      #'integerp)
",
};
