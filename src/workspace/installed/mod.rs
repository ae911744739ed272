//! Finds the packages in a folder that a package manager has filled.

mod description;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::disk::{self, Listed};
use super::{Place, SourceFile, source};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{parallel, paths, rules};
use crate::emacs::version::version_numbers;
use description::Description;

pub struct Package {
    pub name: String,
    /// None where the manager keeps just one version, and prefers it to Emacs's own.
    pub version: Option<String>,
    pub requires: Vec<String>,
    pub directory: Arc<Place>,
    pub has_manual: bool,
    /// package.el leaves that to the autoloads file. Other managers do it themselves.
    pub needs_load_path: bool,
    pub autoloads: Autoloads,
}

pub enum Autoloads {
    Text {
        file_name: String,
        text: Vec<u8>,
    },
    /// There is only this compiled file.
    Compiled {
        file_name: String,
    },
    Missing,
}

#[derive(Default)]
pub struct Installed {
    /// In the order in which package.el comes to them.
    pub packages: Vec<Package>,
    pub diagnostics: Vec<Diagnostic>,
    /// The files that were read.
    pub inputs: Vec<PathBuf>,
    /// The directories that were listed.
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
    pub fn add_folder(&mut self, folder: &Place) -> Result<(), Diagnostic> {
        let path = paths::or_current(&folder.given);
        if !disk::exists(&path.join(".")) {
            let problem = Problem::new(&rules::BAD_OPTION, "this is not a folder of packages");
            return Err(problem.in_file(path));
        }
        let entries = disk::list(path)?;
        let own_description = description::file_name(&paths::file_name(&folder.absolute));
        if entries.iter().any(|entry| entry.name == own_description) {
            let problem =
                Problem::new(&rules::BAD_OPTION, "this is one package, not a folder of them");
            return Err(problem.help("name the folder around it").in_file(path));
        }
        self.directories.push(path.to_owned());
        let is_visible = |entry: &&Listed| entry.is_directory && !entry.name.starts_with('.');
        let mut names: Vec<_> = entries.iter().filter(is_visible).map(|it| &it.name).collect();
        names.sort();

        let mut directories = Vec::new();
        for result in
            parallel::map(&names, parallel::FEW_FILES, |name| Directory::read(folder.join(name)))
        {
            match result {
                Ok(directory) => directories.push(directory),
                Err(error) => self.diagnostics.push(left_out(&error, "the package is left out")),
            }
        }
        let is_of_package_el = directories.iter().any(Directory::shows_package_el);
        let found = parallel::map(&directories, parallel::FEW_FILES, |directory| {
            directory.package(is_of_package_el)
        });
        for part in found {
            self.packages.extend(part.packages);
            self.diagnostics.extend(part.diagnostics);
            self.inputs.extend(part.inputs);
            self.directories.extend(part.directories);
        }
        Ok(())
    }
}

/// A directory that may hold a package.
struct Directory {
    place: Arc<Place>,
    name: String,
    files: Vec<Listed>,
    /// None if it has no file for that, and an error if that file is of no use.
    description: Option<Result<Description, Diagnostic>>,
}

impl Directory {
    fn read(place: Place) -> Result<Self, Diagnostic> {
        let files = disk::list(&place.given)?;
        let name = paths::file_name(&place.absolute);
        let mut directory = Directory { place: Arc::new(place), name, files, description: None };
        directory.description =
            directory.file(&description::file_name(&directory.name)).map(|file| {
                let malformed = || {
                    let message = "this is not a `define-package` form with a name and a version";
                    Problem::new(&rules::UNREADABLE_FORM, message).in_file(&file.path)
                };
                source::with_text(&file, |source| description::read(&source.text))?
                    .ok_or_else(malformed)
            });
        Ok(directory)
    }

    fn file(&self, name: &str) -> Option<SourceFile> {
        let is_there = self.files.iter().any(|file| file.name == name && !file.is_directory);
        is_there.then(|| SourceFile::new(&self.place, Path::new(name)))
    }

