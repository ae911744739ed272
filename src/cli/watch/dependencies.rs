//! The files that a run depends on, and snapshots of their state.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::fs::{self, Metadata};
use std::path::{self, Path, PathBuf};
use std::time::SystemTime;

use loaddefs_gen::Generated;

use crate::common::Common;
use crate::config_search;
use crate::settings::Settings;

const IGNORE_FILES: [&str; 3] = [".gitignore", ".ignore", ".git/info/exclude"];

/// What the command line says to read.
pub struct Watched<'w> {
    pub common: &'w Common,
    /// These are watched even while they are missing.
    pub sources: &'w [PathBuf],
    pub source_directory: Option<&'w Path>,
}

/// Paths are spelled as they were given, so that each poll follows their symlinks again.
#[derive(Default, PartialEq)]
pub struct Dependencies {
    /// The directories whose listings and Lisp files are watched.
    directories: BTreeSet<PathBuf>,
    /// The other paths that are watched, whether they exist or not.
    files: BTreeSet<PathBuf>,
    outputs: Vec<PathBuf>,
}

/// The state of each watched path that exists.
pub type Snapshot = HashMap<PathBuf, PathState>;

/// What each output holds. A missing one holds nothing.
pub type OutputBytes = Vec<Vec<u8>>;

#[derive(PartialEq)]
pub enum PathState {
    /// Its time is left out, because every temporary file changes that.
    Directory {
        is_listed: bool,
    },
    File {
        length: u64,
        modified: Option<SystemTime>,
        inode_change: InodeChange,
    },
    BrokenLink,
}

/// Changes when a file is replaced or gets other permissions, even if its time is kept.
type InodeChange = [i64; 3];

impl Dependencies {
    pub fn of(watched: &Watched, settings: Option<&Settings>, runs: &[Generated]) -> Self {
        let directories: BTreeSet<_> =
            runs.iter().flat_map(Generated::directories).cloned().collect();
        let is_listed = |file: &&PathBuf| directories.contains(folder_of(file));
        let inputs = runs.iter().flat_map(Generated::inputs).filter(|file| !is_listed(file));
        let mut files: BTreeSet<_> = inputs.chain(watched.sources).cloned().collect();
        files.extend(runs.iter().flat_map(Generated::ignore_files).cloned());
        files.extend(settings.iter().flat_map(|settings| &settings.options.load_path).cloned());
        if !watched.common.no_config {
            files.extend(config_search::candidates(watched.source_directory));
        }
        if settings.is_some_and(|settings| settings.options.gitignore) {
            files.extend(watched.sources.iter().flat_map(|source| possible_ignore_files(source)));
        }
        let outputs = runs.iter().flat_map(Generated::outputs).map(|output| output.path.clone());
        let outputs: Vec<_> = outputs.collect();
        files.extend(outputs.iter().map(|output| folder_of(output).to_owned()));
        Dependencies { directories, files, outputs }
    }

    /// The directories in which a change is likely, and should be seen at once.
    pub fn folders(&self) -> Vec<PathBuf> {
        let files = self.files.iter().filter(|file| file.is_file());
        let targets = files.chain(&self.outputs).flat_map(fs::canonicalize);
        let mut folders = self.directories.clone();
        folders.extend(targets.map(|file| folder_of(&file).to_owned()));
        folders.into_iter().collect()
    }

    /// The outputs are left out, so that writing them does not count as a change.
    pub fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot::new();
        snapshot.extend(self.files.iter().filter_map(|file| Some((file.clone(), state_of(file)?))));
        for directory in &self.directories {
            let Ok(listing) = fs::read_dir(directory) else { continue };
            for entry in listing.flatten().filter(may_matter) {
                let path = entry.path();
                if let Some(state) = state_of(&path) {
                    snapshot.entry(path).or_insert(state);
                }
            }
            snapshot.insert(directory.clone(), PathState::Directory { is_listed: true });
        }
        self.remove_outputs(&mut snapshot);
        snapshot
    }

    fn remove_outputs(&self, snapshot: &mut Snapshot) {
        let real: HashSet<_> = self.outputs.iter().flat_map(fs::canonicalize).collect();
        let names: HashSet<_> =
            real.iter().chain(&self.outputs).map(|path| path.file_name()).collect();
        let is_output = |path: &Path| {
            names.contains(&path.file_name())
                && path.canonicalize().is_ok_and(|path| real.contains(&path))
        };
        snapshot.retain(|path, _| !is_output(path));
    }

    pub fn output_bytes(&self) -> OutputBytes {
        let read = |path: &PathBuf| path.is_file().then(|| fs::read(path).ok()).flatten();
        self.outputs.iter().map(|path| read(path).unwrap_or_default()).collect()
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|parent| !parent.is_empty()).unwrap_or(Path::new("."))
}

/// The ignore files above `source`, where no listing would show a new one.
fn possible_ignore_files(source: &Path) -> Vec<PathBuf> {
    let full = source.canonicalize().or_else(|_| path::absolute(source)).unwrap_or_default();
    full.ancestors().flat_map(|folder| IGNORE_FILES.map(|name| folder.join(name))).collect()
}

fn may_matter(entry: &fs::DirEntry) -> bool {
    let name = entry.file_name();
    let name = name.to_string_lossy();
    if name.starts_with('.') {
        return name == ".nosearch" || IGNORE_FILES.contains(&&*name);
    }
    let is_folder =
        |kind: fs::FileType| kind.is_dir() || kind.is_symlink() && entry.path().is_dir();
    // A package's Info directory is a file called `dir`, which a bundle records.
    name.ends_with(".el")
        || name.ends_with(".el.gz")
        || name == "dir"
        || entry.file_type().is_ok_and(is_folder)
}

fn state_of(path: &Path) -> Option<PathState> {
    let Ok(metadata) = fs::metadata(path) else {
        return path.is_symlink().then_some(PathState::BrokenLink);
    };
    if metadata.is_dir() {
        return Some(PathState::Directory { is_listed: false });
    }
    let modified = metadata.modified().ok();
    Some(PathState::File {
        length: metadata.len(),
        modified,
        inode_change: inode_change(&metadata),
    })
}

#[cfg(unix)]
fn inode_change(metadata: &Metadata) -> InodeChange {
    use std::os::unix::fs::MetadataExt;
    [metadata.ino().cast_signed(), metadata.ctime(), metadata.ctime_nsec()]
}

#[cfg(not(unix))]
fn inode_change(_: &Metadata) -> InodeChange {
    InodeChange::default()
}
