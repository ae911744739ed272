use super::{LintedPackage, Report};
use crate::analyze::scan::scan;
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::emit::existing::is_generated;
use crate::lisp::Reader;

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

pub fn check(package: &LintedPackage, report: &mut Report) {
    for file in &package.files {
        if let Some(offset) = file.model.skipped_at
            && !is_generated(file.text)
            && !scan(file.text, Reader::new(package.heap, file.text), package.dialect, false)
                .cookies
                .is_empty()
        {
            let problem = Problem::new(&RULE, "this setting makes Emacs ignore the file's cookies");
            report.add(file.number, problem.at(offset).help("remove the line, or the cookies"));
        }
    }
}
