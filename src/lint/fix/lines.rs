//! Makes edits in the bytes of a file as they are stored, whatever their encoding and line ends.

use std::borrow::Cow;
use std::iter;
use std::path::Path;
use std::sync::Arc;

use bumpalo::Bump;

use super::line;
use crate::analyze::scan::Cookie;
use crate::base::diagnostic::Diagnostic;
use crate::base::paths;
use crate::base::rules::MIXED_LINE_ENDS;
use crate::emacs::dialect::Emacs;
use crate::lisp::{Heap, Printer, Reader, with_stack};
use crate::workspace::{ResolvedPath, SourceFile, Sources};
use crate::write::edit::Edit;

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

#[derive(Clone)]
struct StoredLine<'t> {
    text: Cow<'t, [u8]>,
    end: &'static str,
}

/// The file of `edit` with the fixes of `findings`. Those that cannot be made leave the list.
pub fn repaired(edit: &Edit, findings: &mut Vec<Diagnostic>) -> Vec<u8> {
    try_repair(edit, findings).unwrap_or_else(|| {
        findings.clear();
        edit.old.clone()
    })
}

fn try_repair(edit: &Edit, findings: &mut Vec<Diagnostic>) -> Option<Vec<u8>> {
    let body = edit.old.trim_prefix(BYTE_ORDER_MARK);
    let mark = &edit.old[..edit.old.len() - body.len()];
    let old_text = decode(&edit.path, &edit.old)?;
    let (mut stored, mut decoded) = (split(body), split(&old_text));
    if stored.len() != decoded.len() {
        return None;
    }
    findings.dedup_by_key(|finding| (line(finding), finding.fix.is_some()));
    findings.retain(|finding| {
        let Some(fix) = &finding.fix else { return true };
        let index = line(finding).checked_sub(1).filter(|&index| index < stored.len());
        let Some(index) = index else { return false };
        let replacement = fix.replacement.as_bytes();
        let Some(spliced) = splice(&stored[index].text, &decoded[index].text, replacement) else {
            return false;
        };
        stored[index].text = spliced.into();
        decoded[index].text = replacement.to_vec().into();
        true
    });
    let candidates = if findings.iter().any(|finding| *finding.rule == MIXED_LINE_ENDS) {
        vec![join(&with_one_line_end(&stored)), join(&with_plain_cookies(&stored))]
    } else {
        vec![join(&stored)]
    };
    let old_forms = forms(body)?;
    let new = candidates.into_iter().find(|new| forms(new).as_ref() == Some(&old_forms))?;
    let new = [mark, &new].concat();
    (with_lf(&decode(&edit.path, &new)?) == with_lf(&join(&decoded))).then_some(new)
}

/// The text that a file at `path` would have if it held `bytes`.
fn decode(path: &Path, bytes: &[u8]) -> Option<Vec<u8>> {
    let directory = Arc::new(ResolvedPath::new(paths::parent(path), Path::new("")));
    let file = SourceFile::new(&directory, path.file_name()?.as_ref());
    let mut sources = Sources::default();
    let files = sources.add(vec![SourceFile { content: Some(bytes.into()), ..file }]);
    sources.with_text(files[0], |source| source.text.to_vec()).ok()
}

/// Changes the line that is `stored` from the text `old` to `new`. The encoding may be any, so the
/// change is made only if all between it and one end of the line is stored as it is shown.
fn splice(stored: &[u8], old: &[u8], new: &[u8]) -> Option<Vec<u8>> {
    let start = iter::zip(old, new).take_while(|(a, b)| a == b).count();
    let backwards = iter::zip(old[start..].iter().rev(), new[start..].iter().rev());
    let kept_at_end = backwards.take_while(|(a, b)| a == b).count();
    if stored != old && !new[start..new.len() - kept_at_end].is_ascii() {
        None
    } else if let Some(after) = stored.strip_prefix(&old[..old.len() - kept_at_end]) {
        Some([&new[..new.len() - kept_at_end], after].concat())
    } else {
        Some([stored.strip_suffix(&old[start..])?, &new[start..]].concat())
    }
}

