//! Applies the fixes that are safe, once each has been shown to do no harm.
//!
//! The edits are made in memory, and the sources are checked again. An edit is kept only if the
//! file reads as the same forms, its finding is gone, and nothing that fails has come in its place.

mod lines;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use super::{Unsaved, lint_with_unsaved, may_be_revealed_by_fix};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Error;
use crate::base::paths;
use crate::base::rules::MIXED_LINE_ENDS;
use crate::options::Options;
use crate::write::edit::Edit;
use lines::Moves;

/// Each round drops the edits that did harm in the one before.
const MAX_ROUNDS: usize = 8;

type MovesByFile = BTreeMap<PathBuf, Moves>;

/// The checked edits of one file, which are not written yet.
#[derive(Clone, Debug)]
pub struct Repair {
    findings: Vec<Diagnostic>,
    edit: Edit,
    /// Why the file must be left alone.
    refusal: Option<&'static str>,
}

impl Repair {
    /// The findings that it repairs.
    pub fn findings(&self) -> &[Diagnostic] {
        &self.findings
    }

    /// The edits, as a unified diff.
    pub fn diff(&self) -> Vec<u8> {
        if self.refusal.is_some() { Vec::new() } else { self.edit.diff() }
    }

    /// Replaces the file. It is left alone, with an error, if it is read-only, has hard links or has
    /// changed.
    pub fn write(&self) -> Result<(), Error> {
        if let Some(reason) = self.refusal {
            return Err(self.edit.refusal(reason).into());
        }
        Ok(self.edit.write()?)
    }
}

/// Repairs the files of those `findings` that have a safe fix, and returns how many files changed.
///
/// This is [`plan_repairs`] with the default options, and then [`Repair::write`]. A file that
/// cannot be written does not keep the others from being repaired. For findings that depend on
/// other options, call those two yourself: here their files are left alone with an error.
pub fn apply_fixes(findings: &[Diagnostic]) -> Result<usize, Error> {
    let files: Vec<_> = fixable_by_file(findings).into_keys().collect();
    let repairs = plan_repairs(&files, findings, &Options::default())?;
    let errors = repairs.iter().filter_map(|repair| repair.write().err());
    Error::check(&errors.flat_map(|error| error.diagnostics).collect::<Vec<_>>())?;
    Ok(repairs.len())
}

/// Works out the repairs for `findings`, which [`lint`](super::lint) gave for `sources`.
///
/// Compressed and UTF-16 files get none. Every byte outside the repaired lines stays as it was.
pub fn plan_repairs(
    sources: &[impl AsRef<Path>],
    findings: &[Diagnostic],
    options: &Options,
) -> Result<Vec<Repair>, Error> {
    let mut repairs = Vec::new();
    for (path, findings) in fixable_by_file(findings) {
        repairs.push(Repair { findings, edit: Edit::start(path.to_owned())?, refusal: None });
    }
    if repairs.is_empty() {
        return Ok(repairs);
    }
    let lint_edited = |repairs: &[Repair]| {
        let unsaved = repairs
            .iter()
            .map(|repair| Unsaved { path: &repair.edit.path, contents: &repair.edit.new });
        lint_with_unsaved(sources, &unsaved.collect::<Vec<_>>(), options)
    };
    let before = lint_edited(&repairs)?;
    let current: HashSet<_> = before.iter().map(Identity::of).collect();
    let is_current = |repair: &Repair| {
        repair.findings.iter().all(|finding| current.contains(&Identity::of(finding)))
    };
    let (mut repairs, mut stale): (Vec<_>, Vec<_>) = repairs.into_iter().partition(is_current);
    for repair in &mut stale {
        repair.refusal =
            Some("it has changed since it was read, or was checked with other options");
    }

    for _ in 0..MAX_ROUNDS {
        for repair in &mut repairs {
            repair.edit.new = lines::repaired(&repair.edit, &mut repair.findings);
        }
        repairs.retain(|repair| !repair.findings.is_empty());
        let after = lint_edited(&repairs)?;
        let moves = repairs
            .iter()
            .map(|repair| (repair.edit.path.clone(), Moves::new(&repair.findings)))
            .collect();
        let harm = harm(&repairs, &moves, &before, &after);
        if harm.is_empty() {
            return Ok([repairs, stale].concat());
        } else if !drop_edits_before(&mut repairs, &moves, &harm) {
            drop_edits_beside(&mut repairs, &harm);
        }
    }
    repairs.retain(|repair| !repair.findings.is_empty());
    for repair in &mut repairs {
        repair.refusal = Some("too many fixes in this run did harm for the rest to be checked");
    }
    Ok([repairs, stale].concat())
}

