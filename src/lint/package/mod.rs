//! What the rules ask about one package. Each answer is worked out when it is first needed.
//!
//! A folder of Lisp that is no package is treated as one, since it too gets one autoloads file.

mod loading;
mod names;
mod outline;
mod sieve;
mod uses;
mod ways_in;

use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, HashSet};

pub use names::{Site, Spot};
pub use outline::{Definition, LOADERS, Outline, Role};
pub use uses::Uses;
pub use ways_in::Search;

use super::neighbours::Neighbours;
use super::startup::{self, Event};
use crate::analyze::expand::hand_written_cookie;
use crate::analyze::scan::locals;
use crate::base::diagnostic::Problem;
use crate::commands::project::Unit;
use crate::emacs::dialect::Dialect;
use crate::emit::{Rank, layout};
use crate::lisp::{Heap, Printer, Value};
use crate::model::{Defined, Entry, FileAutoloads, Marked, defined_by, defined_in};
use crate::workspace::{SourceFile, Sources};
use names::Names;

pub struct LintedPackage<'a> {
    pub heap: Heap<'a>,
    pub unit: &'a Unit,
    pub dialect: &'static Dialect,
    pub neighbours: Neighbours<'a>,
    pub files: Vec<File<'a>>,
    /// The forms of the main output, in the order in which they are loaded.
    pub statements: Vec<Statement<'a>>,
    /// What the forms of any output define.
    pub defined: Vec<Autoload<'a>>,
    /// For each name that can be called, its place in `defined`.
    callable: HashMap<&'a str, usize>,
    /// By the name of their library, without a directory.
    libraries: HashMap<&'a str, Vec<usize>>,
    /// The files that each variable's value names, as far as that has been asked.
    libraries_by_variable: RefCell<HashMap<&'a str, Vec<usize>>>,
    /// The answers of [`LintedPackage::only_setter`] so far.
    only_setters: RefCell<HashMap<&'a str, Option<usize>>>,
    names: OnceCell<Names<'a>>,
    entry_files: OnceCell<Vec<usize>>,
    used_at_startup: OnceCell<HashSet<&'a str>>,
    has_unknown_dependencies: OnceCell<bool>,
    events: OnceCell<Vec<Event<'a>>>,
}

pub struct File<'a> {
    /// Its place in the package's files.
    pub number: usize,
    pub source: &'a SourceFile,
    pub text: &'a [u8],
    pub model: &'a FileAutoloads<'a>,
    /// Whether it is where package.el looks for cookies.
    pub is_scanned: bool,
    heap: Heap<'a>,
    dialect: &'static Dialect,
    outline: OnceCell<Outline<'a>>,
    loads: loading::Loads,
    shows_all_definitions: OnceCell<bool>,
}

/// One top-level form of an autoloads file.
#[derive(Clone, Copy)]
pub struct Statement<'a> {
    pub form: Value<'a>,
    pub file: usize,
    pub entry: &'a Entry<'a>,
}

#[derive(Clone, Copy)]
pub struct Autoload<'a> {
    pub defined: Defined<'a>,
    pub statement: Statement<'a>,
    pub is_in_main_output: bool,
}

impl<'a> File<'a> {
    pub fn outline(&self) -> &Outline<'a> {
        self.outline.get_or_init(|| {
            Outline::new(
                self.text,
                self.heap,
                locals::read(self.text, self.heap, self.dialect).shorthands,
            )
        })
    }

    /// What the top-level form after the one that `entry` marks defines.
    pub fn definition_after(&self, entry: &Entry) -> Option<Definition<'a>> {
        let next = self.outline().form_around(entry.span.start).end;
        self.outline().definitions_in(next..next + 1).first().copied()
    }

    /// What each of its cookies adds, to any output.
    pub fn entries(&self) -> impl Iterator<Item = &'a Entry<'a>> + use<'a> {
        self.model.sections.iter().flat_map(|section| &section.entries)
    }
}

