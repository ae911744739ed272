//! The command line, and how it becomes the library's settings.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{Args, ColorChoice, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use loaddefs_gen::{Emacs, Options, Rule};

pub const EXAMPLES: &str = "\
Examples:
  loaddefs-gen lisp lisp/my-autoloads.el
  loaddefs-gen --check lisp lisp/my-autoloads.el
  loaddefs-gen package ~/.emacs.d/elpa/*-[0-9]*/
Exit status: 0; 1 for a difference, finding or denied warning; 2 for an error";

/// Write the autoloads of Emacs Lisp files, as Emacs does, without running them
#[derive(Parser)]
#[command(
    version,
    override_usage = "loaddefs-gen [OPTIONS] SOURCE... OUT.el",
    help_template = "{about}\nUsage: {usage}\n\nCommands:\n{subcommands}\n\n{options}{after-help}",
    after_help = EXAMPLES,
    subcommand_negates_reqs = true,
    disable_help_subcommand = true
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

#[derive(Args)]
pub struct Generate {
    /// Directories or files to scan, and then the file to write
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// Print a diff against FILE; write nothing
    #[arg(long, value_name = "FILE", group = "dry", conflicts_with_all = ["watch", "depfile", "force"])]
    pub golden: Option<PathBuf>,
    #[command(flatten)]
    pub build: Build,
    #[command(flatten)]
    pub walk: Walk,
    /// Put this Lisp at the top of the output
    #[arg(long, value_name = "TEXT")]
    extra_data: Option<String>,
    /// Record the files' Version headers
    #[arg(long)]
    package_versions: bool,
    /// Leave out the closing `provide` form
    #[arg(long)]
    no_provide: bool,
    /// Leave out this file's autoloads, not its version
    #[arg(long, value_name = "FILE")]
    exclude_file: Vec<PathBuf>,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Package {
    /// The directory of each package
    #[arg(value_name = "DIR", required = true)]
    pub directories: Vec<PathBuf>,
    /// The package's name, if there is just one
    #[arg(long)]
    pub name: Option<String>,
    #[command(flatten)]
    pub build: Build,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Lint {
    /// Directories or files to check
    #[arg(value_name = "SOURCE", required_unless_present = "explain")]
    pub sources: Vec<PathBuf>,
    /// Do not report this rule
    #[arg(long, value_name = "RULE", value_parser = rule, value_delimiter = ',')]
    pub allow: Vec<&'static Rule>,
    /// Say what a rule means, and stop
    #[arg(long, value_name = "RULE", value_parser = rule)]
    pub explain: Option<&'static Rule>,
    /// Apply the repairs that have one right answer
    #[arg(long)]
    pub fix: bool,
    #[command(flatten)]
    pub walk: Walk,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args)]
pub struct Index {
    /// Directories or files to list, in load-path order
    #[arg(value_name = "SOURCE", required = true)]
    pub sources: Vec<PathBuf>,
    #[command(flatten)]
    pub walk: Walk,
    #[command(flatten)]
    pub common: Common,
}

/// The options of the commands that write.
#[derive(Args)]
pub struct Build {
    /// Print a diff for each stale output; write nothing
    #[arg(long, group = "dry")]
    pub check: bool,
    /// Print the output; write nothing
    #[arg(long, group = "dry")]
    pub stdout: bool,
    /// Replace OUT even if it was not generated
    #[arg(long, conflicts_with_all = ["check", "stdout"])]
    pub force: bool,
    /// Write again whenever a source changes
    #[arg(long, conflicts_with_all = ["check", "stdout"])]
    pub watch: bool,
    /// Also write a depfile for Make or Ninja
    #[arg(long, value_name = "FILE", conflicts_with_all = ["check", "stdout"])]
    pub depfile: Option<PathBuf>,
    /// On a warning, write nothing and exit with 1
    #[arg(long)]
    pub deny_warnings: bool,
    /// Leave out the definition prefixes
    #[arg(long)]
    no_prefixes: bool,
}

#[derive(Args)]
pub struct Walk {
    /// Do not scan subdirectories
    #[arg(long)]
    no_recurse: bool,
}

#[derive(Args)]
pub struct Common {
    /// Skip what matches, in gitignore syntax
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
    /// Obey .gitignore and .ignore files
    #[arg(long)]
    gitignore: bool,
    /// Follow Emacs 28, 30 or 31
    #[arg(long, value_name = "VERSION", default_value_t)]
    emacs: Emacs,
    /// A directory of a dependency
    #[arg(short = 'L', long, value_name = "DIR")]
    load_path: Vec<PathBuf>,
    /// human, short, json or github
    #[arg(long, default_value = "human", hide_possible_values = true)]
    pub format: Format,
    /// auto, always or never
    #[arg(long, value_name = "WHEN", default_value_t, hide_possible_values = true)]
    pub color: ColorChoice,
    /// Use this many threads
    #[arg(short, long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// Say nothing but what makes the run fail
    #[arg(short, long)]
    pub quiet: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Human,
    Short,
    Json,
    Github,
}

fn rule(name: &str) -> Result<&'static Rule, String> {
    loaddefs_gen::all_rules().find(|rule| rule.name == name).ok_or_else(|| {
        format!(
            "the rules are {}",
            loaddefs_gen::all_rules().map(|rule| rule.name).collect::<Vec<_>>().join(", ")
        )
    })
}

pub fn usage_error(message: &str) -> ! {
    Arguments::command().error(ErrorKind::InvalidValue, message).exit()
}

impl Arguments {
    /// Options that come before a subcommand count as its own.
    pub fn from_command_line() -> Self {
        let mut words: Vec<OsString> = std::env::args_os().collect();
        let mut matches = Self::command().get_matches_from(&words);
        let position = matches
            .subcommand_name()
            .and_then(|name| words.iter().skip(1).position(|word| word == name));
        if let Some(position @ 1..) = position {
            words[1..=position + 1].rotate_right(1);
            matches = Self::command().get_matches_from(&words);
        }
        Self::from_arg_matches_mut(&mut matches).unwrap_or_else(|error| error.exit())
    }
}

impl Common {
    /// Also sets the number of threads.
    pub fn options(&self, walk: Option<&Walk>) -> Options {
        if let Some(jobs) = self.jobs {
            // More threads than this only cost memory. If none can be had, rayon's default stands.
            let _ = rayon::ThreadPoolBuilder::new().num_threads(jobs.get().min(256)).build_global();
        }
        let mut options = Options::default();
        options.emacs = self.emacs;
        options.recurse = !walk.is_some_and(|walk| walk.no_recurse);
        options.gitignore = self.gitignore;
        options.exclude = self.exclude.clone();
        options.load_path = self.load_path.clone();
        options
    }
}

impl Generate {
    pub fn options(&self) -> Options {
        let mut options = self.common.options(Some(&self.walk));
        options.prefixes = !self.build.no_prefixes;
        options.extra_data = self.extra_data.clone();
        options.package_versions = self.package_versions;
        options.provide = !self.no_provide;
        options.excluded_files = self.exclude_file.clone();
        options
    }
}

impl Package {
    pub fn options(&self) -> Options {
        let mut options = self.common.options(None);
        options.prefixes = !self.build.no_prefixes;
        options
    }
}
