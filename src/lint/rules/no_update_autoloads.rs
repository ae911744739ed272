use bumpalo::Bump;

use crate::analyze::scan::scan;
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::emacs::dialect::Dialect;
use crate::emit::existing::is_generated;
use crate::lisp::{Heap, Reader};
use crate::model::FileAutoloads;

pub static RULE: Rule = Rule {
    name: "no-update-autoloads",
    severity: Severity::Warning,
    summary: "A file has cookies, but its local variables say not to scan it.",
    explanation: "With `no-update-autoloads: t`, none of the file's cookies has any effect.",
    bad: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
;; Local Variables:
;; no-update-autoloads: t
;; End:
",
    good: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
",
};

pub fn check(text: &[u8], model: &FileAutoloads, dialect: &'static Dialect) -> Vec<Problem> {
    let Some(offset) = model.skipped_at.filter(|_| !is_generated(text)) else { return Vec::new() };
    let arena = Bump::new();
    if scan(text, Reader::new(Heap(&arena), text), dialect, false).cookies.is_empty() {
        return Vec::new();
    }
    let problem = Problem::new(&RULE, "this setting makes Emacs ignore the file's cookies");
    vec![problem.at(offset).help("remove the line, or the cookies")]
}
