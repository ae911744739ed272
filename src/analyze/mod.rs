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
use library::Library;

/// What is the same for all the files of one main output.
#[derive(Clone, Copy)]
pub struct Analyzer<'s> {
    pub library: &'s Library<'s>,
    pub dialect: &'static Dialect,
    /// The absolute path of the main output.
    pub main: &'s Path,
    pub wants_prefixes: bool,
    pub wants_versions: bool,
    /// An autoload needs only the head of a function, but a body that does not read is a fault too.
    pub reads_bodies: bool,
}

thread_local! {
    static ARENA: Cell<Bump> = Cell::default();
}

impl<'s> Analyzer<'s> {
    /// Analyses one file, with all its values in `heap`.
    pub fn file<'a>(&self, file: FileId, source: &'a Source, heap: Heap<'a>) -> FileAutoloads<'a>
    where
        's: 'a,
    {
        file::analyze(*self, file, source, heap)
    }

    /// Analyses `files` in parallel, and gives what `digest` makes of each.
    ///
    /// A model's values cannot leave their thread, so they are freed as soon as it has seen them.
    pub fn each<T: Send>(
        &self,
        files: &[FileId],
        digest: impl Fn(FileAutoloads, &Source) -> T + Sync,
    ) -> Vec<Result<T, Diagnostic>> {
        parallel::map(files, parallel::FEW_FILES, |&file| {
            let mut arena = ARENA.take();
            let digested = self
                .library
                .sources
                .with_text(file, |source| digest(self.file(file, source, Heap(&arena)), source));
            arena.reset();
            ARENA.set(arena);
            digested
        })
    }
}

#[cfg(test)]
mod tests;
