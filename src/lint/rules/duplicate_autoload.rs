use std::collections::HashMap;

use super::{LintedPackage, Report};
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::package::Autoload;

pub static RULE: Rule = Rule {
    name: "duplicate-autoload",
    severity: Severity::Warning,
    summary: "One name is autoloaded from two files.",
    explanation: "\
        The later entry wins, so which definition runs depends on the files' names and on what \
        has been loaded. Rename one, or remove its cookie.",
    bad: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
;;; kettle-old.el
;;;###autoload
(defun kettle-boil () (interactive))
",
    good: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
;;; kettle-old.el
;;;###autoload
(defun kettle-old-boil () (interactive))
",
};

pub fn check(package: &LintedPackage, report: &mut Report) {
    let neighbours = package.neighbours;
    let mut first_by_name: HashMap<&str, &Autoload> = HashMap::new();
    // A hand-written entry may name a file that only leads to the definition.
    let counts = |autoload: &&Autoload| {
        autoload.is_in_main_output
            && autoload.defined.loads.is_some()
            && !autoload.statement.entry.is_by_hand()
    };
    for autoload in package.defined.iter().filter(counts) {
        let (name, loads) = (autoload.defined.name, autoload.defined.loads);
        let first = *first_by_name.entry(name).or_insert(autoload);
        let in_package =
            (first.defined.loads != loads).then(|| package.files[first.statement.file].source);
        let in_neighbour = || {
            let mut earlier =
                neighbours.named(name).filter(|&&(home, _)| neighbours.comes_first(home));
            let clash = earlier.find(|(_, other)| {
                !other.is_by_hand && other.loads.is_some() && other.loads.as_deref() != loads
            });
            clash.map(|&(home, _)| neighbours.file(home))
        };
        if let Some(other) = in_package.or_else(in_neighbour) {
            let message = format!(
                "`{name}` is autoloaded from {} too, and only one of them wins",
                other.path.display()
            );
            let problem = Problem::new(&RULE, message).at(autoload.statement.entry.span.start);
            report.add(autoload.statement.file, problem.help("rename one, or remove its cookie"));
        }
    }
}
