//! Tells which package one directory holds. It asks for files by name, since that is faster
//! than a listing, and this runs at each start of Emacs.

use std::path::Path;
use std::sync::Arc;

use super::description::{self, Description};
use super::{Autoloads, Inputs, InstalledPackage};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{paths, rules};
use crate::workspace::package::split_version;
use crate::workspace::{Place, SourceFile, disk, source};

pub struct Directory {
    place: Arc<Place>,
    name: String,
    /// None if it has no file for that, and an error if that file is of no use.
    description: Option<Result<Description, Diagnostic>>,
    description_file: Inputs,
}

impl Directory {
    pub fn new(place: &Arc<Place>) -> Self {
        let mut directory = Directory {
            place: Arc::clone(place),
            name: paths::file_name(&place.absolute),
            description: None,
            description_file: Inputs::default(),
        };
        let mut inputs = Inputs::default();
        directory.description = directory.describe(&mut inputs).transpose();
        directory.description_file = inputs;
        directory
    }

    /// Whether only package.el would make such a directory.
    pub fn shows_package_el(&self) -> bool {
        match &self.description {
            Some(Ok(described)) => {
                described.is_checkout || self.name.starts_with(&format!("{}-", described.name))
            }
            Some(Err(_)) => split_version(&self.name).is_some(),
            None => self.name == "archives" && !self.has("archives.el"),
        }
    }

    /// The package here, if there is one.
    pub fn package(
        &self,
        is_of_package_el: bool,
        inputs: &mut Inputs,
    ) -> Result<Option<InstalledPackage>, Diagnostic> {
        inputs.extend(self.description_file.clone());
        if self.description.is_none() && !self.has_lisp()? {
            return Ok(None);
        }
        let mut package =
            if is_of_package_el { self.described_package()? } else { self.plain_package(inputs) };
        package.autoloads = self.autoloads(&package.name, inputs)?;
        Ok(Some(package))
    }

    fn has(&self, name: &str) -> bool {
        self.place.given.join(name).is_file()
    }

    /// The result of `work` on the text of the file `name`, if there is one.
    fn read<R>(
        &self,
        name: &str,
        inputs: &mut Inputs,
        work: impl FnOnce(&[u8]) -> R,
    ) -> Result<Option<R>, Diagnostic> {
        let file = SourceFile::new(&self.place, Path::new(name));
        let result = source::with_text(&file, |source| {
            inputs.newest = inputs.newest.max(source.modified);
            work(&source.text)
        });
        if result.is_err() && !self.has(name) {
            return Ok(None);
        }
        inputs.files.push(file.path);
        result.map(Some)
    }

    fn describe(&self, inputs: &mut Inputs) -> Result<Option<Description>, Diagnostic> {
        let name = description::file_name(&self.name);
        let malformed = || {
            let message = "this is not a `define-package` form with a name and a version";
            Problem::new(&rules::LEFT_OUT, message).in_file(&self.place.given.join(&name))
        };
        let read = self.read(&name, inputs, description::read)?;
        read.map(|described| described.ok_or_else(malformed)).transpose()
    }

    fn has_lisp(&self) -> Result<bool, Diagnostic> {
        let is_lisp = |name: &str| paths::library_name(name).is_some() || name.ends_with(".elc");
        Ok(disk::list(&self.place.given)?.iter().any(|file| is_lisp(&file.name)))
    }

    fn bare_package(&self, name: &str) -> InstalledPackage {
        InstalledPackage {
            name: name.to_owned(),
            version: None,
            requires: Vec::new(),
            directory: Arc::clone(&self.place),
            has_manual: disk::exists(&self.place.given.join("dir")),
            needs_load_path: false,
            autoloads: Autoloads::Missing,
        }
    }

    fn described_package(&self) -> Result<InstalledPackage, Diagnostic> {
        let Some(described) = &self.description else {
            let file = description::file_name(&self.name);
            let problem =
                Problem::new(&rules::LEFT_OUT, format!("package.el finds no {file} here"));
            return Err(problem.in_file(&self.place.given));
        };
        let described = described.as_ref().map_err(Diagnostic::clone)?;
        Ok(InstalledPackage {
            version: Some(described.version.clone()),
            requires: described.requires.clone(),
            ..self.bare_package(&described.name)
        })
    }

    fn plain_package(&self, inputs: &mut Inputs) -> InstalledPackage {
        // The number in `iso-639.el` is part of its name.
        let split = split_version(&self.name).filter(|_| !self.has(&format!("{}.el", self.name)));
        let name = split.map_or(&*self.name, |(name, _)| name);
        let requires = if let Some(Ok(described)) = &self.description {
            Some(described.requires.clone())
        } else {
            // A main file that cannot be read does not stop the others from loading.
            let read = self.read(&format!("{name}.el"), inputs, description::required_by_header);
            read.unwrap_or_default().flatten()
        };
        InstalledPackage {
            version: split.map(|(_, version)| version.to_owned()),
            requires: requires.unwrap_or_default(),
            needs_load_path: true,
            ..self.bare_package(name)
        }
    }

    fn autoloads(&self, package: &str, inputs: &mut Inputs) -> Result<Autoloads, Diagnostic> {
        let library = format!("{package}-autoloads");
        // A description may give any name, but only this directory is the package's.
        if library.contains(std::path::is_separator) {
            let problem = Problem::new(&rules::LEFT_OUT, "a package's name cannot hold a `/`");
            return Err(problem.in_file(&self.place.given));
        }
        for suffix in [".el", ".el.gz"] {
            let file_name = format!("{library}{suffix}");
            if let Some(text) = self.read(&file_name, inputs, <[u8]>::to_vec)? {
                return Ok(Autoloads::Text { file_name, text });
            }
        }
        let file_name = format!("{library}.elc");
        Ok(if self.has(&file_name) {
            Autoloads::OnlyCompiled { file_name }
        } else {
            Autoloads::Missing
        })
    }
}
