//! Finds the macros, functions, constants and structures that the files of a run define.
//!
//! Few runs need any, so each table is made when it is first asked for. They hold places, not
//! values, and so serve all threads.

mod candidates;
mod outline;

use std::sync::OnceLock;

use foldhash::{HashMap, HashMapExt};

pub use outline::{Namespace, declares_marking};

use crate::base::lines::contains;
use crate::base::parallel;
use crate::emacs::dialect::Dialect;
use crate::lisp::{Heap, Reader, Value};
use crate::workspace::{ByFile, FileId, Source, Sources};
use outline::{MARKING_PROPERTY, Outline};

/// How much of two definitions is compared, to see that they are the same.
const COMPARED_PARTS: usize = 100_000;

pub struct SymbolIndex<'s> {
    pub sources: &'s Sources,
    pub dialect: &'static Dialect,
    dependencies: &'s [FileId],
    outlines: ByFile<OnceLock<Box<Outline>>>,
    /// Finds the files that mention marking, and from them the mark of each name.
    marks: FileSearch<bool, HashMap<String, Mark>>,
    /// Finds the hashes of the names that each file may define, and sorts them into one list.
    candidates: FileSearch<Vec<u64>, Vec<(u64, FileId)>>,
}

#[derive(Clone, Copy)]
pub struct SourceDefinition<'a> {
    pub form: Value<'a>,
    pub file: FileId,
}

/// Why the result of looking up a name cannot be trusted.
pub enum LookupError {
    /// Two sources define the name differently.
    Ambiguous(String),
    /// The answer may be in a file that cannot be read.
    Unreadable(String),
}

/// How a macro is marked for expansion. If it is marked in several ways, the last of these counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    None,
    /// It is named in code that may mark it when it is run.
    Conditional,
    /// Some definition of it has `(declare (autoload-macro expand))`.
    Declaration,
    /// A `put` or the like marks it, or it is an alias of a marked macro.
    Property,
}

/// A search through all files, which gives a `Part` for each and merges those into a `Table`.
struct FileSearch<Part, Table> {
    parts: ByFile<OnceLock<Result<Part, String>>>,
    table: OnceLock<(Table, Option<String>)>,
}

impl<Part: Send + Sync, Table: Send + Sync> FileSearch<Part, Table> {
    fn new(sources: &Sources) -> Self {
        FileSearch { parts: sources.table(), table: OnceLock::new() }
    }

    /// Gives the table, and why it may be incomplete. Threads that ask at once share the work.
    fn run(
        &self,
        sources: &Sources,
        search: impl Fn(&[u8]) -> Part + Sync,
        merge: impl FnOnce(Vec<(FileId, &Part)>) -> Table,
    ) -> &(Table, Option<String>) {
        if let Some(table) = self.table.get() {
            return table;
        }
        let read = |file| {
            sources.with_text(file, |source| search(&source.text)).map_err(|error| {
                format!("{} may bear on it, but {}", error.file.display(), error.message)
            })
        };
        // No lock may be held here: while this thread waits, it can take up another file that asks.
        let parts = parallel::map(&Vec::from_iter(sources.all()), parallel::FEW_FILES, |&file| {
            self.parts[file].get_or_init(|| read(file)).as_ref().map(|part| (file, part))
        });
        let unreadable = parts.iter().find_map(|part| part.err()).cloned();
        self.table.get_or_init(|| (merge(parts.into_iter().flatten().collect()), unreadable))
    }
}

impl<'s> SymbolIndex<'s> {
    /// `dependencies` are those of the `sources` that are only there to be looked up, in order.
    pub fn new(
        sources: &'s Sources,
        dependencies: &'s [FileId],
        dialect: &'static Dialect,
    ) -> Self {
        let (marks, candidates) = (FileSearch::new(sources), FileSearch::new(sources));
        SymbolIndex { sources, dialect, dependencies, outlines: sources.table(), marks, candidates }
    }

    /// Searches a file that is in memory anyway, so that [`mark`](Self::mark) need not read it.
    pub(super) fn search_for_marks(&self, file: FileId, source: &Source) {
        if self.dialect.expands_marked_macros {
            self.marks.parts[file].get_or_init(|| Ok(contains(&source.text, MARKING_PROPERTY)));
        }
    }

