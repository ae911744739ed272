//! Replaces a source with its edited text, so that it is always whole: either old or new.

use std::fs;
use std::path::PathBuf;

use super::replace::{self, Staged};
use super::target::Target;
use super::{diff, platform};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::rules;

/// A file's bytes as they were read, and what they should become.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub path: PathBuf,
    pub old: Vec<u8>,
    pub new: Vec<u8>,
}

impl Edit {
    /// An edit of the file at `path` that changes nothing yet.
    pub fn start(path: PathBuf) -> Result<Self, Diagnostic> {
        let old = fs::read(&path).map_err(|error| Diagnostic::io(&path, "read", error))?;
        Ok(Edit { path, new: old.clone(), old })
    }

    pub fn diff(&self) -> Vec<u8> {
        diff::unified(&self.path, Some(&self.old), &self.new)
    }

    pub fn write(&self) -> Result<(), Diagnostic> {
        let target = Target::inspect(&self.path).map_err(|problem| problem.in_file(&self.path))?;
        // A symlink to it may have been repaired already.
        if target.holds(&self.new) {
            return Ok(());
        }
        let metadata = target.metadata().filter(|_| target.holds(&self.old));
        let metadata = metadata.ok_or_else(|| self.refusal("it has changed since it was read"))?;
        if metadata.permissions().readonly() {
            return Err(self.refusal("it is read-only"));
        } else if platform::has_hard_links(metadata) {
            return Err(self.refusal("replacing it would separate it from its hard links"));
        }
        replace::remove_temp_files([&target]);
        Staged::for_source(&target, &self.new)?.commit()
    }

    /// The error for leaving the file as it is.
    pub fn refusal(&self, reason: &str) -> Diagnostic {
        let message = format!("the file was not repaired, because {reason}");
        Problem::new(&rules::IO, message).in_file(&self.path)
    }
}
