//! Finds the `loaddefs-gen.toml` that applies to a run.

use std::env;
use std::path::{Path, PathBuf};

const NAME: &str = "loaddefs-gen.toml";

/// The nearest settings file.
pub struct Nearest {
    pub path: PathBuf,
    /// Why it does not apply, if it does not.
    pub objection: Option<&'static str>,
}

/// The directories to search from, each with those above it. An out-of-tree build runs outside its
/// project, so the search starts at its `source_directory` and only then at the current one.
fn searches(source_directory: Option<&Path>) -> impl Iterator<Item = Vec<PathBuf>> {
    let real = source_directory.and_then(|directory| dunce::canonicalize(directory).ok());
    let from_sources = real.map(|real| real.ancestors().map(Path::to_owned).collect());
    let depth = env::current_dir().map_or(1, |current| current.ancestors().count());
    let from_here = (0..depth).map(|up| PathBuf::from("../".repeat(up))).collect();
    from_sources.into_iter().chain([from_here])
}

/// Each place where the file may be.
pub fn candidates(source_directory: Option<&Path>) -> impl Iterator<Item = PathBuf> {
    searches(source_directory).flatten().map(|directory| directory.join(NAME))
}

/// The first file that applies, or else the first that was found.
pub fn nearest(source_directory: Option<&Path>) -> Option<Nearest> {
    let found = searches(source_directory).filter_map(|directories| first_in(&directories));
    found.min_by_key(|nearest| nearest.objection.is_some())
}

fn first_in(directories: &[PathBuf]) -> Option<Nearest> {
    let height = directories.iter().position(|directory| directory.join(NAME).is_file())?;
    let path = directories[height].join(NAME);
    let objection = match directories.iter().position(|directory| directory.join(".git").exists()) {
        Some(top) if top < height => Some("it is above the top of this repository"),
        None if !has_trusted_owner(&path, &directories[0]) => Some("it belongs to another user"),
        _ => None,
    };
    Some(Nearest { path, objection })
}

/// Anyone can leave a file in a shared directory such as /tmp.
#[cfg(unix)]
fn has_trusted_owner(file: &Path, start: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;

    const ROOT: u32 = 0;
    let owner = |path: &Path| path.symlink_metadata().ok().map(|metadata| metadata.uid());
    let user = rustix::process::geteuid().as_raw();
    [Some(user), Some(ROOT), owner(&start.join("."))].contains(&owner(file))
}

#[cfg(not(unix))]
fn has_trusted_owner(_file: &Path, _start: &Path) -> bool {
    true
}
