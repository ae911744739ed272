//! Reads files that are not sources. A missing file is no error, but an unreadable one is.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::base::diagnostic::Diagnostic;
use crate::base::paths;

const PREFIX_BYTES: u64 = 1024;

pub struct DirectoryEntry {
    pub name: String,
    /// A symlink to a directory counts as a directory.
    pub is_directory: bool,
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        result => result.map(Some),
    }
}

pub fn list(directory: &Path) -> Result<Vec<DirectoryEntry>, Diagnostic> {
    let directory = paths::or_current(directory);
    let describe = |entry: io::Result<fs::DirEntry>| {
        let entry = entry?;
        let kind = entry.file_type()?;
        let is_directory = kind.is_dir() || kind.is_symlink() && entry.path().is_dir();
        Ok(DirectoryEntry { name: entry.file_name().to_string_lossy().into_owned(), is_directory })
    };
    let entries = unless_missing(fs::read_dir(directory));
    let listed = entries.and_then(|entries| entries.into_iter().flatten().map(describe).collect());
    listed.map_err(|error| Diagnostic::io(directory, "list", error))
}

/// The text of `path`, if it is a regular file.
pub fn read_text(path: &Path) -> Result<Option<String>, Diagnostic> {
    let failed = |error| Diagnostic::io(path, "read", error);
    if !unless_missing(fs::metadata(path)).map_err(failed)?.is_some_and(|found| found.is_file()) {
        return Ok(None);
    }
    Ok(Some(String::from_utf8_lossy_owned(fs::read(path).map_err(failed)?)))
}

/// The start of `path`, which is enough for its first line, or nothing if it cannot be read.
pub fn read_prefix(path: &Path) -> Vec<u8> {
    let mut start = Vec::new();
    if let Ok(file) = File::open(path) {
        let _ = file.take(PREFIX_BYTES).read_to_end(&mut start);
    }
    start
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

pub fn is_directory(path: &Path) -> bool {
    paths::or_current(path).is_dir()
}

/// `path` with its symlinks resolved, as far as it exists.
pub fn real_path(path: &Path) -> PathBuf {
    let resolve = |start: &Path| {
        let real = paths::or_current(start).canonicalize().ok()?;
        Some(paths::join(&real, path.strip_prefix(start).ok()?))
    };
    path.ancestors().find_map(resolve).unwrap_or_else(|| path.to_owned())
}
