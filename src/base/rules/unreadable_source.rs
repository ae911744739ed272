use crate::base::diagnostic::{Rule, Severity};

pub static UNREADABLE_SOURCE: Rule = Rule {
    name: "unreadable-source",
    severity: Severity::Error,
    summary: "A source is compiled, corrupt, or larger than 256 MiB.",
    explanation: "\
        Restore the file's source text, or exclude the file. In the example, the name promises \
        compression, but the file is plain text.",
    bad: "
;;; kettle.el.gz
;;;###autoload
(defun kettle-boil () (interactive))
",
    good: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
",
};
