use crate::base::diagnostic::{Rule, Severity};

pub static MIXED_LINE_ENDS: Rule = Rule {
    name: "mixed-line-ends",
    severity: Severity::Warning,
    summary: "A cookie's line ends in CRLF in a file that Emacs reads with LF line ends.",
    explanation: "\
        Emacs takes the carriage return for text after the cookie, and does not autoload the \
        form below. Use one kind of line end in the whole file.",
    bad: "
;;; kettle.el
;;;###autoload\r
(defun kettle-boil () (interactive))
",
    good: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
",
};
