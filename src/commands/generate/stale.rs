//! Finds earlier outputs that are no longer written, but still autoload something that is gone.

use std::collections::HashSet;
use std::path::PathBuf;

use bumpalo::Bump;

use super::out_of_tree::OutOfTree;
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{paths, rules};
use crate::emit::existing::{self, Existing, ExistingSection};
use crate::emit::pages::Pages;
use crate::lisp::{Heap, Reader};
use crate::model::{Defined, defined_in};
use crate::workspace::discover::{self, FoundFiles};
use crate::workspace::{ResolvedPath, SourceFile, disk};
use crate::write::Output;

/// What a run has read and written.
pub struct RunResult<'e> {
    pub inputs: &'e [&'e SourceFile],
    pub found: &'e FoundFiles,
    pub pages: &'e Pages<'e>,
    pub outputs: &'e [Output],
}

impl RunResult<'_> {
    /// The directories of the inputs and of the main output.
    fn directories(&self) -> impl Iterator<Item = ResolvedPath> {
        let neighbours = self.inputs.chunk_by(|a, b| a.is_beside(b));
        let of_inputs = neighbours.map(|files| ResolvedPath::clone(&files[0].directory));
        of_inputs.chain([self.pages.main.place.parent()])
    }
}

/// A warning for each earlier output that autoloads what is gone from this run's sources. Such a
/// file may be another command's, so it is never changed. `scanned` are those among the sources.
pub fn warnings(
    scanned: &[&SourceFile],
    run: &RunResult,
    out_of_tree: Option<&OutOfTree>,
) -> Vec<Diagnostic> {
    let is_on_disk = run.inputs.iter().chain(scanned).all(|file| file.content.is_none());
    if run.outputs.is_empty() || !is_on_disk {
        return Vec::new();
    }
    let main = run.pages.main.place;
    let nearby = match out_of_tree {
        Some(build) => built_files(run, build),
        None => files_near_sources(scanned, run),
    };
    let mut seen = HashSet::new();
    let candidates = nearby.iter().filter(|file| {
        !file.is(&main.absolute)
            && !run.pages.writes(file)
            && is_original_output(file)
            && seen.insert(&file.path)
    });
    let candidates: Vec<_> = candidates.collect();
    if candidates.is_empty() {
        return Vec::new();
    }

    let counted = run.inputs.iter().filter(|file| !file.is_excluded);
    let current = CurrentState {
        names: run.outputs.iter().flat_map(|output| defined(&output.contents, |_| true)).collect(),
        files: counted.map(|file| file.directory.absolute.join(&file.name)).collect(),
        directories: run.found.directories.iter().map(|place| place.absolute.clone()).collect(),
    };
    let warn = |file: &SourceFile| {
        let existing = Existing::parse(disk::read_text(&file.path).ok()??.as_bytes());
        let name =
            existing.sections.iter().find_map(|section| current.first_gone(section, file))?;
        let message =
            format!("no source sends autoloads here any more, but it still autoloads `{name}`");
        let problem = Problem::new(&rules::STALE_OUTPUT, message);
        Some(problem.help("delete it, or run the command that writes it").in_file(&file.path))
    };
    candidates.into_iter().filter_map(warn).collect()
}

fn files_near_sources(scanned: &[&SourceFile], run: &RunResult) -> Vec<SourceFile> {
    let listed: HashSet<_> = run.found.directories.iter().map(|place| &place.absolute).collect();
    let unlisted = run.directories().filter(|place| !listed.contains(&place.absolute));
    let known = scanned.iter().copied().chain(&run.found.left_out).cloned();
    known.chain(discover::files_in(unlisted)).collect()
}

/// The files in those directories of the build that stand for the scanned ones.
fn built_files(run: &RunResult, build: &OutOfTree) -> Vec<SourceFile> {
    let scanned = run.found.directories.iter().map(|place| ResolvedPath::clone(place));
    discover::files_in(scanned.chain(run.directories()).filter_map(|place| build.relocate(&place)))
}

/// A renamed copy of an output, such as Emacs's ldefs-boot.el, is meant to be out of date.
fn is_original_output(file: &SourceFile) -> bool {
    let start = disk::read_prefix(&file.path);
    existing::is_output(&start)
        && !existing::is_bundle(&start)
        && existing::titled_name(&start) == file.name
}

struct CurrentState {
    /// All that this run's outputs define.
    names: HashSet<String>,
    files: HashSet<PathBuf>,
    directories: HashSet<PathBuf>,
}

impl CurrentState {
    /// A name that `section` of `output` autoloads, though its source is gone or no longer does.
    fn first_gone(&self, section: &ExistingSection, output: &SourceFile) -> Option<String> {
        let source = paths::join(&output.directory.absolute, section.source_name()?);
        let is_scanned = self.files.contains(&source);
        let was_scanned = !is_scanned
            && source.ancestors().any(|above| self.directories.contains(above))
            && !disk::exists(&source);
        if !is_scanned && !was_scanned {
            return None;
        }
        let autoloaded = defined(&section.text, |defined| defined.loads.is_some());
        autoloaded.into_iter().find(|name| was_scanned || !self.names.contains(name))
    }
}

/// The names of the `wanted` definitions in `text`.
fn defined(text: &[u8], wanted: fn(&Defined) -> bool) -> Vec<String> {
    let arena = Bump::new();
    let mut reader = Reader::new(Heap(&arena), text);
    let forms = std::iter::from_fn(|| reader.read().ok());
    forms.flat_map(defined_in).filter(wanted).map(|defined| defined.name.to_owned()).collect()
}
