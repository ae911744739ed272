//! Finds the file that `load` would pick for a name.

use std::collections::{HashMap, HashSet};
use std::env::consts::DLL_SUFFIX;
use std::path::{Path, PathBuf};

use crate::base::diagnostic::Diagnostic;
use crate::base::{parallel, paths};
use crate::options::Options;
use crate::semantic::project::Project;
use crate::workspace::disk;

pub struct LoadPath<'p> {
    directories: Vec<&'p Path>,
    /// By the folder part of a load name, such as `sub/`.
    listings: HashMap<String, Listing>,
}

/// What one folder holds, in all the directories that have it. Those go by their numbers.
#[derive(Default)]
struct Listing {
    first_with_file: HashMap<String, usize>,
    all_with_folder: HashMap<String, Vec<usize>>,
}

impl<'p> LoadPath<'p> {
    pub fn new(project: &'p Project, options: &'p Options) -> Result<Self, Diagnostic> {
        let mut directories: Vec<&Path> = Vec::new();
        for unit in project.units.iter().filter(|unit| !unit.is_dependency) {
            let files = unit.files.iter().map(|&file| &project.sources[file]);
            let on_path = files.filter(|file| file.load_prefix.is_empty());
            directories.push(&unit.root.given);
            directories.extend(on_path.map(|file| &*file.directory.given));
        }
        directories.extend(options.load_path.iter().map(PathBuf::as_path));
        let mut seen = HashSet::new();
        directories.retain(|directory| seen.insert(*directory));

        let mut load_path = LoadPath { directories, listings: HashMap::new() };
        let all: Vec<_> = (0..load_path.directories.len()).collect();
        load_path.list("", &all)?;
        Ok(load_path)
    }

    /// The first directory wins, and in it the first suffix.
    pub fn find(&mut self, load_name: &str) -> Result<Option<PathBuf>, Diagnostic> {
        let (folder, library) =
            load_name.split_at(load_name.rfind('/').map_or(0, |slash| slash + 1));
        self.list_way_to(folder)?;
        let may_be_bare =
            !folder.is_empty() || library.ends_with(".el") || library.ends_with(".elc");
        let suffixes = [DLL_SUFFIX, ".elc", ".el"].into_iter().chain(may_be_bare.then_some(""));
        let names =
            suffixes.flat_map(|suffix| ["", ".gz"].map(|zip| [library, suffix, zip].concat()));
        let files = &self.listings[folder].first_with_file;
        let found =
            names.filter_map(|name| Some((*files.get(&name)?, name))).min_by_key(|found| found.0);
        Ok(found.map(|(directory, name)| self.directories[directory].join(folder).join(name)))
    }

    /// Lists `folder` and those above it, each only in the directories that have it.
    fn list_way_to(&mut self, folder: &str) -> Result<(), Diagnostic> {
        let mut parent = "";
        for step in folder.split_inclusive('/') {
            let child = &folder[..parent.len() + step.len()];
            if !self.listings.contains_key(child) {
                let having = match step.trim_end_matches('/') {
                    // No listing shows these.
                    "" | "." | ".." => (0..self.directories.len()).collect(),
                    name => {
                        self.listings[parent].all_with_folder.get(name).cloned().unwrap_or_default()
                    }
                };
                self.list(child, &having)?;
            }
            parent = child;
        }
        Ok(())
    }

    fn list(&mut self, folder: &str, numbers: &[usize]) -> Result<(), Diagnostic> {
        let list = |&number: &usize| disk::list(&self.directories[number].join(folder));
        let mut listing = Listing::default();
        for (&number, entries) in
            numbers.iter().zip(parallel::map(numbers, parallel::FEW_FILES, list))
        {
            for entry in entries? {
                if entry.is_directory {
                    listing.all_with_folder.entry(entry.name).or_default().push(number);
                } else {
                    listing.first_with_file.entry(entry.name).or_insert(number);
                }
            }
        }
        self.listings.insert(folder.to_owned(), listing);
        Ok(())
    }
}

/// Whether `loaded` is an `.elc` that is older than its source.
pub fn is_stale(loaded: &Path) -> bool {
    let name = paths::file_name(loaded);
    let Some(library) = name.trim_suffix(".gz").strip_suffix(".elc") else { return false };
    let sources = [".el", ".el.gz"].map(|suffix| loaded.with_file_name([library, suffix].concat()));
    sources.iter().find_map(|source| disk::modified(source)) > disk::modified(loaded)
}
