//! Groups the printed sections of all files by the output that they go to.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;
use std::time::SystemTime;

use bumpalo::Bump;

use super::{SortKey, layout};
use crate::base::paths;
use crate::lisp::{Heap, Printer, Reader, Value};
use crate::model::Destination;
use crate::options::Options;
use crate::workspace::{FileId, ResolvedPath, SourceFile, Sources};

/// The sections of one source, ready for their pages.
pub struct PrintedFile {
    pub id: FileId,
    pub load_name: String,
    pub sections: Vec<PrintedSection>,
    pub modified: Option<SystemTime>,
    /// Whether the file is an output itself, of this command or of another.
    pub is_output: bool,
}

pub struct PrintedSection {
    /// The secondary output that it goes to, or `None` for the main output.
    pub destination: Option<Destination>,
    pub bytes: Vec<u8>,
}

/// All that goes into one output file.
pub struct Page<'p> {
    pub place: &'p ResolvedPath,
    pub is_main: bool,
    pub options: &'p Options,
    pub parts: Vec<Part<'p>>,
    /// The sources that add nothing to this page.
    pub sources_without_autoloads: Vec<&'p SourceFile>,
    /// The Lisp that puts the sources' directories on `load-path`.
    pub load_path_forms: Option<String>,
}

pub struct Part<'p> {
    pub sort_key: SortKey<'p>,
    pub section: &'p PrintedSection,
}

pub struct Pages<'p> {
    pub main: Page<'p>,
    pub secondary: Vec<Page<'p>>,
    /// The files that are not themselves outputs, from an earlier run.
    pub inputs: Vec<&'p PrintedFile>,
    /// The directories that get a secondary output of each name.
    secondary_by_name: HashMap<String, HashSet<&'p Path>>,
}

impl<'p> Pages<'p> {
    pub fn new(
        files: &'p [PrintedFile],
        sources: &'p Sources,
        main: &'p ResolvedPath,
        options: &'p Options,
    ) -> Self {
        let mut main = Page::new(main, true, options);
        let mut secondary = BTreeMap::new();
        for file in files {
            for section in &file.sections {
                let page = match &section.destination {
                    None => &mut main,
                    Some(Destination { place, .. }) => secondary
                        .entry(&place.absolute)
                        .or_insert_with(|| Page::new(place, false, options)),
                };
                let sort_key =
                    SortKey { id: file.id, file: &sources[file.id], load_name: &file.load_name };
                page.parts.push(Part { sort_key, section });
            }
        }

        let layout = layout(options.emacs.dialect());
        for page in secondary.values_mut().chain([&mut main]) {
            page.parts.sort_by(|a, b| layout.order(&a.sort_key, &b.sort_key));
        }
        let mut secondary_by_name: HashMap<_, HashSet<_>> = HashMap::new();
        for page in secondary.values() {
            secondary_by_name
                .entry(page.file_name())
                .or_default()
                .insert(paths::parent(&page.place.absolute));
        }
        let secondary = secondary.into_values().collect();
        let mut pages = Pages { main, secondary, inputs: Vec::new(), secondary_by_name };
        pages.inputs = files.iter().filter(|file| !pages.writes(&sources[file.id])).collect();
        let adds_nothing = |file: &&&PrintedFile| {
            file.sections.iter().all(|section| section.destination.is_some())
        };
        pages.main.sources_without_autoloads =
            pages.inputs.iter().filter(adds_nothing).map(|file| &sources[file.id]).collect();
        pages
    }

    /// Whether `file` is one of the secondary outputs.
    pub fn writes(&self, file: &SourceFile) -> bool {
        let directories = self.secondary_by_name.get(&file.name);
        directories.is_some_and(|directories| directories.contains(&*file.directory.absolute))
    }

    /// The main page, and then the others.
    pub fn all(&self) -> Vec<&Page<'p>> {
        [&self.main].into_iter().chain(&self.secondary).collect()
    }
}

impl<'p> Page<'p> {
    fn new(place: &'p ResolvedPath, is_main: bool, options: &'p Options) -> Self {
        Page {
            place,
            is_main,
            options,
            parts: Vec::new(),
            sources_without_autoloads: Vec::new(),
            load_path_forms: None,
        }
    }

    pub(super) fn file_name(&self) -> String {
        paths::file_name(&self.place.absolute)
    }

    pub fn directory(&self) -> &Path {
        paths::parent(&self.place.absolute)
    }

    /// The printed name that the page provides, if it provides one.
    pub(super) fn feature(&self) -> Option<String> {
        (self.options.provide || !self.is_main).then(|| feature_of(&self.file_name()))
    }

    /// The sections, between `head` and `tail`.
    pub(super) fn framed(&self, head: &[u8], tail: &[u8]) -> Vec<u8> {
        let sections = self.parts.iter().map(|part| &part.section.bytes[..]);
        [head].into_iter().chain(sections).chain([tail]).collect::<Vec<_>>().concat()
    }
}

/// The printed feature of a file. Emacs writes the name as it is, which is right if it reads back.
pub(super) fn feature_of(file_name: &str) -> String {
    let (name, arena) = (paths::stem(file_name), Bump::new());
    if Reader::new(Heap(&arena), name.as_bytes()).read().is_ok_and(|read| read.is(name)) {
        return name.to_owned();
    }
    Printer::DEFAULT.to_text(Value::Symbol(name)).unwrap_or_default()
}
