//! Keeps an output from overwriting someone's work, or a file outside the project.

use std::path::PathBuf;

use super::target::{Target, with_real_directory};
use super::{Output, OutputRole};
use crate::base::diagnostic::{Problem, Remedy};
use crate::base::{paths, rules};
use crate::emit::existing;
use crate::workspace::{ResolvedPath, SourceFile};

pub fn check_replaceable(target: &Target, output: &Output) -> Result<(), Problem> {
    let Some(old) = target.bytes().filter(|old| *old != output.contents) else { return Ok(()) };
    let Some(message) = existing::loss(old, &output.contents, output.has_extra_data) else {
        return Ok(());
    };
    let problem = Problem::new(&rules::UNSAFE_OUTPUT, message);
    Err(match output.role {
        OutputRole::Named | OutputRole::OfPackage => {
            problem.help("move what you want to keep, or name another output").remedy(Remedy::Force)
        }
        OutputRole::Secondary => problem.help(
            "a named cookie or a `generated-autoload-file` sends autoloads here; change that, or move the file",
        ),
    })
}

/// The directories into which a source file may send its autoloads.
pub struct AllowedDirectories {
    real: Vec<PathBuf>,
    main_directory: PathBuf,
}

impl AllowedDirectories {
    pub fn new(roots: &[ResolvedPath], main: &ResolvedPath) -> Self {
        let main_directory = main.parent();
        let places = roots.iter().chain([&main_directory]);
        let real = places
            .filter_map(|place| paths::or_current(&place.given).canonicalize().ok())
            .collect();
        AllowedDirectories { real, main_directory: main_directory.absolute }
    }

    /// `source` is the file that chose `destination`.
    pub fn check(&self, destination: &ResolvedPath, source: &SourceFile) -> Result<(), Problem> {
        let name = destination.given.display();
        let is_inside = if source.content.is_some() {
            // The directory of a source in memory need not exist.
            let directories = [&self.main_directory, &source.directory.absolute];
            directories.iter().any(|directory| destination.absolute.starts_with(directory))
        } else {
            // If the output is itself a symlink, it is followed only within its directory.
            let real = with_real_directory(&destination.given).map_err(|error| {
                Problem::io(&format!("write {name}"), error)
                    .help("create its directory, or send the autoloads elsewhere")
            })?;
            self.real.iter().any(|directory| real.starts_with(directory))
        };
        if is_inside {
            return Ok(());
        }
        let message = format!("{name} is outside the source directories and the output's");
        Err(Problem::new(&rules::UNSAFE_OUTPUT, message)
            .help("send the autoloads to a file inside them"))
    }
}
