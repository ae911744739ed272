//! Checks sources against the rules in the registry.
//!
//! Each file is summarized once, in parallel. The rules that are turned on then ask the index of
//! its package, also in parallel, and text is read again only to show a finding.

mod advice;
mod fix;
mod hand_written;
mod registry;
mod report;
mod rules;
mod scope;

use std::collections::HashSet;
use std::iter;
use std::path::Path;

pub use fix::{Repair, apply_fixes, plan_repairs};
pub use registry::all_rules;
pub use scope::Unsaved;

use crate::analyze::Analyzer;
use crate::base::allow::AllowComments;
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::error::Error;
use crate::base::locate::locate_all;
use crate::base::parallel;
use crate::base::rules::IO;
use crate::options::Options;
use crate::semantic::{Exports, FileSummary, PackageIndex};
use registry::{Check, REGISTRY, may_be_revealed_by_fix};
use report::{Report, is_allowed};
use scope::LintScope;

/// A file that has been read.
struct Summarized {
    summary: FileSummary,
    comments: AllowComments,
    /// The problems from generation, and from the rules that need only its text.
    problems: Vec<Problem>,
}

/// What came of each file of one unit.
type UnitFiles = Vec<Result<Summarized, Diagnostic>>;

/// The findings in `sources`, with the `unsaved` contents in place of those on the disk.
pub fn lint_with_unsaved(
    sources: &[impl AsRef<Path>],
    unsaved: &[Unsaved],
    options: &Options,
) -> Result<Vec<Diagnostic>, Error> {
    let scope = LintScope::new(sources, unsaved, options)?;
    let units = summarize(&scope, options);
    let summaries: Vec<Vec<_>> = units
        .iter()
        .map(|files| files.iter().flatten().map(|file| &file.summary).collect())
        .collect();
    let exports = Exports::new(&scope.project, &summaries);
    let by_unit = parallel::map(&Vec::from_iter(0..units.len()), 1, |&number| {
        let (unit, files) = (&scope.project.units[number], &units[number]);
        if unit.is_dependency {
            // What such a file would have defined may be reported as void, and its error says why.
            return files.iter().filter_map(|file| file.as_ref().err().cloned()).collect();
        }
        let package = PackageIndex::new(&scope.project, &exports, number, &summaries[number]);
        check_package(&scope, &package, files, options)
    });
    let mut findings = by_unit.concat();
    Error::check(findings.iter().filter(|finding| *finding.rule == IO))?;
    findings.retain(|finding| finding.rule.is_on(options));
    Ok(findings)
}

fn summarize(scope: &LintScope, options: &Options) -> Vec<UnitFiles> {
    let library = scope.project.library();
    parallel::map(&scope.project.units, 1, |unit| {
        let analyzer = Analyzer { reads_bodies: !unit.is_dependency, ..unit.analyzer(&library) };
        analyzer.each(&unit.files, |model, source| {
            let (comments, mut problems) = (AllowComments::in_text(&source.text), Vec::new());
            for entry in REGISTRY.iter().filter(|_| scope.is_reported[model.file]) {
                if let Check::Text(check) = entry.check
                    && entry.is_needed(options, comments.all())
                {
                    problems.extend(check(&source.text, &model, unit.dialect));
                }
            }
            let summary = FileSummary::new(&model, &source.text, unit);
            Summarized { summary, comments, problems: [model.problems, problems].concat() }
        })
    })
}

fn check_package(
    scope: &LintScope,
    package: &PackageIndex,
    files: &UnitFiles,
    options: &Options,
) -> Vec<Diagnostic> {
    let by_id = |id| files[package.unit.files.partition_point(|&other| other < id)].as_ref().ok();
    let comments: Vec<_> =
        package.files.iter().filter_map(|file| Some(&by_id(file.id)?.comments)).collect();
    let needed = REGISTRY
        .iter()
        .filter(|entry| entry.is_needed(options, comments.iter().flat_map(|file| file.all())));
    let few = if files.len() > parallel::FEW_FILES { 1 } else { REGISTRY.len() };
    let reports = parallel::map(&Vec::from_iter(needed), few, |entry| {
        let mut report = Report::new(&comments);
        if let Check::Package(check) = entry.check {
            check(package, &mut report);
        }
        report.problems
    });
    let mut problems = vec![Vec::new(); files.len()];
    for (file, problem) in reports.into_iter().flatten() {
        let id = package.files[file].id;
        problems[package.unit.files.partition_point(|&other| other < id)].push(problem);
    }

    let mut findings = Vec::new();
    for ((&id, file), found) in iter::zip(&package.unit.files, files).zip(problems) {
        if scope.is_reported[id] {
            let located = file
                .as_ref()
                .map_err(Diagnostic::clone)
                .and_then(|file| locate(scope, file, found));
            findings.extend(located.unwrap_or_else(|error| vec![error]));
        }
    }
    // The forms that one cookie gives may all have the same fault.
    let mut seen = HashSet::new();
    findings.retain(|finding| seen.insert(finding.to_string()));
    findings
}

/// All the findings of `file`, given those that the rules `found` in its package.
fn locate(
    scope: &LintScope,
    file: &Summarized,
    found: Vec<Problem>,
) -> Result<Vec<Diagnostic>, Diagnostic> {
    let is_wanted = |problem: &Problem| !is_allowed(&file.comments, problem);
    let mut problems: Vec<_> =
        file.problems.iter().filter(|problem| is_wanted(problem)).cloned().chain(found).collect();
    if problems.is_empty() && file.comments.all().all(|comment| comment.is_used()) {
        return Ok(Vec::new());
    }
    let (sources, id) = (&scope.project.sources, file.summary.id);
    sources.with_text(id, |source| {
        let unused = rules::unused_allow::check(&source.text, &file.comments);
        problems.extend(unused.into_iter().filter(is_wanted));
        locate_all(problems, &sources[id].path, &source.text)
    })
}
