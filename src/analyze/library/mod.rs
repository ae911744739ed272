//! Finds the macros, functions, constants and structures that the files of a run define.
//!
//! Few runs need any, so each table is made when it is first asked for. They hold places, not
//! values, and so serve all threads.

mod outline;
mod sightings;

use std::collections::HashSet;
use std::sync::OnceLock;

pub use outline::{Namespace, declares_marking};

use crate::base::diagnostic::Diagnostic;
use crate::base::lines::contains;
use crate::base::parallel;
use crate::emacs::dialect::Dialect;
use crate::lisp::{Heap, Reader, Value};
use crate::workspace::{ByFile, FileId, Source, Sources};
use outline::{MARKING_PROPERTY, Outline};
use sightings::Sightings;

/// How much of two definitions is compared, to see that they are the same.
const COMPARED_PARTS: usize = 100_000;

pub struct Library<'s> {
    pub sources: &'s Sources,
    pub dialect: &'static Dialect,
    dependencies: &'s [FileId],
    outlines: ByFile<OnceLock<Box<Outline>>>,
    /// Whether each file has the name of the property that marks a macro.
    mentions_mark: ByFile<OnceLock<bool>>,
    marks: OnceLock<Survey<Marks>>,
    sightings: OnceLock<Survey<Sightings>>,
}

#[derive(Clone, Copy)]
pub struct Definition<'a> {
    pub form: Value<'a>,
    pub file: FileId,
}

/// Why a question has no answer that can be trusted.
pub enum Obstacle {
    /// Two sources define the name differently.
    Ambiguous(String),
    /// The answer may be in a file that cannot be read.
    Unreadable(String),
}

/// How a macro comes to be expanded.
#[derive(PartialEq)]
pub enum Mark {
    None,
    /// Some definition of it has `(declare (autoload-macro expand))`.
    Declaration,
    Property,
    /// It is named in code that may mark it when it is run.
    Conditional,
}

#[derive(Default)]
struct Marks {
    by_declaration: HashSet<String>,
    by_property: HashSet<String>,
    conditional: HashSet<String>,
}

/// What a look at every file found.
struct Survey<T> {
    found: T,
    first_unreadable: Option<Diagnostic>,
}

impl<T> Survey<T> {
    /// Finding nothing proves nothing, unless every file was read.
    fn require_complete(&self) -> Result<(), Obstacle> {
        let Some(error) = &self.first_unreadable else { return Ok(()) };
        let file = error.file.display();
        Err(Obstacle::Unreadable(format!("{file} may bear on it, but {}", error.message)))
    }
}

impl Obstacle {
    pub fn into_reason(self) -> String {
        let (Obstacle::Ambiguous(reason) | Obstacle::Unreadable(reason)) = self;
        reason
    }
}

impl<'s> Library<'s> {
    /// `dependencies` are those of the `sources` that are only there to be looked up, in order.
    pub fn new(
        sources: &'s Sources,
        dependencies: &'s [FileId],
        dialect: &'static Dialect,
    ) -> Self {
        let (marks, sightings) = (OnceLock::new(), OnceLock::new());
        Library {
            sources,
            dialect,
            dependencies,
            outlines: sources.table(),
            mentions_mark: sources.table(),
            marks,
            sightings,
        }
    }

    /// Notes whether a file that is in memory anyway may mark a macro.
    pub(super) fn search_for_marks(&self, file: FileId, source: &Source) {
        if self.dialect.expands_marked_macros {
            self.mentions_mark[file].get_or_init(|| contains(&source.text, MARKING_PROPERTY));
        }
    }

    /// Searches the other files in parallel, so that [`mark`](Self::mark) has few left to read.
    pub(super) fn search_all_for_marks(&self) {
        if self.marks.get().is_none() {
            let unread: Vec<_> = self
                .sources
                .all()
                .filter(|&file| self.mentions_mark[file].get().is_none())
                .collect();
            parallel::map(&unread, parallel::FEW_FILES, |&file| {
                self.sources.with_text(file, |source| self.search_for_marks(file, source)).is_ok()
            });
        }
    }

