//! Edits a source in place, so that it keeps its owner, mode, links and attributes.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use super::diff;
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::rules;

/// A file's bytes as they were read, and what they should become.
#[derive(Clone, Debug)]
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
        self.try_write().map_err(|problem| problem.in_file(&self.path))
    }

    fn try_write(&self) -> Result<(), Problem> {
        let failed = |error| Problem::io("write", error);
        // Root could write it all the same.
        if fs::metadata(&self.path).map_err(failed)?.permissions().readonly() {
            return Err(left_alone("it is read-only"));
        }
        let mut file = File::options().read(true).write(true).open(&self.path).map_err(failed)?;
        let mut current = Vec::new();
        file.read_to_end(&mut current).map_err(failed)?;
        if current == self.new {
            // It has been edited under another of its names.
            return Ok(());
        } else if current != self.old {
            return Err(left_alone("it has changed since it was read"));
        }
        overwrite(&mut file, &self.new, self.old.len()).map_err(|error| {
            let _ = overwrite(&mut file, &self.old, self.old.len());
            failed(error)
        })
    }
}

/// The part past `old_length` goes first, so that a full disk shows before any old byte is lost.
fn overwrite(file: &mut File, bytes: &[u8], old_length: usize) -> io::Result<()> {
    let (start, growth) = bytes.split_at(old_length.min(bytes.len()));
    file.seek(SeekFrom::Start(start.len() as u64))?;
    file.write_all(growth)?;
    file.rewind()?;
    file.write_all(start)?;
    file.set_len(bytes.len() as u64)
}

pub fn left_alone(reason: &str) -> Problem {
    Problem::new(&rules::IO, format!("the file was not repaired, because {reason}"))
}
