use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::report::Report;
use crate::semantic::PackageIndex;
use crate::semantic::startup::{Fault, VoidLocation};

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

pub fn check(package: &PackageIndex, report: &mut Report) {
    report.add_by_cause(package.void_events(VoidLocation::Target).map(|event| {
        let role = if let Fault::VoidTarget(role) = event.fault { role.noun() } else { "function" };
        let message =
            format!("this {role} uses `{}`, which is void until its file is loaded", event.name);
        let problem = Problem::new(&RULE, message).at(event.form_start());
        ((event.context.file, role), event.context.file, problem.help(event.advice(package)))
    }));
}