impl<'a> LintedPackage<'a> {
    /// `analyzed` has the text and the model of each file.
    pub fn new(
        heap: Heap<'a>,
        unit: &'a Unit,
        sources: &'a Sources,
        analyzed: impl Iterator<Item = (&'a [u8], &'a FileAutoloads<'a>)>,
        neighbours: Neighbours<'a>,
    ) -> Self {
        let files = analyzed.enumerate().map(|(number, (text, model))| File {
            number,
            source: &sources[model.file],
            text,
            model,
            is_scanned: !unit.is_out_of_reach(&sources[model.file]),
            heap,
            dialect: unit.dialect,
            outline: OnceCell::new(),
            loads: Default::default(),
            shows_all_definitions: OnceCell::new(),
        });
        let mut package = LintedPackage {
            heap,
            unit,
            dialect: unit.dialect,
            neighbours,
            files: files.collect(),
            statements: Vec::new(),
            defined: Vec::new(),
            callable: HashMap::new(),
            libraries: HashMap::new(),
            libraries_by_variable: RefCell::default(),
            only_setters: RefCell::default(),
            names: OnceCell::new(),
            entry_files: OnceCell::new(),
            used_at_startup: OnceCell::new(),
            has_unknown_dependencies: OnceCell::new(),
            events: OnceCell::new(),
        };
        for file in &package.files {
            package.libraries.entry(file.source.library()).or_default().push(file.number);
        }
        let rank = |number: usize| {
            let File { source, model, .. } = package.files[number];
            Rank { id: model.file, file: source, load_name: &model.load_name }
        };
        let mut order = Vec::from_iter(0..package.files.len());
        order.sort_by(|&a, &b| layout(unit.dialect).order(&rank(a), &rank(b)));
        for file in order {
            package.add(file);
        }
        package
    }

    fn add(&mut self, number: usize) {
        let File { model, is_scanned, .. } = self.files[number];
        for section in &model.sections {
            let is_in_main_output = is_scanned && section.destination.is_none();
            for entry in &section.entries {
                for &form in &entry.forms {
                    let statement = Statement { form, file: number, entry };
                    if is_in_main_output {
                        self.statements.push(statement);
                    }
                    for defined in defined_in(form) {
                        if defined.kind.is_callable() {
                            self.callable.insert(defined.name, self.defined.len());
                        }
                        self.defined.push(Autoload { defined, statement, is_in_main_output });
                    }
                }
            }
        }
    }

    fn names(&self) -> &Names<'a> {
        self.names.get_or_init(|| Names::new(&self.files))
    }

    /// What goes wrong, or is loaded, through the forms of the main output.
    pub fn events(&self) -> &[Event<'a>] {
        self.events.get_or_init(|| startup::simulate(self, self.dialect))
    }

