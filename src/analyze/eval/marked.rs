//! Expands the macros that are marked for it, within the limits.

use std::collections::HashMap;

use bumpalo::Bump;

use super::globals::Function;
use super::{Evaluator, Outcome, Stop, excerpt, refuse};
use crate::analyze::library::{Mark, Namespace, SymbolIndex, declares_marking};
use crate::lisp::{Heap, Value, with_stack};
use crate::workspace::FileId;

/// The most steps that all the expansions for one cookie may take together.
const MAX_STEPS: usize = 1_000_000;

/// The expansions for the cookies of one file.
pub struct MarkedMacros<'a> {
    library: &'a SymbolIndex<'a>,
    file: FileId,
    steps_left: usize,
    symbols_made: usize,
    /// Macros that have hit a limit. They are not run again, so that a refusal stays quick.
    exhausted: HashMap<&'a str, &'static str>,
}

impl<'a> MarkedMacros<'a> {
    pub fn new(library: &'a SymbolIndex<'a>, file: FileId) -> Self {
        MarkedMacros { library, file, steps_left: 0, symbols_made: 0, exhausted: HashMap::new() }
    }

    pub fn start_cookie(&mut self) {
        self.steps_left = MAX_STEPS;
    }

    /// The expansion of `form` by one step, or why none can be trusted. With `Mark::None`, any macro
    /// that the files define is expanded.
    pub fn expand(
        &mut self,
        form: Value<'a>,
        mark: Mark,
        heap: Heap<'a>,
    ) -> Result<Option<Value<'a>>, String> {
        let head = form.head().unwrap_or_default();
        let arena = Bump::new();
        let mut evaluator = Evaluator::new(Heap(&arena), self.library, self.file);
        evaluator.steps_left = self.steps_left;
        evaluator.symbols_made = self.symbols_made;
        let outcome = match self.exhausted.get(head) {
            Some(limit) => Err(Stop::Limit(limit)),
            None => evaluator.expand(with_stack(|| Heap(&arena).import(form)), mark),
        };
        self.steps_left = evaluator.steps_left;
        self.symbols_made = evaluator.symbols_made;
        match outcome {
            Ok(expansion) => Ok(expansion.map(|expansion| with_stack(|| heap.import(expansion)))),
            Err(Stop::Throw { tag, .. }) => {
                Err(format!("it throws to {}, which nothing catches", excerpt(tag)))
            }
            Err(Stop::Signal(error)) => Err(format!("it signals {}", excerpt(error))),
            Err(Stop::Refusal(reason)) => Err(reason),
            Err(Stop::Limit(limit)) => {
                self.exhausted.insert(head, limit);
                Err(format!("it passes the limit of {limit}"))
            }
        }
    }
}

impl<'a> Evaluator<'a> {
    fn expand(&mut self, form: Value<'a>, mark: Mark) -> Outcome<'a, Option<Value<'a>>> {
        let head = form.head().unwrap_or_default();
        if mark == Mark::Conditional {
            return refuse("it is marked, or defined, by code that would have to be run");
        }
        let Some(definition) = self.definition(Namespace::Function, head)? else {
            if mark == Mark::None {
                return Ok(None);
            }
            return refuse("it is marked, but has no definition at the top level of a file");
        };
        if mark == Mark::Declaration && !declares_marking(definition.form) {
            return Ok(None);
        }
        self.preferred_files[1] = definition.file;
        let Function::Macro(closure) = self.global_function(head)? else { return Ok(None) };
        let expansion = self.call_closure(closure, form.cdr())?;
        // Shared parts can make a small value print large; later steps walk it unguarded.
        self.printed(expansion, true)?;
        Ok(Some(expansion))
    }
}
