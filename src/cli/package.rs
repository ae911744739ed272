//! `package`: writes the autoloads of packages, as package.el does.

use std::path::PathBuf;

use clap::Args;

use crate::arguments::usage_error;
use crate::build::{Build, Job, each};
use crate::common::Common;
use crate::report::{Reporter, Status};
use crate::settings::Settings;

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

pub fn run(arguments: &Package, settings: &Settings, reporter: &Reporter) -> Status {
    if arguments.directories.len() > 1 && (arguments.name.is_some() || arguments.build.stdout) {
        usage_error("--name and --stdout take just one DIR");
    }
    let mut options = settings.options.clone();
    options.prefixes = !arguments.build.no_prefixes;
    let job = Job { build: &arguments.build, golden: None, reporter };
    job.run(&arguments.directories, || {
        each(&arguments.directories, |directory| {
            loaddefs_gen::generate_package(directory, arguments.name.as_deref(), &options)
        })
    })
}
