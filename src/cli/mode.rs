//! The flags of the commands that write, and the mode that they select.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

use crate::usage::usage_error;

#[derive(Args)]
pub struct Build {
    /// Print a diff for each stale output; write nothing
    #[arg(long)]
    check: bool,
    /// Print the output; write nothing
    #[arg(long)]
    stdout: bool,
    /// Replace the output even if it was not generated
    #[arg(long)]
    pub force: bool,
    /// Write again whenever a source changes
    #[arg(long)]
    pub watch: bool,
    /// Also write a depfile for Make or Ninja
    #[arg(long, value_name = "FILE")]
    pub depfile: Option<PathBuf>,
    /// Write the depfile for make or for ninja
    #[arg(long, value_name = "TOOL", requires = "depfile", hide_possible_values = true)]
    pub depfile_for: Option<Tool>,
    /// On a warning, write nothing and exit with 1
    #[arg(long)]
    pub deny_warnings: bool,
    /// Leave out the definition prefixes
    #[arg(long)]
    pub no_prefixes: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Tool {
    Make,
    Ninja,
}

/// What becomes of the outputs.
#[derive(PartialEq)]
pub enum Mode {
    Write,
    /// Each is compared with the file that it would replace.
    Check,
    /// The main one is compared with this file.
    Golden(PathBuf),
    /// The main one is printed.
    Print,
}

impl Build {
    /// The main command has two more ways to choose the mode: `--golden`, and `-` as OUT.
    pub fn mode(&self, golden: Option<PathBuf>, is_to_dash: bool) -> Mode {
        let choices = [
            self.check.then_some(("--check", Mode::Check)),
            golden.map(|file| ("--golden", Mode::Golden(file))),
            self.stdout.then_some(("--stdout", Mode::Print)),
            is_to_dash.then_some(("- as OUT", Mode::Print)),
            self.force.then_some(("--force", Mode::Write)),
            self.watch.then_some(("--watch", Mode::Write)),
            self.depfile.is_some().then_some(("--depfile", Mode::Write)),
        ];
        let mut choices = choices.into_iter().flatten();
        let Some((flag, mode)) = choices.next() else { return Mode::Write };
        if let Some((other_flag, _)) = choices.find(|(_, other)| *other != mode) {
            usage_error(&format!("{flag} cannot be used with {other_flag}"));
        }
        mode
    }
}