    /// Fails if a file could not be read, since the mark may be in that file.
    pub fn mark(&self, name: &str) -> Result<Mark, String> {
        let search = |text: &[u8]| contains(text, MARKING_PROPERTY);
        let (marks, unreadable) =
            self.marks.run(self.sources, search, |files| self.marks_in(files));
        match marks.get(name) {
            Some(&mark) => Ok(mark),
            None => unreadable.clone().map_or(Ok(Mark::None), Err),
        }
    }

    pub fn is_changed_on_load(&self, name: &str, file: FileId) -> bool {
        self.outline(file).is_some_and(|outline| outline.mentioned_on_load.contains(name))
    }

    /// The definition in the first of `preferred` that has one, or else the only one there is.
    pub fn find(
        &self,
        namespace: Namespace,
        name: &str,
        preferred: &[FileId],
        heap: Heap<'s>,
    ) -> Result<Option<SourceDefinition<'s>>, LookupError> {
        let find_in = |file: FileId| self.find_in(file, namespace, name, heap);
        if let Some(found) = preferred.iter().copied().find_map(find_in) {
            return Ok(Some(found));
        }
        let (files, unreadable) = self.candidates(name);
        let mut found = files.filter_map(find_in);
        let Some(first) = found.next() else {
            // The name may be in a file that could not be read.
            return unreadable.clone().map(LookupError::Unreadable).map_or(Ok(None), Err);
        };
        // Among dependencies the first one wins, as it does on `load-path`.
        let mut rivals =
            found.filter(|other| self.dependencies.binary_search(&other.file).is_err());
        match rivals
            .find(|other| other.form.is_equal(first.form, &mut { COMPARED_PARTS }) != Ok(true))
        {
            Some(other) => {
                let [first, second] =
                    [first.file, other.file].map(|file| self.sources[file].path.display());
                Err(LookupError::Ambiguous(format!(
                    "`{name}` is defined in both {first} and {second}"
                )))
            }
            None => Ok(Some(first)),
        }
    }

    fn find_in(
        &self,
        file: FileId,
        namespace: Namespace,
        name: &str,
        heap: Heap<'s>,
    ) -> Option<SourceDefinition<'s>> {
        let outline = self.outline(file)?;
        let offset = outline.offset_of(namespace, name)?;
        let text = &self.sources.text(file).ok()?.text;
        let mut reader = Reader::new(heap, text).with_shorthands(outline.shorthands.clone());
        Some(SourceDefinition { form: reader.read_at(offset).ok()?, file })
    }

    /// A file that cannot be read has no outline. The searches report that.
    fn outline(&self, file: FileId) -> Option<&Outline> {
        let text = &self.sources.text(file).ok()?.text;
        Some(self.outlines[file].get_or_init(|| Box::new(Outline::of(text, self.dialect))))
    }

    /// The files that may define `name`, in order, and why there may be others.
    fn candidates(&self, name: &str) -> (impl Iterator<Item = FileId>, &Option<String>) {
        let search = |text: &[u8]| candidates::defined_names(text, self.dialect);
        let (index, unreadable) = self.candidates.run(self.sources, search, |files| {
            let pairs = files
                .into_iter()
                .flat_map(|(file, hashes)| hashes.iter().map(move |&hash| (hash, file)));
            let mut index = Vec::from_iter(pairs);
            index.sort_unstable();
            index.dedup();
            index
        });
        let hash = candidates::hash(name.as_bytes());
        let rest = &index[index.partition_point(|&(other, _)| other < hash)..];
        (rest.iter().map_while(move |&(other, file)| (other == hash).then_some(file)), unreadable)
    }

    fn marks_in(&self, files: Vec<(FileId, &bool)>) -> HashMap<String, Mark> {
        let mut marks = HashMap::new();
        let marking = files.into_iter().filter(|&(_, &mentions_marking)| mentions_marking);
        for outline in marking.filter_map(|(file, _)| self.outline(file)) {
            for (name, mark) in &outline.marks {
                let known = marks.entry(name.clone()).or_insert(Mark::None);
                *known = Mark::max(*known, *mark);
            }
            for (alias, target) in &outline.aliases {
                if marks.contains_key(target) {
                    marks.insert(alias.clone(), Mark::Property);
                }
            }
        }
        marks
    }
}
