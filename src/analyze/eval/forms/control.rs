//! Sequencing, conditions, loops and exits.

use super::FormTable;
use crate::analyze::eval::scope::{BindingKind, Scope, catch};
use crate::analyze::eval::{Evaluator, Outcome, Stop, excerpt, refuse};
use crate::lisp::Value;

pub const FORMS: FormTable = &[
    ("progn eval-when-compile eval-and-compile with-no-warnings", |e, form, scope| {
        e.progn(form, scope)
    }),
    ("declare interactive", |_, _, _| Ok(Value::Nil)),
    ("prog1", |e, form, scope| {
        let first = e.eval(form.car(), scope)?;
        e.progn(form.cdr(), scope).map(|_| first)
    }),
    ("save-match-data", |e, form, scope| {
        let saved = e.last_match.clone();
        e.progn(form, scope).inspect(|_| e.last_match = saved)
    }),
    ("if", |e, form, scope| {
        if e.is_true(form.car(), scope)? {
            e.eval(form.nth(1), scope)
        } else {
            e.progn(form.nthcdr(2), scope)
        }
    }),
    ("when", |e, form, scope| {
        if e.is_true(form.car(), scope)? { e.progn(form.cdr(), scope) } else { Ok(Value::Nil) }
    }),
    ("unless", |e, form, scope| {
        if e.is_true(form.car(), scope)? { Ok(Value::Nil) } else { e.progn(form.cdr(), scope) }
    }),
    ("and", |e, form, scope| {
        form.iter().try_fold(
            Value::T,
            |last, part| if last.is_nil() { Ok(last) } else { e.eval(part, scope) },
        )
    }),
    ("or", |e, form, scope| {
        form.iter().try_fold(
            Value::Nil,
            |last, part| if last.is_nil() { e.eval(part, scope) } else { Ok(last) },
        )
    }),
    ("cond", cond),
    ("cl-case", |e, form, scope| Ok(case(e, form, scope)?.unwrap_or_default())),
    ("cl-ecase", |e, form, scope| {
        case(e, form, scope)?.map_or_else(|| refuse("no clause of a `cl-ecase` matches"), Ok)
    }),
    ("cl-assert", |e, form, scope| {
        if e.is_true(form.car(), scope)? {
            Ok(Value::Nil)
        } else {
            refuse(format!("it asserts {}, which is false", excerpt(form.car())))
        }
    }),
    ("while", |e, form, scope| {
        while e.is_true(form.car(), scope)? {
            e.progn(form.cdr(), scope)?;
        }
        Ok(Value::Nil)
    }),
    ("dolist", dolist),
    ("cl-dolist", |e, form, scope| e.block(Value::Nil, scope, |e, scope| dolist(e, form, scope))),
    ("dotimes", |e, form, scope| {
        let count = e.eval(form.car().nth(1), scope)?;
        for number in 0..e.integer(count)? {
            progn_with(e, form.car().car(), Value::Int(number), form.cdr(), scope)?;
        }
        progn_with(e, form.car().car(), count, form.car().nthcdr(2), scope)
    }),
    ("catch", |e, form, scope| {
        e.eval(form.car(), scope).and_then(|tag| catch(tag, e.progn(form.cdr(), scope)))
    }),
    ("cl-block", |e, form, scope| {
        e.block(form.car(), scope, |e, scope| e.progn(form.cdr(), scope))
    }),
    ("cl-return", |e, form, scope| leave(e, Value::Nil, form.car(), scope)),
    ("cl-return-from", |e, form, scope| leave(e, form.car(), form.nth(1), scope)),
    ("unwind-protect", |e, form, scope| match e.eval(form.car(), scope) {
        outcome @ Err(Stop::Refusal(_) | Stop::Limit(_)) => outcome,
        outcome => e.progn(form.cdr(), scope).and(outcome),
    }),
    ("ignore-errors", |e, form, scope| match e.progn(form, scope) {
        Err(Stop::Signal(_)) => Ok(Value::Nil),
        outcome => outcome,
    }),
    ("condition-case", condition_case),
];

fn cond<'a>(e: &mut Evaluator<'a>, form: Value<'a>, scope: Scope<'a>) -> Outcome<'a> {
    for clause in form.iter() {
        if let Some(value) = e.eval(clause.car(), scope)?.non_nil() {
            return if clause.cdr().is_nil() { Ok(value) } else { e.progn(clause.cdr(), scope) };
        }
    }
    Ok(Value::Nil)
}

fn case<'a>(
    e: &mut Evaluator<'a>,
    form: Value<'a>,
    scope: Scope<'a>,
) -> Outcome<'a, Option<Value<'a>>> {
    let value = e.eval(form.car(), scope)?;
    for clause in e.elements(form.cdr())? {
        let is_match = match clause.car() {
            Value::Symbol("t" | "otherwise") => true,
            keys if keys.is_list() => e.elements(keys)?.iter().any(|key| key.is_eql(value)),
            key => key.is_eql(value),
        };
        if is_match {
            return e.progn(clause.cdr(), scope).map(Some);
        }
    }
    Ok(None)
}

fn dolist<'a>(e: &mut Evaluator<'a>, form: Value<'a>, scope: Scope<'a>) -> Outcome<'a> {
    let list = e.eval(form.car().nth(1), scope)?;
    for item in e.elements(list)? {
        progn_with(e, form.car().car(), item, form.cdr(), scope)?;
    }
    e.progn(form.car().nthcdr(2), scope)
}

/// Evaluates `body` with `variable` bound to `value`.
fn progn_with<'a>(
    e: &mut Evaluator<'a>,
    variable: Value<'a>,
    value: Value<'a>,
    body: Value<'a>,
    scope: Scope<'a>,
) -> Outcome<'a> {
    e.charge(1)?;
    e.unwinding(|e| e.bind(variable, value, scope).and_then(|scope| e.progn(body, scope)))
}

fn leave<'a>(
    e: &mut Evaluator<'a>,
    block: Value<'a>,
    result: Value<'a>,
    scope: Scope<'a>,
) -> Outcome<'a> {
    let Some(tag) = e.lookup(BindingKind::Block, block, scope)? else {
        return refuse(format!(
            "it returns from `{}` outside a block of that name",
            excerpt(block)
        ));
    };
    Err(Stop::Throw { tag: tag.get(), value: e.eval(result, scope)? })
}

/// Only errors that the code signals itself are caught, since only their data is known exactly.
fn condition_case<'a>(e: &mut Evaluator<'a>, form: Value<'a>, scope: Scope<'a>) -> Outcome<'a> {
    let outcome = e.eval(form.nth(1), scope);
    let (value, conditions) = match outcome {
        Ok(value) => (value, [Value::Symbol(":success"); 3]),
        Err(Stop::Signal(error)) => (error, [error.car(), Value::Symbol("error"), Value::T]),
        _ => return outcome,
    };
    let is_met = |condition: Value<'a>| conditions.iter().any(|met| met.is_same(condition));
    let handlers = e.elements(form.nthcdr(2))?;
    let Some(handler) =
        handlers.iter().find(|handler| is_met(handler.car()) || handler.car().iter().any(is_met))
    else {
        return outcome;
    };
    match form.car() {
        Value::Nil => e.progn(handler.cdr(), scope),
        variable => progn_with(e, variable, value, handler.cdr(), scope),
    }
}
