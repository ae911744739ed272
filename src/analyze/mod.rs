//! Works out what the text of a source adds to the autoloads.
//!
//! `scan` finds the cookies and reads their forms, and `expand` rewrites each. Where a form needs a
//! definition from elsewhere, `library` finds it and, if it is a marked macro, `eval` runs it.

mod cookie_lines;
pub mod docstring;
mod eval;
pub mod expand;
mod file;
pub mod library;
pub mod scan;

use std::cell::Cell;
use std::path::Path;

use bumpalo::Bump;

use crate::base::diagnostic::Diagnostic;
use crate::base::parallel;
use crate::emacs::dialect::Dialect;
use crate::lisp::Heap;
use crate::model::FileAutoloads;
use crate::workspace::{FileId, Source};
use library::SymbolIndex;

/// The settings for analysing all the files of one main output.
#[derive(Clone, Copy)]
pub struct Analyzer<'s> {
    pub library: &'s SymbolIndex<'s>,
    pub dialect: &'static Dialect,
    /// The absolute path of the main output.
    pub main: &'s Path,
    pub wants_prefixes: bool,
    pub wants_versions: bool,
    /// Whether function bodies are read too. An autoload needs none, but one may be unreadable.
    pub reads_bodies: bool,
}

thread_local! {
    static ARENA: Cell<Bump> = Cell::default();
}

impl Analyzer<'_> {
    /// Analyses `files` in parallel, and gives what `summarize` makes of each.
    ///
    /// A model's values cannot leave their thread, so they are freed as soon as it has seen them.
    pub fn each<T: Send>(
        &self,
        files: &[FileId],
        summarize: impl Fn(FileAutoloads, &Source) -> T + Sync,
    ) -> Vec<Result<T, Diagnostic>> {
        // To expand a marked macro, all files must have been searched for marks. So the few files
        // that ask for one are put off until the rest have been read, and none of those is read twice.
        let mut results = parallel::map(files, parallel::FEW_FILES, |&file| {
            self.with_heap(file, |source, heap| {
                self.library.search_for_marks(file, source);
                let is_put_off = &*heap.0.alloc(Cell::new(false));
                let autoloads = file::analyze(*self, file, source, heap, Some(is_put_off));
                (!is_put_off.get()).then(|| summarize(autoloads, source))
            })
            .transpose()
        });
        let put_off: Vec<_> = (0..files.len()).filter(|&index| results[index].is_none()).collect();
        let later = parallel::map(&put_off, parallel::FEW_FILES, |&index| {
            let file = files[index];
            self.with_heap(file, |source, heap| {
                summarize(file::analyze(*self, file, source, heap, None), source)
            })
        });
        for (index, result) in put_off.into_iter().zip(later) {
            results[index] = Some(result);
        }
        results.into_iter().flatten().collect()
    }

    /// Calls `work` with the text of `file` and an empty heap, which the next file reuses.
    fn with_heap<T>(
        &self,
        file: FileId,
        work: impl for<'a> FnOnce(&'a Source, Heap<'a>) -> T,
    ) -> Result<T, Diagnostic> {
        let mut arena = ARENA.take();
        let result = self.library.sources.with_text(file, |source| work(source, Heap(&arena)));
        arena.reset();
        ARENA.set(arena);
        result
    }
}

#[cfg(test)]
mod tests;
