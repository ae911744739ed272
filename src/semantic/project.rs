//! Splits sources into the units that each get an autoloads file, for `lint` and `index`.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use crate::analyze::Analyzer;
use crate::analyze::library::SymbolIndex;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Error;
use crate::base::parallel;
use crate::emacs::dialect::{Dialect, Emacs, Major};
use crate::model::FileAutoloads;
use crate::options::Options;
use crate::workspace::discover::{self, FoundFiles};
use crate::workspace::load_names::{self, SUBDIRS};
use crate::workspace::package::{self, LISP_FOLDERS, Package};
use crate::workspace::{FileId, ResolvedPath, Source, SourceFile, Sources, current_directory};

pub struct Project {
    pub sources: Sources,
    /// The units of the sources, and then those of the load path.
    pub units: Vec<Unit>,
    dependencies: Vec<FileId>,
    newest_emacs: Emacs,
}

/// A package, or all that a source directory holds outside packages.
pub struct Unit {
    pub root: ResolvedPath,
    pub main: ResolvedPath,
    pub package: Option<Package>,
    pub dialect: &'static Dialect,
    /// Whether it is from the load path, and so only there to be looked up.
    pub is_dependency: bool,
    pub files: Vec<FileId>,
}

impl Unit {
    pub fn oldest_emacs(&self) -> Option<Major> {
        self.package.as_ref()?.oldest_emacs
    }

    /// The dialect of the oldest Emacs that it supports, or else the oldest dialect that we have.
    pub fn oldest_dialect(&self) -> &'static Dialect {
        let oldest = self.oldest_emacs().and_then(Major::oldest_dialect);
        oldest
            .filter(|oldest| self.dialect.major.is_newer_than(oldest.major))
            .unwrap_or(self.dialect)
    }

    /// Whether `file` is where package.el does not look.
    pub fn is_out_of_reach(&self, file: &SourceFile) -> bool {
        self.package.is_some() && file.directory.absolute != self.root.absolute
    }

    pub fn analyzer<'s>(&'s self, library: &'s SymbolIndex<'s>) -> Analyzer<'s> {
        Analyzer {
            library,
            dialect: self.dialect,
            main: &self.main.absolute,
            wants_prefixes: false,
            wants_versions: false,
            reads_bodies: true,
        }
    }
}

impl Project {
    pub fn load(sources: &[impl AsRef<Path>], options: &Options) -> Result<Self, Error> {
        let current = current_directory()?;
        Project::new(discover::on_disk(sources, &current, &current, options), &current, options)
    }

    pub fn new(own: FoundFiles, current: &Path, options: &Options) -> Result<Self, Error> {
        let dependencies = discover::dependencies(current, options);
        Error::check(own.errors.iter().chain(&dependencies.errors))?;

        let mut project = Project {
            sources: Sources::default(),
            units: Vec::new(),
            dependencies: Vec::new(),
            newest_emacs: options.emacs,
        };
        for group in group(own, options.add_to_load_path) {
            project.add(group, false, options);
        }
        for group in group(dependencies, false) {
            project.add(group, true, options);
        }
        Ok(project)
    }

    fn add(&mut self, mut group: Group, is_dependency: bool, options: &Options) {
        if !options.add_to_load_path {
            load_names::assign(&mut group.files, &group.root.absolute);
        }
        let name = match &group.package {
            Some(package) => package.name.clone(),
            None => package::name(&group.root, &[]),
        };
        let emacs =
            options.emacs.at_least(group.package.as_ref().and_then(|package| package.oldest_emacs));
        self.newest_emacs = self.newest_emacs.max(emacs);
        let files = self.sources.add(group.files);
        if is_dependency {
            self.dependencies.extend(&files);
        }
        self.units.push(Unit {
            main: group.root.join(format!("{name}-autoloads.el")),
            root: group.root,
            package: group.package,
            dialect: emacs.dialect(),
            is_dependency,
            files,
        });
    }

