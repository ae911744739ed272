//! The names under which files are given to `load`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::SourceFile;
use crate::base::paths;

/// The file that puts the directories below its own on `load-path`.
pub const SUBDIRS: &str = "subdirs.el";

/// Sets the load prefix of each file, for an output in `top`.
///
/// That is the way from `top` to the file, less the steps that a `subdirs.el` puts on `load-path`.
pub fn assign(files: &mut [SourceFile], top: &Path) {
    let is_on_disk = files.iter().all(|file| file.content.is_none());
    let among_files = files.iter().filter(|file| file.name == SUBDIRS);
    let listed: HashSet<PathBuf> =
        among_files.map(|file| file.directory.absolute.clone()).collect();
    let has_subdirs = |directory: &Path| {
        listed.contains(directory) || is_on_disk && directory.join(SUBDIRS).exists()
    };
    for neighbours in files.chunk_by_mut(SourceFile::is_beside) {
        let steps = paths::steps(top, &neighbours[0].directory.absolute);
        let (mut directory, mut remaining) = (top.to_owned(), steps.as_str());
        while Path::new(remaining).is_relative()
            && let Some((step, rest)) = remaining.split_once('/')
            && has_subdirs(&directory)
        {
            directory = paths::join(&directory, step);
            remaining = rest;
        }
        let prefix = Arc::from(remaining);
        for file in neighbours {
            file.load_prefix = Arc::clone(&prefix);
        }
    }
}
