//! Turns the byte offsets of problems into lines and columns.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashSet};
use std::hash::{DefaultHasher, Hasher};
use std::path::Path;

use memchr::{memchr, memchr_iter, memmem, memrchr};

use super::diagnostic::{Diagnostic, Location, Problem, Rule, Span};

/// How much of a source line a diagnostic keeps.
const EXCERPT_BYTES: usize = 240;
/// How many comment lines above a place are searched for an `allow`.
const ALLOW_REACH: usize = 8;
const ALLOW_HERE: &str = "loaddefs-gen: allow ";
const ALLOW_IN_FILE: &str = "loaddefs-gen: allow-file ";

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

/// Places `problems` in `text`, in order, and drops the warnings that a comment allows.
pub fn locate(mut problems: Vec<Problem>, file: &Path, text: &[u8]) -> Vec<Diagnostic> {
    if problems.is_empty() {
        return Vec::new();
    }
    let allowed = allowed_in_file(text);
    problems
        .retain(|problem| problem.is_error() || !allowed.contains(problem.rule().name.as_bytes()));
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
        if let Some(span) = span {
            let (start, end) = (positions[&span.start], positions[&span.end]);
            if !diagnostic.is_error() && is_allowed(diagnostic.rule, text, start.line_start) {
                continue;
            }
            diagnostic.location = Some(Location {
                line: start.line,
                column: start.column,
                end_line: end.line,
                end_column: end.column,
                span,
                excerpt: String::from_utf8_lossy(excerpt(text, start.line_start)).into_owned(),
            });
        }
        if let Some(fix) = &mut diagnostic.fix {
            fix.checksum = *checksum;
        }
        diagnostics.push(diagnostic);
    }
    diagnostics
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

/// Whether a line, or a comment just above it, says `loaddefs-gen: allow RULE`.
fn is_allowed(rule: &Rule, text: &[u8], line_start: usize) -> bool {
    let above = &text[line_start.saturating_sub(ALLOW_REACH * EXCERPT_BYTES)..line_start];
    let lines_above = above.rsplit(|&byte| byte == b'\n').skip(1).take(ALLOW_REACH);
    let comments = lines_above.take_while(|line| line.trim_ascii_start().starts_with(b";"));
    comments.chain([excerpt(text, line_start)]).any(|line| {
        let list =
            memmem::find(line, ALLOW_HERE.as_bytes()).map(|at| &line[at + ALLOW_HERE.len()..]);
        list.is_some_and(|list| rule_names(list).any(|name| name == rule.name.as_bytes()))
    })
}

/// The names after each `loaddefs-gen: allow-file`.
fn allowed_in_file(text: &[u8]) -> HashSet<&[u8]> {
    let lists =
        memmem::find_iter(text, ALLOW_IN_FILE).map(|at| excerpt(text, at + ALLOW_IN_FILE.len()));
    lists.flat_map(rule_names).collect()
}

fn rule_names(list: &[u8]) -> impl Iterator<Item = &[u8]> {
    list.split(|&byte| byte == b',' || byte.is_ascii_whitespace())
}

fn checksum(text: &[u8]) -> u32 {
    let mut hasher = DefaultHasher::new();
    hasher.write(text);
    hasher.finish() as u32
}
