//! The files of one run, each known by a number, and the one way to their text.

use std::ops::{Index, IndexMut};
use std::sync::OnceLock;

use super::{Source, SourceFile, source};
use crate::base::diagnostic::Diagnostic;

/// Files that were found earlier have smaller numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(usize);

/// One value for each file of a run.
pub struct ByFile<T>(Vec<T>);

impl<T> Index<FileId> for ByFile<T> {
    type Output = T;

    fn index(&self, file: FileId) -> &T {
        &self.0[file.0]
    }
}

impl<T> IndexMut<FileId> for ByFile<T> {
    fn index_mut(&mut self, file: FileId) -> &mut T {
        &mut self.0[file.0]
    }
}

#[derive(Default)]
pub struct Sources {
    files: Vec<SourceFile>,
    kept: Vec<OnceLock<Box<Result<Source<'static>, Diagnostic>>>>,
}

impl Index<FileId> for Sources {
    type Output = SourceFile;

    fn index(&self, file: FileId) -> &SourceFile {
        &self.files[file.0]
    }
}

impl Sources {
    pub fn add(&mut self, files: Vec<SourceFile>) -> Vec<FileId> {
        let first = self.files.len();
        self.files.extend(files);
        self.kept.resize_with(self.files.len(), OnceLock::new);
        (first..self.files.len()).map(FileId).collect()
    }

    pub fn all(&self) -> impl Iterator<Item = FileId> + use<> {
        (0..self.files.len()).map(FileId)
    }

    /// A table with the default value for each file.
    pub fn table<T: Default>(&self) -> ByFile<T> {
        ByFile(self.all().map(|_| T::default()).collect())
    }

    /// The text of `file`. It is read once, and then kept for the rest of the run.
    pub fn text(&self, file: FileId) -> Result<&Source<'static>, Diagnostic> {
        let read = || Box::new(source::with_text(&self[file], |source| source.to_kept()));
        self.kept[file.0].get_or_init(read).as_ref().as_ref().map_err(Diagnostic::clone)
    }

    /// Calls `work` with the text of `file`, without keeping it. This is the way to go through
    /// many files: each is read into memory that the one before has left in the cache.
    pub fn with_text<R>(
        &self,
        file: FileId,
        work: impl FnOnce(&Source) -> R,
    ) -> Result<R, Diagnostic> {
        if self.kept[file.0].get().is_some() {
            self.text(file).map(work)
        } else {
            source::with_text(&self[file], work)
        }
    }
}
