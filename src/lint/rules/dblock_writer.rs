use super::{LintedPackage, Report};
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::base::lines::contains;

pub static RULE: Rule = Rule {
    name: "dblock-writer",
    severity: Severity::Warning,
    summary: "The writer of an Org dynamic block is not autoloaded.",
    explanation: "\
        To update a block called NAME, Org calls `org-dblock-write:NAME`. A document with such \
        a block may be opened before anything has loaded the package, and then the update \
        fails.",
    bad: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
(defun org-dblock-write:kettle (_parameters))
",
    good: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
;;;###autoload
(defun org-dblock-write:kettle (_parameters))
",
};

/// Org puts this before the name of a block to find its writer.
const PREFIX: &str = "org-dblock-write:";

pub fn check(package: &LintedPackage, report: &mut Report) {
    let with_writers = package.files.iter().filter(|file| contains(file.text, PREFIX));
    // A library that no autoload leads to is meant to be required.
    for file in with_writers
        .filter(|file| file.entries().next().is_some() || package.is_ever_autoloaded(file.number))
    {
        for definition in &file.outline().definitions {
            if let Some(block) = definition.name.strip_prefix(PREFIX)
                && definition.definer().is_some()
                && !package.is_always_callable(definition.name)
            {
                let message = format!(
                    "Org cannot update the block `{block}` until something loads this file"
                );
                let problem = Problem::new(&RULE, message).at(definition.offset);
                report.add(
                    file.number,
                    problem.help("put `;;;###autoload` on the line before this form"),
                );
            }
        }
    }
}
