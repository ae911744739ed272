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

use std::cell::RefCell;
use std::collections::HashSet;
use std::iter;
use std::path::Path;

use bumpalo::Bump;

pub use fix::{Repair, apply_fixes, plan_repairs};

use crate::analyze::Analyzer;
use crate::analyze::library::Library;
use crate::base::diagnostic::{Diagnostic, Rule};
use crate::base::error::Error;
use crate::base::locate::locate;
use crate::base::parallel;
use crate::base::rules::{GENERATION, IO};
use crate::lisp::{Heap, with_stack};
use crate::options::Options;
use neighbours::{Exports, Home, Neighbours, Offer, offer};
use package::LintedPackage;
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
    lint_with_unsaved(sources, &[], options)
}

/// The findings in `file`, if it held `contents`. The file need not exist.
pub fn lint_unsaved(
    file: impl AsRef<Path>,
    contents: &[u8],
    options: &Options,
) -> Result<Vec<Diagnostic>, Error> {
    let path = file.as_ref();
    lint_with_unsaved(&[path], &[Unsaved { path, contents }], options)
}

/// The findings in `sources`, with the `unsaved` contents in place of those on the disk.
fn lint_with_unsaved(
    sources: &[impl AsRef<Path>],
    unsaved: &[Unsaved],
    options: &Options,
) -> Result<Vec<Diagnostic>, Error> {
    findings(&Scope::new(sources, unsaved, options)?)
}

/// Whether a repaired cookie can only reveal this rule's fault, and never cause it.
fn may_be_revealed_by_fix(rule: &Rule) -> bool {
    CHECKS.iter().any(|check| check.only_comes_to_light && check.rule == rule)
}

/// Few packages need another's autoloads. So each is checked alone, which also gives its own, and
/// then again only if another package has a name that it asked for.
fn findings(scope: &Scope) -> Result<Vec<Diagnostic>, Error> {
    let (project, library) = (&scope.project, scope.project.library());
    let mut exports = Exports::new(project);
    let is_wanted =
        |&unit: &usize| project.units[unit].files.iter().any(|&file| scope.is_reported[file]);
    let (wanted, others): (Vec<_>, Vec<_>) = (0..project.units.len()).partition(is_wanted);
    let mut findings = Vec::new();
    for number in others {
        let unit = &project.units[number];
        let analyzer = Analyzer { reads_bodies: false, ..unit.analyzer(&library) };
        let offers = analyzer
            .each(&unit.files, |model, _| offer(unit, &project.sources[model.file], &model));
        for (&file, offer) in iter::zip(&unit.files, offers) {
            match offer {
                Ok(offer) => exports.add(Home { unit: number, file }, offer),
                // What it would have defined may be reported as void, and this says why.
                Err(error) => findings.push(error),
            }
        }
    }

    let check_all = |units: &[usize], exports: &Exports| {
        parallel::map(units, 1, |&unit| with_stack(|| check(scope, unit, &library, exports)))
    };
    let mut checked = check_all(&wanted, &exports);
    for (home, offer) in checked.iter_mut().flat_map(|checked| checked.offers.drain(..)) {
        exports.add(home, offer);
    }
    let needs_others = |checked: &Checked| exports.answers(&checked.asked, checked.unit);
    let again: Vec<_> = checked
        .extract_if(.., |checked| needs_others(checked))
        .map(|checked| checked.unit)
        .collect();
    checked.extend(check_all(&again, &exports));
    checked.sort_by_key(|checked| checked.unit);

    findings.extend(checked.into_iter().flat_map(|checked| checked.findings));
    Error::check(findings.iter().filter(|finding| *finding.rule == IO))?;
    Ok(findings)
}

struct Checked {
    unit: usize,
    findings: Vec<Diagnostic>,
    offers: Vec<(Home, Offer)>,
    /// As in [`Neighbours`].
    asked: String,
}

fn check(scope: &Scope, own: usize, library: &Library, exports: &Exports) -> Checked {
    let project = &scope.project;
    let (unit, sources, asked) = (&project.units[own], &project.sources, RefCell::default());
    let neighbours = Neighbours { project, exports, own, asked: &asked };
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
    let package = LintedPackage::new(heap, unit, sources, analyzed, neighbours);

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
    let offers = models.iter().map(|model| {
        (Home { unit: own, file: model.file }, offer(unit, &sources[model.file], model))
    });
    Checked { unit: own, findings, offers: offers.collect(), asked: asked.take() }
}
