//! Everything that the command says.

use std::borrow::Cow;
use std::io::{self, ErrorKind, IsTerminal, Write};

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};
use loaddefs_gen::{Diagnostic, Error};
use serde_json::json;

use crate::common::{Common, Format};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// Also for a finding, or a denied warning.
    Difference = 1,
    Error = 2,
}

/// Writes to standard output. A reader that has stopped reading is no error.
pub fn print(bytes: &[u8]) -> Status {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            say(&format!("loaddefs-gen: cannot write to standard output: {error}\n"));
            Status::Error
        }
        _ => Status::Success,
    }
}

/// Writes to standard error, where a failure has nowhere left to be reported.
fn say(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

/// Control characters in users' text would break a line, or drive the terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_unsafe = |char: char| char.is_control() && char != '\t';
    match text.contains(is_unsafe) {
        true => text.replace(is_unsafe, "\u{FFFD}").into(),
        false => text.into(),
    }
}

pub struct Reporter {
    format: Format,
    color: clap::ColorChoice,
    pub is_quiet: bool,
}

impl Reporter {
    pub fn new(arguments: &Common) -> Self {
        Reporter { format: arguments.format, color: arguments.color, is_quiet: arguments.quiet }
    }

    pub fn diagnose<'d>(&self, diagnostics: impl IntoIterator<Item = &'d Diagnostic>) {
        say(&self.render(diagnostics, &io::stderr()));
    }

    pub fn print_findings(&self, findings: &[Diagnostic]) -> Status {
        print(self.render(findings, &io::stdout()).as_bytes())
    }

    pub fn error(&self, error: &Error) -> Status {
        self.diagnose(&error.diagnostics);
        Status::Error
    }

    pub fn fail(&self, message: &str) -> Status {
        say(&format!("loaddefs-gen: {message}\n"));
        Status::Error
    }

    /// The one line that a good run says, and only to a person.
    pub fn summarize(&self, summary: &str) {
        if !self.is_quiet && self.format == Format::Human && io::stderr().is_terminal() {
            say(&format!("loaddefs-gen: {summary}\n"));
        }
    }

    fn render<'d>(
        &self,
        diagnostics: impl IntoIterator<Item = &'d Diagnostic>,
        stream: &impl RawStream,
    ) -> String {
        let mut is_colored = None;
        let rendered = diagnostics.into_iter().map(|diagnostic| match self.format {
            Format::Human => {
                human(diagnostic, *is_colored.get_or_insert_with(|| self.is_colored(stream)))
            }
            Format::Short => format!("{}\n", printable(&diagnostic.to_string())),
            Format::Json => as_json(diagnostic),
            Format::Github => github(diagnostic),
        });
        rendered.collect()
    }

    fn is_colored(&self, stream: &impl RawStream) -> bool {
        match self.color {
            clap::ColorChoice::Auto => AutoStream::choice(stream) != ColorChoice::Never,
            choice => choice == clap::ColorChoice::Always,
        }
    }
}

fn human(diagnostic: &Diagnostic, is_colored: bool) -> String {
    let color = if diagnostic.is_error() { AnsiColor::Red } else { AnsiColor::Yellow };
    let [bold, loud] = [Style::new(), color.on_default()]
        .map(|style| if is_colored { style.bold() } else { Style::new() });
    let place = diagnostic
        .location
        .as_ref()
        .map(|place| format!(":{}:{}", place.line, place.column))
        .unwrap_or_default();
    let mut text = format!(
        "{bold}{}{place}:{bold:#} {loud}{}:{loud:#} {} [{}]\n",
        printable(&diagnostic.file.to_string_lossy()),
        diagnostic.rule.severity,
        printable(&diagnostic.message),
        diagnostic.rule.name,
    );
    if let Some(place) = &diagnostic.location {
        let excerpt = printable(&place.excerpt);
        let indent: String = excerpt
            .chars()
            .take(place.column - 1)
            .map(|char| if char == '\t' { char } else { ' ' })
            .collect();
        text += &format!("{:>5} | {excerpt}\n      | {indent}{loud}^{loud:#}\n", place.line);
    }
    for line in diagnostic.fix.iter().flat_map(|fix| fix.replacement.lines()) {
        text += &format!("  {bold}fix:{bold:#}  {}\n", printable(line));
    }
    if let Some(help) = &diagnostic.help {
        text += &format!("  {bold}help:{bold:#} {}\n", printable(help));
    }
    text
}

fn as_json(diagnostic: &Diagnostic) -> String {
    let object = json!({
        "file": diagnostic.file.to_string_lossy(),
        "line": diagnostic.location.as_ref().map(|place| place.line),
        "column": diagnostic.location.as_ref().map(|place| place.column),
        "severity": diagnostic.rule.severity.to_string(),
        "rule": diagnostic.rule.name,
        "message": diagnostic.message,
        "help": diagnostic.help,
        "fix": diagnostic.fix.as_ref().map(|fix| &fix.replacement),
    });
    format!("{object}\n")
}

/// A workflow command of GitHub Actions.
fn github(diagnostic: &Diagnostic) -> String {
    let escape = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let file = escape(&diagnostic.file.to_string_lossy()).replace(':', "%3A").replace(',', "%2C");
    let place = diagnostic
        .location
        .as_ref()
        .map(|place| format!(",line={},col={}", place.line, place.column))
        .unwrap_or_default();
    let advice = [
        diagnostic.fix.as_ref().map(|fix| format!("\nfix: {}", fix.replacement)),
        diagnostic.help.as_ref().map(|help| format!("\nhelp: {help}")),
    ];
    let message = diagnostic.message.clone() + &advice.map(Option::unwrap_or_default).concat();
    format!(
        "::{} file={file}{place},title={}::{}\n",
        diagnostic.rule.severity,
        diagnostic.rule.name,
        escape(&message)
    )
}
