//! Takes finished outputs to the disk: compare, diff, guard, replace.

mod depfile;
mod diff;
pub mod guard;
mod platform;
pub mod replace;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use depfile::Depfile;

use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::error::Error;
use crate::base::{parallel, rules};
use replace::{Staged, Target};

/// One file that a run makes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Output {
    /// Spelled from the paths that were given.
    pub path: PathBuf,
    /// UTF-8, but for the rare characters that only Emacs has.
    pub contents: Vec<u8>,
    pub(crate) role: Role,
    /// Whether the caller gave Lisp for its top, which replaces what an earlier run put there.
    pub(crate) has_extra_data: bool,
}

/// Who chose an output's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// The caller.
    Named,
    /// It is a package's `NAME-autoloads.el`.
    OfPackage,
    /// A source, with a named cookie or a local variable.
    Secondary,
}

/// The result of a run, which has not touched the disk yet.
#[derive(Debug, Default)]
#[must_use = "nothing is written until `write` is called"]
pub struct Generated {
    pub(crate) outputs: Vec<Output>,
    pub(crate) diagnostics: Vec<Diagnostic>,
    pub(crate) inputs: Vec<PathBuf>,
    pub(crate) directories: Vec<PathBuf>,
    pub(crate) ignore_files: Vec<PathBuf>,
    /// Earlier outputs that this run does not write, and that autoload what is gone.
    pub(crate) stale_outputs: Vec<PathBuf>,
    pub(crate) newest_input: Option<SystemTime>,
}

impl Output {
    /// A unified diff that turns `file` into this output, unless they are the same.
    pub fn diff(&self, file: impl AsRef<Path>) -> Result<Option<Vec<u8>>, Error> {
        let file = file.as_ref();
        let old = Target::inspect(file).map_err(|problem| problem.in_file(file))?;
        Ok((old.bytes() != Some(&self.contents))
            .then(|| diff::unified(file, old.bytes(), &self.contents)))
    }
}

impl Generated {
    pub(crate) fn failed(error: Diagnostic) -> Self {
        Generated { diagnostics: vec![error], ..Generated::default() }
    }

    /// The main output and then the others; none at all after an error.
    pub fn outputs(&self) -> &[Output] {
        &self.outputs
    }

    /// Errors and warnings.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The files that the outputs depend on.
    pub fn inputs(&self) -> &[PathBuf] {
        &self.inputs
    }

    /// The directories whose listings the outputs depend on.
    pub fn directories(&self) -> &[PathBuf] {
        &self.directories
    }

    fn require_success(&self) -> Result<(), Error> {
        Error::check(&self.diagnostics)
    }

    /// A unified diff for each output that is missing or differs. Writes nothing.
    pub fn check(&self) -> Result<Vec<Vec<u8>>, Error> {
        self.require_success()?;
        let diffs = parallel::map(&self.outputs, 2, |output| output.diff(&output.path));
        diffs.into_iter().filter_map(Result::transpose).collect()
    }

    /// Writes the outputs that are missing or differ, and returns how many those are.
    ///
    /// Only a file that is empty or was generated is replaced. After an error, nothing has changed.
    pub fn write(&self) -> Result<usize, Error> {
        self.write_guarded(false)
    }

    /// Like [`write`](Self::write), but replaces the main output whatever it holds.
    pub fn force_write(&self) -> Result<usize, Error> {
        self.write_guarded(true)
    }

    fn write_guarded(&self, forces_main: bool) -> Result<usize, Error> {
        self.require_success()?;
        let numbered: Vec<_> = self.outputs.iter().enumerate().collect();
        let targets = Error::collect(parallel::map(&numbered, 2, |&(index, output)| {
            let target =
                Target::inspect(&output.path).and_then(|target| match forces_main && index == 0 {
                    true => Ok(target),
                    false => guard::check_replaceable(&target, output).map(|()| target),
                });
            target.map(|target| (output, target)).map_err(|problem| problem.in_file(&output.path))
        }))?;
        if targets.len() > 1 {
            require_distinct(&targets)?;
        }
        let (unchanged, changed): (Vec<_>, Vec<_>) =
            targets.iter().partition(|(output, target)| target.bytes() == Some(&output.contents));
        let staged = Error::collect(parallel::map(&changed, 2, |(output, target)| {
            Staged::new(target, &output.contents)
        }))?;
        for (_, target) in
            unchanged.iter().filter(|(_, target)| target.modified() < self.newest_input)
        {
            touch(&target.path, SystemTime::now())?;
        }
        staged.into_iter().try_for_each(Staged::commit)?;
        Ok(changed.len())
    }
}

/// Links can make two names one file, and then one output would be lost.
fn require_distinct(targets: &[(&Output, Target)]) -> Result<(), Diagnostic> {
    let mut seen = HashSet::new();
    let twin = targets
        .iter()
        .find(|(_, target)| guard::real_path(&target.path).is_ok_and(|real| !seen.insert(real)));
    let problem = || {
        Problem::new(
            &rules::UNSAFE_OUTPUT,
            "through a link, this is the same file as another output",
        )
    };
    twin.map_or(Ok(()), |(output, _)| Err(problem().help("remove the link").in_file(&output.path)))
}

fn touch(path: &Path, time: SystemTime) -> Result<(), Diagnostic> {
    let touched = platform::open_for_touch(path).and_then(|file| file.set_modified(time));
    touched.map_err(|error| Diagnostic::io(path, "touch", error))
}
