//! The options that the subcommands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, ColorChoice, ValueEnum};
use loaddefs_gen::Emacs;

/// The options of the commands that scan subdirectories.
#[derive(Args)]
pub struct ScanArgs {
    /// Do not scan subdirectories
    #[arg(long)]
    pub no_recurse: bool,
    /// The output puts source directories on load-path
    #[arg(long)]
    pub add_to_load_path: bool,
}

#[derive(Args)]
pub struct Common {
    /// Skip what matches, in gitignore syntax
    #[arg(long, value_name = "GLOB")]
    pub exclude: Vec<String>,
    /// Obey .gitignore and .ignore files
    #[arg(long)]
    pub gitignore: bool,
    /// Follow Emacs 28, 29, 30 or 31 [default: 30]
    #[arg(long, value_name = "VERSION")]
    pub emacs: Option<Emacs>,
    /// A directory of a dependency
    #[arg(short = 'L', long, value_name = "DIR")]
    pub load_path: Vec<PathBuf>,
    /// Ignore loaddefs-gen.toml
    #[arg(long)]
    pub no_config: bool,
    /// human, short, json or github
    #[arg(long, default_value = "human", hide_possible_values = true)]
    pub format: Format,
    /// auto, always or never
    #[arg(long, value_name = "WHEN", default_value_t, hide_possible_values = true)]
    pub color: ColorChoice,
    /// Use this many threads
    #[arg(short, long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
    /// Print only what makes the run fail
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
