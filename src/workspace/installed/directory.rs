//! Tells which package one directory holds.

use std::path::Path;
use std::sync::Arc;

use super::{Autoloads, Inputs, InstalledPackage};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{paths, rules};
use crate::emacs::version::version_numbers;
use crate::workspace::package::description::{self, Description};
use crate::workspace::package::{LISP_FOLDERS, split_version};
use crate::workspace::{ResolvedPath, SourceFile, disk, source};

pub struct Directory {
    place: Arc<ResolvedPath>,
    name: String,
    /// None if it has no `NAME-pkg.el`, and an error if that file is of no use.
    description: Option<Result<Description, Diagnostic>>,
    description_file: Inputs,
}

impl Directory {
    pub fn new(place: &Arc<ResolvedPath>) -> Self {
        let (file, mut inputs) = (description_file(place), Inputs::default());
        let has_version = |described: &Description| version_numbers(&described.version).is_some();
        let malformed = || {
            let message = "this is not a `define-package` form with a name and a version";
            Problem::new(&rules::LEFT_OUT, message).in_file(&place.given.join(&file))
        };
        let read = read(place, &file, &mut inputs, description::read).transpose();
        Directory {
            place: Arc::clone(place),
            name: paths::file_name(&place.absolute),
            description: read.map(|described| described?.filter(has_version).ok_or_else(malformed)),
            description_file: inputs,
        }
    }

    /// Whether only package.el would make such a directory.
    pub fn shows_package_el(&self) -> bool {
        match &self.description {
            Some(Ok(described)) => {
                described.is_checkout || self.name.starts_with(&format!("{}-", described.name))
            }
            Some(Err(_)) => split_version(&self.name).is_some(),
            None => self.name == "archives" && !has(&self.place, "archives.el"),
        }
    }

    /// The package here. The directories that package.el keeps for itself have none.
    pub fn package(
        &self,
        is_of_package_el: bool,
        inputs: &mut Inputs,
    ) -> Result<Option<InstalledPackage>, Diagnostic> {
        inputs.extend(self.description_file.clone());
        if self.name.contains(char::REPLACEMENT_CHARACTER) {
            return Err(self.fault("the name of this directory is not UTF-8".into()));
        }
        let (name, version, requires, directory) = match &self.description {
            _ if !is_of_package_el => {
                // The number in `iso-639.el` is part of its name.
                let is_whole = has(&self.place, &format!("{}.el", self.name));
                let split = split_version(&self.name).filter(|_| !is_whole);
                let name = split.map_or(&*self.name, |(name, _)| name);
                let code = self.lisp_directory(name)?;
                let requires = if let Some(Ok(described)) = &self.description {
                    described.requires.clone()
                } else {
                    // A main file that cannot be read does not stop the others from loading.
                    read(&code, &format!("{name}.el"), inputs, description::required_by_header)
                        .unwrap_or_default()
                        .flatten()
                        .unwrap_or_default()
                };
                (name, split.map(|(_, version)| version), requires, code)
            }
            Some(Ok(Description { name, version, requires, .. })) => {
                (&**name, Some(&**version), requires.clone(), Arc::clone(&self.place))
            }
            Some(Err(error)) => return Err(error.clone()),
            None if ["archives", "gnupg"].contains(&&*self.name) => return Ok(None),
            None => {
                let file = description_file(&self.place);
                return Err(self.fault(format!("package.el finds no {file} here")));
            }
        };
        // A description may give any name, but only this directory is the package's.
        if name.contains(std::path::is_separator) {
            return Err(self.fault("a package's name cannot hold a `/`".into()));
        }
        Ok(Some(InstalledPackage {
            name: name.to_owned(),
            version: version.map(str::to_owned),
            requires,
            has_manual: disk::exists(&directory.given.join("dir")),
            is_of_package_el,
            autoloads: autoloads(&directory, name, inputs)?,
            directory,
        }))
    }

    fn fault(&self, message: String) -> Diagnostic {
        Problem::new(&rules::LEFT_OUT, message).in_file(&self.place.given)
    }

    /// Where the code of the package `name` is. A clone may keep it in a folder such as `lisp`.
    fn lisp_directory(&self, name: &str) -> Result<Arc<ResolvedPath>, Diagnostic> {
        let mut places = vec![Arc::clone(&self.place)];
        places.extend(LISP_FOLDERS.map(|folder| Arc::new(self.place.join(folder))));
        let main_files = [format!("{name}.el"), format!("{name}-autoloads.el")];
        let has_main = |place: &&Arc<ResolvedPath>| main_files.iter().any(|file| has(place, file));
        if let Some(place) = places.iter().find(has_main) {
            return Ok(Arc::clone(place));
        }
        let is_code = |file: &str| {
            !file.starts_with('.')
                && !file.ends_with("-pkg.el")
                && (paths::library_name(file).is_some() || file.ends_with(".elc"))
        };
        for place in places {
            if disk::list(&place.given)?.iter().any(|file| is_code(&file.name)) {
                return Ok(place);
            }
        }
        Err(self.fault("there is no Lisp file here or in `lisp`".into()))
    }
}

/// The name of the `NAME-pkg.el` of `place`. Emacs 31 takes `tea-2-1.0` for the package `tea-2`,
/// and earlier versions end the name at the first dash before a digit.
pub fn description_file(place: &ResolvedPath) -> String {
    let directory = paths::file_name(&place.absolute);
    let starts_number = |&(at, _): &(usize, &str)| {
        at > 0 && directory[at + 1..].starts_with(|next: char| next.is_ascii_digit())
    };
    let end = directory.match_indices('-').find(starts_number).map(|(at, _)| at);
    let older = format!("{}-pkg.el", &directory[..end.unwrap_or(directory.len())]);
    let newer = split_version(&directory).map_or(&*directory, |(name, _)| name);
    Some(format!("{newer}-pkg.el")).filter(|newer| has(place, newer)).unwrap_or(older)
}

fn has(place: &ResolvedPath, name: &str) -> bool {
    place.given.join(name).is_file()
}

/// The result of `work` on the text of the file `name` in `place`, if there is such a file.
fn read<R>(
    place: &Arc<ResolvedPath>,
    name: &str,
    inputs: &mut Inputs,
    work: impl FnOnce(&[u8]) -> R,
) -> Result<Option<R>, Diagnostic> {
    if !has(place, name) {
        return Ok(None);
    }
    let file = SourceFile::new(place, Path::new(name));
    inputs.files.push(file.path.clone());
    source::with_text(&file, |source| {
        inputs.newest = inputs.newest.max(source.modified);
        Some(work(&source.text))
    })
}

fn autoloads(
    place: &Arc<ResolvedPath>,
    name: &str,
    inputs: &mut Inputs,
) -> Result<Option<Autoloads>, Diagnostic> {
    let names = [".el", ".el.gz", ".elc"].map(|suffix| format!("{name}-autoloads{suffix}"));
    let Some(file_name) = names.into_iter().find(|file| has(place, file)) else { return Ok(None) };
    let is_compiled = file_name.ends_with(".elc");
    let text = if is_compiled { None } else { read(place, &file_name, inputs, <[u8]>::to_vec)? };
    Ok(Some(Autoloads { file_name, text }))
}
