use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::report::Report;
use crate::semantic::PackageIndex;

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

pub fn check(package: &PackageIndex, report: &mut Report) {
    // Where nothing at all is autoloaded, users are meant to require the library.
    for file in package.files.iter().filter(|file| file.is_scanned && !package.autoloads.is_empty())
    {
        let writers = file.code.definitions.iter().filter_map(|definition| {
            let block = definition.name.strip_prefix(PREFIX)?;
            (definition.definer().is_some() && !package.is_always_callable(definition))
                .then_some((definition, block))
        });
        report.add_first(writers.map(|(writer, block)| {
            let message =
                format!("Org cannot update the block `{block}` until something loads this file");
            let help = "put `;;;###autoload` on the line before each writer in this file";
            (file.number, Problem::new(&RULE, message).at(writer.offset as usize).help(help))
        }));
    }
}
