//! The two spellings of a path: as it was given, and absolute.

use std::env;
use std::path::{self, Component, Path, PathBuf, Prefix};

use crate::base::diagnostic::Diagnostic;
use crate::base::paths;

/// Whether file systems here usually ignore case.
const FOLDS_CASE: bool = cfg!(any(windows, target_os = "macos"));

/// A path in two spellings. The given one is for opening the file and for messages, and the absolute
/// one is for making load names.
#[derive(Clone, Debug)]
pub struct ResolvedPath {
    pub given: PathBuf,
    pub absolute: PathBuf,
}

pub fn current_directory() -> Result<PathBuf, Diagnostic> {
    let current = env::current_dir().map(|current| with_plain_drive(&current));
    current.map_err(|error| Diagnostic::io(".".as_ref(), "find this directory", error))
}

impl ResolvedPath {
    pub fn new(path: &Path, current: &Path) -> Self {
        let path = dunce::simplified(path);
        let given = path.components().filter(|part| *part != Component::CurDir).collect();
        let mut absolute = paths::join(current, with_plain_drive(path));
        // After a symlink, `..` is the parent of the symlink's target.
        let is_up = |part: &Component| *part == Component::ParentDir;
        if path.components().skip_while(is_up).any(|part| is_up(&part))
            && let Ok(real) = dunce::canonicalize(path)
            && dunce::canonicalize(&absolute).ok().as_ref() != Some(&real)
        {
            absolute = real;
        }
        ResolvedPath { given, absolute }
    }

    pub fn join(&self, name: impl AsRef<Path>) -> Self {
        ResolvedPath {
            given: paths::join(&self.given, &name),
            absolute: paths::join(&self.absolute, name),
        }
    }

    pub fn parent(&self) -> Self {
        let parent = |path| paths::parent(path).to_owned();
        ResolvedPath { given: parent(&self.given), absolute: parent(&self.absolute) }
    }

    /// This directory, spelled so that its relative path from `top` is as short as can be.
    ///
    /// Symlinks and letter case give a directory several names. If `top` used one and this path
    /// another, a load name would go up out of the directory and down into it again.
    pub fn seen_from(self, top: &Path) -> Self {
        match shorter_spelling(top, &self.absolute) {
            Some(absolute) => ResolvedPath { absolute, ..self },
            None => self,
        }
    }
}

fn shorter_spelling(top: &Path, directory: &Path) -> Option<PathBuf> {
    if directory.starts_with(top) && !FOLDS_CASE {
        return None;
    }
    let real = |path: &Path| Some(with_plain_drive(&path.canonicalize().ok()?));
    let (real_top, real_directory) = (real(top)?, real(directory)?);
    let real_relative = paths::steps(&real_top, &real_directory);
    // The case on the disk is the one that loads on every system.
    let is_same_but_for_case =
        FOLDS_CASE && real_relative.to_lowercase() == paths::steps(top, directory).to_lowercase();
    let is_shorter = paths::climb(&real_top, &real_directory) < paths::climb(top, directory);
    if !is_shorter && !is_same_but_for_case {
        return None;
    }
    // Emacs takes `..` by its spelling, so after a symlink it may name another directory.
    let shorter = paths::join(top, real_relative);
    (real(&shorter)? == real_directory).then_some(shorter)
}

/// `path` with its Windows drive or share in the one spelling that Emacs knows: without `\\?\`,
/// and with `C:lisp` completed from the current directory of that drive.
fn with_plain_drive(path: &Path) -> PathBuf {
    let mut parts = path.components();
    let Some(Component::Prefix(prefix)) = parts.next() else { return path.to_owned() };
    let drive = match prefix.kind() {
        Prefix::VerbatimDisk(letter) => format!("{}:", char::from(letter)),
        Prefix::VerbatimUNC(server, share) => {
            format!(r"\\{}\{}", server.display(), share.display())
        }
        _ => return path::absolute(path).unwrap_or_else(|_| path.to_owned()),
    };
    Path::new(&drive).join(parts)
}

#[cfg(windows)]
#[test]
fn a_share_has_one_name() {
    let plain = with_plain_drive(r"\\?\UNC\server\share\lisp".as_ref());
    assert_eq!(plain.as_os_str(), r"\\server\share\lisp");
}
