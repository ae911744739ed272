//! Out-of-tree builds, whose outputs are named as if they stood among the sources.

use std::path::{Path, PathBuf};

use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{paths, rules};
use crate::emit::existing;
use crate::workspace::{ResolvedPath, SourceFile, disk};

pub struct OutOfTree {
    /// The directory in which the main output would stand.
    source_directory: PathBuf,
    /// The directory in which it is written.
    build_directory: ResolvedPath,
}

impl OutOfTree {
    /// None if `output` is in the directory `relative_to` anyway.
    pub fn new(output: &ResolvedPath, relative_to: &ResolvedPath) -> Option<Self> {
        let build_directory = output.parent();
        let real = |place: &ResolvedPath| disk::real_path(&place.absolute);
        (real(&build_directory) != real(relative_to))
            .then(|| OutOfTree { source_directory: relative_to.absolute.clone(), build_directory })
    }

    /// A mistyped directory would give wrong load names, and no other sign.
    pub fn require_directory(relative_to: &Path) -> Result<(), Diagnostic> {
        if disk::is_directory(relative_to) {
            return Ok(());
        }
        let message = "load names cannot be relative to this, because it is not a directory";
        Err(Problem::new(&rules::BAD_OPTION, message).in_file(relative_to))
    }

    /// The main output: written at `output`, but named as a file of the source directory.
    pub fn main_output(&self, output: &ResolvedPath) -> ResolvedPath {
        let name = output.absolute.file_name().unwrap_or_default();
        ResolvedPath { given: output.given.clone(), absolute: self.source_directory.join(name) }
    }

    /// What stands for `place` in the build directory, if it is in the source directory.
    pub fn relocate(&self, place: &ResolvedPath) -> Option<ResolvedPath> {
        let inner = place.absolute.strip_prefix(&self.source_directory).ok()?;
        let given = self.build_directory.given.join(inner);
        Some(ResolvedPath { given, absolute: place.absolute.clone() })
    }

    /// Whether `file` is in or below the build directory, which a scan may reach too.
    pub fn is_built(&self, file: &SourceFile) -> bool {
        file.directory.absolute.starts_with(&self.build_directory.absolute)
    }

    /// Refuses a secondary output that would land outside the build directory.
    pub fn check_inside(&self, output: &ResolvedPath) -> Result<(), Problem> {
        let build_directory = disk::real_path(&self.build_directory.given);
        let is_inside = output.absolute.starts_with(&self.source_directory)
            && disk::real_path(paths::parent(&output.given)).starts_with(build_directory);
        if is_inside {
            return Ok(());
        }
        let message = format!("{} is outside the output's directory", output.given.display());
        let help = "send the autoloads below the directory that load names are relative to";
        Err(Problem::new(&rules::UNSAFE_OUTPUT, message).help(help))
    }

    /// Refuses an output that would take the place of a source once both are installed.
    pub fn check_name_is_free(output: &ResolvedPath) -> Result<(), Problem> {
        if existing::is_generated(&disk::read_prefix(&output.absolute)) {
            return Ok(());
        }
        let message = format!("{} has the name of a source file", output.given.display());
        Err(Problem::new(&rules::UNSAFE_OUTPUT, message).help("give the output another name"))
    }
}
