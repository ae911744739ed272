//! Reports what would go wrong when a user's own Emacs generates and loads the autoloads.
//!
//! `package` answers questions about one package's sources, and `startup` follows its autoloads
//! file. Each file in `rules` turns their answers into findings of one kind.

mod by_hand;
mod fix;
mod neighbours;
mod package;
mod rules;
mod scope;
mod startup;

use std::collections::HashSet;
use std::iter;
use std::path::Path;

use bumpalo::Bump;

pub use fix::{Repair, apply_fixes, plan_repairs};

use super::project::{Project, Unit};
use crate::analyze::library::Library;
use crate::base::diagnostic::{Diagnostic, Rule};
use crate::base::error::Error;
use crate::base::locate::locate;
use crate::base::parallel;
use crate::base::rules::{GENERATION, IO};
use crate::lisp::{Heap, with_stack};
use crate::options::Options;
use neighbours::{Exports, Neighbours};
use package::Package;
use rules::{CHECKS, Report};
use scope::{Scope, Unsaved};

/// Every rule, in the order of the manual.
pub fn all_rules() -> impl Iterator<Item = &'static Rule> {
    let checked = CHECKS.iter().map(|check| check.rule);
    GENERATION.iter().copied().chain(checked.filter(|rule| !GENERATION.contains(rule)))
}

/// The findings in `sources`, by file and then by line. Runs no code and writes nothing.
///
/// A source that is a file is judged within its package. It is an error only if a file cannot be
/// opened at all.
pub fn lint(sources: &[impl AsRef<Path>], options: &Options) -> Result<Vec<Diagnostic>, Error> {
    findings(&Scope::new(sources, &[], options)?)
}

/// The findings in `file`, if it held `contents`. The file need not exist.
pub fn lint_unsaved(
    file: impl AsRef<Path>,
    contents: &[u8],
    options: &Options,
) -> Result<Vec<Diagnostic>, Error> {
    let path = file.as_ref();
    findings(&Scope::new(&[path], &[Unsaved { path, contents }], options)?)
}

fn findings(scope: &Scope) -> Result<Vec<Diagnostic>, Error> {
    let project = &scope.project;
    let library = project.library();
    let exports = Exports::of(project, &library);
    let units = project.units.iter().enumerate();
    let wanted: Vec<_> =
        units.filter(|(_, unit)| unit.files.iter().any(|&file| scope.is_reported[file])).collect();
    let by_unit = parallel::map(&wanted, 1, |&(own, unit)| {
        with_stack(|| check(scope, unit, &library, Neighbours { project, exports: &exports, own }))
    });
    let findings = by_unit.concat();
    Error::check(findings.iter().filter(|finding| *finding.rule == IO).chain(&exports.errors))?;
    Ok(findings)
}

fn check(scope: &Scope, unit: &Unit, library: &Library, neighbours: Neighbours) -> Vec<Diagnostic> {
    let Project { sources, .. } = &scope.project;
    let texts =
        parallel::map(&unit.files, 100, |&file| sources.with_text(file, |source| source.to_kept()));
    let readable = || {
        iter::zip(&unit.files, &texts).filter_map(|(&file, text)| Some((file, text.as_ref().ok()?)))
    };
    let (arena, analyzer) = (Bump::new(), unit.analyzer(library));
    let heap = Heap(&arena);
    let models: Vec<_> =
        readable().map(|(file, source)| analyzer.file(file, source, heap)).collect();
    let analyzed = iter::zip(readable().map(|(_, source)| &*source.text), &models);
    let package = Package::new(heap, unit, sources, analyzed, neighbours);

    let mut report =
        Report { by_file: models.iter().map(|model| model.problems.clone()).collect() };
    for check in CHECKS {
        (check.run)(&package, &mut report);
    }

    let (mut findings, mut problems) = (Vec::new(), report.by_file.into_iter());
    for (&file, text) in iter::zip(&unit.files, &texts) {
        match text {
            Ok(source) => {
                let problems =
                    problems.next().filter(|_| scope.is_reported[file]).unwrap_or_default();
                findings.extend(locate(problems, &sources[file].path, &source.text));
            }
            Err(error) if scope.is_reported[file] || *error.rule == IO => {
                findings.push(error.clone())
            }
            Err(_) => {}
        }
    }
    // The forms that one cookie gives may all have the same fault.
    let mut seen = HashSet::new();
    findings.retain(|finding| seen.insert(finding.to_string()));
    findings
}
