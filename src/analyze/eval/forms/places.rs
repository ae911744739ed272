//! Forms that set a variable or a part of a list.

use super::FormTable;
use crate::analyze::eval::scope::Scope;
use crate::analyze::eval::{Evaluator, Outcome, excerpt, refuse};
use crate::lisp::Value;

pub const FORMS: FormTable = &[
    ("setq setf", |e, form, scope| {
        form.pairs().try_fold(Value::Nil, |_, (place, value)| {
            let place = SetfPlace::of(e, place, scope)?;
            e.eval(value, scope).and_then(|value| place.set(e, value))
        })
    }),
    ("push", |e, form, scope| {
        let item = e.eval(form.car(), scope)?;
        update(e, form.nth(1), scope, |e, list| Ok(e.heap.cons(item, list)))
    }),
    ("cl-pushnew", |e, form, scope| {
        let search = match (
            form.nthcdr(2).iter().count(),
            form.nthcdr(2).plist_get(":test").quoted_symbol(),
        ) {
            (0, _) => "memql",
            (2, Some("eq")) => "memq",
            (2, Some("equal")) => "member",
            _ => return refuse("it gives `cl-pushnew` an unusual test"),
        };
        let item = e.eval(form.car(), scope)?;
        update(e, form.nth(1), scope, |e, list| {
            Ok(if e.call(Value::Symbol(search), &[item, list])?.is_nil() {
                e.heap.cons(item, list)
            } else {
                list
            })
        })
    }),
    ("pop", |e, form, scope| {
        let mut first = Value::Nil;
        update(e, form.car(), scope, |e, list| {
            first = list.car();
            e.call(Value::Symbol("cdr"), &[list])
        })?;
        Ok(first)
    }),
    ("cl-incf incf", |e, form, scope| step(e, "+", form, scope)),
    ("cl-decf decf", |e, form, scope| step(e, "-", form, scope)),
];

fn step<'a>(
    e: &mut Evaluator<'a>,
    operator: &'static str,
    form: Value<'a>,
    scope: Scope<'a>,
) -> Outcome<'a> {
    update(e, form.car(), scope, |e, number| {
        let amount = e.eval(form.nth(1).non_nil().unwrap_or(Value::Int(1)), scope)?;
        e.call(Value::Symbol(operator), &[number, amount])
    })
}

fn update<'a>(
    e: &mut Evaluator<'a>,
    place: Value<'a>,
    scope: Scope<'a>,
    change: impl FnOnce(&mut Evaluator<'a>, Value<'a>) -> Outcome<'a>,
) -> Outcome<'a> {
    let place = SetfPlace::of(e, place, scope)?;
    let old = place.get(e)?;
    change(e, old).and_then(|new| place.set(e, new))
}

enum SetfPlace<'a> {
    Variable(Value<'a>, Scope<'a>),
    Car(Value<'a>),
    Cdr(Value<'a>),
    Property(Box<SetfPlace<'a>>, Value<'a>),
    Association(Box<SetfPlace<'a>>, Value<'a>),
}

impl<'a> SetfPlace<'a> {
    fn of(e: &mut Evaluator<'a>, form: Value<'a>, scope: Scope<'a>) -> Outcome<'a, Self> {
        let mut inner = |head| e.eval(e.heap.cons(Value::Symbol(head), form.cdr()), scope);
        Ok(match form.head() {
            None => SetfPlace::Variable(form, scope),
            Some("car") => SetfPlace::Car(inner("identity")?),
            Some("cdr") => SetfPlace::Cdr(inner("identity")?),
            Some("cadr") => SetfPlace::Car(inner("cdr")?),
            Some("cddr") => SetfPlace::Cdr(inner("cdr")?),
            Some("nth") => SetfPlace::Car(inner("nthcdr")?),
            Some("plist-get") if form.nthcdr(3).is_nil() => {
                let key = e.eval(form.nth(2), scope)?;
                SetfPlace::Property(
                    Box::new(e.nested(|e| SetfPlace::of(e, form.nth(1), scope))?),
                    key,
                )
            }
            Some("alist-get") if form.nthcdr(3).is_nil() => {
                let key = e.eval(form.nth(1), scope)?;
                SetfPlace::Association(
                    Box::new(e.nested(|e| SetfPlace::of(e, form.nth(2), scope))?),
                    key,
                )
            }
            Some(_) => return refuse(format!("it sets the place {}", excerpt(form))),
        })
    }

    fn get(&self, e: &mut Evaluator<'a>) -> Outcome<'a> {
        match self {
            SetfPlace::Variable(name, scope) => e.eval(*name, *scope),
            SetfPlace::Car(cell) => Ok(cell.car()),
            SetfPlace::Cdr(cell) => Ok(cell.cdr()),
            SetfPlace::Association(list, key) => {
                list.get(e).and_then(|list| e.call(Value::Symbol("alist-get"), &[*key, list]))
            }
            SetfPlace::Property(list, key) => {
                list.get(e).and_then(|list| e.call(Value::Symbol("plist-get"), &[list, *key]))
            }
        }
    }

    fn set(&self, e: &mut Evaluator<'a>, value: Value<'a>) -> Outcome<'a> {
        match self {
            SetfPlace::Variable(name, scope) => e.set(*name, value, *scope),
            SetfPlace::Car(cell) => e.call(Value::Symbol("setcar"), &[*cell, value]),
            SetfPlace::Cdr(cell) => e.set_cdr(*cell, value),
            SetfPlace::Association(place, key) => {
                let list = place.get(e)?;
                match e.call(Value::Symbol("assq"), &[*key, list])? {
                    Value::Nil => {
                        place.set(e, e.heap.cons(e.heap.cons(*key, value), list)).map(|_| value)
                    }
                    found => e.set_cdr(found, value),
                }
            }
            SetfPlace::Property(place, key) => {
                let list = place.get(e)?;
                match e.call(Value::Symbol("plist-member"), &[list, *key])? {
                    Value::Nil => place.set(e, e.heap.prepend([*key, value], list)).map(|_| value),
                    found => SetfPlace::Car(found.cdr()).set(e, value),
                }
            }
        }
    }
}
