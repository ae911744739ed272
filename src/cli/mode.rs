//! The flags of the commands that write, and the mode that they select.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use loaddefs_gen::{BuildTool, Options};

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
    force: bool,
    /// Write again whenever a source changes
    #[arg(long)]
    watch: bool,
    /// Also write a depfile for Make or Ninja
    #[arg(long, value_name = "FILE")]
    depfile: Option<PathBuf>,
    /// Write the depfile for make or for ninja
    #[arg(long, value_name = "TOOL", requires = "depfile", hide_possible_values = true)]
    depfile_for: Option<Tool>,
    /// On a warning, write nothing and exit with 1
    #[arg(long)]
    pub deny_warnings: bool,
    /// Leave out the definition prefixes
    #[arg(long)]
    no_prefixes: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Tool {
    Make,
    Ninja,
}

/// What becomes of the outputs.
#[derive(Clone, PartialEq)]
pub enum Mode {
    Write(Writing),
    /// Each is compared with the file that it would replace.
    Check,
    /// The main one is compared with this file.
    Golden(PathBuf),
    /// The main one is printed.
    Print,
}

#[derive(Clone, PartialEq)]
pub struct Writing {
    pub force: bool,
    pub watch: bool,
    pub depfile: Option<PathBuf>,
    pub depfile_for: Option<BuildTool>,
}

impl Build {
    pub fn mode(&self) -> Mode {
        self.mode_with(None, false)
    }

    /// The mode of the main command, which has two more ways to choose: `--golden`, and `-` as OUT.
    pub fn mode_with(&self, golden: Option<PathBuf>, is_to_dash: bool) -> Mode {
        let depfile_for = self.depfile_for.map(|tool| match tool {
            Tool::Make => BuildTool::Make,
            Tool::Ninja => BuildTool::Ninja,
        });
        let writing = Writing {
            force: self.force,
            watch: self.watch,
            depfile: self.depfile.clone(),
            depfile_for,
        };
        let write = Mode::Write(writing);
        let choices = [
            self.check.then_some(("--check", Mode::Check)),
            golden.map(|file| ("--golden", Mode::Golden(file))),
            self.stdout.then_some(("--stdout", Mode::Print)),
            is_to_dash.then_some(("- as OUT", Mode::Print)),
            self.force.then_some(("--force", write.clone())),
            self.watch.then_some(("--watch", write.clone())),
            self.depfile.is_some().then_some(("--depfile", write.clone())),
        ];
        let mut choices = choices.into_iter().flatten();
        let Some((flag, mode)) = choices.next() else { return write };
        if let Some((other_flag, _)) = choices.find(|(_, other)| *other != mode) {
            usage_error(&format!("{flag} cannot be used with {other_flag}"));
        }
        mode
    }

    pub fn apply(&self, options: &mut Options) {
        options.prefixes = !self.no_prefixes;
    }
}
