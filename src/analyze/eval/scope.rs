//! Variables and local functions: lexical unless a file declares them special.

use std::cell::Cell;

use super::{Evaluator, Outcome, Stop, refuse, wrong_type};
use crate::lisp::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum BindingKind {
    Variable,
    Function,
    Block,
}

pub struct Binding<'a> {
    kind: BindingKind,
    name: Value<'a>,
    value: Cell<Value<'a>>,
    outer: Scope<'a>,
}

#[derive(Clone, Copy)]
pub struct Scope<'a>(Option<&'a Binding<'a>>);

impl Scope<'_> {
    pub const EMPTY: Self = Scope(None);
}

impl<'a> Evaluator<'a> {
    pub(super) fn extend(
        &self,
        scope: Scope<'a>,
        kind: BindingKind,
        name: Value<'a>,
        value: Value<'a>,
    ) -> Scope<'a> {
        Scope(Some(self.heap.0.alloc(Binding {
            kind,
            name,
            value: Cell::new(value),
            outer: scope,
        })))
    }

    pub(super) fn lookup(
        &mut self,
        kind: BindingKind,
        name: Value<'a>,
        scope: Scope<'a>,
    ) -> Outcome<'a, Option<&'a Cell<Value<'a>>>> {
        let mut passed = 0;
        let mut bindings =
            std::iter::successors(scope.0, |binding| binding.outer.0).inspect(|_| passed += 1);
        let found = bindings.find(|binding| binding.kind == kind && binding.name.is_same(name));
        self.charge(1 + passed / 32)?;
        Ok(found.map(|binding| &binding.value))
    }

    /// Binds a variable. A special one stays bound until the [`unwinding`](Self::unwinding) ends.
    pub(super) fn bind(
        &mut self,
        name: Value<'a>,
        value: Value<'a>,
        scope: Scope<'a>,
    ) -> Outcome<'a, Scope<'a>> {
        if !name.is_symbol() || name.is_nil() || name.is_keyword() || name.is("t") {
            return wrong_type("a variable", name);
        } else if !self.is_special(name)? {
            return Ok(self.extend(scope, BindingKind::Variable, name, value));
        }
        self.globals.dynamic =
            self.extend(self.globals.dynamic, BindingKind::Variable, name, value);
        Ok(scope)
    }

    pub(super) fn unwinding<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Outcome<'a, T>,
    ) -> Outcome<'a, T> {
        let outer = self.globals.dynamic;
        let outcome = work(self);
        self.globals.dynamic = outer;
        outcome
    }

    /// A variable that the code has bound, and so may set.
    pub(super) fn bound_variable(
        &mut self,
        name: Value<'a>,
        scope: Scope<'a>,
    ) -> Outcome<'a, Option<&'a Cell<Value<'a>>>> {
        match self.lookup(BindingKind::Variable, name, scope)? {
            None => self.lookup(BindingKind::Variable, name, self.globals.dynamic),
            found => Ok(found),
        }
    }

    pub(super) fn set(
        &mut self,
        name: Value<'a>,
        value: Value<'a>,
        scope: Scope<'a>,
    ) -> Outcome<'a> {
        let Some(cell) = self.bound_variable(name, scope)? else {
            return refuse(format!("it sets the global variable `{}`", super::excerpt(name)));
        };
        cell.set(value);
        Ok(value)
    }

    pub(super) fn local_function(
        &mut self,
        name: Value<'a>,
        scope: Scope<'a>,
    ) -> Outcome<'a, Option<Value<'a>>> {
        Ok(self.lookup(BindingKind::Function, name, scope)?.map(Cell::get))
    }

    /// Runs `work` so that `cl-return-from` can leave it by `name`.
    pub(super) fn block(
        &mut self,
        name: Value<'a>,
        scope: Scope<'a>,
        work: impl FnOnce(&mut Self, Scope<'a>) -> Outcome<'a>,
    ) -> Outcome<'a> {
        let tag = self.heap.cons(name, Value::Nil);
        catch(tag, work(self, self.extend(scope, BindingKind::Block, name, tag)))
    }
}

pub fn catch<'a>(wanted: Value<'a>, outcome: Outcome<'a>) -> Outcome<'a> {
    match outcome {
        Err(Stop::Throw { tag, value }) if tag.is_same(wanted) => Ok(value),
        other => other,
    }
}
