//! What is defined at one point of start-up: by Emacs, by other packages, and by earlier forms.

use std::collections::{HashMap, HashSet};

use crate::commands::lint::context::{Checker, Everything};
use crate::commands::lint::unit::Item;
use crate::emacs::definers::Kind;
use crate::emacs::dialect::{Dialect, Major};
use crate::emacs::facts::Startup;
use crate::lisp::Value;

#[derive(Clone)]
pub struct Callable {
    pub is_macro: bool,
    /// The library that a call loads.
    pub loads: Option<String>,
}

impl From<&Item> for Callable {
    fn from(item: &Item) -> Self {
        Callable { is_macro: item.kind == Kind::Macro, loads: item.loads.clone() }
    }
}

pub struct World<'a> {
    startup: &'static Startup,
    major: Major,
    everything: &'a Everything<'a>,
    unit: usize,
    functions: HashMap<String, Callable>,
    /// With whether the value is non-nil, where that is known.
    variables: HashMap<String, Option<bool>>,
    types: HashSet<String>,
    /// A library has been loaded, so anything may be defined.
    pub is_open: bool,
}

impl<'a> World<'a> {
    pub fn new(checker: &Checker<'a>, dialect: &Dialect) -> Self {
        World {
            startup: dialect.startup,
            major: dialect.major,
            everything: checker.everything,
            unit: checker.number,
            functions: HashMap::new(),
            variables: HashMap::from([("load-file-name".into(), Some(true))]),
            types: HashSet::new(),
            is_open: false,
        }
    }

    fn in_other_units(&self, name: &str, test: fn(Kind) -> bool) -> Option<&'a Item> {
        let mut items = self
            .everything
            .items(name)
            .filter(|&(unit, item)| unit != self.unit && item.is_in_main_output);
        items.find(|(_, item)| test(item.kind)).map(|(_, item)| item)
    }

    pub fn function(&self, name: &str) -> Option<Callable> {
        let built_in = self.startup.functions.get(name).map(|kind| Callable {
            is_macro: kind.starts_with('m'),
            loads: kind.strip_prefix("m ").map(str::to_owned),
        });
        // `autoload` leaves a defined function alone.
        built_in
            .or_else(|| self.functions.get(name).cloned())
            .or_else(|| Some(self.in_other_units(name, Kind::is_callable)?.into()))
    }

    pub fn has_variable(&self, name: &str) -> bool {
        self.variables.contains_key(name)
            || self.startup.variables.has(name)
            || self.in_other_units(name, Kind::has_value).is_some()
    }

    pub fn has_type(&self, name: &str) -> bool {
        self.types.contains(name)
            || self.startup.types.has(name)
            || self.in_other_units(name, |kind| kind == Kind::Class).is_some()
    }

    pub fn has_loaded(&self, library: &str) -> bool {
        self.startup.libraries.get(library) == Some("loaded")
    }

    pub fn set(&mut self, name: &str, truth: Option<bool>) {
        self.variables.insert(name.to_owned(), truth);
    }

    pub fn define_function(&mut self, name: &str, callable: Callable) {
        self.functions.insert(name.to_owned(), callable);
    }

    /// Records what `form` defines, if anything.
    pub fn define(&mut self, form: Value) {
        let Some(item) = Item::defined_by(form) else { return };
        if item.kind == Kind::Class {
            self.types.insert(item.name.clone());
        }
        if item.kind.is_callable()
            && (item.loads.is_none() || !self.functions.contains_key(&item.name))
        {
            self.define_function(&item.name, (&item).into());
        } else if item.kind.has_value() && !form.car().is("custom-autoload") {
            self.set(&item.name, form.nth(2).is_nil().then_some(false));
        }
    }

    /// Whether `test` holds at this point, where that is known.
    pub fn truth(&self, test: Value) -> Option<bool> {
        let subject = test.nth(1).quoted_symbol();
        let is_there =
            |is_there: bool| Some(is_there).filter(|&is_there| is_there || !self.is_open);
        match test.head() {
            None if test.is_nil() => Some(false),
            None => test
                .symbol()
                .filter(|&name| name != "t")
                .map_or(Some(true), |name| *self.variables.get(name)?),
            Some("not" | "null") => self.truth(test.nth(1)).map(|truth| !truth),
            Some("boundp") => is_there(self.has_variable(subject?)),
            Some("fboundp" | "functionp" | "commandp" | "symbol-function") => {
                is_there(self.function(subject?).is_some())
            }
            Some("featurep") => is_there(self.has_loaded(subject?) || subject? == "emacs"),
            Some("bound-and-true-p") if !self.has_variable(test.nth(1).symbol()?) => {
                is_there(false)
            }
            Some("bound-and-true-p") => self.truth(test.nth(1)),
            Some(operator @ ("and" | "or")) => {
                let (decisive, parts) = (
                    Some(operator == "or"),
                    test.cdr().iter().map(|part| self.truth(part)).collect::<Vec<_>>(),
                );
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
            _ => self.major.passes(test),
        }
    }
}
