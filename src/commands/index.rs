//! Lists what is autoloaded, and which file `load` would pick for it.

use std::collections::HashMap;
use std::env::consts::DLL_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use crate::base::error::Error;
use crate::base::locate;
use crate::base::{parallel, paths};
use crate::commands::project::{self, Item, Kind, Unit};
use crate::options::Options;
use crate::workspace::source;

const MAX_ALIAS_CHAIN: usize = 20;

/// One autoloaded name.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Autoloaded {
    /// The name of the symbol.
    pub name: String,
    /// What it stands for.
    pub kind: Kind,
    /// Whether `M-x` offers it.
    pub is_command: bool,
    /// The source that has its cookie.
    pub file: PathBuf,
    /// The line of its form.
    pub line: usize,
    /// The name that is given to `load`.
    pub load_name: String,
    /// The file that `load` finds among the sources and on the load path.
    pub loads: Option<PathBuf>,
    /// Whether that is an `.elc` that is older than its source.
    pub is_stale: bool,
}

/// Lists the autoloaded names of `sources`, by file and then by line.
pub fn index(sources: &[impl AsRef<Path>], options: &Options) -> Result<Vec<Autoloaded>, Error> {
    let units = project::load(sources, options, |_, _, _| ())?;
    let own = || units.iter().filter(|unit| !unit.is_dependency);
    let diagnostics = own().flat_map(|unit| &unit.extracted).flat_map(|file| &file.diagnostics);
    Error::check(diagnostics)?;

    let callable = units.iter().flat_map(|unit| &unit.items).filter(|item| item.kind.is_callable());
    let callable: HashMap<_, _> = callable.map(|item| (&item.name, item)).collect();
    let by_file = own().flat_map(|unit| {
        unit.items.chunk_by(|a, b| a.file == b.file).map(move |items| (unit, items))
    });
    let mut listed =
        parallel::map(&by_file.collect::<Vec<_>>(), parallel::FEW_FILES, |&(unit, items)| {
            describe(unit, items, &callable)
        })
        .concat();

    let mut load_path = LoadPath::new(&units, options);
    for same_file in listed.chunk_by_mut(|a, b| a.load_name == b.load_name) {
        let found = load_path.find(&same_file[0].load_name);
        let is_stale = found.as_deref().is_some_and(is_stale);
        same_file
            .iter_mut()
            .for_each(|name| (name.loads, name.is_stale) = (found.clone(), is_stale));
    }
    Ok(listed)
}

fn describe(
    unit: &Unit<()>,
    items: &[Item],
    callable: &HashMap<&String, &Item>,
) -> Vec<Autoloaded> {
    let (file, extracted) = (&unit.files[items[0].file], &unit.extracted[items[0].file]);
    let mut items: Vec<_> = items.iter().collect();
    items.sort_by_key(|item| item.entry.form);
    source::with_text(file, |source| {
        let source = source.unwrap_or_default();
        let positions = locate::positions(&source.text, items.iter().map(|item| item.entry.form));
        let described = items.into_iter().map(|item| {
            let aliases = std::iter::successors(Some(item), |alias| {
                callable.get(alias.alias_of.as_ref()?).copied()
            });
            Autoloaded {
                name: item.name.clone(),
                kind: item.kind,
                is_command: aliases.take(MAX_ALIAS_CHAIN).any(|target| target.is_command),
                file: file.path.clone(),
                line: positions[&item.entry.form].line,
                load_name: item.loads.clone().unwrap_or_else(|| extracted.load_name.clone()),
                loads: None,
                is_stale: false,
            }
        });
        described.collect()
    })
}

struct LoadPath<'u> {
    directories: Vec<&'u Path>,
    /// For each subdirectory that load names have, the first directory that holds each file.
    listings: HashMap<String, HashMap<String, usize>>,
}

impl<'u> LoadPath<'u> {
    fn new(units: &'u [Unit<()>], options: &'u Options) -> Self {
        let own = units.iter().filter(|unit| !unit.is_dependency).flat_map(|unit| {
            let on_path =
                unit.files.iter().zip(&unit.load_prefixes).filter(|(_, prefix)| prefix.is_empty());
            [&*unit.root.given].into_iter().chain(on_path.map(|(file, _)| &*file.directory.given))
        });
        let mut directories: Vec<_> =
            own.chain(options.load_path.iter().map(PathBuf::as_path)).collect();
        directories.dedup();
        LoadPath { directories, listings: HashMap::new() }
    }

    /// The first directory wins, and in it the first suffix.
    fn find(&mut self, load_name: &str) -> Option<PathBuf> {
        let (folder, library) = load_name.rsplit_once('/').unwrap_or(("", load_name));
        let listing = self
            .listings
            .entry(folder.to_owned())
            .or_insert_with(|| list(&self.directories, folder));
        let may_be_bare =
            !folder.is_empty() || library.ends_with(".el") || library.ends_with(".elc");
        let suffixes = [DLL_SUFFIX, ".elc", ".el"].into_iter().chain(may_be_bare.then_some(""));
        let names =
            suffixes.flat_map(|suffix| ["", ".gz"].map(|zip| [library, suffix, zip].concat()));
        let (directory, name) = names
            .filter_map(|name| Some((*listing.get(&name)?, name)))
            .min_by_key(|found| found.0)?;
        Some(self.directories[directory].join(folder).join(name))
    }
}

fn list(directories: &[&Path], folder: &str) -> HashMap<String, usize> {
    let mut listing = HashMap::new();
    for (number, directory) in directories.iter().enumerate() {
        let entries = fs::read_dir(paths::or_current(&directory.join(folder)))
            .into_iter()
            .flatten()
            .flatten();
        for entry in entries.filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_dir())) {
            listing.entry(entry.file_name().to_string_lossy().into_owned()).or_insert(number);
        }
    }
    listing
}

fn is_stale(loaded: &Path) -> bool {
    let name = paths::file_name(loaded);
    let Some(library) = name.trim_end_matches(".gz").strip_suffix(".elc") else { return false };
    let modified = |path: &Path| fs::metadata(path).and_then(|metadata| metadata.modified()).ok();
    let source = [".el", ".el.gz"]
        .into_iter()
        .find_map(|suffix| modified(&loaded.with_file_name([library, suffix].concat())));
    source > modified(loaded)
}
