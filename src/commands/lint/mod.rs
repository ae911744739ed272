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
mod unit;

use std::path::Path;

use bumpalo::Bump;

pub use fix::apply_fixes;

use crate::base::diagnostic::{Diagnostic, Problem, Rule};
use crate::base::error::Error;
use crate::base::locate::locate;
use crate::base::{parallel, rules};
use crate::commands::project::Project;
use crate::lisp::{Heap, with_stack};
use crate::options::Options;
use context::{Checker, Everything};
use unit::{Digest, Unit};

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
    let project = Project::load(sources, options)?;
    let library = project.library();
    let digests = project.units.iter().zip(project.digest(&library, Digest::of));
    let units: Vec<_> =
        digests.map(|(unit, digests)| Unit::new(unit, digests, &project.sources)).collect();
    let unreadable =
        units.iter().flat_map(|unit| &unit.extracted).flat_map(|digest| &digest.unreadable);
    Error::check(unreadable.filter(|error| *error.rule == rules::IO))?;
    let everything = Everything::new(&library, &units);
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
            std::mem::take(&mut checker.problems)
                .into_iter()
                .enumerate()
                .flat_map(|(file, problems)| located(&checker, file, problems))
                .collect::<Vec<_>>()
        })
    });
    Ok(findings.concat())
}

fn located(checker: &Checker, file: usize, mut problems: Vec<Problem>) -> Vec<Diagnostic> {
    let digest = &checker.unit.extracted[file];
    problems.splice(..0, digest.problems.iter().cloned());
    let mut findings = Vec::from_iter(digest.unreadable.clone());
    if !problems.is_empty() {
        findings.extend(locate(problems, &checker.unit.files[file].path, checker.text(file)));
    }
    findings
        .sort_by_key(|finding| finding.location.as_ref().map(|place| (place.line, place.column)));
    findings.dedup();
    findings
}