    pub fn library(&self) -> SymbolIndex<'_> {
        SymbolIndex::new(&self.sources, &self.dependencies, self.newest_emacs.dialect())
    }

    /// Analyses every file in parallel, and gives what `summarize` makes of each, unit by unit.
    pub fn summarize<T: Send>(
        &self,
        library: &SymbolIndex,
        summarize: impl Fn(FileAutoloads, &Source) -> T + Sync,
    ) -> Vec<Vec<Result<T, Diagnostic>>> {
        parallel::map(&self.units, 1, |unit| unit.analyzer(library).each(&unit.files, &summarize))
    }
}

struct Group {
    root: ResolvedPath,
    package: Option<Package>,
    files: Vec<SourceFile>,
}

/// A file belongs to the nearest package around it, or else to its source directory. A tree that
/// `is_on_load_path` as a whole has no packages.
fn group(found: FoundFiles, is_on_load_path: bool) -> Vec<Group> {
    let mut packages = if is_on_load_path { HashMap::new() } else { packages(&found.files) };
    let mut roots: HashMap<_, _> = found.roots.iter().map(|root| (&*root.absolute, root)).collect();
    if !is_on_load_path {
        add_lisp_folders(&found, &mut roots, &mut packages);
    }
    let mut groups: Vec<Group> = Vec::new();
    let mut numbers: HashMap<PathBuf, usize> = HashMap::new();
    for neighbours in found.files.chunk_by(SourceFile::is_beside) {
        let directory = &*neighbours[0].directory;
        let owner = directory.absolute.ancestors().find_map(|path| match packages.get(path) {
            Some((root, package)) => Some((*root, Some(package.clone()))),
            None => roots.get(path).map(|root| (*root, None)),
        });
        let (root, package) = owner.unwrap_or((directory, None));
        let number = *numbers.entry(root.absolute.clone()).or_insert_with(|| {
            groups.push(Group { root: root.clone(), package, files: Vec::new() });
            groups.len() - 1
        });
        groups[number].files.extend_from_slice(neighbours);
    }
    groups
}

/// Where a source has a folder such as `lisp`, it is that folder which goes on `load-path`, unless
/// the source is a package with code of its own. A `NAME-pkg.el` beside it is about the code in it.
fn add_lisp_folders<'f>(
    found: &'f FoundFiles,
    roots: &mut HashMap<&'f Path, &'f ResolvedPath>,
    packages: &mut HashMap<&'f Path, (&'f ResolvedPath, Package)>,
) {
    let code = found.files.iter().filter(|file| !file.is_description());
    let with_code: LazyCell<HashSet<_>, _> =
        LazyCell::new(|| code.map(|file| &*file.directory.absolute).collect());
    let sources: HashSet<_> = roots.keys().copied().collect();
    for directory in &found.directories {
        let path = &*directory.absolute;
        let folders = LISP_FOLDERS.iter().map(Path::new).filter(|folder| path.ends_with(folder));
        let mut clones = folders.filter_map(|folder| path.ancestors().nth(folder.iter().count()));
        let Some(clone) = clones.find(|clone| sources.contains(clone)) else { continue };
        let outer = packages.get(clone).map(|(_, package)| package.clone());
        if outer.is_some() && with_code.contains(clone) {
            continue;
        }
        roots.insert(path, directory);
        if let Some(outer) = outer
            && packages.get(path).is_none_or(|(_, inner)| inner.oldest_emacs.is_none())
        {
            packages.insert(path, (directory, outer));
        }
    }
}

/// The directories that are packages. None below a `subdirs.el` is.
fn packages(files: &[SourceFile]) -> HashMap<&Path, (&ResolvedPath, Package)> {
    let mut by_directory: BTreeMap<&Path, Vec<SourceFile>> = BTreeMap::new();
    let mut places = HashMap::new();
    for file in files {
        by_directory.entry(&file.directory.absolute).or_default().push(file.clone());
        places.insert(&*file.directory.absolute, &*file.directory);
    }
    let has_subdirs = |directory| {
        by_directory
            .get(directory)
            .is_some_and(|files| files.iter().any(|file| file.name == SUBDIRS))
    };
    let directories: Vec<_> =
        by_directory.iter().filter(|(path, _)| !path.ancestors().any(has_subdirs)).collect();
    let packages = parallel::map(&directories, parallel::FEW_FILES, |&(&path, files)| {
        package::recognize(files).map(|package| (path, (places[path], package)))
    });
    packages.into_iter().flatten().collect()
}
