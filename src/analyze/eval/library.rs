//! Finds the macros, functions and constants of the scanned files, and reads them on demand.

use std::collections::{HashMap, HashSet};

use bumpalo::Bump;

use crate::analyze::definitions::{self, Definitions};
use crate::analyze::expand::function::split_header;
use crate::analyze::scan::locals;
use crate::base::parallel;
use crate::emacs::dialect::Dialect;
use crate::lisp::{Heap, Reader, Value};
use crate::workspace::discover::SourceFile;
use crate::workspace::source;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    Function,
    Variable,
    Structure,
}

#[derive(Clone, Copy)]
pub struct Definition<'a> {
    pub form: Value<'a>,
    pub file: usize,
}

/// The top-level forms of one file.
#[derive(Default)]
struct Parsed<'a> {
    definitions: HashMap<(Kind, &'a str), Value<'a>>,
    /// Symbols in forms that run when the file is loaded, and so may be changed by them.
    touched: HashSet<&'a str>,
}

pub struct Library<'a> {
    heap: Heap<'a>,
    pub dialect: &'static Dialect,
    /// The sources, and then the files of dependencies.
    files: &'a [SourceFile],
    source_count: usize,
    index: Option<Definitions>,
    parsed: HashMap<usize, Parsed<'a>>,
    /// Names that `put` or `function-put` marks.
    marked_by_property: HashSet<&'a str>,
    marked_by_declaration: HashSet<&'a str>,
    /// Names in forms that may mark them when they are run.
    marked_conditionally: HashSet<&'a str>,
}

pub fn mentions_marking(text: &[u8]) -> bool {
    memchr::memmem::find(text, b"autoload-macro").is_some()
}

pub fn declares_marking(definition: Value) -> bool {
    let (header, _) = split_header(definition.nthcdr(3), true);
    let mut specs =
        header.into_iter().filter(|part| part.car().is("declare")).flat_map(Value::iter);
    specs.any(|spec| spec.operand_of("autoload-macro").is_some_and(|value| value.is("expand")))
}

impl<'a> Library<'a> {
    /// `mentions` says of each source whether it has the name of the marking property in it.
    pub fn new(
        heap: Heap<'a>,
        files: &'a [SourceFile],
        mentions: &[bool],
        dialect: &'static Dialect,
    ) -> Self {
        let mut library = Library {
            heap,
            dialect,
            files,
            source_count: mentions.len(),
            index: None,
            parsed: HashMap::new(),
            marked_by_property: HashSet::new(),
            marked_by_declaration: HashSet::new(),
            marked_conditionally: HashSet::new(),
        };
        let of_dependencies =
            parallel::map(&files[mentions.len()..], parallel::FEW_FILES, |file| {
                dialect.expands_marked_macros
                    && source::with_text(file, |source| {
                        source.is_ok_and(|source| mentions_marking(&source.text))
                    })
            });
        for (file, _) in
            mentions.iter().chain(&of_dependencies).enumerate().filter(|(_, mentions)| **mentions)
        {
            library.parse(file);
        }
        library
    }

    pub fn may_be_marked(&self, name: &str) -> bool {
        [&self.marked_by_property, &self.marked_by_declaration, &self.marked_conditionally]
            .iter()
            .any(|names| names.contains(name))
    }

    pub fn is_marked_conditionally(&self, name: &str) -> bool {
        !self.marked_by_property.contains(name)
            && !self.marked_by_declaration.contains(name)
            && self.marked_conditionally.contains(name)
    }

    pub fn is_marked(&self, name: &str, definition: Value) -> bool {
        self.marked_by_property.contains(name) || declares_marking(definition)
    }

    pub fn is_changed_on_load(&mut self, name: &str, file: usize) -> bool {
        self.parse(file).touched.contains(name)
    }

