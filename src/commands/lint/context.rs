//! What the rules look things up in.

use std::collections::{HashMap, HashSet};

use memchr::memmem;

use super::unit::{Entry, Item, Unit};
use crate::analyze::library::Library;
use crate::analyze::scan::locals;
use crate::base::diagnostic::Problem;
use crate::base::lines::line_start;
use crate::emit::{self, Rank};
use crate::lisp::{Heap, Printer, Reader, Value, ends_symbol};

/// The autoloads and libraries of all units, each with the number of its unit.
pub struct Everything<'u> {
    pub library: &'u Library<'u>,
    pub units: &'u [Unit<'u>],
    items: HashMap<&'u str, Vec<(usize, &'u Item)>>,
    /// With the number of each file.
    pub libraries: HashMap<String, Vec<(usize, usize)>>,
}

impl<'u> Everything<'u> {
    pub fn new(library: &'u Library<'u>, units: &'u [Unit<'u>]) -> Self {
        let mut everything =
            Everything { library, units, items: HashMap::new(), libraries: HashMap::new() };
        for (number, unit) in units.iter().enumerate() {
            for item in unit.items.iter().filter(|item| !unit.is_out_of_reach(item.file)) {
                let same_name = everything.items.entry(&item.name).or_default();
                // Repeats in one file tell nothing new.
                let is_repeat = |&(unit, last): &(usize, &Item)| {
                    (unit, last.file, last.kind, last.is_in_main_output)
                        == (number, item.file, item.kind, item.is_in_main_output)
                };
                if !same_name.iter().rev().take(2).any(is_repeat) {
                    same_name.push((number, item));
                }
            }
            for file in 0..unit.files.len() {
                everything
                    .libraries
                    .entry(unit.files[file].library_path())
                    .or_default()
                    .push((number, file));
            }
        }
        everything
    }

    pub fn items(&self, name: &str) -> impl Iterator<Item = (usize, &'u Item)> + use<'u, '_> {
        self.items.get(name).into_iter().flatten().copied()
    }
}

/// One top-level form of an autoloads file.
#[derive(Clone, Copy)]
pub struct Statement<'a> {
    pub form: Value<'a>,
    pub file: usize,
    pub entry: Entry,
    /// The text that its cookie gave, which may hold more or less than the form.
    pub text: &'a [u8],
    pub is_in_main_output: bool,
}

pub struct Checker<'a> {
    pub heap: Heap<'a>,
    pub unit: &'a Unit<'a>,
    pub number: usize,
    pub everything: &'a Everything<'a>,
    /// By file.
    pub problems: Vec<Vec<Problem>>,
    definitions: Option<HashMap<&'a [u8], Vec<(usize, usize)>>>,
    required: HashMap<usize, HashSet<usize>>,
}

impl<'a> Checker<'a> {
    pub fn new(
        heap: Heap<'a>,
        unit: &'a Unit<'a>,
        number: usize,
        everything: &'a Everything<'a>,
    ) -> Self {
        let problems = vec![Vec::new(); unit.files.len()];
        Checker {
            heap,
            unit,
            number,
            everything,
            problems,
            definitions: None,
            required: HashMap::new(),
        }
    }

    pub fn report(&mut self, file: usize, problem: Problem) {
        self.problems[file].push(problem);
    }

    pub fn printer(&self) -> Printer {
        Printer::new(self.unit.dialect.print_style).escaping_controls()
    }

