//! Finds the `loaddefs-gen.toml` that applies in the current directory.

use std::env;
use std::path::{Path, PathBuf};

const NAME: &str = "loaddefs-gen.toml";

/// The nearest settings file.
pub struct Nearest {
    /// Its path from the current directory.
    pub path: PathBuf,
    /// Why it does not apply, if it does not.
    pub objection: Option<&'static str>,
}

/// The current directory and each one above it, nearest first.
fn directories() -> impl Iterator<Item = PathBuf> {
    let depth = env::current_dir().map_or(1, |current| current.ancestors().count());
    (0..depth).map(|up| PathBuf::from("../".repeat(up)))
}

/// Each place where the file may be, nearest first.
pub fn candidates() -> impl Iterator<Item = PathBuf> {
    directories().map(|directory| directory.join(NAME))
}

pub fn nearest() -> Option<Nearest> {
    let (height, path) = candidates().enumerate().find(|(_, path)| path.is_file())?;
    let repository = directories().position(|directory| directory.join(".git").exists());
    let objection = match repository {
        Some(top) if top < height => Some("it is above the top of this repository"),
        None if !has_trusted_owner(&path) => Some("it belongs to another user"),
        _ => None,
    };
    Some(Nearest { path, objection })
}

/// Anyone can leave a file in a shared directory such as /tmp.
#[cfg(unix)]
fn has_trusted_owner(file: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;

    const ROOT: u32 = 0;
    let owner = |path: &Path| path.symlink_metadata().ok().map(|metadata| metadata.uid());
    let user = rustix::process::geteuid().as_raw();
    [Some(user), Some(ROOT), owner(Path::new("."))].contains(&owner(file))
}

#[cfg(not(unix))]
fn has_trusted_owner(_file: &Path) -> bool {
    true
}
