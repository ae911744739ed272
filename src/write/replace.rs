//! Replaces a file by renaming a finished one over it.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fs::{self, Metadata};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

use tempfile::TempPath;

use super::platform;
use super::target::{Target, TargetState, folder};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::paths::TEMPORARY_PREFIX;

const SUFFIX: &str = ".tmp";
/// How often to try again if another run removed the temporary file, or the target is in use.
const MAX_RETRIES: usize = 16;
const PAUSE_WHILE_IN_USE: Duration = Duration::from_millis(60);

/// Marks this process's temporary files. It is random, because containers reuse process IDs.
static OWN_PREFIX: LazyLock<String> =
    LazyLock::new(|| format!("{TEMPORARY_PREFIX}{:016x}", RandomState::new().hash_one(())));

/// New contents in a file beside their target. It is removed unless it is committed.
#[derive(Debug)]
pub struct Staged<'s> {
    temporary: TempPath,
    pending: PendingFile<'s>,
}

/// All that it takes to make a temporary file.
#[derive(Debug)]
struct PendingFile<'d> {
    target: PathBuf,
    contents: Cow<'d, [u8]>,
    /// The metadata of the file that is replaced.
    metadata: Option<Metadata>,
    /// A source cannot be made again, so it gets more care than an output.
    is_source: bool,
}

impl<'s> Staged<'s> {
    pub fn new(target: &Target, contents: impl Into<Cow<'s, [u8]>>) -> Result<Self, Diagnostic> {
        Self::stage(target, contents.into(), false)
    }

    pub fn for_source(target: &Target, contents: &'s [u8]) -> Result<Self, Diagnostic> {
        Self::stage(target, contents.into(), true)
    }

    fn stage(
        target: &Target,
        contents: Cow<'s, [u8]>,
        is_source: bool,
    ) -> Result<Self, Diagnostic> {
        let metadata = target.metadata().cloned();
        let pending = PendingFile { target: target.path.clone(), contents, metadata, is_source };
        Ok(Staged { temporary: pending.write()?, pending })
    }

    pub fn commit(self) -> Result<(), Diagnostic> {
        let Staged { mut temporary, pending } = self;
        let mut retries = 0..MAX_RETRIES;
        while let Err(failure) = temporary.persist(&pending.target) {
            let is_in_use = platform::is_in_use(&failure.error);
            let may_pass = is_in_use || failure.error.kind() == ErrorKind::NotFound;
            if !may_pass || retries.next().is_none() {
                return Err(Diagnostic::io(&pending.target, "replace", failure.error));
            }
            if is_in_use {
                std::thread::sleep(PAUSE_WHILE_IN_USE);
            }
            temporary = pending.write()?;
        }
        Ok(())
    }
}

impl PendingFile<'_> {
    fn write(&self) -> Result<TempPath, Diagnostic> {
        self.try_write().map_err(|error| {
            let folder = folder(&self.target);
            if error.kind() == ErrorKind::NotFound {
                let cause = format!("the directory {} does not exist", folder.display());
                let problem = Problem::io("write", io::Error::new(error.kind(), cause));
                return problem.help("create it first").in_file(&self.target);
            }
            // The error's own text would name the temporary file.
            Diagnostic::io(&self.target, "write", error.kind().into())
        })
    }

    fn try_write(&self) -> io::Result<TempPath> {
        let mut builder = platform::temporary_files();
        let temporary =
            builder.prefix(&*OWN_PREFIX).suffix(SUFFIX).tempfile_in(folder(&self.target))?;
        let (mut file, path) = temporary.into_parts();
        if let Some(metadata) = &self.metadata {
            let owner = platform::copy_owner(metadata, &file);
            if self.is_source {
                owner?;
                platform::copy_attributes(&self.target, &file)?;
            }
            file.set_permissions(metadata.permissions())?;
        }
        file.write_all(&self.contents)?;
        if self.is_source {
            file.sync_all()?;
        }
        Ok(path)
    }
}

/// Puts back what `target` was before it was replaced.
pub fn restore(target: &Target) -> Result<(), Diagnostic> {
    let remove = || match fs::remove_file(&target.path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result,
    };
    let restored = match &target.state {
        TargetState::Absent => remove(),
        TargetState::Link { text, .. } => {
            remove().and_then(|()| platform::link(text, &target.path))
        }
        TargetState::File { metadata, bytes } => {
            Staged::new(target, bytes)?.commit()?;
            // With a new time, Make would take the old contents for up to date.
            metadata.modified().and_then(|time| platform::set_modified(&target.path, time))
        }
    };
    restored.map_err(|error| Diagnostic::io(&target.path, "put back what was here", error))
}

/// Removes the temporary files that killed runs left beside `targets`.
///
/// One may belong to a run that is still going. That run then makes it again.
pub fn remove_temp_files<'t>(targets: impl IntoIterator<Item = &'t Target>) {
    let folders: HashSet<&Path> = targets.into_iter().map(|target| folder(&target.path)).collect();
    let is_left_over = |name: &str| {
        name.starts_with(TEMPORARY_PREFIX)
            && name.ends_with(SUFFIX)
            && !name.starts_with(&*OWN_PREFIX)
    };
    // What cannot be listed or removed does not affect this run.
    for entry in folders.into_iter().flat_map(fs::read_dir).flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_left_over) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_temporary_file_that_another_run_removed_is_made_again() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out.el");
        let staged = Staged::new(&Target::inspect(&path).unwrap(), &b"new"[..]).unwrap();
        fs::remove_file(&staged.temporary).unwrap();
        staged.commit().unwrap();
        assert_eq!(fs::read(path).unwrap(), b"new");
    }
}
