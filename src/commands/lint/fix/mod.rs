//! Applies the fixes that are safe, once each has been shown to do no harm.
//!
//! The edits are made in memory, and the sources are checked again. An edit is kept only if the
//! file reads as the same forms, its finding is gone, and nothing that fails has come in its place.

mod lines;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use super::scope::{Scope, Unsaved};
use super::{findings, rules};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Error;
use crate::base::paths;
use crate::base::rules::MIXED_LINE_ENDS;
use crate::options::Options;
use crate::write::edit::{self, Edit};

/// Each round drops the edits that did harm in the one before.
const MAX_ROUNDS: usize = 8;

/// The checked edits of one file, which are not written yet.
#[derive(Clone, Debug)]
pub struct Repair {
    findings: Vec<Diagnostic>,
    edit: Edit,
    /// Whether the findings were made for another text than the file has now.
    is_stale: bool,
}

impl Repair {
    /// The findings that it repairs.
    pub fn findings(&self) -> &[Diagnostic] {
        &self.findings
    }

    /// The edits, as a unified diff.
    pub fn diff(&self) -> Vec<u8> {
        self.edit.diff()
    }

    /// Edits the file in place. One that is read-only, or has changed, is left alone with an error.
    pub fn write(&self) -> Result<(), Error> {
        if self.is_stale {
            return Err(edit::changed_since_read().in_file(&self.edit.path).into());
        }
        Ok(self.edit.write()?)
    }
}

/// Repairs the files of those `findings` that have a safe fix, and returns how many files changed.
///
/// This is [`plan_repairs`] with the default options, and then [`Repair::write`]. A file that
/// cannot be written does not keep the others from being repaired.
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
        repairs.push(Repair { findings, edit: Edit::start(path.to_owned())?, is_stale: false });
    }
    if repairs.is_empty() {
        return Ok(repairs);
    }
    let lint_edited = |repairs: &[Repair]| {
        let unsaved = repairs
            .iter()
            .map(|repair| Unsaved { path: &repair.edit.path, contents: &repair.edit.new });
        self::findings(&Scope::new(sources, &unsaved.collect::<Vec<_>>(), options)?)
    };
    let before = lint_edited(&repairs)?;
    let current: HashSet<_> = before.iter().map(Identity::of).collect();
    let is_current = |repair: &Repair| {
        repair.findings.iter().all(|finding| current.contains(&Identity::of(finding)))
    };
    let (mut repairs, mut stale): (Vec<_>, Vec<_>) = repairs.into_iter().partition(is_current);
    for repair in &mut stale {
        repair.is_stale = true;
    }

    for _ in 0..MAX_ROUNDS {
        for repair in &mut repairs {
            repair.edit.new = lines::repaired(&repair.edit.old, &mut repair.findings);
        }
        repairs.retain(|repair| !repair.findings.is_empty());
        let after = lint_edited(&repairs)?;
        if !drop_harmful(&mut repairs, &before, &after) {
            return Ok([repairs, stale].concat());
        }
    }
    Ok(stale)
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

/// Drops the edits that are to blame for a finding in `after`, and says whether there were any.
fn drop_harmful(repairs: &mut [Repair], before: &[Diagnostic], after: &[Diagnostic]) -> bool {
    let identity = |finding| Identity::of(finding).on_line(line(finding));
    let mut remaining: HashSet<_> = before.iter().map(identity).collect();
    let edited = repairs.to_vec();
    for finding in edited.iter().flat_map(|repair| &repair.findings) {
        remaining.remove(&identity(finding));
    }
    let moves: BTreeMap<_, _> = edited
        .iter()
        .map(|repair| (&*repair.edit.path, lines::Moves::new(&repair.findings)))
        .collect();

    let (mut blamed_lines, mut blamed_directories) = (HashSet::new(), HashSet::new());
    for finding in after.iter().filter(|finding| !rules::only_comes_to_light(finding.rule)) {
        let moves = moves.get(&*finding.file);
        let old_line = moves.map_or(line(finding), |moves| moves.old_line(line(finding)));
        if remaining.contains(&Identity::of(finding).on_line(old_line)) {
            continue;
        }
        match moves.and_then(|moves| moves.edit_up_to(old_line)) {
            Some(edited_line) => blamed_lines.insert((&*finding.file, edited_line)),
            None => blamed_directories.insert(paths::parent(&finding.file)),
        };
    }
    if blamed_lines.is_empty() && blamed_directories.is_empty() {
        return false;
    }
    // Harm that no edit stands before may be the doing of any beside it, or failing that of any.
    let is_beside = |repair: &Repair| blamed_directories.contains(paths::parent(&repair.edit.path));
    let blames_all = !edited.iter().any(is_beside);
    for repair in repairs {
        if blamed_lines.is_empty() && (blames_all || is_beside(repair)) {
            repair.findings.clear();
        }
        repair
            .findings
            .retain(|finding| !blamed_lines.contains(&(finding.file.as_path(), line(finding))));
    }
    true
}
