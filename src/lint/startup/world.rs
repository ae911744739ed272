//! What is defined at one point of a session: by Emacs, by other packages, and by earlier forms.

use std::collections::{HashMap, HashSet};

use super::calls::Arity;
use crate::emacs::definers::{self, Kind};
use crate::emacs::dialect::Dialect;
use crate::lint::neighbours::Neighbours;
use crate::lint::package::Statement;
use crate::lisp::Value;
use crate::model::defined_by;

#[derive(Clone, Copy, Default)]
pub struct Callable<'a> {
    pub is_macro: bool,
    /// The library that a call loads.
    pub loads: Option<&'a str>,
    pub alias_of: Option<&'a str>,
    pub copied: Option<Copied<'a>>,
}

/// A function whose whole definition is in the autoloads file.
#[derive(Clone, Copy)]
pub struct Copied<'a> {
    pub name: &'a str,
    /// The list of parameters, and then the body.
    pub code: Value<'a>,
    pub is_command: bool,
    pub statement: Statement<'a>,
}

pub struct World<'a> {
    pub dialect: &'static Dialect,
    neighbours: Neighbours<'a>,
    functions: HashMap<&'a str, Callable<'a>>,
    /// With whether the value is non-nil, where that is known.
    variables: HashMap<&'a str, Option<bool>>,
    types: HashSet<&'a str>,
    /// The last form that was given to [`World::define_all_in`].
    last_computed: Value<'a>,
    /// In the order of their definitions.
    pub copied: Vec<Copied<'a>>,
}

impl<'a> World<'a> {
    pub fn new(neighbours: Neighbours<'a>, dialect: &'static Dialect) -> Self {
        World {
            dialect,
            neighbours,
            functions: HashMap::new(),
            variables: HashMap::from([("load-file-name", Some(true))]),
            types: HashSet::new(),
            last_computed: Value::Nil,
            copied: Vec::new(),
        }
    }

