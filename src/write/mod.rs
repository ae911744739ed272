//! Compares finished outputs with the files on the disk, and replaces those files where it is safe.

mod commit;
mod depfile;
mod diff;
pub mod edit;
pub mod guard;
mod platform;
mod replace;
mod target;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use depfile::{BuildTool, Depfile, DepfileOptions};

use crate::base::diagnostic::{Diagnostic, Remedy};
use crate::base::error::Error;
use crate::base::{parallel, rules};
use target::{Target, folder};

/// One file that a run makes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Output {
    /// The file, spelled from the paths that were given.
    pub path: PathBuf,
    /// The text, which is UTF-8 except for the rare characters that only Emacs has.
    pub contents: Vec<u8>,
    pub(crate) role: OutputRole,
    /// Whether the caller gave Lisp for its top, which replaces what an earlier run put there.
    pub(crate) has_extra_data: bool,
}

/// A file that does not hold what it should.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Difference {
    /// The file, spelled from the paths that were given.
    pub path: PathBuf,
    /// The unified diff that puts it right.
    pub diff: Vec<u8>,
}

/// Who chose an output's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum OutputRole {
    /// The caller named it.
    Named,
    /// It is a package's `NAME-autoloads.el`.
    OfPackage,
    /// A source named it, with a named cookie or a local variable.
    Secondary,
}

/// The result of a run, which has not touched the disk yet.
#[derive(Clone, Debug, Default)]
#[must_use = "nothing is written until `write` is called"]
pub struct Generated {
    pub(crate) outputs: Vec<Output>,
    pub(crate) diagnostics: Vec<Diagnostic>,
    pub(crate) inputs: Vec<PathBuf>,
    pub(crate) directories: Vec<PathBuf>,
    pub(crate) ignore_files: Vec<PathBuf>,
    /// Earlier outputs that this run does not write, and that autoload what is gone.
    pub(crate) stale_outputs: Vec<PathBuf>,
    /// Whether `directories` are known to hold no temporary file of an earlier run.
    pub(crate) has_no_temp_files: bool,
    /// Whether the outputs' directories are made if they are missing.
    pub(crate) makes_directories: bool,
    pub(crate) newest_input: Option<SystemTime>,
}

/// What an output at `path` would replace, if there is anything.
pub fn existing_bytes(path: &Path, role: OutputRole) -> Result<Option<Vec<u8>>, Diagnostic> {
    Ok(inspect(path, role)?.bytes().map(<[u8]>::to_vec))
}

fn make_directory_of(file: &Path) -> Result<(), Diagnostic> {
    let directory = folder(file);
    fs::create_dir_all(directory).map_err(|error| Diagnostic::io(directory, "create", error))
}

fn inspect(path: &Path, role: OutputRole) -> Result<Target, Diagnostic> {
    Target::of_output(path, role).map_err(|problem| {
        let is_not_a_file = role != OutputRole::Secondary && problem.is(&rules::UNSAFE_OUTPUT);
        if is_not_a_file { problem.remedy(Remedy::OtherOutput) } else { problem }.in_file(path)
    })
}

impl Output {
    /// A unified diff that turns `file` into this output, unless they are the same.
    ///
    /// A file that git has checked out with CRLF line ends is compared as such.
    pub fn diff(&self, file: impl AsRef<Path>) -> Result<Option<Vec<u8>>, Error> {
        Ok(diff::update(&inspect(file.as_ref(), OutputRole::Named)?, &self.contents))
    }
}

impl Generated {
    pub(crate) fn failed(error: Diagnostic) -> Self {
        Generated { diagnostics: vec![error], ..Generated::default() }
    }

    /// The main output and then the others. After an error there are none.
    pub fn outputs(&self) -> &[Output] {
        &self.outputs
    }

    /// The errors and the warnings.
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

    /// The ignore files that were obeyed.
    pub fn ignore_files(&self) -> &[PathBuf] {
        &self.ignore_files
    }

    /// A unified diff for each output that is missing or differs, and one that deletes each earlier
    /// output that autoloads what is gone. Writes nothing.
    pub fn check(&self) -> Result<Vec<Vec<u8>>, Error> {
        Ok(self.differences()?.into_iter().map(|difference| difference.diff).collect())
    }

    /// Like [`check`](Self::check), but also gives the file of each diff.
    pub fn differences(&self) -> Result<Vec<Difference>, Error> {
        Error::check(&self.diagnostics)?;
        let of = |path: &PathBuf, diff| Difference { path: path.clone(), diff };
        let updates = parallel::map(&self.outputs, 2, |output| {
            let diff = diff::update(&inspect(&output.path, output.role)?, &output.contents);
            Ok(diff.map(|diff| of(&output.path, diff)))
        });
        let deletions = self.stale_outputs.iter().map(|path| {
            Ok(diff::deletion(&inspect(path, OutputRole::Secondary)?).map(|diff| of(path, diff)))
        });
        Ok(Error::collect(updates.into_iter().chain(deletions))?.into_iter().flatten().collect())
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
        Error::check(&self.diagnostics)?;
        let targets = Error::collect(parallel::map(&self.outputs, 2, |output| {
            let target = inspect(&output.path, output.role)?;
            let is_forced = forces_main && output.role != OutputRole::Secondary;
            if !is_forced {
                guard::check_replaceable(&target, output)
                    .map_err(|problem| problem.in_file(&output.path))?;
            }
            Ok(target)
        }))?;
        if self.makes_directories {
            self.outputs.iter().try_for_each(|output| make_directory_of(&output.path))?;
        }
        let listed = self.directories.iter().filter(|_| self.has_no_temp_files);
        let without_temp_files: HashSet<_> = listed.map(PathBuf::as_path).collect();
        replace::remove_temp_files(
            targets.iter().filter(|target| !without_temp_files.contains(folder(&target.path))),
        );
        commit::commit(&Vec::from_iter(self.outputs.iter().zip(targets)), self.newest_input)
    }
}
