//! Reports what would go wrong when a user's own Emacs generates and loads the autoloads.
//!
//! Each module is one family of rules, with their documentation.

mod context;
mod cookies;
mod fix;
mod hand_written;
mod layout;
mod startup;
mod targets;

use std::path::Path;

use bumpalo::Bump;

pub use fix::apply_fixes;

use crate::analyze::definitions;
use crate::base::diagnostic::{Diagnostic, Problem, Rule};
use crate::base::error::Error;
use crate::base::{parallel, rules};
use crate::commands::project;
use crate::lisp::{Heap, with_stack};
use crate::options::Options;
use crate::workspace::source;
use context::{Checker, Everything, Inspection};

/// Every rule, in the order of the manual.
pub fn all_rules() -> impl Iterator<Item = &'static Rule> {
    [
        rules::GENERATION,
        cookies::RULES,
        startup::RULES,
        targets::RULES,
        hand_written::RULES,
        layout::RULES,
    ]
    .concat()
    .into_iter()
}

/// The findings in `sources`, by file and then by line. Runs no code and writes nothing.
///
/// It is an error only if a source cannot be opened at all.
pub fn lint(sources: &[impl AsRef<Path>], options: &Options) -> Result<Vec<Diagnostic>, Error> {
    let units = project::load(sources, options, |text, heap, dialect| Inspection {
        sightings: definitions::sightings(text, heap, dialect),
        problems: cookies::misspelt(text, dialect),
    })?;
    let everything = Everything::new(&units);
    let own: Vec<_> = units.iter().enumerate().filter(|(_, unit)| !unit.is_dependency).collect();
    let findings = parallel::map(&own, 1, |&(number, unit)| {
        with_stack(|| {
            let arena = Bump::new();
            let mut checker = Checker::new(Heap(&arena), unit, number, &everything);
            let statements = checker.statements();
            cookies::check(&mut checker, &statements);
            startup::check(&mut checker, &statements);
            targets::check(&mut checker, &statements);
            hand_written::check(&mut checker, &statements);
            layout::check(&mut checker);
            checker
                .problems
                .into_iter()
                .enumerate()
                .flat_map(|(file, problems)| located(unit, file, problems))
                .collect::<Vec<_>>()
        })
    });
    Ok(findings.concat())
}

fn located(unit: &context::Unit, file: usize, mut problems: Vec<Problem>) -> Vec<Diagnostic> {
    problems.extend_from_slice(&unit.inspected[file].problems);
    let mut findings = unit.extracted[file].diagnostics.clone();
    if !problems.is_empty() {
        findings.extend(source::locate(&unit.files[file], problems));
    }
    findings
        .sort_by_key(|finding| finding.location.as_ref().map(|place| (place.line, place.column)));
    findings.dedup();
    findings
}
