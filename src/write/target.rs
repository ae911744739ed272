//! Inspects the file that an output would replace.

use std::fs::{self, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::time::SystemTime;

use super::OutputRole;
use crate::base::diagnostic::Problem;
use crate::base::{paths, rules};
use crate::emit::existing;

const MAX_LINKS: usize = 40;

/// A file that may be replaced, as it is now.
pub struct Target {
    /// The path to replace, after following the symlinks that are kept.
    pub path: PathBuf,
    pub state: TargetState,
}

pub enum TargetState {
    Absent,
    File {
        metadata: Metadata,
        bytes: Vec<u8>,
    },
    /// A symlink that points out of its directory, and is itself replaced.
    Link {
        text: PathBuf,
        bytes: Option<Vec<u8>>,
    },
}

impl Target {
    /// Inspects a file that the caller named. Its symlinks are followed wherever they point.
    pub fn inspect(path: &Path) -> Result<Self, Problem> {
        Self::of_output(path, OutputRole::Named)
    }

    /// A package may contain symlinks, so one that the caller did not name is not trusted.
    pub fn of_output(path: &Path, role: OutputRole) -> Result<Self, Problem> {
        if fs::symlink_metadata(paths::or_current(path))
            .is_err_and(|error| error.kind() == ErrorKind::NotFound)
        {
            return Ok(Target { path: path.to_owned(), state: TargetState::Absent });
        } else if role != OutputRole::Named && leaves_its_directory(path) {
            return Self::link(path).map_err(cannot_read);
        }
        // Only the system can follow a symlink such as /dev/stdout, whose target is not a path.
        let found = fs::metadata(paths::or_current(path));
        let path = follow_links(path).map_err(cannot_read)?;
        let state = match found {
            Ok(metadata) if metadata.is_file() => {
                TargetState::File { metadata, bytes: fs::read(&path).map_err(cannot_read)? }
            }
            Ok(metadata) if metadata.is_dir() => {
                return Err(Problem::new(&rules::UNSAFE_OUTPUT, "this is a directory, not a file"));
            }
            Ok(_) => return Err(Problem::new(&rules::UNSAFE_OUTPUT, "this is not a regular file")),
            Err(error) if error.kind() == ErrorKind::NotFound => TargetState::Absent,
            Err(error) => return Err(cannot_read(error)),
        };
        Ok(Target { path, state })
    }

    /// straight.el and Elpaca build from symlinks to files of the same name, so such a target is read.
    /// Any other target counts only if it was generated, because a diff would reveal its text.
    fn link(path: &Path) -> io::Result<Self> {
        let text = fs::read_link(path)?;
        let has_same_name = text.file_name() == path.file_name();
        let bytes = path.is_file().then(|| fs::read(path).ok()).flatten();
        let bytes = bytes.filter(|bytes| has_same_name || existing::is_generated(bytes));
        Ok(Target { path: path.to_owned(), state: TargetState::Link { text, bytes } })
    }

    pub fn bytes(&self) -> Option<&[u8]> {
        match &self.state {
            TargetState::Absent => None,
            TargetState::File { bytes, .. } => Some(bytes),
            TargetState::Link { bytes, .. } => bytes.as_deref(),
        }
    }

    pub fn metadata(&self) -> Option<&Metadata> {
        if let TargetState::File { metadata, .. } = &self.state { Some(metadata) } else { None }
    }

    pub fn modified(&self) -> Option<SystemTime> {
        self.metadata()?.modified().ok()
    }

    /// Whether writing `contents` would change nothing.
    pub fn holds(&self, contents: &[u8]) -> bool {
        matches!(&self.state, TargetState::File { bytes, .. } if bytes == contents)
    }
}

fn cannot_read(error: io::Error) -> Problem {
    Problem::io("read", error)
}

/// Follows `path` while it is a symlink, even to a file that is not there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = paths::or_current(path).to_owned();
    for _ in 0..MAX_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path = paths::parent(&path).join(fs::read_link(&path)?);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

fn leaves_its_directory(path: &Path) -> bool {
    let stays = || -> io::Result<bool> {
        Ok(with_real_directory(&follow_links(path)?)?.starts_with(real_directory(path)?))
    };
    path.is_symlink() && !stays().unwrap_or(false)
}

fn real_directory(path: &Path) -> io::Result<PathBuf> {
    folder(path).canonicalize()
}

pub fn folder(path: &Path) -> &Path {
    paths::or_current(paths::parent(path))
}

/// `path` with the symlinks among its directories resolved, but not its last component.
pub fn with_real_directory(path: &Path) -> io::Result<PathBuf> {
    Ok(paths::join(
        &real_directory(path)?,
        path.components().next_back().unwrap_or(Component::CurDir),
    ))
}

/// The file that `path` leads to, which need not exist.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    with_real_directory(&follow_links(path)?)
}