    /// What any output makes of the function or macro `name`.
    pub fn autoload(&self, name: &str) -> Option<&Autoload<'a>> {
        Some(&self.defined[*self.callable.get(name)?])
    }

    /// The file of this package that a call of `name` loads.
    pub fn autoloaded_from(&self, name: &str) -> Option<usize> {
        let Autoload { defined, statement, .. } = self.autoload(name)?;
        let load_name = defined.loads?;
        if load_name == self.files[statement.file].model.load_name {
            return Some(statement.file);
        }
        self.library(load_name)
    }

    /// The file of this package that `load` finds by `name`, whichever of its directories are on
    /// `load-path`.
    pub fn library(&self, name: &str) -> Option<usize> {
        let name = name.strip_suffix(".el").or(name.strip_suffix(".elc")).unwrap_or(name);
        let (directory, library) = name.rsplit_once('/').unwrap_or(("", name));
        let directory = directory.trim_start_matches(['.', '/']);
        let files = self.libraries.get(library)?.iter().map(|&file| &self.files[file]);
        let mut fitting = files.filter(|file| file.source.directory.absolute.ends_with(directory));
        let on_path = fitting.clone().find(|file| file.source.library_path() == name);
        let elsewhere = || fitting.next().filter(|_| !self.dialect.startup.libraries.has(name));
        Some(on_path.or_else(elsewhere)?.number)
    }

    /// Whether Emacs or another package has a library of this name.
    pub fn is_foreign_library(&self, name: &str) -> bool {
        let name = name.trim_suffix(".el");
        let last = name.rsplit('/').next().unwrap_or(name);
        self.library(name).is_none()
            && (self.dialect.startup.libraries.has(last)
                || self.neighbours.libraries(name).next().is_some())
    }

    /// Whether `library` is nowhere, and is named like a file of this package. It may be one that
    /// has been merged or renamed, and so is never loaded.
    pub fn may_have_had(&self, library: &str) -> bool {
        let rest =
            self.unit.package.as_ref().and_then(|package| library.strip_prefix(&package.name));
        rest.is_some_and(|rest| rest.starts_with('-'))
            && self.library(library).is_none()
            && !self.is_foreign_library(library)
    }

    /// Whether a start-up form or another file than `home` uses `name`, which explains its cookie.
    pub fn is_needed_elsewhere(&self, name: &str, home: usize) -> bool {
        let used = self.used_at_startup.get_or_init(|| {
            let names = self.statements.iter().flat_map(|statement| {
                let defined = defined_by(statement.form).map(|defined| defined.name);
                statement.form.symbols().filter(move |&name| Some(name) != defined)
            });
            names.collect()
        });
        // They are in the order of their files.
        let mentions = self.mentions(name);
        used.contains(name)
            || mentions
                .first()
                .into_iter()
                .chain(mentions.last())
                .any(|mention| mention.file != home)
    }

    /// Whether `definition` is of a public command that is not autoloaded.
    pub fn is_hidden_command(&self, file: usize, definition: &Definition) -> bool {
        !is_private(definition.name)
            && self.autoload(definition.name).is_none()
            && self.is_command(file, definition)
    }

    /// The file that has the package's name. Outside a package, the one that `file` is named after.
    pub fn main_file(&self, file: usize) -> Option<usize> {
        if let Some(package) = &self.unit.package {
            return self.library(&package.name);
        }
        let library = self.files[file].source.library();
        library.match_indices('-').find_map(|(end, _)| self.library(&library[..end]))
    }

    pub fn read(&self, site: &Site) -> Value<'a> {
        self.files[site.file].outline().read(site.definition.offset)
    }

    pub fn is_command(&self, file: usize, definition: &Definition) -> bool {
        let form = || self.files[file].outline().read(definition.offset);
        definition.definer().is_some()
            && defined_by(form()).is_some_and(|defined| defined.is_command)
    }

    /// Whether `name` can be called in any session, thanks to Emacs or to any package's autoloads.
    pub fn is_always_callable(&self, name: &str) -> bool {
        self.autoload(name).is_some()
            || self.neighbours.find(name, |kind| kind.is_callable()).is_some()
            || self.dialect.startup.functions.has(name)
    }

    pub fn printer(&self) -> Printer {
        Printer::new(self.dialect.print_style).escaping_controls()
    }

    /// Points `problem` at the cookie of `entry`, and suggests an `autoload` form for that line.
    pub fn suggest_by_hand(&self, problem: Problem, file: usize, entry: &Entry<'a>) -> Problem {
        let problem = problem.at(entry.cookie.start);
        let Marked::Form(form) = entry.marked else { return problem };
        let load_name = self.heap.string(&self.files[file].model.load_name);
        match hand_written_cookie(form, load_name, self.printer()) {
            Some(line) => problem.suggest(line),
            None => problem,
        }
    }

    /// The advice for a function at `site` that should be autoloaded.
    pub fn cookie_advice(&self, site: &Site) -> String {
        let (name, file) = (site.definition.name, &self.files[site.file].source.name);
        format!("put `;;;###autoload` before the definition of `{name}` in {file}")
    }
}

/// By Emacs's convention, two hyphens mark a name as internal.
pub fn is_private(name: &str) -> bool {
    name.contains("--")
}
