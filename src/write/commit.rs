//! Puts all of a run's outputs in place, or none.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::time::SystemTime;

use same_file::Handle;

use super::replace::{self, Staged};
use super::target::Target;
use super::{Output, platform};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::error::Error;
use crate::base::{parallel, rules};

/// An output, and the file that it may replace.
type Replacement<'o> = (&'o Output, Target);

/// Writes the outputs that differ, and returns how many those are.
pub fn commit(all: &[Replacement], newest_input: Option<SystemTime>) -> Result<usize, Error> {
    let (unchanged, changed): (Vec<_>, Vec<_>) =
        all.iter().partition(|(output, target)| target.holds(&output.contents));
    let staged = Error::collect(parallel::map(&changed, 2, |(output, target)| {
        Staged::new(target, &output.contents)
    }))?;
    for (done, file) in staged.into_iter().enumerate() {
        file.commit().map_err(|error| undo(&changed[..done], error))?;
    }
    if all.len() > 1 && !changed.is_empty() {
        require_distinct(all).map_err(|error| undo(&changed, error))?;
    }
    for (_, target) in unchanged {
        touch_if_older(&target.path, target.modified(), newest_input);
    }
    Ok(changed.len())
}

/// Restores the files that were `replaced` before `cause` stopped the run.
fn undo(replaced: &[&Replacement], cause: Diagnostic) -> Error {
    let failures = replaced.iter().rev().filter_map(|(_, target)| replace::restore(target).err());
    Error { diagnostics: [cause].into_iter().chain(failures).collect() }
}

/// Two names can be one file, through a link or because case or accents are ignored. Each file system
/// has its own rules for that, so the only sure test is to ask it after both are written.
fn require_distinct(all: &[Replacement]) -> Result<(), Diagnostic> {
    // Only a hash of each handle is kept, because the number of open files is limited.
    let (mut seen, hasher) = (HashMap::new(), RandomState::new());
    for (output, target) in all {
        let Ok(handle) = Handle::from_path(&target.path) else { continue };
        if let Some(twin) = seen.insert(hasher.hash_one(handle), output) {
            let message = format!("this is the same file as the output {}", twin.path.display());
            let problem = Problem::new(&rules::UNSAFE_OUTPUT, message)
                .help("remove the link between them, or use names that differ by more than case");
            return Err(problem.in_file(&output.path));
        }
    }
    Ok(())
}

/// Keeps Make from running the command again. The contents are right, so a failure is no error.
pub fn touch_if_older(path: &Path, modified: Option<SystemTime>, newest_input: Option<SystemTime>) {
    // An input with a future time would stay newer, and two watchers would wake each other forever.
    if modified < newest_input && newest_input <= Some(SystemTime::now()) {
        let _ = platform::touch(path);
    }
}
