//! `bundle`: writes one file that activates all installed packages.

use std::path::PathBuf;

use clap::Args;

use crate::common::Common;
use crate::job::Job;
use crate::mode::Build;
use crate::report::{Reporter, Status};
use crate::settings::Settings;
use crate::usage::{misspelt_output, usage_error};

#[derive(Args)]
pub struct BundleArgs {
    /// Folders of installed packages, and then the file to write
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub build: Build,
    #[command(flatten)]
    pub common: Common,
}

pub fn run(arguments: &BundleArgs, settings: &Settings, reporter: &Reporter) -> Status {
    let Some((output, folders @ [_, ..])) = arguments.paths.split_last() else {
        usage_error("name at least one folder of packages, and then the file to write");
    };
    if let Some(error) = misspelt_output(output) {
        return reporter.error(error);
    }
    let BundleArgs { build, common, .. } = arguments;
    let job = Job { mode: build.mode(None, false), build, common, sources: folders, reporter };
    job.run(settings, |settings| {
        let mut options = settings.options.clone();
        options.prefixes = !build.no_prefixes;
        vec![loaddefs_gen::generate_bundle(folders, output, &options)]
    })
}
