//! The two spellings of a path: the one that was given, and the one that names are made from.

use std::env;
use std::path::{Component, Path, PathBuf};

use crate::base::diagnostic::Diagnostic;
use crate::base::paths;

/// A path as it was given, for the disk and for messages, and in full, for naming.
#[derive(Clone, Debug)]
pub struct Place {
    pub given: PathBuf,
    pub absolute: PathBuf,
}

pub fn current_directory() -> Result<PathBuf, Diagnostic> {
    let current = env::current_dir().map(|current| dunce::simplified(&current).to_owned());
    current.map_err(|error| Diagnostic::io(".".as_ref(), "find this directory", error))
}

impl Place {
    pub fn new(path: &Path, current: &Path) -> Self {
        let path = dunce::simplified(path);
        let given = path.components().filter(|part| *part != Component::CurDir).collect();
        Place { given, absolute: paths::join(current, path) }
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

    /// This directory, named by the shortest way from `top` that leads to it.
    ///
    /// Links, and letters in another case, give one directory several names. If `top` goes by
    /// another than this place, the way between them would climb out and in again.
    pub fn seen_from(self, top: &Path) -> Self {
        match shorter_way(top, &self.absolute) {
            Some(absolute) => Place { absolute, ..self },
            None => self,
        }
    }
}

fn shorter_way(top: &Path, directory: &Path) -> Option<PathBuf> {
    if directory.starts_with(top) {
        return None;
    }
    let real = |path: &Path| dunce::canonicalize(path).ok();
    let (real_top, real_directory) = (real(top)?, real(directory)?);
    if paths::climb(&real_top, &real_directory) >= paths::climb(top, directory) {
        return None;
    }
    // Emacs takes `..` by its spelling, so from behind a link it may lead elsewhere.
    let shorter = paths::join(top, paths::steps(&real_top, &real_directory));
    (real(&shorter)? == real_directory).then_some(shorter)
}
