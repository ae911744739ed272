//! Forms that bind variables and functions.

use super::FormTable;
use crate::analyze::eval::scope::{BindingKind, Scope};
use crate::analyze::eval::{Closure, Evaluator, Outcome};
use crate::lisp::Value;

pub const FORMS: FormTable = &[
    ("let", |e, form, scope| {
        e.unwinding(|e| {
            let values = form
                .car()
                .iter()
                .map(|binding| e.eval(binding.nth(1), scope))
                .collect::<Outcome<Vec<_>>>()?;
            let mut pairs = form.car().iter().zip(values);
            let scope = pairs.try_fold(scope, |scope, (binding, value)| {
                e.bind(variable_of(binding), value, scope)
            })?;
            e.progn(form.cdr(), scope)
        })
    }),
    ("let*", |e, form, scope| {
        e.unwinding(|e| {
            let scope = form.car().iter().try_fold(scope, |scope, binding| {
                e.eval(binding.nth(1), scope)
                    .and_then(|value| e.bind(variable_of(binding), value, scope))
            })?;
            e.progn(form.cdr(), scope)
        })
    }),
    ("cl-destructuring-bind", |e, form, scope| {
        e.unwinding(|e| {
            let value = e.eval(form.nth(1), scope)?;
            e.bind_arguments(form.car(), value, scope)
                .and_then(|scope| e.progn(form.nthcdr(2), scope))
        })
    }),
    ("if-let*", if_let),
    ("when-let*", when_let),
    ("if-let", |e, form, scope| if_let(e, with_listed_binding(e, form), scope)),
    ("when-let", |e, form, scope| when_let(e, with_listed_binding(e, form), scope)),
    ("and-let*", |e, form, scope| {
        test_bindings(e, form.car(), scope, |e, last, scope| {
            if last.is_nil() || form.cdr().is_nil() { Ok(last) } else { e.progn(form.cdr(), scope) }
        })
    }),
    ("cl-flet", |e, form, scope| {
        functions(e, form.car(), scope, false).and_then(|scope| e.progn(form.cdr(), scope))
    }),
    ("cl-labels", |e, form, scope| {
        functions(e, form.car(), scope, true).and_then(|scope| e.progn(form.cdr(), scope))
    }),
];

pub fn variable_of(binding: Value<'_>) -> Value<'_> {
    if binding.is_cons() { binding.car() } else { binding }
}

fn if_let<'a>(e: &mut Evaluator<'a>, form: Value<'a>, scope: Scope<'a>) -> Outcome<'a> {
    test_bindings(e, form.car(), scope, |e, last, scope| match last {
        Value::Nil => e.progn(form.nthcdr(2), scope),
        _ => e.eval(form.nth(1), scope),
    })
}

fn when_let<'a>(e: &mut Evaluator<'a>, form: Value<'a>, scope: Scope<'a>) -> Outcome<'a> {
    test_bindings(e, form.car(), scope, |e, last, scope| {
        if last.is_nil() { Ok(last) } else { e.progn(form.cdr(), scope) }
    })
}

/// The forms without a star also take one binding with no list around it.
fn with_listed_binding<'a>(e: &Evaluator<'a>, form: Value<'a>) -> Value<'a> {
    let is_bare = !form.car().car().is_list() && form.car().nthcdr(2).is_nil();
    if is_bare { e.heap.cons(e.heap.list([form.car()]), form.cdr()) } else { form }
}

/// Binds as `if-let*` does, and gives `then` the last value: nil unless all were true.
fn test_bindings<'a>(
    e: &mut Evaluator<'a>,
    bindings: Value<'a>,
    mut scope: Scope<'a>,
    then: impl FnOnce(&mut Evaluator<'a>, Value<'a>, Scope<'a>) -> Outcome<'a>,
) -> Outcome<'a> {
    e.unwinding(|e| {
        let mut last = Value::T;
        for binding in e.elements(bindings)? {
            let has_variable = binding.cdr().is_cons();
            if !last.is_nil() {
                last = e.eval(
                    if has_variable { binding.nth(1) } else { variable_of(binding) },
                    scope,
                )?;
            }
            if has_variable {
                scope = e.bind(binding.car(), last, scope)?;
            }
        }
        then(e, last, scope)
    })
}

fn functions<'a>(
    e: &mut Evaluator<'a>,
    definitions: Value<'a>,
    outer: Scope<'a>,
    is_recursive: bool,
) -> Outcome<'a, Scope<'a>> {
    let definitions = e.elements(definitions)?;
    let inner = definitions.iter().fold(outer, |scope, definition| {
        e.extend(scope, BindingKind::Function, definition.car(), Value::Nil)
    });
    let scope = if is_recursive { inner } else { outer };
    for definition in definitions {
        let function = match definition.nthcdr(2) {
            Value::Nil => e.eval(definition.nth(1), scope)?,
            body => e.closure(Closure {
                parameters: definition.nth(1),
                body,
                scope,
                block: Some(definition.car()),
            }),
        };
        e.lookup(BindingKind::Function, definition.car(), inner)?
            .inspect(|cell| cell.set(function));
    }
    Ok(inner)
}
