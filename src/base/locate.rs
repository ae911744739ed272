//! Turns the byte offsets of problems into lines and columns.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

use memchr::{memchr, memchr_iter, memrchr};

use super::diagnostic::{Diagnostic, Location, Problem, Span};

/// How much of a source line a diagnostic keeps.
const EXCERPT_BYTES: usize = 240;

#[derive(Clone, Copy)]
pub struct Position {
    pub line: usize,
    column: usize,
    line_start: usize,
}

/// The position of each of `offsets`, found in one pass over `text`.
pub fn positions(text: &[u8], offsets: impl Iterator<Item = usize>) -> BTreeMap<usize, Position> {
    let mut position = Position { line: 1, column: 1, line_start: 0 };
    let mut positions: BTreeMap<_, _> = offsets.map(|offset| (offset, position)).collect();
    let mut reached = 0;
    for (&offset, found) in &mut positions {
        let offset = offset.min(text.len());
        if let Some(last_end) = memrchr(b'\n', &text[reached..offset]) {
            let line = position.line + memchr_iter(b'\n', &text[reached..offset]).count();
            reached += last_end + 1;
            position = Position { line, column: 1, line_start: reached };
        }
        let starts_character = |byte: &&u8| !(0x80..0xC0).contains(*byte);
        position.column += text[reached..offset].iter().filter(starts_character).count();
        reached = offset;
        *found = position;
    }
    positions
}

/// Places `problems` in `text`, in order.
pub fn locate_all(mut problems: Vec<Problem>, file: &Path, text: &[u8]) -> Vec<Diagnostic> {
    for problem in &mut problems {
        problem.span = problem.span.take().map(|span| widened(span, text));
    }
    problems.sort_by_key(|problem| problem.span.as_ref().map(|span| span.start));
    let spans = problems.iter().filter_map(|problem| problem.span.as_ref());
    let positions = positions(text, spans.flat_map(|span| [span.start, span.end]));
    let checksum = LazyCell::new(|| checksum(text));

    let mut diagnostics = Vec::new();
    for problem in problems {
        let span = problem.span.clone();
        let mut diagnostic = problem.in_file(file);
        diagnostic.location = span.map(|span| located(text, &positions, span));
        if let Some(fix) = &mut diagnostic.fix {
            fix.checksum = *checksum;
        }
        diagnostics.push(diagnostic);
    }
    diagnostics
}

impl Location {
    /// The place of the bytes `span` in `text`. An empty span stands for the rest of its line.
    pub fn new(text: &str, span: Span) -> Self {
        let span = widened(span, text.as_bytes());
        located(
            text.as_bytes(),
            &positions(text.as_bytes(), [span.start, span.end].into_iter()),
            span,
        )
    }
}

fn located(text: &[u8], positions: &BTreeMap<usize, Position>, span: Span) -> Location {
    let (start, end) = (positions[&span.start], positions[&span.end]);
    Location {
        line: start.line,
        column: start.column,
        end_line: end.line,
        end_column: end.column,
        span,
        excerpt: String::from_utf8_lossy(excerpt(text, start.line_start)).into_owned(),
    }
}

/// An empty span stands for the rest of its line.
fn widened(span: Span, text: &[u8]) -> Span {
    let start = span.start.min(text.len());
    let end = if span.is_empty() { start + excerpt(text, start).len() } else { span.end };
    start..end.min(text.len())
}

/// The text from `start` to the end of its line, or the first part of that.
fn excerpt(text: &[u8], start: usize) -> &[u8] {
    let rest = &text[start..text.len().min(start + EXCERPT_BYTES)];
    &rest[..memchr(b'\n', rest).unwrap_or(rest.len())]
}

fn checksum(text: &[u8]) -> u32 {
    let mut hasher = DefaultHasher::new();
    hasher.write(text);
    hasher.finish() as u32
}
