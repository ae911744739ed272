//! Finds the packages in a folder that a package manager has filled.

mod directory;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use super::package::description::Requirement;
use super::{ResolvedPath, discover, disk};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{parallel, paths, rules};
use crate::options::Options;
use directory::Directory;

pub struct InstalledPackage {
    pub name: String,
    /// None where the manager keeps just one version, and prefers it to Emacs's own.
    pub version: Option<String>,
    pub requires: Vec<Requirement>,
    pub directory: Arc<ResolvedPath>,
    pub has_manual: bool,
    /// package.el leaves `load-path` to the autoloads file. Other managers set it themselves.
    pub is_of_package_el: bool,
    /// None if it has no autoloads file.
    pub autoloads: Option<Autoloads>,
}

pub struct Autoloads {
    pub file_name: String,
    /// None if the file is there only compiled.
    pub text: Option<Vec<u8>>,
}

/// The files that were read.
#[derive(Clone, Default)]
pub struct Inputs {
    pub files: Vec<PathBuf>,
    pub newest: Option<SystemTime>,
}

impl Inputs {
    pub fn extend(&mut self, more: Inputs) {
        self.files.extend(more.files);
        self.newest = self.newest.max(more.newest);
    }
}

#[derive(Default)]
pub struct Installed {
    /// In the order in which package.el comes to them.
    pub packages: Vec<InstalledPackage>,
    pub diagnostics: Vec<Diagnostic>,
    pub inputs: Inputs,
    /// The directories in which a new file could change the result.
    pub directories: Vec<PathBuf>,
}

/// The warning for a package that `error` keeps out of the bundle, in whole or in part.
pub fn left_out(error: &Diagnostic, consequence: &str) -> Diagnostic {
    let mut warning = error.clone();
    warning.rule = &rules::LEFT_OUT;
    warning.message = format!("{}, so {consequence}", error.message);
    warning
}

impl Installed {
    /// Adds the packages in `folder`. The `bundle` itself may lie there too.
    pub fn add_folder(
        &mut self,
        folder: &ResolvedPath,
        bundle: &ResolvedPath,
        options: &Options,
    ) -> Result<(), Diagnostic> {
        let mut places = Vec::new();
        for entry in entries(folder, options)? {
            let place = folder.join(&entry.name);
            if entry.is_directory {
                places.push(Arc::new(place));
            } else if paths::library_name(&entry.name).is_some()
                && place.absolute != bundle.absolute
            {
                let problem = Problem::new(&rules::LEFT_OUT, "this loose file is left out");
                let problem = problem.help("move it into a directory of its own");
                self.diagnostics.push(problem.in_file(&place.given));
            }
        }
        self.directories.push(paths::or_current(&folder.given).to_owned());
        self.directories.extend(places.iter().map(|place| place.given.clone()));

        let directories = parallel::map(&places, parallel::FEW_FILES, Directory::new);
        let is_of_package_el = directories.iter().any(Directory::shows_package_el);
        let found = parallel::map(&directories, parallel::FEW_FILES, |directory| {
            let mut inputs = Inputs::default();
            (directory.package(is_of_package_el, &mut inputs), inputs)
        });
        for (package, inputs) in found {
            self.inputs.extend(inputs);
            match package {
                Ok(package) => self.packages.extend(package),
                Err(error) => self.diagnostics.push(left_out(&error, "the package is left out")),
            }
        }
        Ok(())
    }
}

/// The entries of `folder` that are not hidden or excluded, sorted by name.
fn entries(
    folder: &ResolvedPath,
    options: &Options,
) -> Result<Vec<disk::DirectoryEntry>, Diagnostic> {
    let path = paths::or_current(&folder.given);
    let refuse = |message| Problem::new(&rules::BAD_OPTION, message);
    if !path.is_dir() {
        return Err(refuse("this is not a folder of packages").in_file(path));
    }
    let mut entries = disk::list(path)?;
    if folder.given.join(directory::description_file(folder)).is_file() {
        let problem = refuse("this is one package, not a folder of them");
        return Err(problem.help("name the folder around it").in_file(path));
    }
    entries.retain(|entry| !entry.name.starts_with('.'));
    let excluded = discover::exclusions(options).map_err(|problem| problem.in_file(path))?;
    if let (Some(globs), Some(top)) = (excluded, discover::in_exclude_base(path, options)) {
        entries.retain(|entry| !globs.matches(&top.join(&entry.name), entry.is_directory));
    }
    entries.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(entries)
}
