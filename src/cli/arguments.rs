//! The command line as a whole. Each subcommand's own options are in its file.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use clap::{CommandFactory, Parser, Subcommand};

use crate::bundle::BundleArgs;
use crate::generate::GenerateArgs;
use crate::index::IndexArgs;
use crate::lint::LintArgs;
use crate::package::PackageArgs;
use crate::usage::usage_error;

const TEMPLATE: &str = "\
{about}
Usage: {usage}, or one of these commands:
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
    subcommand_negates_reqs = true,
    args_override_self = true
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub generate: GenerateArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write each DIR/NAME-autoloads.el, as package.el does
    Package(PackageArgs),
    /// Write one file that activates all packages, for a fast start
    Bundle(BundleArgs),
    /// Report autoloads that would fail in a user's Emacs
    Lint(LintArgs),
    /// List each autoloaded name, and the file that loads it
    Index(IndexArgs),
    /// Print the completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

impl Arguments {
    pub fn from_command_line() -> Self {
        Self::parse_from(with_subcommand_first(words()))
    }
}

/// Moves the subcommand before the options that precede it, so that they count as its own.
fn with_subcommand_first(mut words: Vec<OsString>) -> Vec<OsString> {
    let parser = Arguments::command().ignore_errors(true);
    let is_name = |word: &OsString| parser.find_subcommand(word).is_some();
    if words.get(1).is_none_or(is_name) {
        return words;
    }
    // A word with a subcommand's name may be an option's value, which only the parser can tell.
    for index in (2..words.len()).filter(|&index| is_name(&words[index])) {
        let Ok(matches) = parser.clone().try_get_matches_from(&words[..=index]) else { break };
        let has_path = matches.contains_id("paths");
        match matches.subcommand_name() {
            Some(name) if has_path => usage_error(&format!(
                "a path cannot come before {name}; for a path, write ./{name}"
            )),
            Some(_) => {
                words[1..=index].rotate_right(1);
                break;
            }
            None => {}
        }
    }
    words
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
