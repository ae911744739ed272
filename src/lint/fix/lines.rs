//! Makes edits in the bytes of a file as they are stored, whatever their encoding and line ends.

use std::iter;

use bumpalo::Bump;

use super::line;
use crate::analyze::scan::Cookie;
use crate::base::diagnostic::Diagnostic;
use crate::base::rules::MIXED_LINE_ENDS;
use crate::emacs::dialect::Emacs;
use crate::lisp::{Heap, Printer, Reader, with_stack};

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

#[derive(Clone, Copy)]
struct Line<'t> {
    text: &'t [u8],
    end: &'static str,
}

/// `old` with the fixes of `findings`. Those that cannot be made are dropped from the list.
pub fn repaired(old: &[u8], findings: &mut Vec<Diagnostic>) -> Vec<u8> {
    let body = old.trim_prefix(BYTE_ORDER_MARK);
    let mut lines = split(body);
    let is_utf8 = str::from_utf8(body).is_ok();
    findings.dedup_by_key(|finding| (line(finding), finding.fix.is_some()));
    findings.retain(|finding| fits(finding, &lines, is_utf8));
    for finding in findings.iter() {
        if let Some(fix) = &finding.fix {
            lines[line(finding) - 1].text = fix.replacement.as_bytes();
        }
    }
    let candidates = if findings.iter().any(|finding| *finding.rule == MIXED_LINE_ENDS) {
        vec![join(&with_one_line_end(&lines)), join(&with_plain_cookies(&lines))]
    } else {
        vec![join(&lines)]
    };
    let old_forms = forms(body);
    match candidates.into_iter().find(|new| old_forms.is_some() && forms(new) == old_forms) {
        Some(new) => [&old[..old.len() - body.len()], &new].concat(),
        None => {
            findings.clear();
            old.to_vec()
        }
    }
}

/// Whether the finding's line is stored as it is shown, and its replacement can be too.
fn fits(finding: &Diagnostic, lines: &[Line], is_utf8: bool) -> bool {
    let Some(location) = &finding.location else { return false };
    let stored = lines.get(location.line - 1);
    stored.is_some_and(|stored| stored.text.starts_with(location.excerpt.as_bytes()))
        && finding.fix.as_ref().is_none_or(|fix| is_utf8 || fix.replacement.is_ascii())
}

fn split(text: &[u8]) -> Vec<Line<'_>> {
    let (last_byte, ends) =
        if text.contains(&b'\n') { (b'\n', &["\r\n", "\n"][..]) } else { (b'\r', &["\r"][..]) };
    let lines = text.split_inclusive(|&byte| byte == last_byte).map(|line| {
        let ended = ends
            .iter()
            .find_map(|&end| Some(Line { text: line.strip_suffix(end.as_bytes())?, end }));
        ended.unwrap_or(Line { text: line, end: "" })
    });
    lines.collect()
}

fn join(lines: &[Line]) -> Vec<u8> {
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
    lines: &[Line<'t>],
    end: &'static str,
    is_chosen: impl Fn(&Line) -> bool,
) -> Vec<Line<'t>> {
    let changed = lines.iter().map(|&line| {
        if is_chosen(&line) && !line.end.is_empty() { Line { end, ..line } } else { line }
    });
    changed.collect()
}

/// With the commoner line end throughout. If all are CRLF, it is a `coding:` cookie that wants LF.
fn with_one_line_end<'t>(lines: &[Line<'t>]) -> Vec<Line<'t>> {
    let count = |end| lines.iter().filter(|line| line.end == end).count();
    with_line_end(
        lines,
        if count("\r\n") > count("\n") && count("\n") > 0 { "\r\n" } else { "\n" },
        |_| true,
    )
}

/// With LF after each cookie, for a file in which other line ends are part of a value.
fn with_plain_cookies<'t>(lines: &[Line<'t>]) -> Vec<Line<'t>> {
    with_line_end(lines, "\n", |line| Cookie::parse(line.text, 0, true).is_some())
}

/// The forms that Emacs reads from `text`, printed. It converts line ends only if all are alike.
fn forms(text: &[u8]) -> Option<Vec<Vec<u8>>> {
    let lines = split(text);
    let converted;
    let text = if lines.iter().any(|line| line.end == "\n") {
        text
    } else {
        converted = join(&with_line_end(&lines, "\n", |_| true));
        &converted
    };
    let (arena, printer) = (Bump::new(), Printer::new(Emacs::default().dialect().print_style));
    let mut reader = Reader::new(Heap(&arena), text);
    // What cannot be printed, such as a circular list, has no line end in it either.
    let next = || {
        reader.skip_blank().then(|| Some(printer.to_bytes(reader.read().ok()?).unwrap_or_default()))
    };
    with_stack(|| iter::from_fn(next).collect())
}

/// How the lines of a file move when its fixes are made.
pub struct Moves {
    /// For each edit in order, its line before and its last line afterwards.
    edits: Vec<(usize, usize)>,
}

impl Moves {
    pub fn new(findings: &[Diagnostic]) -> Self {
        let mut added = 0;
        let edits = findings.iter().map(|finding| {
            added += finding.fix.as_ref().map_or(0, |fix| fix.replacement.matches('\n').count());
            (line(finding), line(finding) + added)
        });
        Moves { edits: edits.collect() }
    }

    pub fn old_line(&self, new_line: usize) -> usize {
        let passed = self.edits.partition_point(|&(_, new)| new <= new_line);
        self.edits[..passed].last().map_or(new_line, |(old, new)| new_line - (new - old))
    }

    /// The line of the last edit that is not below `old_line`.
    pub fn edit_up_to(&self, old_line: usize) -> Option<usize> {
        let passed = self.edits.partition_point(|&(old, _)| old <= old_line);
        self.edits[..passed].last().map(|&(old, _)| old)
    }
}
