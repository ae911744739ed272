//! `package`: writes the autoloads of packages, as package.el does.

use std::path::PathBuf;

use clap::Args;

use crate::common::Common;
use crate::job::Job;
use crate::mode::{Build, Mode};
use crate::report::{Reporter, Status};
use crate::settings::Settings;
use crate::threads;
use crate::usage::usage_error;

#[derive(Args)]
pub struct PackageArgs {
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

pub fn run(arguments: &PackageArgs, settings: &Settings, reporter: &Reporter) -> Status {
    let PackageArgs { directories, name, build, common } = arguments;
    let mode = build.mode(None, false);
    if directories.len() > 1 && (name.is_some() || mode == Mode::Print) {
        usage_error("--name and --stdout take just one DIR");
    }
    let job = Job { mode, build, common, sources: directories, reporter };
    job.run(settings, |settings| {
        let mut options = settings.options.clone();
        options.prefixes = !build.no_prefixes;
        threads::map(directories, |directory| {
            loaddefs_gen::generate_package(directory, name.as_deref(), &options)
        })
    })
}
