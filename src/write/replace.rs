//! Replaces a file by renaming a finished one over it.

use std::fs::{self, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use tempfile::TempPath;

use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{paths, rules};
use crate::write::platform;

const MAX_LINKS: usize = 40;

/// A file that may be replaced, as it is now.
pub struct Target {
    /// With links to it followed, so that they stay links.
    pub path: PathBuf,
    existing: Option<(Metadata, Vec<u8>)>,
}

/// Follows `path` while it is a link, even to a file that is not there yet.
pub fn follow_links(path: &Path) -> io::Result<(PathBuf, Option<Metadata>)> {
    let mut path = paths::or_current(path).to_owned();
    for _ in 0..MAX_LINKS {
        match fs::symlink_metadata(&path) {
            Ok(metadata) if metadata.is_symlink() => {
                path = paths::parent(&path).join(fs::read_link(&path)?)
            }
            Ok(metadata) => return Ok((path, Some(metadata))),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok((path, None)),
            Err(error) => return Err(error),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

impl Target {
    pub fn inspect(path: &Path) -> Result<Self, Problem> {
        let failed = |error| Problem::io("read", error);
        let (path, metadata) = follow_links(path).map_err(failed)?;
        let existing = match metadata {
            Some(metadata) if metadata.is_file() => {
                Some((metadata, fs::read(&path).map_err(failed)?))
            }
            Some(_) => {
                let problem = Problem::new(&rules::UNSAFE_OUTPUT, "this is not a regular file");
                return Err(
                    problem.help("the last argument names the file to write; see also --stdout")
                );
            }
            None => None,
        };
        Ok(Target { path, existing })
    }

    pub fn bytes(&self) -> Option<&[u8]> {
        self.existing.as_ref().map(|(_, bytes)| &bytes[..])
    }

    pub fn modified(&self) -> Option<SystemTime> {
        self.existing.as_ref()?.0.modified().ok()
    }
}

/// New contents in a file beside their target. It is removed unless it is committed.
pub struct Staged {
    temporary: TempPath,
    target: PathBuf,
}

impl Staged {
    pub fn new(target: &Target, contents: &[u8]) -> Result<Self, Diagnostic> {
        let stage = || -> io::Result<TempPath> {
            let directory = paths::or_current(paths::parent(&target.path));
            let (mut file, path) = platform::temporary_files().tempfile_in(directory)?.into_parts();
            if let Some((metadata, _)) = &target.existing {
                file.set_permissions(metadata.permissions())?;
            }
            file.write_all(contents).map(|()| path)
        };
        // The error's own text would name the temporary file.
        let temporary =
            stage().map_err(|error| Diagnostic::io(&target.path, "write", error.kind().into()))?;
        Ok(Staged { temporary, target: target.path.clone() })
    }

    pub fn commit(self) -> Result<(), Diagnostic> {
        self.temporary
            .persist(&self.target)
            .map_err(|failure| Diagnostic::io(&self.target, "replace", failure.error))
    }
}
