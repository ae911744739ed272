//! Decides which files are scanned, and in which order.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::patterns::Patterns;
use super::walk::Walk;
use super::{ResolvedPath, SourceFile};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{parallel, paths, rules};
use crate::options::Options;

#[derive(Default)]
pub struct FoundFiles {
    pub files: Vec<SourceFile>,
    /// The sources that are directories.
    pub roots: Vec<ResolvedPath>,
    /// Every directory that was listed.
    pub directories: Vec<Arc<ResolvedPath>>,
    /// The Lisp files that a pattern excludes or ignores.
    pub left_out: Vec<SourceFile>,
    pub ignore_files: Vec<PathBuf>,
    /// Whether an earlier run may have left a temporary file in one of the directories.
    pub may_have_temp_files: bool,
    pub errors: Vec<Diagnostic>,
}

impl FoundFiles {
    pub(super) fn absorb(&mut self, other: FoundFiles) {
        self.files.extend(other.files);
        self.directories.extend(other.directories);
        self.left_out.extend(other.left_out);
        self.ignore_files.extend(other.ignore_files);
        self.may_have_temp_files |= other.may_have_temp_files;
        self.errors.extend(other.errors);
    }
}

/// The files of `sources`. Each directory gets the spelling that is closest to `top`.
pub fn on_disk(
    sources: &[impl AsRef<Path>],
    current: &Path,
    top: &Path,
    options: &Options,
) -> FoundFiles {
    let places: Vec<_> =
        sources.iter().map(|path| ResolvedPath::new(path.as_ref(), current)).collect();
    let mut all = FoundFiles::default();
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
        all.files = without_repeats(all.files);
    }
    all
}

/// Two sources may reach one directory, by the same name or through a symlink.
fn without_repeats(files: Vec<SourceFile>) -> Vec<SourceFile> {
    let mut seen = HashSet::new();
    let mut kept = Vec::with_capacity(files.len());
    for neighbours in files.chunk_by(SourceFile::is_beside) {
        let directory = &neighbours[0].directory.absolute;
        let real: Arc<Path> =
            fs::canonicalize(directory).unwrap_or_else(|_| directory.clone()).into();
        kept.extend(
            neighbours.iter().filter(|file| seen.insert((Arc::clone(&real), &file.name))).cloned(),
        );
    }
    kept
}

/// The Lisp files directly in `directories`. A directory that cannot be listed has none.
pub fn files_in(directories: impl Iterator<Item = ResolvedPath>) -> Vec<SourceFile> {
    let flat = Options { recurse: false, ..Options::default() };
    let walk = Walk { options: &flat, excluded: None, top_in_base: None };
    let mut seen = HashSet::new();
    let distinct = directories.filter(|place| seen.insert(place.absolute.clone()));
    distinct.flat_map(|place| walk.directory(place, Path::new(""), None).files).collect()
}

/// The files in the directories of `options.load_path`.
pub fn dependencies(current: &Path, options: &Options) -> FoundFiles {
    on_disk(&options.load_path, current, current, &Options { recurse: false, ..Options::default() })
}

fn source(place: &ResolvedPath, top: &Path, options: &Options) -> Result<FoundFiles, Diagnostic> {
    let path = paths::or_current(&place.given);
    let metadata = fs::metadata(path).map_err(|error| Diagnostic::io(path, "read", error))?;
    let excluded = exclusions(options).map_err(|problem| problem.in_file(path))?;
    if metadata.is_dir() {
        let root = place.clone().seen_from(top);
        let walk = Walk { options, excluded, top_in_base: in_exclude_base(path, options) };
        let found = walk.directory(root.clone(), Path::new(""), None);
        return Ok(FoundFiles { roots: vec![root], ..found });
    }
    let name = Path::new(path.file_name().unwrap_or_default());
    if !metadata.is_file() || paths::library_name(&name.to_string_lossy()).is_none() {
        let message = "a source must be a directory, or a file named *.el or *.el.gz";
        return Err(Problem::new(&rules::BAD_OPTION, message).in_file(path));
    }
    let mut found = FoundFiles::default();
    let directory = in_exclude_base(paths::or_current(paths::parent(path)), options);
    let is_excluded = excluded
        .zip(directory)
        .is_some_and(|(globs, directory)| globs.covers(&directory.join(name), false));
    if !is_excluded {
        found.files.push(SourceFile::new(&Arc::new(place.parent().seen_from(top)), name));
    }
    Ok(found)
}

/// The path of a source directory for matching with the exclude patterns, if they apply to it.
pub(super) fn in_exclude_base(directory: &Path, options: &Options) -> Option<PathBuf> {
    let Some(base) = &options.exclude_base else { return Some(PathBuf::new()) };
    Some(dunce::canonicalize(directory).ok()?.strip_prefix(base).ok()?.to_owned())
}

pub(super) fn exclusions(options: &Options) -> Result<Option<Patterns>, Problem> {
    (!options.exclude.is_empty()).then(|| Patterns::new(&options.exclude)).transpose()
}

/// Sources given by their path and bytes, in the order in which a walk would find them.
pub fn in_memory(
    sources: impl Iterator<Item = (PathBuf, Arc<[u8]>)>,
    current: &Path,
) -> FoundFiles {
    let mut files: Vec<_> = sources
        .map(|(path, content)| {
            let directory = Arc::new(ResolvedPath::new(&path, current).parent());
            let name = path.file_name().unwrap_or_default();
            SourceFile { content: Some(content), ..SourceFile::new(&directory, name.as_ref()) }
        })
        .collect();
    sort_as_walked(&mut files);
    FoundFiles { files, ..FoundFiles::default() }
}

pub fn sort_as_walked(files: &mut [SourceFile]) {
    files.sort_by(|a, b| (&a.directory.absolute, &a.name).cmp(&(&b.directory.absolute, &b.name)));
}
