//! The work on each file: scan it, expand what its cookies mark, and print that.

mod file;
mod section;

use std::cell::Cell;
use std::sync::Arc;
use std::time::SystemTime;

use bumpalo::Bump;

pub use file::undecodable;
pub use section::{Entry, Section};

use crate::analyze::eval::{Evaluator, Library};
use crate::base::diagnostic::Diagnostic;
use crate::base::parallel;
use crate::emacs::dialect::{Dialect, Major};
use crate::lisp::Heap;
use crate::options::Options;
use crate::workspace::discover::{self, Place, SourceFile};
use crate::workspace::source;

/// What is the same for all the files of one main output.
pub struct Job<'j> {
    pub options: &'j Options,
    pub dialect: &'static Dialect,
    pub main: &'j Place,
    /// The files on `--load-path`.
    pub dependencies: &'j [SourceFile],
    pub excluded: &'j [Place],
}

/// What one file adds to the outputs.
#[derive(Default)]
pub struct Extracted {
    pub load_name: String,
    pub sections: Vec<Section>,
    pub diagnostics: Vec<Diagnostic>,
    pub modified: Option<SystemTime>,
    /// Of the text, if the layout wants it.
    pub checksum: Option<String>,
    /// Where `no-update-autoloads` is set.
    pub skipped_at: Option<usize>,
    /// The cookies whose definers only recent versions of Emacs know.
    pub recent_definers: Vec<(Entry, Major)>,
    /// Heads of copied forms, which another file may turn out to mark for expansion.
    may_be_marked: Vec<String>,
    needs_parent_structure: bool,
    mentions_marking: bool,
}

thread_local! {
    static ARENA: Cell<Bump> = Cell::default();
}

/// Extracts from all `files`. `inspect` sees each text while it is at hand.
pub fn all<T: Send + Default>(
    files: &[SourceFile],
    job: &Job,
    inspect: impl Fn(&[u8], Heap) -> T + Sync,
) -> (Vec<Extracted>, Vec<T>) {
    let prefixes = discover::load_prefixes(files, crate::base::paths::parent(&job.main.absolute));
    let named: Vec<_> = files.iter().zip(&prefixes).collect();
    let results = parallel::map(&named, parallel::FEW_FILES, |&(file, prefix)| {
        let mut arena = ARENA.take();
        let result = source::with_text(file, |source| match source {
            Ok(source) => {
                let heap = Heap(&arena);
                (
                    file::extract(file, prefix, (&source, &source.text), job, heap, None),
                    inspect(&source.text, heap),
                )
            }
            Err(problem) => {
                let diagnostics = vec![problem.in_file(&file.path)];
                (Extracted { diagnostics, ..Extracted::default() }, T::default())
            }
        });
        arena.reset();
        ARENA.set(arena);
        result
    });
    let (mut extracted, inspected): (Vec<_>, Vec<_>) = results.into_iter().unzip();
    let may_find_marks =
        !job.dependencies.is_empty() || extracted.iter().any(|file| file.mentions_marking);
    if extracted
        .iter()
        .any(|file| file.needs_parent_structure || may_find_marks && !file.may_be_marked.is_empty())
    {
        again_with_evaluator(files, &prefixes, job, &mut extracted);
    }
    (extracted, inspected)
}

/// Redoes the files that need definitions from other files.
fn again_with_evaluator(
    files: &[SourceFile],
    prefixes: &[Arc<str>],
    job: &Job,
    extracted: &mut [Extracted],
) {
    let library = [files, job.dependencies].concat();
    let mentions: Vec<_> = extracted.iter().map(|file| file.mentions_marking).collect();

    let arena = Bump::new();
    let heap = Heap(&arena);
    let mut evaluator = Evaluator::new(heap, Library::new(heap, &library, &mentions, job.dialect));
    for (index, done) in extracted.iter_mut().enumerate() {
        evaluator.enter_file(index);
        if done.needs_parent_structure
            || done.may_be_marked.iter().any(|head| evaluator.may_be_marked(head))
        {
            source::with_text(&files[index], |source| {
                let Ok(source) = source else { return };
                let source = (&source, &*arena.alloc_slice_copy(&source.text));
                *done = file::extract(
                    &files[index],
                    &prefixes[index],
                    source,
                    job,
                    heap,
                    Some(&mut evaluator),
                );
            });
        }
    }
}