    pub fn mark(&self, name: &str) -> Result<Mark, Obstacle> {
        let marks = self.marks.get_or_init(|| self.collect_marks());
        if marks.found.by_property.contains(name) {
            Ok(Mark::Property)
        } else if marks.found.by_declaration.contains(name) {
            Ok(Mark::Declaration)
        } else if marks.found.conditional.contains(name) {
            Ok(Mark::Conditional)
        } else {
            marks.require_complete().map(|()| Mark::None)
        }
    }

    pub fn is_changed_on_load(&self, name: &str, file: FileId) -> bool {
        self.outline(file).is_some_and(|outline| outline.touched.contains(name))
    }

    /// The definition in the first of `preferred` that has one, or else the only one there is.
    pub fn find(
        &self,
        namespace: Namespace,
        name: &str,
        preferred: &[FileId],
        heap: Heap<'s>,
    ) -> Result<Option<Definition<'s>>, Obstacle> {
        let find_in = |file: FileId| self.find_in(file, namespace, name, heap);
        if let Some(found) = preferred.iter().copied().find_map(find_in) {
            return Ok(Some(found));
        }
        let sightings = self.sightings.get_or_init(|| self.collect_sightings());
        let mut found = sightings.found.files(name).filter_map(find_in);
        let Some(first) = found.next() else {
            return sightings.require_complete().map(|()| None);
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
                Err(Obstacle::Ambiguous(format!(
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
    ) -> Option<Definition<'s>> {
        let outline = self.outline(file)?;
        let offset = outline.offset_of(namespace, name)?;
        let text = &self.sources.text(file).ok()?.text;
        let mut reader = Reader::new(heap, text).with_shorthands(outline.shorthands.clone());
        Some(Definition { form: reader.read_at(offset).ok()?, file })
    }

    /// A file that cannot be read has none. The surveys report that.
    fn outline(&self, file: FileId) -> Option<&Outline> {
        let text = &self.sources.text(file).ok()?.text;
        Some(self.outlines[file].get_or_init(|| Box::new(Outline::of(text, self.dialect))))
    }

    /// Goes through `files` on this thread. Others may be waiting for the result, and so could
    /// not help.
    fn survey<T: Default>(
        &self,
        files: impl Iterator<Item = FileId>,
        visit: impl Fn(&mut T, FileId, &[u8]),
    ) -> Survey<T> {
        let mut survey = Survey { found: T::default(), first_unreadable: None };
        for file in files {
            let visited =
                self.sources.with_text(file, |source| visit(&mut survey.found, file, &source.text));
            if let Err(error) = visited {
                survey.first_unreadable.get_or_insert(error);
            }
        }
        survey
    }

    fn collect_marks(&self) -> Survey<Marks> {
        let files =
            self.sources.all().filter(|&file| self.mentions_mark[file].get() != Some(&false));
        self.survey(files, |marks: &mut Marks, file, text| {
            if !contains(text, MARKING_PROPERTY) {
                return;
            }
            let Some(outline) = self.outline(file) else { return };
            marks.by_declaration.extend(outline.marked_by_declaration.iter().cloned());
            marks.by_property.extend(outline.marked_by_property.iter().cloned());
            marks.conditional.extend(outline.marked_conditionally.iter().cloned());
            for alias in &outline.aliases {
                let all = [&marks.by_declaration, &marks.by_property, &marks.conditional];
                if all.iter().any(|names| names.contains(&alias.target)) {
                    marks.by_property.insert(alias.name.clone());
                }
            }
        })
    }

    fn collect_sightings(&self) -> Survey<Sightings> {
        self.survey(self.sources.all(), |sightings: &mut Sightings, file, text| {
            sightings.add(file, text, self.dialect);
        })
    }
}
