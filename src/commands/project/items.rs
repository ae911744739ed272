//! The names that a unit's autoloads define.

use std::fmt;

use bumpalo::Bump;

use crate::analyze::expand::function::split_header;
use crate::analyze::extract::{Entry, Extracted};
use crate::base::parallel;
use crate::lisp::{Heap, Value};

/// What an autoloaded name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Kind {
    Function,
    Macro,
    Keymap,
    Alias,
    Variable,
    Option,
    Face,
    Group,
    Theme,
    Class,
}

impl Kind {
    pub(crate) fn is_callable(self) -> bool {
        matches!(self, Kind::Function | Kind::Macro | Kind::Keymap | Kind::Alias | Kind::Class)
    }

    pub(crate) fn has_value(self) -> bool {
        matches!(self, Kind::Variable | Kind::Option)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

#[derive(Clone)]
pub struct Item {
    pub name: String,
    pub kind: Kind,
    pub is_command: bool,
    /// The file that an `autoload` form names. Other forms are the definition itself.
    pub loads: Option<String>,
    pub alias_of: Option<String>,
    pub file: usize,
    pub entry: Entry,
    pub is_in_main_output: bool,
}

pub fn of(extracted: &[Extracted]) -> Vec<Item> {
    let numbered: Vec<_> =
        extracted.iter().enumerate().filter(|(_, file)| !file.sections.is_empty()).collect();
    let by_file = parallel::map(&numbered, 100, |&(file, extracted)| {
        let (arena, mut items) = (Bump::new(), Vec::new());
        for section in &extracted.sections {
            let is_in_main_output = section.destination.is_none();
            // Text that does not read has been reported already.
            let _ = section.read_back(
                Heap(&arena),
                |_| true,
                |entry, form| {
                    items.extend(defined_in(form).into_iter().map(|item| Item {
                        file,
                        entry,
                        is_in_main_output,
                        ..item
                    }));
                },
            );
        }
        // An option comes as a variable and then a `custom-autoload`.
        items.dedup_by(|next, first| {
            let is_same =
                next.name == first.name && next.kind == Kind::Option && first.kind.has_value();
            if is_same {
                first.kind = Kind::Option;
            }
            is_same
        });
        items
    });
    by_file.concat()
}

fn defined_in(form: Value) -> Vec<Item> {
    const WRAPPERS: [&str; 7] =
        ["progn", "prog1", "eval-and-compile", "with-no-warnings", "when", "unless", "if"];
    let (mut items, mut pending) = (Vec::new(), vec![form]);
    while let Some(form) = pending.pop() {
        match form.head().is_some_and(|head| WRAPPERS.contains(&head)) {
            true => pending.extend(form.cdr().iter()),
            false => items.extend(Item::defined_by(form)),
        }
    }
    items.reverse();
    items
}

impl Item {
    /// What `form` defines, with no place yet.
    pub fn defined_by(form: Value) -> Option<Item> {
        let (bare, quoted) = (form.nth(1).symbol(), form.nth(1).quoted_symbol());
        let has_interactive =
            |body| split_header(body, true).0.iter().any(|part| part.car().is("interactive"));
        let (name, kind, is_command) = match form.head()? {
            "autoload" => {
                let kind = match form.nth(5).unquoted().unwrap_or(form.nth(5)) {
                    Value::Nil => Kind::Function,
                    Value::Symbol("keymap") => Kind::Keymap,
                    _ => Kind::Macro,
                };
                (quoted, kind, !form.nth(4).is_nil())
            }
            "defun" | "defsubst" | "cl-defun" | "cl-defsubst" => {
                (bare, Kind::Function, has_interactive(form.nthcdr(3)))
            }
            "defmacro" | "cl-defmacro" => (bare, Kind::Macro, false),
            "defalias" | "fset" | "define-obsolete-function-alias" => {
                let lambda = form.nth(2).unquoted().unwrap_or(form.nth(2));
                match lambda.car().is("lambda") {
                    true => (quoted, Kind::Function, has_interactive(lambda.nthcdr(2))),
                    false => (quoted, Kind::Alias, false),
                }
            }
            "defvar" if form.nthcdr(2).is_nil() => return None,
            "defvar" | "defconst" | "defvar-local" | "defvar-keymap" => {
                (bare, Kind::Variable, false)
            }
            "defvaralias" | "define-obsolete-variable-alias" => (quoted, Kind::Variable, false),
            "defcustom" => (bare, Kind::Option, false),
            "custom-autoload" => (quoted, Kind::Option, false),
            "defface" => (bare, Kind::Face, false),
            "eieio-defclass-autoload" => (quoted, Kind::Class, false),
            "put" if form.nth(2).quoted_symbol() == Some("theme-properties") => {
                (quoted, Kind::Theme, false)
            }
            "let" => {
                let lookup = form.nth(1).car().nth(1);
                let is_group =
                    lookup.car().is("get") && lookup.nth(2).quoted_symbol() == Some("custom-loads");
                (lookup.nth(1).quoted_symbol().filter(|_| is_group), Kind::Group, false)
            }
            _ => return None,
        };
        Some(Item {
            name: name?.to_owned(),
            kind,
            is_command,
            loads: form.nth(2).str().filter(|_| form.car().is("autoload")).map(str::to_owned),
            alias_of: form
                .nth(2)
                .quoted_symbol()
                .filter(|_| kind == Kind::Alias)
                .map(str::to_owned),
            file: 0,
            entry: Entry::default(),
            is_in_main_output: true,
        })
    }
}
