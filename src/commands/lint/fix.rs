//! Applies the repairs that have one right answer.

use std::collections::BTreeMap;
use std::path::Path;

use crate::base::diagnostic::Diagnostic;
use crate::base::error::Error;
use crate::base::rules;
use crate::write::replace::{Staged, Target};

/// Repairs the files of those `findings` that have a certain fix, and returns how many files changed.
///
/// Every other byte stays as it was. A line that is not on the disk as the finding shows it, as in
/// a compressed file, is left alone.
pub fn apply_fixes(findings: &[Diagnostic]) -> Result<usize, Error> {
    let mut by_file: BTreeMap<&Path, Vec<&Diagnostic>> = BTreeMap::new();
    let is_fixable = |finding: &&Diagnostic| {
        *finding.rule == rules::MIXED_LINE_ENDS
            || finding.fix.as_ref().is_some_and(|fix| fix.is_certain)
    };
    findings
        .iter()
        .filter(is_fixable)
        .for_each(|finding| by_file.entry(&finding.file).or_default().push(finding));
    let staged = Error::collect(by_file.into_iter().map(|(path, findings)| {
        let target = Target::inspect(path).map_err(|problem| problem.in_file(path))?;
        let old = target.bytes().unwrap_or_default();
        let new = repaired(old, &findings);
        (new != old).then(|| Staged::new(&target, &new)).transpose()
    }))?;
    let staged: Vec<_> = staged.into_iter().flatten().collect();
    let count = staged.len();
    staged.into_iter().try_for_each(Staged::commit)?;
    Ok(count)
}

fn repaired(old: &[u8], findings: &[&Diagnostic]) -> Vec<u8> {
    let body = old.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(old);
    let mut lines: Vec<(&[u8], &str)> =
        body.split_inclusive(|&byte| byte == b'\n').map(split_line_end).collect();
    for finding in findings {
        let Some(place) = &finding.location else { continue };
        if lines.get(place.line - 1).is_none_or(|(line, _)| *line != place.excerpt.as_bytes()) {
            continue;
        }
        match &finding.fix {
            Some(fix) => lines[place.line - 1].0 = fix.replacement.as_bytes(),
            None => {
                let count = |kind| lines.iter().filter(|(_, end)| *end == kind).count();
                let commoner =
                    if count("\r\n") > count("\n") && count("\n") > 0 { "\r\n" } else { "\n" };
                lines
                    .iter_mut()
                    .filter(|(_, end)| !end.is_empty())
                    .for_each(|(_, end)| *end = commoner);
            }
        }
    }
    let mut new = old[..old.len() - body.len()].to_vec();
    for (text, end) in lines {
        // A replacement may be several lines.
        for line in text.split(|&byte| byte == b'\n') {
            new.extend([line, end.as_bytes()].concat());
        }
    }
    new
}

fn split_line_end(line: &[u8]) -> (&[u8], &'static str) {
    let found =
        ["\r\n", "\n"].into_iter().find_map(|end| Some((line.strip_suffix(end.as_bytes())?, end)));
    found.unwrap_or((line, ""))
}