    pub fn load_name(&self, file: usize) -> Value<'a> {
        self.heap.string(&self.unit.extracted[file].load_name)
    }

    /// The forms of the unit's outputs, in the order in which they are loaded.
    pub fn statements(&self) -> Vec<Statement<'a>> {
        let (unit, library) = (self.unit, self.everything.library);
        let rank = |file: usize| Rank {
            id: unit.base.files[file],
            file: unit.files[file],
            load_name: &unit.extracted[file].load_name,
        };
        let has_cookies = |file: &usize| {
            let digest = &unit.extracted[*file];
            digest.first_cookie_for_main.is_some() || !digest.secondary_outputs.is_empty()
        };
        let mut files: Vec<_> = (0..unit.files.len())
            .filter(has_cookies)
            .filter(|&file| !unit.is_out_of_reach(file))
            .collect();
        files.sort_by(|&a, &b| emit::layout(unit.dialect).order(&rank(a), &rank(b)));
        let mut statements = Vec::new();
        for file in files {
            let Ok(source) = library.sources.text(rank(file).id) else { continue };
            for section in
                unit.base.analyzer(library).file(rank(file).id, source, self.heap).sections
            {
                for entry in &section.entries {
                    statements.extend(entry.forms.iter().map(|&form| Statement {
                        form,
                        file,
                        entry: Entry::of(entry, &source.text),
                        text: &source.text[entry.span.clone()],
                        is_in_main_output: section.destination.is_none(),
                    }));
                }
            }
        }
        statements.sort_by_key(|statement| !statement.is_in_main_output);
        statements
    }

    /// Nothing for a file that cannot be read, which has been reported.
    pub fn text(&self, file: usize) -> &'a [u8] {
        self.everything
            .library
            .sources
            .text(self.unit.base.files[file])
            .map_or(&[], |source| &source.text)
    }

    /// A reader for the file, set to `offset`.
    pub fn reader(&mut self, file: usize, offset: usize) -> Reader<'a> {
        let text = self.text(file);
        let mut reader = Reader::new(self.heap, text)
            .with_shorthands(locals::read(text, self.heap, self.unit.dialect).shorthands);
        reader.position = offset;
        reader
    }

    /// The forms in the unit that define `name`, each with its file.
    pub fn definitions(&mut self, name: &str) -> Vec<(usize, Value<'a>)> {
        let index = self.definitions.get_or_insert_with(|| {
            let mut index: HashMap<_, Vec<_>> = HashMap::new();
            for (file, digest) in self.unit.extracted.iter().enumerate() {
                for sighting in &digest.sightings {
                    index.entry(&*sighting.name).or_default().push((file, sighting.offset));
                }
            }
            index
        });
        let places = index.get(name.as_bytes()).into_iter().flatten().copied();
        let forms = places.take(MAX_DEFINITIONS).collect::<Vec<_>>().into_iter().filter_map(
            |(file, offset)| {
                let text = self.text(file);
                let starts_line = text.get(..offset).is_some_and(|before| {
                    before[line_start(text, offset)..].trim_ascii().is_empty()
                });
                Some((file, starts_line.then(|| self.reader(file, offset).read().ok())??))
            },
        );
        forms.collect()
    }

    /// Like `definitions`, less those of things that cannot be called.
    pub fn function_definitions(&mut self, name: &str) -> Vec<(usize, Value<'a>)> {
        const NOT_FUNCTIONS: [&str; 9] =
            ["var", "const", "custom", "group", "face", "key", "advice", "default", "widget"];
        let mut found = self.definitions(name);
        found.retain(|(_, form)| {
            !NOT_FUNCTIONS.iter().any(|word| form.head().unwrap_or_default().contains(word))
        });
        found
    }

    /// The file of this unit that `load` finds by `name`.
    pub fn library(&self, name: &str) -> Option<usize> {
        let name = name.strip_suffix(".el").or(name.strip_suffix(".elc")).unwrap_or(name);
        self.everything
            .libraries
            .get(name)?
            .iter()
            .find(|(unit, _)| *unit == self.number)
            .map(|(_, file)| *file)
    }

    /// Whether loading the file `from` may load the file `to`.
    pub fn leads_to(&mut self, from: usize, to: usize) -> bool {
        if from != to && !self.required.contains_key(&from) {
            let (mut reached, mut pending) = (HashSet::from([from]), vec![from]);
            while let Some(file) = pending.pop() {
                let required = loaded_names(self.text(file)).filter_map(|name| self.library(name));
                pending.extend(required.filter(|&file| reached.insert(file)));
            }
            self.required.insert(from, reached);
        }
        from == to || self.required[&from].contains(&to)
    }
}

/// More definitions of one name than this tell nothing new.
const MAX_DEFINITIONS: usize = 8;

/// The libraries that `text` names in a `require` or a `load`.
fn loaded_names(text: &[u8]) -> impl Iterator<Item = &str> {
    ["(require '", "(load \"", "(load-library \""].into_iter().flat_map(move |call| {
        memmem::find_iter(text, call).filter_map(move |at| {
            str::from_utf8(text[at + call.len()..].split(|&byte| ends_symbol(byte)).next()?).ok()
        })
    })
}
