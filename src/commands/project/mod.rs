//! Splits sources into the units that each get an autoloads file, for `lint` and `index`.

mod items;

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use items::{Item, Kind};

use crate::analyze::extract::{self, Extracted, Job};
use crate::base::error::Error;
use crate::base::{parallel, rules};
use crate::emacs::dialect::{Dialect, Major};
use crate::lisp::Heap;
use crate::options::Options;
use crate::workspace::discover::{self, Found, Place, SourceFile};
use crate::workspace::package::{self, Package};

/// A package, or all that a source directory holds outside packages.
pub struct Unit<T> {
    pub root: Place,
    pub main: Place,
    pub package: Option<Package>,
    pub dialect: &'static Dialect,
    /// Whether it is from `--load-path`, and so only there to be looked up.
    pub is_dependency: bool,
    /// These four have one element for each file.
    pub files: Vec<SourceFile>,
    pub load_prefixes: Vec<Arc<str>>,
    pub extracted: Vec<Extracted>,
    pub inspected: Vec<T>,
    pub items: Vec<Item>,
}

impl<T> Unit<T> {
    pub fn oldest_emacs(&self) -> Option<Major> {
        self.package.as_ref()?.oldest_emacs
    }

    /// Whether the file is where package.el does not look.
    pub fn is_out_of_reach(&self, file: usize) -> bool {
        self.package.is_some() && self.files[file].directory.absolute != self.root.absolute
    }

    /// The name that `require` finds the file by.
    pub fn library_path(&self, file: usize) -> String {
        [&self.load_prefixes[file], self.files[file].library()].concat()
    }
}

struct Group {
    root: Place,
    package: Option<Package>,
    files: Vec<SourceFile>,
    is_dependency: bool,
}

/// The units of `sources`, and then those of the load path.
pub fn load<T: Send + Sync + Default>(
    sources: &[impl AsRef<Path>],
    options: &Options,
    inspect: impl Fn(&[u8], Heap, &Dialect) -> T + Sync,
) -> Result<Vec<Unit<T>>, Error> {
    let current = discover::current_directory()?;
    let (found, dependencies) =
        (discover::on_disk(sources, &current, options), discover::dependencies(&current, options));
    Error::collect(found.errors.iter().chain(&dependencies.errors).cloned().map(Err::<(), _>))?;
    let groups: Vec<_> =
        [group(&found, false), group(&dependencies, true)].into_iter().flatten().collect();
    let units = parallel::map(&groups, 1, |group| {
        let name = group
            .package
            .as_ref()
            .map_or_else(|| package::name(&group.root, &[]), |package| package.name.clone());
        let main = group.root.join(format!("{name}-autoloads.el"));
        let dialect = options
            .emacs
            .at_least(group.package.as_ref().and_then(|package| package.oldest_emacs))
            .dialect();
        let options = Options { prefixes: false, ..Options::default() };
        let job = Job {
            options: &options,
            dialect,
            main: &main,
            dependencies: &dependencies.files,
            excluded: &[],
        };
        let (extracted, inspected) =
            extract::all(&group.files, &job, |text, heap| inspect(text, heap, dialect));
        Unit {
            root: group.root.clone(),
            package: group.package.clone(),
            dialect,
            is_dependency: group.is_dependency,
            files: group.files.clone(),
            load_prefixes: discover::load_prefixes(&group.files, &group.root.absolute),
            items: items::of(&extracted),
            main,
            extracted,
            inspected,
        }
    });
    let diagnostics =
        units.iter().flat_map(|unit| &unit.extracted).flat_map(|file| &file.diagnostics);
    Error::collect(
        diagnostics.filter(|diagnostic| *diagnostic.rule == rules::IO).cloned().map(Err::<(), _>),
    )?;
    Ok(units)
}

/// A file belongs to the nearest package around it, or else to its source directory.
fn group(found: &Found, is_dependency: bool) -> Vec<Group> {
    let mut by_directory: BTreeMap<&Path, Vec<SourceFile>> = BTreeMap::new();
    found.files.iter().for_each(|file| {
        by_directory.entry(&file.directory.absolute).or_default().push(file.clone())
    });
    let has_subdirs = |directory| {
        by_directory
            .get(directory)
            .is_some_and(|files| files.iter().any(|file| file.name == "subdirs.el"))
    };
    let directories: Vec<_> =
        by_directory.iter().filter(|(path, _)| !path.ancestors().any(has_subdirs)).collect();
    let packages = parallel::map(&directories, parallel::FEW_FILES, |(path, files)| {
        package::recognize(files).map(|package| (**path, (&*files[0].directory, package)))
    });
    let packages: HashMap<_, _> = packages.into_iter().flatten().collect();
    let roots: HashMap<_, _> = found.roots.iter().map(|root| (&*root.absolute, root)).collect();

    let mut groups: Vec<Group> = Vec::new();
    let mut numbers: HashMap<PathBuf, usize> = HashMap::new();
    for neighbours in found.files.chunk_by(|a, b| Arc::ptr_eq(&a.directory, &b.directory)) {
        let directory = &*neighbours[0].directory;
        let owner = directory.absolute.ancestors().find_map(|path| match packages.get(path) {
            Some((root, package)) => Some((*root, Some(package.clone()))),
            None => roots.get(path).map(|root| (*root, None)),
        });
        let (root, package) = owner.unwrap_or((directory, None));
        let number = *numbers.entry(root.absolute.clone()).or_insert_with(|| {
            groups.push(Group { root: root.clone(), package, files: Vec::new(), is_dependency });
            groups.len() - 1
        });
        groups[number].files.extend_from_slice(neighbours);
    }
    groups
}
