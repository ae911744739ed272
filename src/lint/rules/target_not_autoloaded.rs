use super::{LintedPackage, Report};
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::startup::{Concern, Fault};

pub static RULE: Rule = Rule {
    name: "target-not-autoloaded",
    severity: Severity::Warning,
    summary: "A hook, list entry, key, advice or alias names a function that is not autoloaded.",
    explanation: "\
        The entry is in place from start-up, but its function is void until something else \
        loads the file. Put a cookie on the function as well.",
    bad: "
;;; kettle.el
(defun kettle-setup ())
;;;###autoload
(add-hook 'text-mode-hook #'kettle-setup)
",
    good: "
;;; kettle.el
;;;###autoload
(defun kettle-setup ())
;;;###autoload
(add-hook 'text-mode-hook #'kettle-setup)
",
};

pub fn check(package: &LintedPackage, report: &mut Report) {
    for event in package.void_events(Concern::Target) {
        let role = if let Fault::VoidTarget(role) = event.fault { role } else { "function" };
        let message =
            format!("this {role} uses `{}`, which is void until its file is loaded", event.name);
        let problem = Problem::new(&RULE, message).at(event.statement.entry.span.start);
        report.add(event.statement.file, problem.help(event.advice(package)));
    }
}
