use crate::base::diagnostic::{Rule, Severity};

pub static CANNOT_EXPAND: Rule = Rule {
    name: "cannot-expand",
    severity: Severity::Error,
    summary: "A marked macro cannot be expanded without running code that has effects.",
    explanation: "\
        Marked macros run in a pure evaluator with limits on steps, depth and memory. Write \
        the `autoload` form on the cookie's line instead; every version of Emacs understands \
        that.",
    bad: r#"
;;; kettle.el
;; Package-Requires: ((emacs "31.1"))
(defmacro kettle-define (name)
  (declare (autoload-macro expand))
  `(defun ,name () ,(shell-command-to-string "date")))
;;;###autoload
(kettle-define kettle-date)
"#,
    good: r#"
;;; kettle.el
;; Package-Requires: ((emacs "31.1"))
(defmacro kettle-define (name)
  (declare (autoload-macro expand))
  `(defun ,name () (shell-command-to-string "date")))
;;;###autoload
(kettle-define kettle-date)
"#,
};