    /// The definition in the first of `preferred` that has one, or else the only one there is.
    pub fn find(
        &mut self,
        kind: Kind,
        name: &'a str,
        preferred: &[usize],
    ) -> Result<Option<Definition<'a>>, String> {
        if let Some(found) = preferred.iter().find_map(|&file| self.find_in(file, kind, name)) {
            return Ok(Some(found));
        }
        let files: Vec<_> = self.index().places(name).map(|(file, _)| file).collect();
        let found: Vec<_> =
            files.into_iter().filter_map(|file| self.find_in(file, kind, name)).collect();
        let differs = |other: &&Definition<'a>| {
            other.file < self.source_count
                && other.form.is_equal(found[0].form, &mut 100_000) != Ok(true)
        };
        match found.iter().find(differs) {
            Some(other) => {
                let [first, second] =
                    [found[0].file, other.file].map(|file| self.files[file].path.display());
                Err(format!("`{name}` is defined in both {first} and {second}"))
            }
            None => Ok(found.first().copied()),
        }
    }

    fn find_in(&mut self, file: usize, kind: Kind, name: &'a str) -> Option<Definition<'a>> {
        self.parse(file).definitions.get(&(kind, name)).map(|&form| Definition { form, file })
    }

    fn index(&mut self) -> &Definitions {
        let (files, dialect) = (self.files, self.dialect);
        self.index.get_or_insert_with(|| {
            let by_file = parallel::map(files, parallel::FEW_FILES, |file| {
                source::with_text(file, |source| {
                    definitions::sightings(
                        &source.unwrap_or_default().text,
                        Heap(&Bump::new()),
                        dialect,
                    )
                })
            });
            Definitions::new(by_file.iter())
        })
    }

    fn parse(&mut self, file: usize) -> &Parsed<'a> {
        if !self.parsed.contains_key(&file) {
            let heap = self.heap;
            let text = source::with_text(&self.files[file], |source| {
                &*heap.0.alloc_slice_copy(&source.unwrap_or_default().text)
            });
            let mut reader = Reader::new(heap, text)
                .with_shorthands(locals::read(text, heap, self.dialect).shorthands);
            let mut parsed = Parsed::default();
            // Loading would stop at a form that does not read, too.
            while let Ok(form) = reader.read() {
                self.record(form, &mut parsed);
            }
            self.parsed.insert(file, parsed);
        }
        &self.parsed[&file]
    }

    fn record(&mut self, form: Value<'a>, parsed: &mut Parsed<'a>) {
        let name = form.nth(1);
        let (kind, name) = match form.head().unwrap_or_default() {
            "progn" | "eval-and-compile" | "eval-when-compile" | "with-no-warnings" => {
                return form.cdr().iter().for_each(|part| self.record(part, parsed));
            }
            "when" | "static-when" if self.dialect.major.passes(name) == Some(true) => {
                return form.nthcdr(2).iter().for_each(|part| self.record(part, parsed));
            }
            "setf" if matches!(name.head(), Some("get" | "function-get")) => {
                return self.record(
                    self.heap.call("put", [name.nth(1), name.nth(2), form.nth(2)]),
                    parsed,
                );
            }
            "put" | "function-put" | "define-symbol-prop" => {
                let is_marking = form.nth(2).quoted_symbol() == Some("autoload-macro")
                    && form.nth(3).quoted_symbol() == Some("expand");
                return self.marked_by_property.extend(name.quoted_symbol().filter(|_| is_marking));
            }
            "defmacro" | "cl-defmacro" => {
                self.marked_by_declaration.extend(name.symbol().filter(|_| declares_marking(form)));
                (Kind::Function, name.symbol())
            }
            "defun" | "defsubst" | "cl-defun" | "cl-defsubst" => (Kind::Function, name.symbol()),
            "defalias" | "define-obsolete-function-alias" => {
                let is_marked =
                    form.nth(2).quoted_symbol().is_some_and(|target| self.may_be_marked(target));
                self.marked_by_property.extend(name.quoted_symbol().filter(|_| is_marked));
                (Kind::Function, name.quoted_symbol())
            }
            "defvar"
                if form.nthcdr(2).is_nil()
                    && parsed
                        .definitions
                        .contains_key(&(Kind::Variable, name.symbol().unwrap_or_default())) =>
            {
                return;
            }
            "defconst" | "defvar" | "defvar-local" | "defcustom" => (Kind::Variable, name.symbol()),
            "cl-defstruct" => (Kind::Structure, name.symbol().or(name.head())),
            head if head.contains("def") => return,
            _ => {
                if form.symbols().any(|name| name == "autoload-macro") {
                    self.marked_conditionally.extend(form.symbols());
                }
                return parsed.touched.extend(form.symbols());
            }
        };
        parsed.definitions.extend(name.map(|name| ((kind, name), form)));
    }
}
