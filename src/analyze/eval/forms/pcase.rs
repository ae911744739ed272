//! `pcase` and the forms that destructure with its patterns.

use super::FormTable;
use super::binding::variable_of;
use crate::analyze::eval::scope::Scope;
use crate::analyze::eval::{Evaluator, Outcome, excerpt, refuse};
use crate::lisp::Value;

pub const FORMS: FormTable = &[
    ("pcase", |e, form, scope| Ok(pcase(e, form, scope)?.unwrap_or_default())),
    ("pcase-exhaustive", |e, form, scope| {
        pcase(e, form, scope)?.map_or_else(|| refuse("no pattern matches"), Ok)
    }),
    ("pcase-let", |e, form, scope| pcase_let(e, form, scope, false)),
    ("pcase-let*", |e, form, scope| pcase_let(e, form, scope, true)),
];

fn pcase<'a>(
    e: &mut Evaluator<'a>,
    form: Value<'a>,
    scope: Scope<'a>,
) -> Outcome<'a, Option<Value<'a>>> {
    let value = e.eval(form.car(), scope)?;
    for clause in form.cdr().iter() {
        let mut matcher = Matcher { outer: scope, bound: Vec::new() };
        if matcher.pattern(e, clause.car(), value, true)? {
            return e
                .unwinding(|e| matcher.scope(e).and_then(|scope| e.progn(clause.cdr(), scope)))
                .map(Some);
        }
    }
    Ok(None)
}

fn pcase_let<'a>(
    e: &mut Evaluator<'a>,
    form: Value<'a>,
    outer: Scope<'a>,
    is_sequential: bool,
) -> Outcome<'a> {
    e.unwinding(|e| {
        let scope = form.car().iter().try_fold(outer, |scope, binding| {
            let value = e.eval(binding.nth(1), if is_sequential { scope } else { outer })?;
            let mut matcher = Matcher { outer: scope, bound: Vec::new() };
            matcher.pattern(e, variable_of(binding), value, false)?;
            matcher.scope(e)
        })?;
        e.progn(form.cdr(), scope)
    })
}

struct Matcher<'a> {
    outer: Scope<'a>,
    bound: Vec<(Value<'a>, Value<'a>)>,
}

impl<'a> Matcher<'a> {
    fn scope(&self, e: &mut Evaluator<'a>) -> Outcome<'a, Scope<'a>> {
        e.charge(self.bound.len())?;
        self.bound.iter().try_fold(self.outer, |scope, &(name, value)| e.bind(name, value, scope))
    }

