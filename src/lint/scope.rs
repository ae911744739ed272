//! Which files a run reads, and which of them it reports on.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::error::Error;
use crate::base::paths;
use crate::options::Options;
use crate::semantic::project::Project;
use crate::workspace::discover::{self, FoundFiles};
use crate::workspace::{ByFile, ResolvedPath, SourceFile, current_directory, disk, package};

/// What a file is taken to hold, whatever is on the disk.
pub struct Unsaved<'u> {
    pub path: &'u Path,
    pub contents: &'u [u8],
}

pub struct LintScope {
    pub project: Project,
    /// The other files are only there to be looked into.
    pub is_reported: ByFile<bool>,
}

impl LintScope {
    pub fn new(
        sources: &[impl AsRef<Path>],
        unsaved: &[Unsaved],
        options: &Options,
    ) -> Result<Self, Error> {
        let current = current_directory()?;
        let unsaved: HashMap<_, _> =
            unsaved.iter().map(|file| (paths::join(&current, file.path), file.contents)).collect();
        let is_new = |path: &&Path| {
            // An init file such as `.emacs` is Lisp too, though no search would find it.
            let is_found =
                disk::exists(path) && paths::library_name(&paths::file_name(path)).is_some();
            unsaved.contains_key(&paths::join(&current, path)) && !is_found
        };
        let (new, on_disk): (Vec<_>, Vec<_>) = sources.iter().map(AsRef::as_ref).partition(is_new);

        let mut found = discover::on_disk(&on_disk, &current, &current, options);
        for path in new {
            let directory =
                Arc::new(ResolvedPath::new(path, &current).parent().seen_from(&current));
            found.files.push(SourceFile::new(&directory, Path::new(&paths::file_name(path))));
        }
        let named: HashSet<_> = found.files.iter().map(absolute).collect();
        add_surroundings(&mut found, &named, &current, options);
        for file in found.files.iter_mut().filter(|_| !unsaved.is_empty()) {
            if let Some(&contents) = unsaved.get(&paths::join(&current, &file.path)) {
                file.content = Some(contents.into());
                // An editor has uncompressed it.
                file.name = format!("{}.el", file.library());
            }
        }

        let project = Project::new(found, &current, options)?;
        let mut is_reported = project.sources.table();
        for &id in
            project.units.iter().filter(|unit| !unit.is_dependency).flat_map(|unit| &unit.files)
        {
            is_reported[id] = named.contains(&absolute(&project.sources[id]));
        }
        Ok(LintScope { project, is_reported })
    }
}

fn absolute(file: &SourceFile) -> PathBuf {
    file.directory.absolute.join(file.path.file_name().unwrap_or_default())
}

/// Adds the rest of the package of each file that was named on its own.
fn add_surroundings(
    found: &mut FoundFiles,
    named: &HashSet<PathBuf>,
    current: &Path,
    options: &Options,
) {
    let mut listed: HashSet<_> =
        found.directories.iter().map(|directory| directory.absolute.clone()).collect();
    // What cannot be listed or read there is no fault of the named files.
    let list = |directory: &ResolvedPath, recurse| {
        let options = Options { recurse, ..options.clone() };
        discover::on_disk(&[&directory.given], current, current, &options)
    };
    let directories: Vec<_> = found.files.iter().map(|file| Arc::clone(&file.directory)).collect();
    let (count, mut known) = (found.files.len(), named.clone());
    for directory in directories {
        if !listed.insert(directory.absolute.clone()) {
            continue;
        }
        // The file may be in a subdirectory of its package.
        let (own, parent) =
            (package::recognize(&list(&directory, false).files), directory.join(".."));
        let is_described = own.as_ref().is_some_and(|package| package.oldest_emacs.is_some());
        let is_below = !is_described && package::recognize(&list(&parent, false).files).is_some();
        let mut around = list(&directory, options.recurse && own.is_some());
        if is_below && listed.insert(parent.absolute.clone()) {
            let whole = list(&parent, options.recurse);
            around.files.extend(whole.files);
            // A folder `lisp` is then treated as it is in a run on the whole package.
            found.roots.push(parent);
            found.directories.push(Arc::clone(&directory));
        }
        found.files.extend(around.files.into_iter().filter(|file| known.insert(absolute(file))));
    }
    if found.files.len() > count {
        discover::sort_as_walked(&mut found.files);
    }
}
