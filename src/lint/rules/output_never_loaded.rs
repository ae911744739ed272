use std::collections::HashSet;

use memchr::memchr3_iter;

use super::{LintedPackage, Report};
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::base::paths;
use crate::emit::existing::is_generated;
use crate::lisp::ends_symbol;
use crate::lisp::skim::{Context, Skimmer};

pub static RULE: Rule = Rule {
    name: "output-never-loaded",
    severity: Severity::Warning,
    summary: "Autoloads go to a separate file that nothing loads.",
    explanation: "\
        `generated-autoload-file` and named cookies send autoloads to another file, which \
        package.el does not load. Require that file, or drop the setting.",
    bad: "
;;; kettle.el
;;;###kettle-autoload
(defun kettle-boil () (interactive))
",
    good: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
",
};

/// No file's name is longer.
const MAX_NAME_BYTES: usize = 255;

pub fn check(package: &LintedPackage, report: &mut Report) {
    let mut outputs = Vec::new();
    for file in &package.files {
        let filled = file.model.sections.iter().filter(|section| !section.entries.is_empty());
        for destination in filled.filter_map(|section| section.destination.as_ref()) {
            outputs.push((
                file.number,
                destination.chosen_at,
                paths::file_name(&destination.place.absolute),
            ));
        }
    }
    let mut unloaded: HashSet<_> =
        outputs.iter().map(|(.., name)| library(name.as_bytes())).collect();
    // An output mentions its own name.
    for file in package.files.iter().filter(|file| !outputs.is_empty() && !is_generated(file.text))
    {
        drop_mentioned(file.text, &mut unloaded);
    }
    for (file, offset, name) in &outputs {
        let is_for_package_el =
            name.strip_suffix("-autoloads.el").is_some_and(|name| package.library(name).is_some());
        if !is_for_package_el && unloaded.contains(library(name.as_bytes())) {
            let problem = Problem::new(
                &RULE,
                format!("these autoloads go to {name}, which nothing here loads"),
            );
            report.add(
                *file,
                problem.at(*offset).help("send them to the main file, or require that one"),
            );
        }
    }
}

fn library(name: &[u8]) -> &[u8] {
    name.trim_suffix(b".el")
}

/// Names are often computed, so any quoted mention outside a comment counts.
fn drop_mentioned(text: &[u8], unloaded: &mut HashSet<&[u8]>) {
    let mut skimmer = Skimmer::new(text);
    for before in memchr3_iter(b'\'', b'"', b'/', text) {
        let rest = &text[before + 1..];
        let length = rest
            .iter()
            .take(MAX_NAME_BYTES)
            .take_while(|&&byte| !ends_symbol(byte) && byte != b'/')
            .count();
        let name = library(&rest[..length]);
        if unloaded.contains(name) && skimmer.context_at(before) != Context::Comment {
            unloaded.remove(name);
        }
    }
}
