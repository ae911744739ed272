//! The command line as a whole. Each subcommand's own options are in its file.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::bundle::Bundle;
use crate::generate::Generate;
use crate::index::Index;
use crate::lint::Lint;
use crate::package::Package;

const TEMPLATE: &str = "\
{about}
Usage: {usage}
   or: loaddefs-gen COMMAND ..., where COMMAND is one of these:
{subcommands}
{options}
Examples: loaddefs-gen lisp lisp/my-autoloads.el
          loaddefs-gen package ~/.emacs.d/elpa/*-[0-9]*/
Exit status: 0; 1 for a difference, finding or denied warning; 2 for an error";

/// Write the autoloads of Emacs Lisp files, as Emacs does, without running them
#[derive(Parser)]
#[command(
    version,
    override_usage = "loaddefs-gen [OPTIONS] SOURCE... OUT.el",
    help_template = TEMPLATE,
    subcommand_negates_reqs = true
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub generate: Generate,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write each DIR/NAME-autoloads.el, as package.el does
    Package(Package),
    /// Write one file that activates all packages, for a fast start
    Bundle(Bundle),
    /// Report autoloads that would fail in a user's Emacs
    Lint(Lint),
    /// List each autoloaded name, and the file that loads it
    Index(Index),
    /// Print the completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

pub fn usage_error(message: &str) -> ! {
    Arguments::command().error(ErrorKind::InvalidValue, message).exit()
}

impl Arguments {
    /// Options that come before a subcommand count as its own.
    pub fn from_command_line() -> Self {
        let mut parser = Self::command();
        let mut matches =
            parser.try_get_matches_from_mut(words()).unwrap_or_else(|error| error.exit());
        reject_strays(&parser, &matches);
        let mut arguments =
            Self::from_arg_matches_mut(&mut matches).unwrap_or_else(|error| error.exit());
        if let Some(command) = &mut arguments.command {
            command.inherit(&arguments.generate);
        }
        arguments
    }
}

impl Command {
    fn inherit(&mut self, earlier: &Generate) {
        match self {
            Command::Package(Package { build, common, .. })
            | Command::Bundle(Bundle { build, common, .. }) => {
                build.inherit(&earlier.build);
                common.inherit(&earlier.common);
            }
            Command::Lint(Lint { walk, common, .. })
            | Command::Index(Index { walk, common, .. }) => {
                walk.inherit(&earlier.walk);
                common.inherit(&earlier.common);
            }
            Command::Completions { .. } | Command::Man => {}
        }
    }
}

/// Stops at an argument before a subcommand that the subcommand does not take.
fn reject_strays(parser: &clap::Command, matches: &ArgMatches) {
    let Some(subcommand) = matches.subcommand_name().and_then(|name| parser.find_subcommand(name))
    else {
        return;
    };
    for argument in parser.get_arguments() {
        let id = argument.get_id();
        let is_given = matches.ids().any(|given| given == id)
            && matches.value_source(id.as_str()) == Some(ValueSource::CommandLine);
        if is_given && !subcommand.get_arguments().any(|own| own.get_id() == id) {
            let name = subcommand.get_name();
            usage_error(&format!(
                "{argument} cannot come before {name}; for a path, write ./{name}"
            ));
        }
    }
}

/// The arguments, with wildcards expanded on Windows and each `@FILE` replaced by its lines.
fn words() -> Vec<OsString> {
    let mut words = Vec::new();
    for word in wild::args_os() {
        let Some(file) = word.to_str().and_then(argument_file) else {
            words.push(word);
            continue;
        };
        let text = fs::read_to_string(file)
            .unwrap_or_else(|error| usage_error(&format!("cannot read {file:?}: {error}")));
        let lines = text.trim_prefix('\u{FEFF}').lines();
        words.extend(lines.filter(|line| !line.is_empty()).map(OsString::from));
    }
    words
}

/// The file that `word` says to take arguments from. A source or output may start with `@` too.
fn argument_file(word: &str) -> Option<&Path> {
    let file = Path::new(word.strip_prefix('@')?);
    let is_path = word.ends_with(".el") || Path::new(word).exists();
    (!is_path && file.exists() && !file.is_dir()).then_some(file)
}
