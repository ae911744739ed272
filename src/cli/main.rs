//! The `loaddefs-gen` command. It uses the library's public API alone.

#![forbid(unsafe_code)]

mod arguments;
mod bundle;
mod common;
mod config;
mod config_search;
mod formats;
mod generate;
mod index;
mod job;
mod lint;
mod manual;
mod mode;
mod package;
mod report;
mod settings;
mod threads;
mod usage;
mod watch;

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Arguments, Command};
use common::Common;
use report::{Reporter, Status, print};
use settings::Settings;

fn main() -> ExitCode {
    let Arguments { command, generate } = Arguments::from_command_line();
    let status = match &command {
        None => start(generate::run, &generate, &generate.common, generate.relative_to.as_deref()),
        Some(Command::Package(package)) => {
            let run = || start(package::run, package, &package.common, None);
            let is_batch = package.directories.len() > 1 && package.common.jobs.is_none();
            if is_batch { threads::in_pool(None, run) } else { run() }
        }
        Some(Command::Bundle(bundle)) => start(bundle::run, bundle, &bundle.common, None),
        Some(Command::Lint(lint)) => {
            let status = start(lint::run, lint, &lint.common, None);
            if lint.stdin_filename.is_some() {
                discard_input();
            }
            status
        }
        Some(Command::Index(index)) => start(index::run, index, &index.common, None),
        Some(Command::Completions { shell }) => print(&manual::completions(*shell)),
        Some(Command::Man) => manual::page().map_or(Status::Error, |page| print(&page)),
    };
    ExitCode::from(status as u8)
}

/// Sets up what every subcommand needs, and runs one.
fn start<A: Sync>(
    run: fn(&A, &Settings, &Reporter) -> Status,
    arguments: &A,
    common: &Common,
    relative_to: Option<&Path>,
) -> Status {
    let reporter = Reporter::new(common);
    let run = || match Settings::load(common, relative_to, &reporter) {
        Ok(settings) => run(arguments, &settings, &reporter),
        Err(error) => reporter.error(error),
    };
    if common.jobs.is_some() { threads::in_pool(common.jobs, run) } else { run() }
}

/// After an early error an editor may still be sending its buffer. If the pipe breaks, it drops
/// the message.
fn discard_input() {
    if !io::stdin().is_terminal() {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
    }
}
