//! What the rules look things up in.

use std::collections::{HashMap, HashSet};

use std::sync::LazyLock;

use memchr::memmem;

use crate::analyze::definitions::{Definitions, Sighting};
use crate::analyze::extract::{Entry, Job};
use crate::analyze::scan::locals;
use crate::base::diagnostic::Problem;
use crate::base::lines::line_start;
use crate::commands::project::{self, Item};
use crate::emit::assemble::assemble;
use crate::lisp::{Heap, Printer, Reader, Value, ends_symbol};
use crate::options::Options;
use crate::workspace::source;

/// What is noted of a file while its text is at hand.
#[derive(Default)]
pub struct Inspection {
    pub sightings: Vec<Sighting>,
    pub problems: Vec<Problem>,
}

pub type Unit = project::Unit<Inspection>;

/// The autoloads and libraries of all units, each with the number of its unit.
pub struct Everything<'u> {
    pub units: &'u [Unit],
    items: HashMap<&'u str, Vec<(usize, &'u Item)>>,
    /// With the number of each file.
    pub libraries: HashMap<String, Vec<(usize, usize)>>,
}

impl<'u> Everything<'u> {
    pub fn new(units: &'u [Unit]) -> Self {
        let mut everything = Everything { units, items: HashMap::new(), libraries: HashMap::new() };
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
                    .entry(unit.library_path(file))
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
    pub unit: &'a Unit,
    pub number: usize,
    pub everything: &'a Everything<'a>,
    /// By file.
    pub problems: Vec<Vec<Problem>>,
    definitions: Option<Definitions>,
    texts: HashMap<usize, &'a [u8]>,
    required: HashMap<usize, HashSet<usize>>,
}

impl<'a> Checker<'a> {
    pub fn new(
        heap: Heap<'a>,
        unit: &'a Unit,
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
            texts: HashMap::new(),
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
        let unit = self.unit;
        static OPTIONS: LazyLock<Options> = LazyLock::new(Options::default);
        let job = Job {
            options: &OPTIONS,
            dialect: unit.dialect,
            main: &unit.main,
            dependencies: &[],
            excluded: &[],
        };
        let mut statements = Vec::new();
        for (_, page) in assemble(&unit.files, &unit.extracted, &job).pages {
            for part in page.parts.iter().filter(|part| !unit.is_out_of_reach(part.number)) {
                let (file, section, is_in_main_output) = (part.number, part.section, page.is_main);
                // Text that does not read has been reported already.
                let _ = section.read_back(
                    self.heap,
                    |_| true,
                    |entry, form| {
                        statements.push(Statement {
                            form,
                            file,
                            entry,
                            text: &section.text[entry.start..entry.end],
                            is_in_main_output,
                        });
                    },
                );
            }
        }
        statements
    }

    pub fn text(&mut self, file: usize) -> &'a [u8] {
        let read = || {
            source::with_text(&self.unit.files[file], |source| {
                &*self.heap.0.alloc_slice_copy(&source.unwrap_or_default().text)
            })
        };
        self.texts.entry(file).or_insert_with(read)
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
        let by_file = self.unit.inspected.iter().map(|file| &file.sightings);
        let places = self.definitions.get_or_insert_with(|| Definitions::new(by_file)).places(name);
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
                source::with_text(&self.unit.files[file], |source| {
                    let source = source.unwrap_or_default();
                    let required = loaded_names(&source.text).filter_map(|name| self.library(name));
                    pending.extend(required.filter(|&file| reached.insert(file)));
                });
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
