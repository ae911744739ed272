//! The functions and constants that files define, as the evaluator sees them.

use std::collections::HashMap;

use super::scope::Scope;
use super::{Closure, Evaluator, Outcome, derived, primitives, refuse};
use crate::analyze::library::{LookupError, Namespace, SourceDefinition};
use crate::emacs::definers::{self, Kind};
use crate::emacs::dialect::Dialect;
use crate::lisp::Value;

pub const CASE_FOLD: &str = "case-fold-search";

#[derive(Clone, Copy)]
pub enum Function<'a> {
    Plain(Value<'a>),
    Macro(Closure<'a>),
}

/// What one expansion has looked up and bound.
pub struct Globals<'a> {
    pub dynamic: Scope<'a>,
    functions: HashMap<&'a str, Function<'a>>,
    constants: HashMap<&'a str, Value<'a>>,
    specials: HashMap<&'a str, bool>,
}

impl Globals<'_> {
    pub fn new(dialect: &Dialect) -> Self {
        Globals {
            dynamic: Scope::EMPTY,
            functions: HashMap::new(),
            constants: HashMap::from([
                (CASE_FOLD, Value::T),
                ("emacs-major-version", Value::Int(dialect.major.0)),
            ]),
            specials: HashMap::from([(CASE_FOLD, true)]),
        }
    }
}

impl<'a> Evaluator<'a> {
    pub(super) fn definition(
        &mut self,
        namespace: Namespace,
        name: &str,
    ) -> Outcome<'a, Option<SourceDefinition<'a>>> {
        self.look_up(namespace, name).or_else(
            |(LookupError::Ambiguous(reason) | LookupError::Unreadable(reason))| refuse(reason),
        )
    }

    fn look_up(
        &mut self,
        namespace: Namespace,
        name: &str,
    ) -> Result<Option<SourceDefinition<'a>>, LookupError> {
        let before = self.memory_used();
        let found = self.library.find(namespace, name, &self.preferred_files, self.heap);
        // The memory for reading a definition does not count against the macro.
        self.memory_limit += self.memory_used() - before;
        found
    }

    pub(super) fn global_function(&mut self, name: &'a str) -> Outcome<'a, Function<'a>> {
        if let Some(&known) = self.globals.functions.get(name) {
            return Ok(known);
        }
        let built_in = |table| {
            let definition = self.heap.template(derived::find(table, name)?, &[]);
            Some(Closure {
                parameters: definition.car(),
                body: definition.cdr(),
                scope: Scope::EMPTY,
                block: None,
            })
        };
        let function = match (built_in(derived::MACROS), built_in(derived::FUNCTIONS)) {
            (Some(closure), _) => Function::Macro(closure),
            (_, Some(closure)) => Function::Plain(self.closure(closure)),
            _ => self.defined_function(name)?,
        };
        self.globals.functions.insert(name, function);
        Ok(function)
    }

    fn defined_function(&mut self, name: &'a str) -> Outcome<'a, Function<'a>> {
        let Some(SourceDefinition { form, .. }) = self.definition(Namespace::Function, name)?
        else {
            return refuse(format!(
                "it calls `{name}`, which is neither a pure built-in nor defined in the scanned files"
            ));
        };
        let definer = form.head().unwrap_or_default();
        let block = definer.starts_with("cl-").then(|| form.nth(1));
        let closure =
            Closure { parameters: form.nth(2), body: form.nthcdr(3), scope: Scope::EMPTY, block };
        Ok(match definers::of(form).map(|definer| definer.kind) {
            Some(Kind::Macro) => Function::Macro(closure),
            Some(Kind::Alias) => match self.eval(form.nth(2), Scope::EMPTY)? {
                Value::Symbol(target) if primitives::find(target).is_none() => {
                    self.nested(|this| this.global_function(target))?
                }
                function => Function::Plain(function),
            },
            _ => Function::Plain(self.closure(closure)),
        })
    }

    pub(super) fn constant(&mut self, name: &'a str) -> Outcome<'a> {
        if let Some(&known) = self.globals.constants.get(name) {
            return Ok(known);
        }
        let Some(SourceDefinition { form, file }) = self
            .definition(Namespace::Variable, name)?
            .filter(|found| found.form.nthcdr(2).is_cons())
        else {
            return refuse(format!("it reads `{name}`, which is not defined in the scanned files"));
        };
        if !form.car().is("defconst") && self.library.is_changed_on_load(name, file) {
            return refuse(format!("it reads `{name}`, which its file may change while it loads"));
        }
        let value = self.unwinding(|this| {
            this.globals.dynamic = Scope::EMPTY;
            this.nested(|this| this.eval(form.nth(2), Scope::EMPTY))
        })?;
        self.globals.constants.insert(name, value);
        Ok(value)
    }

    pub(super) fn is_special(&mut self, name: Value<'a>) -> Outcome<'a, bool> {
        let Some(name) = name.symbol() else { return Ok(false) };
        if let Some(&known) = self.globals.specials.get(name) {
            return Ok(known);
        } else if matches!(name, "fill-column" | "float-output-format" | "text-quoting-style")
            || name.starts_with("print-") && self.library.dialect.startup.variables.has(name)
        {
            return refuse(format!("it binds `{name}`, which changes what built-in functions do"));
        }
        let is_special = match self.look_up(Namespace::Variable, name) {
            Ok(found) => found.is_some_and(|found| {
                found.form.nthcdr(2).is_cons() || self.preferred_files.contains(&found.file)
            }),
            // Two files define it, so it is special whichever is loaded.
            Err(LookupError::Ambiguous(_)) => true,
            Err(LookupError::Unreadable(reason)) => return refuse(reason),
        };
        self.globals.specials.insert(name, is_special);
        Ok(is_special)
    }
}
