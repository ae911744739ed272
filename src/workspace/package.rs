//! Tells the name and the requirements of the package in a directory.

pub mod description;

use std::path::{self, Path, PathBuf};

use super::discover::FoundFiles;
use super::{ResolvedPath, SourceFile, disk, source};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{paths, rules};
use crate::emacs::dialect::Major;
use crate::emacs::version::version_numbers;

/// Where a clone keeps its code, if not at its top.
pub const LISP_FOLDERS: [&str; 4] = ["lisp", "elisp", "src", "src/elisp"];
const MAIN_FILE_CANDIDATES: usize = 4;

/// The autoloads file of the package that was `found` in `directory`.
pub fn output(
    directory: &Path,
    found: &FoundFiles,
    name: Option<&str>,
) -> Result<ResolvedPath, Diagnostic> {
    let refuse = |message| Problem::new(&rules::BAD_OPTION, message).in_file(directory);
    let Some(root) = found.roots.first() else {
        return Err(found
            .errors
            .first()
            .cloned()
            .unwrap_or_else(|| refuse("a package must be a directory")));
    };
    let name = name.map_or_else(|| self::name(root, &found.files), str::to_owned);
    if let Some(folder) = lisp_folder(root, &found.files, &name)? {
        let problem =
            Problem::new(&rules::BAD_OPTION, "the package's Lisp is not in this directory");
        return Err(problem.help(format!("name {} instead", folder.display())).in_file(directory));
    }
    if name.is_empty() || name.contains(path::is_separator) {
        return Err(refuse("a package's name cannot be empty or hold a `/`"));
    }
    let file = format!("{name}-autoloads.el");
    Ok(ResolvedPath { given: root.given.join(&file), absolute: root.absolute.join(&file) })
}

/// The folder below `root` that has the code of the package `name`, if `root` is a clone that
/// keeps it there.
fn lisp_folder(
    root: &ResolvedPath,
    files: &[SourceFile],
    name: &str,
) -> Result<Option<PathBuf>, Diagnostic> {
    let is_own_code = |file: &SourceFile| {
        file.name.starts_with(name)
            && !file.is_description()
            && !file.library().ends_with("-autoloads")
    };
    let is_installed = split_version(&paths::file_name(&root.absolute)).is_some()
        && files.iter().any(SourceFile::is_description);
    if is_installed || files.iter().any(is_own_code) {
        return Ok(None);
    }
    for folder in LISP_FOLDERS.map(|folder| root.given.join(folder)) {
        if disk::list(&folder)?.iter().any(|entry| paths::library_name(&entry.name).is_some()) {
            return Ok(Some(folder));
        }
    }
    Ok(None)
}

/// The name of the package whose `files` are in `directory`.
pub fn name(directory: &ResolvedPath, files: &[SourceFile]) -> String {
    let mut described = files.iter().filter_map(|file| file.name.strip_suffix("-pkg.el"));
    if let (Some(name), None) = (described.next(), described.next()) {
        return name.to_owned();
    }
    let own = paths::file_name(&directory.absolute);
    if LISP_FOLDERS.contains(&&*own) {
        let mut folders = directory.absolute.ancestors().map(paths::file_name);
        let clone = folders.find(|folder| !LISP_FOLDERS.contains(&&**folder)).unwrap_or_default();
        // Clones are called foo, foo-1.0, foo-main, foo.el or emacs-foo.
        let is_main = |library: &&str| {
            let rests =
                [&clone, clone.trim_prefix("emacs-")].map(|clone| clone.strip_prefix(library));
            rests.into_iter().flatten().any(|rest| rest.is_empty() || rest.starts_with(['-', '.']))
        };
        if let Some(name) =
            files.iter().map(SourceFile::library).filter(is_main).max_by_key(|name| name.len())
        {
            return name.to_owned();
        }
    }
    split_version(&own).map_or(&*own, |(name, _)| name).to_owned()
}

/// The two parts of a name such as `dash-2.19.1`.
pub(super) fn split_version(name: &str) -> Option<(&str, &str)> {
    name.rsplit_once('-').filter(|(_, version)| version_numbers(version).is_some())
}

#[derive(Clone)]
pub struct Package {
    pub name: String,
    /// The oldest Emacs that it says it runs on.
    pub oldest_emacs: Option<Major>,
}

/// The package that the `files` of one directory make, if they look like one.
///
/// A file that cannot be read describes none, and is reported when it is analysed.
pub fn recognize(files: &[SourceFile]) -> Option<Package> {
    let directory = &files.first()?.directory;
    let name = name(directory, files);
    let is_named = name != paths::file_name(&directory.absolute)
        || files.iter().any(SourceFile::is_description);
    // In a package most files are named after the main one, which has the shortest name.
    let is_main = |candidate: &&SourceFile| {
        let family = candidate.library().split('-').next().unwrap_or_default();
        2 * files.iter().filter(|file| file.name.starts_with(family)).count() >= files.len()
    };
    let mut shortest: Vec<_> = files.iter().collect();
    shortest.sort_by_key(|file| file.name.len());
    let named = files.iter().filter(|file| file.library() == name || file.is_description());
    let described = named
        .chain(shortest.into_iter().take(MAIN_FILE_CANDIDATES).filter(is_main))
        .find_map(|file| {
            let oldest_emacs =
                source::with_text(file, |source| requirements(&source.text)).ok()??;
            Some(Package {
                name: if is_named { name.clone() } else { file.library().to_owned() },
                oldest_emacs,
            })
        });
    described.or(is_named.then_some(Package { name, oldest_emacs: None }))
}

/// If `text` lists a package's requirements, the version of Emacs among them.
pub fn requirements(text: &[u8]) -> Option<Option<Major>> {
    let required = description::required_by_header(text)
        .or_else(|| Some(description::read(text)?.requires))?;
    let emacs = required.into_iter().find(|required| required.name == "emacs");
    let version = emacs.and_then(|emacs| version_numbers(&emacs.version?));
    Some(version.map(|numbers| Major(numbers[0])))
}
