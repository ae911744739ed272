//! Applies the safe fixes, once they are shown to cause no new finding.
//!
//! The edits are made in memory, and the sources are linted again. An edit is kept only if the file
//! reads as the same forms, its finding is gone, and no other has come in its place.

mod lines;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::{Unsaved, lint_with_unsaved, may_be_revealed_by_fix};
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Error;
use crate::base::paths;
use crate::base::rules::MIXED_LINE_ENDS;
use crate::options::Options;
use crate::write::edit::Edit;
use lines::LineMap;

/// The checked edits of one file, which are not written yet.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

/// Works out the repairs for `findings`, which [`lint`](crate::lint()) gave for `sources`.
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
    // A fix must not break even a rule that is not reported.
    let options = &Options { allow: Vec::new(), ..options.clone() };
    let lint_edited = |repairs: &[Repair]| {
        let unsaved = repairs
            .iter()
            .map(|repair| Unsaved { path: &repair.edit.path, contents: &repair.edit.new });
        lint_with_unsaved(sources, &unsaved.collect::<Vec<_>>(), options)
    };
    let before = lint_edited(&repairs)?;
    let version = |finding: &Diagnostic| {
        (FindingKey::of(finding), finding.fix.as_ref().map(|fix| fix.checksum))
    };
    let current: HashSet<_> = before.iter().map(version).collect();
    let is_current =
        |repair: &Repair| repair.findings.iter().all(|finding| current.contains(&version(finding)));
    let (mut repairs, mut stale): (Vec<_>, Vec<_>) = repairs.into_iter().partition(is_current);
    for repair in &mut stale {
        repair.refusal =
            Some("it has changed since it was read, or was checked with other options");
    }

    let edit_and_lint = |repairs: &mut Vec<Repair>| {
        for repair in repairs.iter_mut() {
            repair.edit.new = lines::repaired(&repair.edit, &mut repair.findings);
        }
        repairs.retain(|repair| !repair.findings.is_empty());
        Ok::<_, Error>(regressions(repairs, &before, lint_edited(repairs)?))
    };
    let caused = edit_and_lint(&mut repairs)?;
    if !caused.is_empty() {
        drop_suspected_edits(&mut repairs, &caused);
        if !edit_and_lint(&mut repairs)?.is_empty() {
            repairs.clear();
        }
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
#[derive(PartialEq, Eq, Hash)]
struct FindingKey {
    file: PathBuf,
    line: usize,
    rule: &'static str,
}

impl FindingKey {
    fn of(finding: &Diagnostic) -> Self {
        FindingKey { file: finding.file.clone(), line: line(finding), rule: finding.rule.name }
    }
}

/// The findings that the edits have caused or have failed to remove, by their lines before the edits.
fn regressions(
    repairs: &[Repair],
    before: &[Diagnostic],
    after: Vec<Diagnostic>,
) -> Vec<FindingKey> {
    let repaired: HashSet<_> =
        repairs.iter().flat_map(|repair| &repair.findings).map(FindingKey::of).collect();
    let expected: HashSet<_> =
        before.iter().map(FindingKey::of).filter(|key| !repaired.contains(key)).collect();
    let line_maps: HashMap<_, _> =
        repairs.iter().map(|repair| (&repair.edit.path, LineMap::new(&repair.findings))).collect();
    let keys =
        after.iter().filter(|finding| !may_be_revealed_by_fix(finding.rule)).map(|finding| {
            let old_line = line_maps.get(&finding.file).map(|map| map.old_line(line(finding)));
            FindingKey { line: old_line.unwrap_or(line(finding)), ..FindingKey::of(finding) }
        });
    keys.filter(|key| !expected.contains(key)).collect()
}

/// Drops the last edit before each regression. If its file has none, drops all in that directory.
fn drop_suspected_edits(repairs: &mut Vec<Repair>, regressions: &[FindingKey]) {
    let by_file: HashMap<_, _> =
        repairs.iter().map(|repair| (&repair.edit.path, &repair.findings)).collect();
    let (mut edits, mut directories) = (HashSet::new(), HashSet::new());
    for regression in regressions {
        let fixed = by_file.get(&regression.file).map_or_default(|findings| findings.as_slice());
        match fixed[..fixed.partition_point(|finding| line(finding) <= regression.line)].last() {
            Some(finding) => edits.insert((&regression.file, line(finding))),
            None => directories.insert(paths::parent(&regression.file)),
        };
    }
    repairs.retain(|repair| !directories.contains(paths::parent(&repair.edit.path)));
    for repair in repairs {
        repair.findings.retain(|finding| !edits.contains(&(&finding.file, line(finding))));
    }
}
