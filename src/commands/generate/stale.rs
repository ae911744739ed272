//! Finds earlier outputs that no source feeds any more, but that still autoload what is gone.

use std::collections::HashSet;
use std::path::PathBuf;

use bumpalo::Bump;

use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{paths, rules};
use crate::emit::existing::{self, Existing, Section};
use crate::emit::pages::Pages;
use crate::lisp::{Heap, Reader};
use crate::model::{Defined, defined_in};
use crate::workspace::discover::{self, Found};
use crate::workspace::{SourceFile, disk};
use crate::write::Output;

/// What a run has read and written.
pub struct Extent<'e> {
    pub inputs: &'e [&'e SourceFile],
    pub found: &'e Found,
    pub pages: &'e Pages<'e>,
    pub outputs: &'e [Output],
}

/// A warning for each earlier output that autoloads what is gone from this run's sources. Such a
/// file may be another command's, so it is never changed. `scanned` are those among the sources.
pub fn warnings(scanned: &[&SourceFile], run: &Extent) -> Vec<Diagnostic> {
    let is_on_disk = run.inputs.iter().chain(scanned).all(|file| file.content.is_none());
    if run.outputs.is_empty() || !is_on_disk {
        return Vec::new();
    }
    let main = run.pages.main.place;
    let directories: Vec<_> =
        run.inputs.chunk_by(|a, b| a.is_beside(b)).map(|files| &*files[0].directory).collect();
    let bystanders = discover::bystanders(run.found, &directories, &main.parent());
    let mut seen = HashSet::new();
    let candidates = scanned.iter().copied().chain(&bystanders).filter(|file| {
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
    let current = Current {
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

/// An output under another name than its own, such as Emacs's ldefs-boot.el, is old on purpose.
fn is_original_output(file: &SourceFile) -> bool {
    let start = disk::glance(&file.path);
    existing::is_output(&start)
        && !existing::is_bundle(&start)
        && existing::titled_name(&start) == file.name
}

struct Current {
    /// All that this run's outputs define.
    names: HashSet<String>,
    files: HashSet<PathBuf>,
    directories: HashSet<PathBuf>,
}

impl Current {
    /// A name that `section` of `output` autoloads, though its source is gone or no longer does.
    fn first_gone(&self, section: &Section, output: &SourceFile) -> Option<String> {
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

/// The names that the forms of `text` define, of those that are `wanted`.
fn defined(text: &[u8], wanted: fn(&Defined) -> bool) -> Vec<String> {
    let arena = Bump::new();
    let mut reader = Reader::new(Heap(&arena), text);
    let forms = std::iter::from_fn(|| reader.read().ok());
    forms.flat_map(defined_in).filter(wanted).map(|defined| defined.name.to_owned()).collect()
}
