//! Which files are scanned, and in which order.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use ignore::{IncrementalIgnore, WalkBuilder};

use super::{Place, SourceFile};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{parallel, paths, rules};
use crate::options::Options;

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

/// The files of `sources`. Their directories are named as seen from `top`.
pub fn on_disk(
    sources: &[impl AsRef<Path>],
    current: &Path,
    top: &Path,
    options: &Options,
) -> Found {
    let places: Vec<_> = sources.iter().map(|path| Place::new(path.as_ref(), current)).collect();
    let mut all = Found::default();
    for result in parallel::map(&places, parallel::FEW_FILES, |place| source(place, top, options)) {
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
    on_disk(&options.load_path, current, current, &Options { recurse: false, ..Options::default() })
}

fn source(place: &Place, top: &Path, options: &Options) -> Result<Found, Diagnostic> {
    let path = paths::or_current(&place.given);
    let metadata = fs::metadata(path).map_err(|error| Diagnostic::io(path, "read", error))?;
    let excluded = exclusions(options).map_err(|problem| problem.in_file(path))?;
    if metadata.is_dir() {
        let root = place.clone().seen_from(top);
        let walk = Walk { options, excluded, top_in_base: in_exclude_base(path, options) };
        let found = walk.directory(root.clone(), Path::new(""));
        return Ok(Found { roots: vec![root], ..found });
    }
    let name = Path::new(path.file_name().unwrap_or_default());
    if !metadata.is_file() || paths::library_name(&name.to_string_lossy()).is_none() {
        let message = "a source must be a directory, or a file named *.el or *.el.gz";
        return Err(Problem::new(&rules::BAD_OPTION, message).in_file(path));
    }
    let mut found = Found::default();
    let directory = in_exclude_base(paths::or_current(paths::parent(path)), options);
    let is_excluded = excluded.zip(directory).is_some_and(|(globs, directory)| {
        globs.matched_path_or_any_parents(directory.join(name), false).is_ignore()
    });
    if !is_excluded {
        found.files.push(SourceFile::new(&Arc::new(place.parent().seen_from(top)), name));
    }
    Ok(found)
}

/// The path of a source directory as the patterns to exclude see it, if they do.
pub(super) fn in_exclude_base(directory: &Path, options: &Options) -> Option<PathBuf> {
    let Some(base) = &options.exclude_base else { return Some(PathBuf::new()) };
    Some(dunce::canonicalize(directory).ok()?.strip_prefix(base).ok()?.to_owned())
}

pub(super) fn exclusions(options: &Options) -> Result<Option<Gitignore>, Problem> {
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
    /// What goes before a path below the source, for the patterns to match it.
    top_in_base: Option<PathBuf>,
}

impl Walk<'_> {
    /// Lists a directory, which is at `inner` below its source, and then those in it.
    fn directory(&self, place: Place, inner: &Path) -> Found {
        let place = Arc::new(place);
        let mut found = Found { directories: vec![Arc::clone(&place)], ..Found::default() };
        let path = paths::or_current(&place.given);
        if !inner.as_os_str().is_empty() && path.join(".nosearch").exists() {
            return found;
        }
        let mut listing = match self.list(path, inner) {
            Ok(listing) => listing,
            Err(error) => return Found { errors: vec![error], ..found },
        };
        found.files = listing.files.iter().map(|name| SourceFile::new(&place, name)).collect();
        found.files.sort_unstable_by(|a, b| a.name.cmp(&b.name));
        listing.directories.sort_unstable();
        let descend = |name: &PathBuf| {
            let child =
                Place { given: place.given.join(name), absolute: place.absolute.join(name) };
            self.directory(child, &inner.join(name))
        };
        for below in parallel::map(&listing.directories, 2, descend) {
            found.absorb(below);
        }
        found
    }

    fn is_excluded(&self, inner: &Path, name: &Path, is_directory: bool) -> bool {
        let (Some(globs), Some(top)) = (&self.excluded, &self.top_in_base) else { return false };
        globs.matched(top.join(inner).join(name), is_directory).is_ignore()
    }

    fn list(&self, path: &Path, inner: &Path) -> Result<Listing, Diagnostic> {
        let failed = |error| Diagnostic::io(path, "list", error);
        let mut ignore_rules = if self.options.gitignore { ignore_rules_at(path) } else { None };
        let mut listing = Listing::default();
        for entry in fs::read_dir(path).map_err(failed)? {
            let entry = entry.map_err(failed)?;
            let name = PathBuf::from(entry.file_name());
            let is_directory = entry.file_type().map_err(failed)?.is_dir();
            let is_wanted = if is_directory {
                self.options.recurse && !name.to_string_lossy().starts_with('.')
            } else {
                is_source_name(&name.to_string_lossy()) && may_be_file(&entry)
            };
            if !is_wanted || self.is_excluded(inner, &name, is_directory) {
                continue;
            }
            if let Some(rules) = &mut ignore_rules {
                let (verdict, error) = rules.matched_with_errors(&name, is_directory);
                // Like git, pass over a pattern that does not parse.
                if let Some(error) = error.filter(ignore::Error::is_io) {
                    return Err(Problem::new(&rules::IO, error).in_file(path));
                } else if verdict.is_ignore() {
                    continue;
                }
            }
            if is_directory {
                listing.directories.push(name);
            } else {
                listing.files.push(name);
            }
        }
        Ok(listing)
    }
}

/// The names in one directory that count.
#[derive(Default)]
struct Listing {
    files: Vec<PathBuf>,
    directories: Vec<PathBuf>,
}

/// What the ignore files in `directory` and above it say.
fn ignore_rules_at(directory: &Path) -> Option<IncrementalIgnore> {
    // Only when it is told to require a repository does the library stop at the top of one.
    let real = dunce::canonicalize(directory).ok()?;
    let is_in_repository = real.ancestors().any(|above| above.join(".git").exists());
    let mut builder = WalkBuilder::new(directory);
    builder.hidden(false).git_global(false).require_git(is_in_repository).build_matchers().pop()
}

/// The ignore files that may bear on what was `found`.
pub fn ignore_files(found: &Found) -> Vec<PathBuf> {
    let real_roots = found.roots.iter().filter_map(|root| dunce::canonicalize(&root.absolute).ok());
    let real_roots: Vec<_> = real_roots.collect();
    let above = real_roots.iter().flat_map(|root| root.ancestors().skip(1));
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
