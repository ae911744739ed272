use crate::base::diagnostic::{Rule, Severity};

pub static GARBLED_BY_EMACS: Rule = Rule {
    name: "garbled-by-emacs",
    severity: Severity::Warning,
    summary: "Emacs would write this autoload wrongly.",
    explanation: "\
        Emacs turns `#$` into nil, and prints a docstring with text properties so that it \
        cannot be read back; filling a mode's help beside Chinese or Japanese text adds such \
        properties. loaddefs-gen writes what was meant, but users whose own Emacs generates \
        the autoloads do not get that.",
    bad: "
;;; kettle.el
;;;###autoload
(defconst kettle-file #$)
",
    good: "
;;; kettle.el
;;;###autoload
(defconst kettle-file load-file-name)
",
};
