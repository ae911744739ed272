//! The one type of message: errors, warnings and lint findings.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use super::rules;

/// A range of bytes in a source's text.
pub type Span = Range<usize>;

/// A kind of fault, with its documentation.
#[derive(Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rule {
    /// The name by which it is allowed or looked up.
    pub name: &'static str,
    /// Whether the fault stops a run.
    pub severity: Severity,
    /// What goes wrong, in one sentence.
    pub summary: &'static str,
    /// Why, and what to do.
    pub explanation: &'static str,
    pub(crate) bad: &'static str,
    pub(crate) good: &'static str,
}

impl Rule {
    /// A file cannot be read or written.
    pub const IO: &Rule = &rules::IO;
    /// An option or a setting is wrong.
    pub const BAD_OPTION: &Rule = &rules::BAD_OPTION;
    /// An output is out of date.
    pub const STALE_OUTPUT: &Rule = &rules::STALE_OUTPUT;

    /// Sources that have the fault. Each file starts with a line `;;; NAME.el`.
    pub fn bad_example(&self) -> &'static str {
        self.bad.trim_start()
    }

    /// The sources of [`Rule::bad_example`], put right.
    pub fn good_example(&self) -> &'static str {
        self.good.trim_start()
    }
}

/// Whether a fault stops a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Severity {
    /// Nothing is written.
    Error,
    /// The output is written all the same.
    Warning,
}

/// One fault, in one place.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
    /// What the caller could do differently, for it to put in terms of its own options.
    pub remedy: Option<Remedy>,
    pub(crate) cause: Option<Cause>,
}

/// A way for the caller to get past a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// Add a dependency to [`Options::load_path`](crate::Options::load_path).
    LoadPath,
    /// Call [`Generated::force_write`](crate::Generated::force_write).
    Force,
    /// Name a regular file as the output, or do not write it.
    OtherOutput,
}

/// The error that the system gave.
#[derive(Clone, Debug)]
pub(crate) struct Cause(Arc<io::Error>);

impl PartialEq for Cause {
    fn eq(&self, other: &Self) -> bool {
        self.0.kind() == other.0.kind()
    }
}

impl Eq for Cause {}

impl Hash for Cause {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.kind().hash(state);
    }
}

/// A range of a file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Location {
    /// The line, counted from 1.
    pub line: usize,
    /// The column, counted in characters from 1.
    pub column: usize,
    /// The line on which it ends.
    pub end_line: usize,
    /// The column just after its end.
    pub end_column: usize,
    /// The same range in bytes, in the text after decoding to UTF-8 with LF line ends.
    pub span: Range<usize>,
    /// The text of its first line. A long line is cut short.
    pub excerpt: String,
}

/// A replacement for the whole line that a diagnostic points at.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Fix {
    /// The new text, which may be several lines, without the last line end.
    pub replacement: String,
    /// Whether it is safe, because the author can have meant nothing else. Any other is only a
    /// suggestion, and is never applied.
    pub is_certain: bool,
    /// The checksum of the text that it was made for.
    pub(crate) checksum: u32,
}

impl Diagnostic {
    /// A diagnostic about `file` as a whole, for a fault that the caller has found.
    pub fn new(rule: &'static Rule, file: impl AsRef<Path>, message: impl ToString) -> Self {
        Problem::new(rule, message).in_file(file.as_ref())
    }

    /// Whether this stops a run.
    pub fn is_error(&self) -> bool {
        self.rule.severity == Severity::Error
    }

    pub(crate) fn io(file: &Path, action: &str, error: io::Error) -> Self {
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

impl std::error::Error for Diagnostic {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(&*self.cause.as_ref()?.0)
    }
}

/// A diagnostic that knows its bytes, but not yet its file or line.
#[derive(Clone, Debug)]
pub struct Problem {
    /// An empty span stands for the rest of its line.
    pub span: Option<Span>,
    diagnostic: Box<Diagnostic>,
}

impl Problem {
    pub fn new(rule: &'static Rule, message: impl ToString) -> Self {
        let (file, message) = (PathBuf::new(), message.to_string());
        let diagnostic = Diagnostic {
            rule,
            file,
            location: None,
            message,
            help: None,
            fix: None,
            remedy: None,
            cause: None,
        };
        Problem { span: None, diagnostic: Box::new(diagnostic) }
    }

    pub fn io(action: &str, error: io::Error) -> Self {
        let mut problem = Problem::new(&rules::IO, format!("cannot {action}: {error}"));
        problem.diagnostic.cause = Some(Cause(Arc::new(error)));
        problem
    }

    pub fn rule(&self) -> &'static Rule {
        self.diagnostic.rule
    }

    /// Where it starts, unless it is about the whole file.
    pub fn offset(&self) -> Option<usize> {
        Some(self.span.as_ref()?.start)
    }

    pub fn is(&self, rule: &Rule) -> bool {
        self.diagnostic.rule == rule
    }

    pub fn is_error(&self) -> bool {
        self.diagnostic.is_error()
    }

    /// Points at the text from `offset` to the end of its line.
    pub fn at(self, offset: usize) -> Self {
        self.over(offset..offset)
    }

    pub fn over(self, span: Span) -> Self {
        Problem { span: Some(span), ..self }
    }

    pub fn help(mut self, help: impl ToString) -> Self {
        self.diagnostic.help = Some(help.to_string());
        self
    }

    pub fn remedy(mut self, remedy: Remedy) -> Self {
        self.diagnostic.remedy = Some(remedy);
        self
    }

    /// Offers a replacement for the line.
    pub fn suggest(mut self, replacement: String) -> Self {
        self.diagnostic.fix = Some(Fix { replacement, is_certain: false, checksum: 0 });
        self
    }

    /// Gives a replacement for the line that is safe: the author can have meant nothing else.
    pub fn fix(mut self, replacement: String) -> Self {
        self.diagnostic.fix = Some(Fix { replacement, is_certain: true, checksum: 0 });
        self
    }

    pub fn in_file(self, file: &Path) -> Diagnostic {
        Diagnostic { file: file.to_owned(), ..*self.diagnostic }
    }
}
