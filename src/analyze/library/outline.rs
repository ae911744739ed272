//! Where the top-level forms of one file define and mark names.

use bumpalo::Bump;
use foldhash::{HashMap, HashSet};

use super::Mark;
use crate::analyze::scan::locals;
use crate::emacs::definers::{self, Definer, Expansion, Kind};
use crate::emacs::dialect::Dialect;
use crate::lisp::{Heap, Reader, Shorthand, Value};

pub const MARKING_PROPERTY: &str = "autoload-macro";
/// A definition inside more `progn`s than this is not found, which keeps the search linear.
const MAX_WRAPPERS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Namespace {
    Function,
    Variable,
    Structure,
}

#[derive(Default)]
pub struct Outline {
    offsets: HashMap<(Namespace, String), usize>,
    pub shorthands: Vec<Shorthand>,
    /// Symbols in forms that run when the file is loaded, and so may be changed by them.
    pub mentioned_on_load: HashSet<String>,
    pub marks: Vec<(String, Mark)>,
    /// Each alias, with its target.
    pub aliases: Vec<(String, String)>,
}

pub fn declares_marking(definition: Value) -> bool {
    let header = definers::header(definition.nthcdr(3), true);
    let mut specs =
        header.into_iter().filter(|part| part.car().is("declare")).flat_map(Value::iter);
    specs.any(|spec| spec.operand_of(MARKING_PROPERTY).is_some_and(|value| value.is("expand")))
}

/// The namespace of a definer that the evaluator can follow.
fn namespace(definer: &Definer) -> Option<Namespace> {
    match (definer.kind, definer.expansion) {
        (_, Expansion::Structure) => Some(Namespace::Structure),
        (
            Kind::Function | Kind::Macro,
            Expansion::Function | Expansion::ClFunction | Expansion::Copy,
        )
        | (Kind::Alias, _) => Some(Namespace::Function),
        // The others make a keymap or an alias, not the value that follows the name.
        (Kind::Variable | Kind::Option, _)
            if !definer.quotes_name && definer.name != "defvar-keymap" =>
        {
            Some(Namespace::Variable)
        }
        _ => None,
    }
}

impl Outline {
    pub fn of(text: &[u8], dialect: &Dialect) -> Self {
        let arena = Bump::new();
        let shorthands = locals::read(text, Heap(&arena), dialect).shorthands;
        let mut reader = Reader::new(Heap(&arena), text).with_shorthands(shorthands.clone());
        let mut outline = Outline { shorthands, ..Outline::default() };
        while reader.skip_blank() {
            let offset = reader.position;
            // Loading would stop at a form that does not read, too.
            let Ok(form) = reader.read() else { break };
            let end = reader.position;
            outline.add_wrapped(form, offset, &mut reader, dialect, 0);
            reader.position = end;
        }
        outline
    }

    pub fn offset_of(&self, namespace: Namespace, name: &str) -> Option<usize> {
        self.offsets.get(&(namespace, name.to_owned())).copied()
    }

    fn add_wrapped(
        &mut self,
        form: Value,
        offset: usize,
        reader: &mut Reader,
        dialect: &Dialect,
        depth: usize,
    ) {
        let first_part = match form.head() {
            _ if depth == MAX_WRAPPERS => None,
            Some("progn" | "eval-and-compile" | "eval-when-compile" | "with-no-warnings") => {
                Some(1)
            }
            Some("when" | "static-when") if dialect.major.passes(form.nth(1)) == Some(true) => {
                Some(2)
            }
            _ => None,
        };
        let Some(first_part) = first_part else { return self.add(form, offset) };
        for (part, offset) in form.iter().zip(reader.element_offsets(offset)).skip(first_part) {
            self.add_wrapped(part, offset, reader, dialect, depth + 1);
        }
    }

    fn add(&mut self, form: Value, offset: usize) {
        if let Some(definer) = definers::of(form) {
            return self.add_definition(definer, form, offset);
        }
        let place = form.nth(1);
        match form.head() {
            Some("setf") if matches!(place.head(), Some("get" | "function-get")) => {
                self.add_property(place.nth(1), place.nth(2), form.nth(2));
            }
            Some("put" | "function-put" | "define-symbol-prop") => {
                self.add_property(form.nth(1), form.nth(2), form.nth(3));
            }
            _ => {
                if form.symbols().any(|name| name == MARKING_PROPERTY) {
                    self.marks
                        .extend(form.symbols().map(|name| (name.to_owned(), Mark::Conditional)));
                }
                self.mentioned_on_load.extend(form.symbols().map(str::to_owned));
            }
        }
    }

    fn add_property(&mut self, name: Value, property: Value, value: Value) {
        if property.quoted_symbol() == Some(MARKING_PROPERTY)
            && value.quoted_symbol() == Some("expand")
        {
            self.marks.extend(name.quoted_symbol().map(|name| (name.to_owned(), Mark::Property)));
        }
    }

    fn add_definition(&mut self, definer: &Definer, form: Value, offset: usize) {
        let (Some(namespace), Some(name)) = (namespace(definer), definer.defined_name(form)) else {
            return;
        };
        let is_declaration = namespace == Namespace::Variable && form.nthcdr(2).is_nil();
        if is_declaration && self.offset_of(namespace, name).is_some() {
            return;
        }
        self.offsets.insert((namespace, name.to_owned()), offset);
        if definer.kind == Kind::Macro && declares_marking(form) {
            self.marks.push((name.to_owned(), Mark::Declaration));
        } else if definer.kind == Kind::Alias
            && let Some(target) = form.nth(2).quoted_symbol()
        {
            self.aliases.push((name.to_owned(), target.to_owned()));
        }
    }
}