    pub fn function(&self, name: &str) -> Option<Callable<'a>> {
        let built_in = || {
            let kind = self.dialect.startup.functions.get(name)?;
            Some(Callable {
                is_macro: kind.starts_with('m'),
                loads: kind.strip_prefix("m "),
                ..Callable::default()
            })
        };
        let of_neighbour = || {
            let export = self.neighbours.find(name, Kind::is_callable)?;
            Some(Callable {
                is_macro: export.kind == Kind::Macro,
                loads: export.loads.as_deref(),
                ..Callable::default()
            })
        };
        let own = self.functions.get(name).copied();
        // `autoload` leaves a defined function alone.
        own.filter(|own| own.loads.is_none()).or_else(built_in).or(own).or_else(of_neighbour)
    }

    pub fn has_variable(&self, name: &str) -> bool {
        self.variables.contains_key(name)
            || self.dialect.startup.variables.has(name)
            || self.neighbours.find(name, Kind::has_value).is_some()
    }

    pub fn has_type(&self, name: &str) -> bool {
        self.types.contains(name)
            || self.dialect.startup.types.has(name)
            || self.neighbours.find(name, |kind| kind == Kind::Class).is_some()
    }

    pub fn has_loaded(&self, library: &str) -> bool {
        self.dialect.startup.libraries.get(library) == Some("loaded")
    }

    pub fn set(&mut self, name: &'a str, truth: Option<bool>) {
        self.variables.insert(name, truth);
    }

    pub fn define_function(&mut self, name: &'a str, callable: Callable<'a>) {
        if callable.loads.is_none() || !self.functions.contains_key(name) {
            self.functions.insert(name, callable);
            self.copied.extend(callable.copied);
        }
    }

    /// For a name that some macro may have defined.
    pub fn define_anything(&mut self, name: &'a str) {
        self.variables.entry(name).or_default();
        self.define_function_if_void(name);
    }

    pub fn define_function_if_void(&mut self, name: &'a str) {
        if self.function(name).is_none() {
            self.functions.insert(name, Callable::default());
        }
    }

    /// Takes every name in `statement` for a function.
    pub fn define_all_in(&mut self, statement: Statement<'a>) {
        if !self.last_computed.is_same(statement.form) {
            self.last_computed = statement.form;
            statement.form.symbols().for_each(|name| self.define_function_if_void(name));
        }
    }

    /// For the functions and macros that Emacs has loaded.
    pub fn built_in_arity(&self, name: &str) -> Option<Arity> {
        let row = self
            .dialect
            .startup
            .arities
            .get(name)
            .filter(|_| !self.functions.contains_key(name))?;
        let (least, most) = row.split_once(' ')?;
        Some(Arity { least: least.parse().ok()?, most: most.parse().ok() })
    }

    /// Records what `form`, which is part of `statement`, defines.
    pub fn define(&mut self, form: Value<'a>, statement: Statement<'a>) {
        let Some(defined) = defined_by(form) else { return };
        if defined.kind == Kind::Class {
            self.types.insert(defined.name);
        }
        if defined.kind.is_callable() {
            let is_macro = defined.kind == Kind::Macro;
            let copied = code_of(form).filter(|_| !is_macro).map(|code| Copied {
                name: defined.name,
                code,
                is_command: defined.is_command,
                statement,
            });
            if definers::of(form).is_some_and(|definer| definer.makes_command)
                && self.functions.contains_key(defined.name)
            {
                return;
            }
            self.define_function(
                defined.name,
                Callable { is_macro, loads: defined.loads, alias_of: defined.alias_of, copied },
            );
        } else if defined.kind.has_value() && !form.car().is("custom-autoload") {
            let truth = constant_truth(form.nth(2)).filter(|_| form.nth(1).symbol().is_some());
            self.variables.entry(defined.name).or_insert(truth);
        }
    }

    /// Whether `test` holds, where that is known. What is absent may be there if `is_open`.
    pub fn truth(&self, test: Value, is_open: bool) -> Option<bool> {
        let subject = test.nth(1).quoted_symbol();
        let is_there = |is_there: bool| (is_there || !is_open).then_some(is_there);
        match test.head() {
            None => constant_truth(test).or_else(|| *self.variables.get(test.symbol()?)?),
            Some("not" | "null") => self.truth(test.nth(1), is_open).map(|truth| !truth),
            Some("boundp") => is_there(self.has_variable(subject?)),
            Some("fboundp" | "functionp" | "commandp" | "symbol-function") => {
                is_there(self.function(subject?).is_some())
            }
            Some("featurep") => is_there(self.has_loaded(subject?) || subject? == "emacs"),
            Some("bound-and-true-p") if !self.has_variable(test.nth(1).symbol()?) => {
                is_there(false)
            }
            Some("bound-and-true-p") => self.truth(test.nth(1), is_open),
            Some(operator @ ("and" | "or")) => {
                let decisive = Some(operator == "or");
                let parts: Vec<_> =
                    test.cdr().iter().map(|part| self.truth(part, is_open)).collect();
                if parts.contains(&decisive) {
                    decisive
                } else {
                    (!parts.contains(&None)).then_some(operator == "and")
                }
            }
            // The tables of what Emacs has come from this system.
            Some("eq" | "equal" | "memq") if test.nth(1).is("system-type") => {
                Some(test.nth(2).symbols().any(|name| name == "gnu/linux"))
            }
            _ => self.dialect.major.passes(test),
        }
    }
}

pub fn constant_truth(form: Value) -> Option<bool> {
    match form.unquoted() {
        Some(value) => Some(!value.is_nil()),
        None if form.is_cons() || form.symbol().is_some_and(|name| name != "t") => None,
        None => Some(!form.is_nil()),
    }
}

/// The parameters and the body of the plain function that `form` defines.
fn code_of(form: Value) -> Option<Value> {
    let definer = definers::of(form)?;
    if definer.kind == Kind::Alias {
        return Some(form.nth(2).lambda()?.cdr());
    }
    definer.is_function_like().then(|| form.nthcdr(2))
}
