//! The main command: scans sources and writes one output.

use std::path::PathBuf;

use clap::Args;

use crate::arguments::usage_error;
use crate::build::{Build, Job};
use crate::common::{Common, Walk};
use crate::report::{Reporter, Status};
use crate::settings::Settings;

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

pub fn run(arguments: &Generate, settings: &Settings, reporter: &Reporter) -> Status {
    let Some((output, sources @ [_, ..])) = arguments.paths.split_last() else {
        usage_error("name at least one SOURCE, and then the file to write");
    };
    let mut options = arguments.walk.options(settings);
    options.prefixes = !arguments.build.no_prefixes;
    options.extra_data = arguments.extra_data.clone();
    options.package_versions = arguments.package_versions;
    options.provide = !arguments.no_provide;
    options.excluded_files = arguments.exclude_file.clone();
    let job = Job { build: &arguments.build, golden: arguments.golden.as_deref(), reporter };
    job.run(sources, || vec![loaddefs_gen::generate(sources, output, &options)])
}