    fn eval(&self, e: &mut Evaluator<'a>, form: Value<'a>) -> Outcome<'a> {
        e.unwinding(|e| self.scope(e).and_then(|scope| e.eval(form, scope)))
    }

    fn value_of(&self, e: &mut Evaluator<'a>, name: Value<'a>) -> Outcome<'a, Option<Value<'a>>> {
        e.charge(self.bound.len() / 32)?;
        Ok(self.bound.iter().find(|(bound, _)| bound.is_same(name)).map(|(_, value)| *value))
    }

    /// Without `tests`, as in `pcase-let`, the pattern only takes the value apart.
    fn pattern(
        &mut self,
        e: &mut Evaluator<'a>,
        pattern: Value<'a>,
        value: Value<'a>,
        tests: bool,
    ) -> Outcome<'a, bool> {
        let operand = pattern.nth(1);
        e.nested(|e| match pattern.head() {
            None if pattern.is("_") || pattern.is("t") => Ok(true),
            None if pattern.is_keyword() || pattern.is_string() || pattern.int().is_some() => {
                Ok(!tests || e.is_equal(pattern, value)?)
            }
            None if pattern.is_symbol() && !pattern.is_nil() => match self.value_of(e, pattern)? {
                Some(earlier) => Ok(!tests || earlier.is_eql(value)),
                None => {
                    self.bound.push((pattern, value));
                    Ok(true)
                }
            },
            Some("quote") => Ok(!tests || e.is_equal(operand, value)?),
            Some("`") => self.template(e, operand, value, tests),
            Some("guard") => Ok(!tests || !self.eval(e, operand)?.is_nil()),
            Some("pred") => Ok(!tests || !self.apply(e, operand, value)?.is_nil()),
            Some("cl-type") => {
                let test = e.heap.template("(pred (cl-typep _ '#0#))", &[operand]);
                self.pattern(e, test, value, tests)
            }
            Some("app") => self
                .apply(e, operand, value)
                .and_then(|result| self.pattern(e, pattern.nth(2), result, tests)),
            Some("let") => self
                .eval(e, pattern.nth(2))
                .and_then(|result| self.pattern(e, operand, result, tests)),
            Some("and") => pattern
                .cdr()
                .iter()
                .try_fold(true, |all, part| Ok(all && self.pattern(e, part, value, tests)?)),
            Some("or") => self.alternatives(e, pattern, value, tests),
            _ => refuse(format!("it uses the `pcase` pattern {}", excerpt(pattern))),
        })
    }

    fn alternatives(
        &mut self,
        e: &mut Evaluator<'a>,
        pattern: Value<'a>,
        value: Value<'a>,
        tests: bool,
    ) -> Outcome<'a, bool> {
        let before = self.bound.len();
        for rest in pattern.cdr().tails() {
            if self.pattern(e, rest.car(), value, tests || rest.cdr().is_cons())? {
                return self.bind_rest_to_nil(e, pattern, false).map(|()| true);
            }
            self.bound.truncate(before);
        }
        Ok(false)
    }

    /// The variables of the alternatives that did not match are nil.
    fn bind_rest_to_nil(
        &mut self,
        e: &mut Evaluator<'a>,
        pattern: Value<'a>,
        is_template: bool,
    ) -> Outcome<'a, ()> {
        e.nested(|e| match (is_template, pattern.head()) {
            (true, Some(",")) | (false, Some("let")) => {
                self.bind_rest_to_nil(e, pattern.nth(1), false)
            }
            (true, _) if pattern.is_cons() => [pattern.car(), pattern.cdr()]
                .into_iter()
                .try_for_each(|part| self.bind_rest_to_nil(e, part, true)),
            (true, _) => pattern
                .vector()
                .unwrap_or_default()
                .iter()
                .try_for_each(|&part| self.bind_rest_to_nil(e, part, true)),
            (false, Some("`")) => self.bind_rest_to_nil(e, pattern.nth(1), true),
            (false, Some("app")) => self.bind_rest_to_nil(e, pattern.nth(2), false),
            (false, Some("and" | "or")) => {
                pattern.cdr().iter().try_for_each(|part| self.bind_rest_to_nil(e, part, false))
            }
            (false, _) if pattern.symbol().is_some() => {
                self.pattern(e, pattern, Value::Nil, false).map(drop)
            }
            _ => Ok(()),
        })
    }

    fn template(
        &mut self,
        e: &mut Evaluator<'a>,
        template: Value<'a>,
        value: Value<'a>,
        tests: bool,
    ) -> Outcome<'a, bool> {
        e.nested(|e| match (template.operand_of(","), template.vector()) {
            (Some(pattern), _) => self.pattern(e, pattern, value, tests),
            (_, Some(parts)) => match value.vector().filter(|items| items.len() == parts.len()) {
                Some(items) => parts.iter().zip(items).try_fold(true, |all, (&part, &item)| {
                    Ok(all && self.template(e, part, item, tests)?)
                }),
                None if tests => Ok(false),
                None => refuse("a vector pattern does not fit its value"),
            },
            _ if template.is_cons() => Ok((!tests || value.is_cons())
                && self.template(e, template.car(), value.car(), tests)?
                && self.template(e, template.cdr(), value.cdr(), tests)?),
            _ => Ok(!tests || e.is_equal(template, value)?),
        })
    }

    /// Calls the function of a `pred` or an `app`, with the value last or in place of `_`.
    fn apply(&self, e: &mut Evaluator<'a>, function: Value<'a>, value: Value<'a>) -> Outcome<'a> {
        let (heap, quoted) = (e.heap, e.heap.quote(value));
        if let Some(negated) = function.operand_of("not") {
            return Ok(e.nested(|e| self.apply(e, negated, value))?.is_nil().into());
        }
        let call = match function.head() {
            None | Some("lambda") => heap.list([function, quoted]),
            _ if function.iter().any(|part| part.is("_")) => {
                heap.list(function.iter().map(|part| if part.is("_") { quoted } else { part }))
            }
            _ => heap.list(function.iter().chain([quoted])),
        };
        self.eval(e, call)
    }
}