fn split(text: &[u8]) -> Vec<StoredLine<'_>> {
    let (last_byte, ends) =
        if text.contains(&b'\n') { (b'\n', &["\r\n", "\n"][..]) } else { (b'\r', &["\r"][..]) };
    let lines = text.split_inclusive(|&byte| byte == last_byte).map(|line| {
        let ended = ends.iter().find_map(|&end| {
            Some(StoredLine { text: line.strip_suffix(end.as_bytes())?.into(), end })
        });
        ended.unwrap_or(StoredLine { text: line.into(), end: "" })
    });
    lines.collect()
}

fn join(lines: &[StoredLine]) -> Vec<u8> {
    let mut joined = Vec::new();
    for line in lines {
        // A replacement may be several lines.
        for part in line.text.split(|&byte| byte == b'\n') {
            joined.extend_from_slice(part);
            joined.extend_from_slice(line.end.as_bytes());
        }
    }
    joined
}

fn with_line_end<'t>(
    lines: &[StoredLine<'t>],
    end: &'static str,
    is_chosen: impl Fn(&StoredLine) -> bool,
) -> Vec<StoredLine<'t>> {
    let changed = lines.iter().cloned().map(|line| {
        if is_chosen(&line) && !line.end.is_empty() { StoredLine { end, ..line } } else { line }
    });
    changed.collect()
}

/// With the commoner line end throughout. If all are CRLF, it is a `coding:` cookie that wants LF.
fn with_one_line_end<'t>(lines: &[StoredLine<'t>]) -> Vec<StoredLine<'t>> {
    let count = |end| lines.iter().filter(|line| line.end == end).count();
    with_line_end(
        lines,
        if count("\r\n") > count("\n") && count("\n") > 0 { "\r\n" } else { "\n" },
        |_| true,
    )
}

/// With LF after each cookie, for a file in which other line ends are part of a value.
fn with_plain_cookies<'t>(lines: &[StoredLine<'t>]) -> Vec<StoredLine<'t>> {
    with_line_end(lines, "\n", |line| Cookie::parse(&line.text, 0, true).is_some())
}

fn with_lf(text: &[u8]) -> Vec<u8> {
    join(&with_line_end(&split(text), "\n", |_| true))
}

/// The forms that Emacs reads from `text`, printed. It converts line ends only if all are alike.
fn forms(text: &[u8]) -> Option<Vec<Vec<u8>>> {
    let has_lf = split(text).iter().any(|line| line.end == "\n");
    let text = if has_lf { text } else { &with_lf(text) };
    let (arena, printer) = (Bump::new(), Printer::new(Emacs::default().dialect().print_style));
    let mut reader = Reader::new(Heap(&arena), text);
    // What cannot be printed, such as a circular list, has no line end in it either.
    let next = || {
        reader.skip_blank().then(|| Some(printer.to_bytes(reader.read().ok()?).unwrap_or_default()))
    };
    with_stack(|| iter::from_fn(next).collect())
}

/// How the lines of a file move when its fixes are made.
pub struct LineMap {
    /// For each edit in order, its line before and its last line afterwards.
    edits: Vec<(usize, usize)>,
}

impl LineMap {
    pub fn new(findings: &[Diagnostic]) -> Self {
        let mut added = 0;
        let edits = findings.iter().map(|finding| {
            added += finding.fix.as_ref().map_or(0, |fix| fix.replacement.matches('\n').count());
            (line(finding), line(finding) + added)
        });
        LineMap { edits: edits.collect() }
    }

    pub fn old_line(&self, new_line: usize) -> usize {
        let passed = self.edits.partition_point(|&(_, new)| new <= new_line);
        self.edits[..passed].last().map_or(new_line, |(old, new)| new_line - (new - old))
    }
}
