//! The one message that every format is made from.

use std::ops::Range;
use std::path::Path;

use loaddefs_gen::{Diagnostic, Severity};
use serde::{Serialize, Serializer};

/// The library knows no flags. Where its help has these words, this is added.
const FLAG_HINTS: [(&str, &str); 1] = [("on the load path", "--load-path does that")];

/// Its fields are the keys of the JSON format.
#[derive(Serialize)]
pub struct Message {
    pub file: String,
    #[serde(flatten, serialize_with = "place_or_nulls")]
    pub place: Option<Place>,
    #[serde(serialize_with = "as_text")]
    pub severity: Severity,
    pub rule: &'static str,
    pub message: String,
    pub help: Option<String>,
    /// The new text of the first line.
    pub fix: Option<String>,
    pub edit: Option<Edit>,
}

/// Lines and characters count from 1, and the end is just past the last character.
#[derive(Clone, Copy, Serialize)]
pub struct Stretch<N = usize> {
    pub line: N,
    pub column: N,
    pub end_line: N,
    pub end_column: N,
}

pub struct Place {
    pub stretch: Stretch,
    /// The first line, or the start of it.
    pub excerpt: String,
}

/// A fix, as an editor applies it.
#[derive(Serialize)]
pub struct Edit {
    #[serde(flatten)]
    stretch: Stretch,
    text: String,
    pub safe: bool,
}

impl Message {
    /// For a fault that the command finds itself.
    pub fn error(file: &Path, rule: &'static str, message: impl ToString) -> Self {
        Message {
            file: file.to_string_lossy().into_owned(),
            place: None,
            severity: Severity::Error,
            rule,
            message: message.to_string(),
            help: None,
            fix: None,
            edit: None,
        }
    }

    /// Points at the bytes `span` of the file's `text`.
    pub fn over(self, text: &str, span: Range<usize>) -> Self {
        let line_and_column = |offset: usize| {
            let before = &text[..text.floor_char_boundary(offset)];
            let last_line = before.rsplit('\n').next().unwrap_or_default();
            (before.split('\n').count(), last_line.chars().count() + 1)
        };
        let (line, column) = line_and_column(span.start);
        let (end_line, end_column) = line_and_column(span.end);
        let excerpt = text.lines().nth(line - 1).unwrap_or_default().to_owned();
        let stretch = Stretch { line, column, end_line, end_column };
        Message { place: Some(Place { stretch, excerpt }), ..self }
    }

    /// Adds to the help.
    pub fn hint(self, hint: &str) -> Self {
        let help = self.help.iter().map(String::as_str).chain([hint]).collect::<Vec<_>>();
        Message { help: Some(help.join("; ")), ..self }
    }
}

impl From<&Diagnostic> for Message {
    fn from(found: &Diagnostic) -> Self {
        let place = found.location.as_ref().map(|at| Place {
            stretch: Stretch {
                line: at.line,
                column: at.column,
                end_line: at.end_line,
                end_column: at.end_column,
            },
            excerpt: at.excerpt.clone(),
        });
        let edit = found.location.as_ref().zip(found.fix.as_ref()).map(|(at, fix)| Edit {
            stretch: Stretch { line: at.line, column: 1, end_line: at.line + 1, end_column: 1 },
            text: format!("{}\n", fix.replacement),
            safe: fix.is_certain,
        });
        let message = Message {
            place,
            severity: found.rule.severity,
            help: found.help.clone(),
            fix: found.fix.as_ref().map(|fix| fix.replacement.clone()),
            edit,
            ..Message::error(&found.file, found.rule.name, &found.message)
        };
        let help = found.help.as_deref().unwrap_or_default();
        let hints = FLAG_HINTS.iter().filter(|(words, _)| help.contains(words));
        hints.fold(message, |message, (_, hint)| message.hint(hint))
    }
}

/// A reader of the JSON finds every key in every message.
fn place_or_nulls<S: Serializer>(place: &Option<Place>, serializer: S) -> Result<S::Ok, S::Error> {
    let nulls = Stretch { line: (), column: (), end_line: (), end_column: () };
    match place {
        Some(place) => place.stretch.serialize(serializer),
        None => nulls.serialize(serializer),
    }
}

fn as_text<S: Serializer>(severity: &Severity, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(severity)
}
