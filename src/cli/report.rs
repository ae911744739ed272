//! Prints the command's messages and results.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use loaddefs_gen::{Diagnostic, Error, Rule, Severity};

use crate::common::{Common, Format};
use crate::formats::{self, printable};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// A diff, a finding or a denied warning.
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

pub struct Reporter {
    format: Format,
    color: clap::ColorChoice,
    pub is_quiet: bool,
}

impl Reporter {
    pub fn new(arguments: &Common) -> Self {
        Reporter { format: arguments.format, color: arguments.color, is_quiet: arguments.quiet }
    }

    /// Prints `diagnostics` on standard error.
    pub fn report<'d>(&self, diagnostics: impl IntoIterator<Item = &'d Diagnostic>) {
        say(&self.render(diagnostics, &io::stderr()));
    }

    pub fn print_findings(&self, findings: &[Diagnostic]) -> Status {
        print(self.render(findings, &io::stdout()).as_bytes())
    }

    /// On GitHub a diff shows only in the log, so its file gets an annotation too.
    pub fn print_diff(&self, file: &Path, diff: &[u8]) -> Status {
        if self.format == Format::Github {
            let message = "this file is out of date, as the diff in the log shows";
            say(&formats::github(
                &Diagnostic::new(Rule::STALE_OUTPUT, file, message),
                Severity::Error,
            ));
        }
        print(diff).max(Status::Difference)
    }

    pub fn error(&self, error: impl Into<Error>) -> Status {
        self.report(&error.into().diagnostics);
        Status::Error
    }

    /// Prints a plain line on standard error, unless that would break the JSON there.
    pub fn note(&self, line: &str) {
        if !self.is_quiet && self.format != Format::Json {
            say(&format!("{}\n", printable(line)));
        }
    }

    /// Prints the summary of a successful run, but only to a terminal.
    pub fn summarize(&self, summary: &str) {
        if self.format == Format::Human && io::stderr().is_terminal() {
            self.note(&format!("loaddefs-gen: {summary}"));
        }
    }

    fn render<'d>(
        &self,
        messages: impl IntoIterator<Item = &'d Diagnostic>,
        stream: &impl RawStream,
    ) -> String {
        let is_colored = self.is_colored(stream);
        let rendered = messages.into_iter().map(|message| match self.format {
            Format::Human => formats::human(message, is_colored),
            Format::Short => formats::short(message),
            Format::Json => formats::json(message),
            Format::Github => formats::github(message, message.rule.severity),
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
