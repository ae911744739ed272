//! The main command: scans sources and writes one output.

use std::path::{Path, PathBuf};

use clap::Args;

use crate::common::{Common, ScanArgs};
use crate::job::Job;
use crate::mode::Build;
use crate::report::{Reporter, Status};
use crate::settings::Settings;
use crate::usage::{misspelt_output, usage_error};

/// The name in the heading of an output that has no file.
const NAME_ON_STDOUT: &str = "stdout-autoloads.el";

#[derive(Args)]
pub struct GenerateArgs {
    /// Directories or files to scan, and then the file to write or - for standard output
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// Print a diff against FILE; write nothing
    #[arg(long, value_name = "FILE")]
    pub golden: Option<PathBuf>,
    #[command(flatten)]
    pub build: Build,
    #[command(flatten)]
    pub walk: ScanArgs,
    /// Write OUT as if it stood in DIR
    #[arg(long, value_name = "DIR")]
    pub relative_to: Option<PathBuf>,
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

pub fn run(arguments: &GenerateArgs, settings: &Settings, reporter: &Reporter) -> Status {
    let Some((output, sources @ [_, ..])) = arguments.paths.split_last() else {
        usage_error("name at least one SOURCE, and then the file to write");
    };
    if let Some(error) = misspelt_output(output) {
        return reporter.error(error);
    }
    let is_to_dash = output == "-";
    let output = if is_to_dash { &inside(&sources[0]) } else { output };
    let GenerateArgs { build, common, .. } = arguments;
    let mode = build.mode(arguments.golden.clone(), is_to_dash);
    let job = Job { mode, build, common, sources, reporter };
    job.run(settings, |settings| {
        let mut options = settings.options_for(&arguments.walk);
        options.prefixes = !build.no_prefixes;
        options.extra_data = arguments.extra_data.clone();
        options.package_versions = arguments.package_versions;
        options.provide = !arguments.no_provide;
        options.excluded_files = arguments.exclude_file.clone();
        vec![loaddefs_gen::generate(sources, output, &options)]
    })
}

/// The path of an imaginary output that makes load names relative to `source`.
fn inside(source: &Path) -> PathBuf {
    if source.is_dir() {
        source.join(NAME_ON_STDOUT)
    } else {
        source.with_file_name(NAME_ON_STDOUT)
    }
}
