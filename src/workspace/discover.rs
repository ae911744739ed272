//! Which files are scanned, in which order, and under which load name.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use ignore::{IncrementalIgnore, WalkBuilder};

use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{parallel, paths, rules};
use crate::options::Options;

/// A path as it was given, for the disk and for messages, and in full, for naming.
#[derive(Clone, Debug)]
pub struct Place {
    pub given: PathBuf,
    pub absolute: PathBuf,
}

impl Place {
    pub fn new(path: &Path, current: &Path) -> Self {
        let given = path.components().filter(|part| *part != Component::CurDir).collect();
        Place { given, absolute: paths::join(current, path) }
    }

    /// Like `new`, on the disk. An absolute path that reaches the current directory through a link
    /// is named from that directory, so that it agrees with relative paths.
    pub fn on_disk(path: &Path, current: &Path) -> Self {
        let mut place = Place::new(path, current);
        if path.is_absolute() && !path.starts_with(current) {
            let is_current =
                |folder: &&Path| folder.canonicalize().is_ok_and(|real| real == current);
            let inside =
                path.ancestors().find(is_current).and_then(|top| path.strip_prefix(top).ok());
            place.absolute = paths::join(current, inside.unwrap_or(path));
        }
        place
    }

    pub fn join(&self, name: impl AsRef<Path>) -> Self {
        Place {
            given: paths::join(&self.given, &name),
            absolute: paths::join(&self.absolute, name),
        }
    }

    pub fn parent(&self) -> Self {
        let parent = |path| paths::parent(path).to_owned();
        Place { given: parent(&self.given), absolute: parent(&self.absolute) }
    }
}

pub fn current_directory() -> Result<PathBuf, Diagnostic> {
    env::current_dir().map_err(|error| Diagnostic::io(".".as_ref(), "find this directory", error))
}

#[derive(Clone)]
pub struct SourceFile {
    pub path: PathBuf,
    pub directory: Arc<Place>,
    pub name: String,
    /// The bytes of a source that is not on the disk.
    pub content: Option<Arc<[u8]>>,
}

impl SourceFile {
    fn new(directory: &Arc<Place>, name: &Path) -> Self {
        let (path, name) = (directory.given.join(name), paths::file_name(name));
        SourceFile { path, directory: Arc::clone(directory), name, content: None }
    }

    pub fn is(&self, absolute: &Path) -> bool {
        absolute.file_name() == self.path.file_name()
            && paths::parent(absolute) == self.directory.absolute
    }

    pub fn library(&self) -> &str {
        paths::library_name(&self.name).unwrap_or(&self.name)
    }

    /// The name of the file as seen from `directory`.
    pub fn name_from(&self, directory: &Path) -> String {
        paths::steps(directory, &self.directory.absolute) + &self.name
    }
}

#[derive(Default)]
pub struct Found {
    pub files: Vec<SourceFile>,
    /// The sources that are directories.
    pub roots: Vec<Place>,
    /// Every directory that was looked into.
    pub directories: Vec<Arc<Place>>,
    pub errors: Vec<Diagnostic>,
}

impl Found {
    fn absorb(&mut self, other: Found) {
        self.files.extend(other.files);
        self.directories.extend(other.directories);
        self.errors.extend(other.errors);
    }
}

pub fn on_disk(sources: &[impl AsRef<Path>], current: &Path, options: &Options) -> Found {
    let places: Vec<_> =
        sources.iter().map(|path| Place::on_disk(path.as_ref(), current)).collect();
    let mut all = Found::default();
    for result in parallel::map(&places, parallel::FEW_FILES, |place| source(place, options)) {
        match result {
            Ok(mut found) => {
                all.roots.append(&mut found.roots);
                all.absorb(found);
            }
            Err(error) => all.errors.push(error),
        }
    }
    if sources.len() > 1 {
        let mut seen = HashSet::new();
        all.files.retain(|file| seen.insert(file.directory.absolute.join(&file.name)));
    }
    all
}

/// The files in the directories of `options.load_path`.
pub fn dependencies(current: &Path, options: &Options) -> Found {
    on_disk(&options.load_path, current, &Options { recurse: false, ..Options::default() })
}

fn source(place: &Place, options: &Options) -> Result<Found, Diagnostic> {
    let path = paths::or_current(&place.given);
    let metadata = fs::metadata(path).map_err(|error| Diagnostic::io(path, "read", error))?;
    let excluded = exclusions(options).map_err(|problem| problem.in_file(path))?;
    if metadata.is_dir() {
        let found = Walk { options, excluded }.directory(place.clone(), Path::new(""));
        return Ok(Found { roots: vec![place.clone()], ..found });
    }
    let name = Path::new(path.file_name().unwrap_or_default());
    if !metadata.is_file() || paths::library_name(&name.to_string_lossy()).is_none() {
        let message = "a source must be a directory, or a file named *.el or *.el.gz";
        return Err(Problem::new(&rules::BAD_OPTION, message).in_file(path));
    }
    let is_kept = excluded.is_none_or(|globs| !globs.matched(name, false).is_ignore());
    let file = is_kept.then(|| SourceFile::new(&Arc::new(place.parent()), name));
    Ok(Found { files: file.into_iter().collect(), ..Found::default() })
}

fn exclusions(options: &Options) -> Result<Option<Gitignore>, Problem> {
    if options.exclude.is_empty() {
        return Ok(None);
    }
    let mut builder = GitignoreBuilder::new(".");
    let added = options.exclude.iter().try_for_each(|glob| builder.add_line(None, glob).map(drop));
    added
        .and_then(|()| builder.build())
        .map(Some)
        .map_err(|error| Problem::new(&rules::BAD_OPTION, error))
}