fn fixable_by_file(findings: &[Diagnostic]) -> BTreeMap<&Path, Vec<Diagnostic>> {
    let mut by_file: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for finding in findings {
        let is_safe = *finding.rule == MIXED_LINE_ENDS
            || finding.fix.as_ref().is_some_and(|fix| fix.is_certain);
        if is_safe && !paths::file_name(&finding.file).ends_with(".gz") {
            by_file.entry(&*finding.file).or_default().push(finding.clone());
        }
    }
    for findings in by_file.values_mut() {
        findings.sort_by_key(line);
    }
    by_file
}

fn line(finding: &Diagnostic) -> usize {
    finding.location.as_ref().map_or(0, |location| location.line)
}

/// What makes a finding the same one in two runs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Identity<'d> {
    file: &'d Path,
    line: usize,
    rule: &'static str,
    /// Of the text that its fix was made for.
    checksum: Option<u32>,
}

impl<'d> Identity<'d> {
    fn of(finding: &'d Diagnostic) -> Self {
        let checksum = finding.fix.as_ref().map(|fix| fix.checksum);
        Identity { file: &finding.file, line: line(finding), rule: finding.rule.name, checksum }
    }

    fn on_line(self, line: usize) -> Self {
        Identity { line, checksum: None, ..self }
    }
}

/// The findings in `after` that the edits of `repairs` have caused, or have failed to remove.
fn harm<'d>(
    repairs: &[Repair],
    moves: &MovesByFile,
    before: &[Diagnostic],
    after: &'d [Diagnostic],
) -> Vec<Identity<'d>> {
    let identity = |finding| Identity::of(finding).on_line(line(finding));
    let repaired: HashSet<_> =
        repairs.iter().flat_map(|repair| &repair.findings).map(identity).collect();
    let expected: HashSet<_> =
        before.iter().map(identity).filter(|finding| !repaired.contains(finding)).collect();
    let on_old_lines =
        after.iter().filter(|finding| !may_be_revealed_by_fix(finding.rule)).map(|finding| {
            let old_line = moves.get(&finding.file).map(|moves| moves.old_line(line(finding)));
            Identity::of(finding).on_line(old_line.unwrap_or(line(finding)))
        });
    on_old_lines.filter(|finding| !expected.contains(finding)).collect()
}

/// Drops the last edit before each piece of `harm`, and says whether there was any.
fn drop_edits_before(repairs: &mut [Repair], moves: &MovesByFile, harm: &[Identity]) -> bool {
    let edit_before = |harm: &Identity| moves.get(harm.file)?.edit_up_to(harm.line);
    let blamed: HashSet<_> =
        harm.iter().filter_map(|harm| Some((harm.file, edit_before(harm)?))).collect();
    for repair in repairs {
        repair
            .findings
            .retain(|finding| !blamed.contains(&(finding.file.as_path(), line(finding))));
    }
    !blamed.is_empty()
}

/// Harm that no edit stands before may be the doing of any in its directory, or failing that of any.
fn drop_edits_beside(repairs: &mut Vec<Repair>, harm: &[Identity]) {
    let directories: HashSet<_> = harm.iter().map(|harm| paths::parent(harm.file)).collect();
    let count = repairs.len();
    repairs.retain(|repair| !directories.contains(paths::parent(&repair.edit.path)));
    if repairs.len() == count {
        repairs.clear();
    }
}
