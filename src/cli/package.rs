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
    let mode = arguments.build.mode();
    if arguments.directories.len() > 1 && (arguments.name.is_some() || mode == Mode::Print) {
        usage_error("--name and --stdout take just one DIR");
    }
    let job = Job {
        mode,
        denies_warnings: arguments.build.deny_warnings,
        common: &arguments.common,
        sources: &arguments.directories,
        reporter,
    };
    job.run(settings, |settings| {
        let mut options = settings.options.clone();
        arguments.build.apply(&mut options);
        threads::map(&arguments.directories, |directory| {
            loaddefs_gen::generate_package(directory, arguments.name.as_deref(), &options)
        })
    })
}