fn is_source_name(name: &str) -> bool {
    !name.starts_with(['.', '=']) && paths::library_name(name).is_some()
}

struct Walk<'o> {
    options: &'o Options,
    excluded: Option<Gitignore>,
}

impl Walk<'_> {
    /// Lists a directory, which is at `inner` below its source, and then those in it.
    fn directory(&self, place: Place, inner: &Path) -> Found {
        let place = Arc::new(place);
        let mut found = Found { directories: vec![Arc::clone(&place)], ..Found::default() };
        let mut subdirectories = Vec::new();
        let path = paths::or_current(&place.given);
        if !inner.as_os_str().is_empty() && path.join(".nosearch").exists() {
            return found;
        }
        let mut ignore_files = self.options.gitignore.then(|| ignore_files_at(path)).flatten();
        let listing = fs::read_dir(path).and_then(Iterator::collect).unwrap_or_else(|error| {
            found.errors.push(Diagnostic::io(path, "list", error));
            Vec::new()
        });
        for entry in listing {
            let name = PathBuf::from(entry.file_name());
            let is_directory = entry.file_type().is_ok_and(|kind| kind.is_dir());
            let is_wanted = match is_directory {
                true => self.options.recurse && !name.to_string_lossy().starts_with('.'),
                false => is_source_name(&name.to_string_lossy()) && may_be_file(&entry),
            };
            let is_excluded =
                |globs: &Gitignore| globs.matched(inner.join(&name), is_directory).is_ignore();
            let is_ignored =
                |rules: &mut IncrementalIgnore| rules.matched(&name, is_directory).is_ignore();
            if !is_wanted
                || self.excluded.as_ref().is_some_and(is_excluded)
                || ignore_files.as_mut().is_some_and(is_ignored)
            {
                continue;
            }
            match is_directory {
                true => subdirectories.push(name),
                false => found.files.push(SourceFile::new(&place, &name)),
            }
        }
        found.files.sort_unstable_by(|a, b| a.name.cmp(&b.name));
        subdirectories.sort_unstable();
        let descend = |name: &PathBuf| {
            let child =
                Place { given: place.given.join(name), absolute: place.absolute.join(name) };
            self.directory(child, &inner.join(name))
        };
        parallel::map(&subdirectories, 2, descend)
            .into_iter()
            .for_each(|below| found.absorb(below));
        found
    }
}

/// What the ignore files in `directory` and above it say.
fn ignore_files_at(directory: &Path) -> Option<IncrementalIgnore> {
    let mut builder = WalkBuilder::new(directory);
    builder.hidden(false).git_global(false).require_git(false).build_matchers().pop()
}

/// The ignore files that bear on what was `found`.
pub fn ignore_files(found: &Found) -> Vec<PathBuf> {
    let above = found.roots.iter().flat_map(|root| root.absolute.ancestors().skip(1));
    let directories = above.chain(found.directories.iter().map(|place| &*place.given));
    let files = directories.flat_map(|directory| {
        [".gitignore", ".ignore", ".git/info/exclude"].map(|name| directory.join(name))
    });
    files.filter(|file| file.is_file()).collect()
}

/// A broken link counts, so that it is reported when it is read.
fn may_be_file(entry: &fs::DirEntry) -> bool {
    entry.file_type().is_ok_and(|kind| kind.is_file())
        || fs::metadata(entry.path()).map_or(true, |target| target.is_file())
}

/// Sources given by their path and bytes, in the order in which a walk would find them.
pub fn in_memory(sources: impl Iterator<Item = (PathBuf, Arc<[u8]>)>, current: &Path) -> Found {
    let mut files: Vec<_> = sources
        .map(|(path, content)| {
            let directory = Arc::new(Place::new(&path, current).parent());
            let name = path.file_name().unwrap_or_default();
            SourceFile { content: Some(content), ..SourceFile::new(&directory, name.as_ref()) }
        })
        .collect();
    files.sort_by(|a, b| (&a.directory.absolute, &a.name).cmp(&(&b.directory.absolute, &b.name)));
    Found { files, ..Found::default() }
}

/// What goes before the library's name in the load name of each file, for an output in `top`.
///
/// That is the way from `top` to the file, less the steps that a `subdirs.el` puts on `load-path`.
pub fn load_prefixes(files: &[SourceFile], top: &Path) -> Vec<Arc<str>> {
    let in_memory = files.iter().any(|file| file.content.is_some());
    let listed: HashSet<_> = (files.iter().filter(|file| file.name == "subdirs.el"))
        .map(|file| &*file.directory.absolute)
        .collect();
    let has_subdirs = |directory: &Path| {
        listed.contains(directory) || !in_memory && directory.join("subdirs.el").exists()
    };
    let by_directory = files.chunk_by(|a, b| Arc::ptr_eq(&a.directory, &b.directory));
    let prefixes = by_directory.flat_map(|neighbours| {
        let steps = paths::steps(top, &neighbours[0].directory.absolute);
        let (mut directory, mut remaining) = (top.to_owned(), steps.as_str());
        while let Some((step, rest)) = remaining.split_once('/').filter(|_| has_subdirs(&directory))
        {
            (directory, remaining) = (paths::join(&directory, step), rest);
        }
        vec![Arc::from(remaining); neighbours.len()]
    });
    prefixes.collect()
}