    fn library(&self, name: &str) -> Option<SourceFile> {
        self.file(&format!("{name}.el")).or_else(|| self.file(&format!("{name}.el.gz")))
    }

    fn has_lisp(&self) -> bool {
        let is_lisp = |name: &str| paths::library_name(name).is_some() || name.ends_with(".elc");
        self.files.iter().any(|file| is_lisp(&file.name))
    }

    /// The two parts of a name such as `dash-2.19.1`.
    fn name_and_version(&self) -> Option<(&str, &str)> {
        self.name.rsplit_once('-').filter(|(_, version)| version_numbers(version).is_some())
    }

    /// Whether only package.el would make such a directory.
    fn shows_package_el(&self) -> bool {
        match &self.description {
            Some(Ok(described)) => {
                described.is_checkout || self.name.starts_with(&format!("{}-", described.name))
            }
            Some(Err(_)) => self.name_and_version().is_some(),
            None => self.name == "archives" && !self.has_lisp(),
        }
    }

    /// The package here, if there is one.
    fn package(&self, is_of_package_el: bool) -> Installed {
        let mut found = Installed::default();
        found.directories.push(self.place.given.clone());
        if self.description.is_some() {
            found.inputs.push(self.place.given.join(description::file_name(&self.name)));
        } else if !self.has_lisp() {
            return found;
        }
        let package = if is_of_package_el {
            self.described_package()
        } else {
            Ok(self.plain_package(&mut found.inputs))
        };
        match package.and_then(|package| self.with_autoloads(package, &mut found.inputs)) {
            Ok(package) => found.packages.push(package),
            Err(error) => found.diagnostics.push(left_out(&error, "the package is left out")),
        }
        found
    }

    fn bare_package(&self, name: &str) -> Package {
        Package {
            name: name.to_owned(),
            version: None,
            requires: Vec::new(),
            directory: Arc::clone(&self.place),
            has_manual: self.files.iter().any(|file| file.name == "dir"),
            needs_load_path: false,
            autoloads: Autoloads::Missing,
        }
    }

    fn described_package(&self) -> Result<Package, Diagnostic> {
        let Some(described) = &self.description else {
            let message =
                format!("package.el finds no {} here", description::file_name(&self.name));
            return Err(Problem::new(&rules::LEFT_OUT, message).in_file(&self.place.given));
        };
        let described = described.as_ref().map_err(Diagnostic::clone)?;
        Ok(Package {
            version: Some(described.version.clone()),
            requires: described.requires.clone(),
            ..self.bare_package(&described.name)
        })
    }

    fn plain_package(&self, inputs: &mut Vec<PathBuf>) -> Package {
        // The number in `iso-639.el` is part of its name.
        let is_whole_name = self.library(&self.name).is_some();
        let split = self.name_and_version().filter(|_| !is_whole_name);
        let name = split.map_or(&*self.name, |(name, _)| name);
        let requires = if let Some(Ok(described)) = &self.description {
            Some(described.requires.clone())
        } else if let Some(main) = self.library(name) {
            inputs.push(main.path.clone());
            // A main file that cannot be read does not stop the others from loading.
            let read = source::with_text(&main, |it| description::required_by_header(&it.text));
            read.unwrap_or_default()
        } else {
            None
        };
        Package {
            version: split.map(|(_, version)| version.to_owned()),
            requires: requires.unwrap_or_default(),
            needs_load_path: true,
            ..self.bare_package(name)
        }
    }

    fn with_autoloads(
        &self,
        mut package: Package,
        inputs: &mut Vec<PathBuf>,
    ) -> Result<Package, Diagnostic> {
        let library = format!("{}-autoloads", package.name);
        if let Some(file) = self.library(&library) {
            inputs.push(file.path.clone());
            let text = source::with_text(&file, |source| source.text.to_vec())?;
            package.autoloads = Autoloads::Text { file_name: file.name, text };
        } else if let Some(file) = self.file(&format!("{library}.elc")) {
            package.autoloads = Autoloads::Compiled { file_name: file.name };
        }
        Ok(package)
    }
}
