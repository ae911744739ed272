use crate::base::diagnostic::{Rule, Severity};

pub static COPIED_DEFINER: Rule = Rule {
    name: "copied-definer",
    severity: Severity::Warning,
    summary: "Emacs does not know a definer, and copies the whole definition.",
    explanation: "\
        Emacs turns only its own definers into autoloads. Any other is copied as it stands, \
        and stops the loading of the autoloads file with `void-function`, because the macro is \
        not loaded yet. Write the `autoload` form on the cookie's line instead.",
    bad: "
;;; kettle.el
;;;###autoload
(cl-defstruct kettle size)
",
    good: r#"
;;; kettle.el
;;;###autoload (autoload 'make-kettle "kettle")
(cl-defstruct kettle size)
"#,
};
