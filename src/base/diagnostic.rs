//! The one type of message: errors, warnings and lint findings.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use memchr::{memchr, memchr_iter, memrchr};

use crate::base::rules;

/// How much of a source line a diagnostic keeps.
const EXCERPT_BYTES: usize = 240;
/// How many comment lines above a place are searched for an `allow`.
const ALLOW_REACH: usize = 8;

/// A kind of fault, with its documentation.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rule {
    /// The name that `--allow` and `--explain` take.
    pub name: &'static str,
    /// Whether the fault stops a run.
    pub severity: Severity,
    /// What goes wrong, in one sentence.
    pub summary: &'static str,
    /// Why, and what to do.
    pub explanation: &'static str,
}

/// Whether a fault stops a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// Nothing is written.
    Error,
    /// The output is written all the same.
    Warning,
}

/// One fault, in one place.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Diagnostic {
    /// The kind of fault.
    pub rule: &'static Rule,
    /// The file, spelled from the path that was given.
    pub file: PathBuf,
    /// The place in the file, where there is one.
    pub location: Option<Location>,
    /// What is wrong, and what will happen.
    pub message: String,
    /// What to do.
    pub help: Option<String>,
    /// The exact line to write, where there is one.
    pub fix: Option<Fix>,
}

/// A place in a file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Location {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// The text of the line; only the start of a long one.
    pub excerpt: String,
}

/// A replacement for the line that a diagnostic points at.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fix {
    /// The new text, without a line end.
    pub replacement: String,
    /// Whether it is the one right answer, which `lint --fix` applies.
    pub is_certain: bool,
}

impl Diagnostic {
    /// Whether this stops a run.
    pub fn is_error(&self) -> bool {
        self.rule.severity == Severity::Error
    }

    pub(crate) fn io(file: &Path, action: &str, error: &io::Error) -> Self {
        Problem::io(action, error).in_file(file)
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Severity::Error { "error" } else { "warning" })
    }
}

/// The one-line form that Emacs's `compilation-mode` follows.
impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        if let Some(Location { line, column, .. }) = &self.location {
            write!(f, ":{line}:{column}")?;
        }
        write!(f, ": {}: {} [{}]", self.rule.severity, self.message, self.rule.name)
    }
}

impl std::error::Error for Diagnostic {}

/// A diagnostic that knows a byte offset, but not yet its file or line.
#[derive(Clone, Debug)]
pub struct Problem {
    pub offset: Option<usize>,
    diagnostic: Box<Diagnostic>,
}

impl Problem {
    pub fn new(rule: &'static Rule, message: impl ToString) -> Self {
        let (file, message) = (PathBuf::new(), message.to_string());
        let diagnostic = Diagnostic { rule, file, location: None, message, help: None, fix: None };
        Problem { offset: None, diagnostic: Box::new(diagnostic) }
    }

    pub fn io(action: &str, error: &io::Error) -> Self {
        Problem::new(&rules::IO, format!("cannot {action}: {error}"))
    }

    pub fn is(&self, rule: &Rule) -> bool {
        self.diagnostic.rule == rule
    }

    pub fn is_error(&self) -> bool {
        self.diagnostic.is_error()
    }

    pub fn at(self, offset: usize) -> Self {
        Problem { offset: Some(offset), ..self }
    }

    pub fn help(mut self, help: impl ToString) -> Self {
        self.diagnostic.help = Some(help.to_string());
        self
    }

    /// Offers a replacement for the line.
    pub fn suggest(mut self, replacement: String) -> Self {
        self.diagnostic.fix = Some(Fix { replacement, is_certain: false });
        self
    }

    /// Gives the one right replacement for the line.
    pub fn fix(mut self, replacement: String) -> Self {
        self.diagnostic.fix = Some(Fix { replacement, is_certain: true });
        self
    }

    pub fn in_file(self, file: &Path) -> Diagnostic {
        Diagnostic { file: file.to_owned(), ..*self.diagnostic }
    }
}

/// Finds the lines of `problems` in one pass, and drops warnings that a comment allows.
pub fn locate(mut problems: Vec<Problem>, file: &Path, text: &[u8]) -> Vec<Diagnostic> {
    problems.sort_by_key(|problem| problem.offset);
    let mut cursor = Cursor::new(text);
    let located = problems.into_iter().filter_map(|problem| {
        let location = problem.offset.map(|offset| cursor.advance_to(offset));
        let diagnostic = Diagnostic { location, ..problem.in_file(file) };
        (diagnostic.is_error() || !cursor.allows(diagnostic.rule)).then_some(diagnostic)
    });
    located.collect()
}

/// Turns rising offsets into places.
pub struct Cursor<'t> {
    text: &'t [u8],
    offset: usize,
    line_start: usize,
    line: usize,
    column: usize,
}

impl<'t> Cursor<'t> {
    pub fn new(text: &'t [u8]) -> Self {
        Cursor { text, offset: 0, line_start: 0, line: 1, column: 1 }
    }

    pub fn advance_to(&mut self, offset: usize) -> Location {
        let offset = offset.clamp(self.offset, self.text.len());
        let passed = &self.text[self.offset..offset];
        if let Some(last) = memrchr(b'\n', passed) {
            self.line += memchr_iter(b'\n', passed).count();
            self.line_start = self.offset + last + 1;
            (self.offset, self.column) = (self.line_start, 1);
        }
        let is_first_of_char = |byte: &&u8| !(0x80..0xC0).contains(*byte);
        self.column += self.text[self.offset..offset].iter().filter(is_first_of_char).count();
        self.offset = offset;
        let excerpt = String::from_utf8_lossy(self.excerpt()).into_owned();
        Location { line: self.line, column: self.column, excerpt }
    }

    fn excerpt(&self) -> &'t [u8] {
        let rest = &self.text[self.line_start..];
        let rest = &rest[..rest.len().min(EXCERPT_BYTES)];
        &rest[..memchr(b'\n', rest).unwrap_or(rest.len())]
    }

    /// Whether this line, or a comment just above it, says `loaddefs-gen: allow RULE`.
    fn allows(&self, rule: &Rule) -> bool {
        let above = &self.text
            [self.line_start.saturating_sub(ALLOW_REACH * EXCERPT_BYTES)..self.line_start];
        let comments = above.rsplit(|&byte| byte == b'\n').skip(1).take(ALLOW_REACH);
        let comments = comments.take_while(|line| line.trim_ascii_start().starts_with(b";"));
        comments.chain([self.excerpt()]).any(|line| {
            let line = String::from_utf8_lossy(line);
            let allowed = line.split_once("loaddefs-gen: allow ").unwrap_or_default().1;
            allowed.split([' ', ',']).any(|name| name == rule.name)
        })
    }
}
