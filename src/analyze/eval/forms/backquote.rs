//! The forms that quote: `quote`, `function`, `lambda` and backquote.

use super::FormTable;
use crate::analyze::eval::scope::Scope;
use crate::analyze::eval::{Evaluator, Outcome, refuse};
use crate::lisp::{ArrayKind, Value};

pub const FORMS: FormTable = &[
    ("quote", |_, form, _| Ok(form.car())),
    ("function", |e, form, scope| e.function_value(form.car(), scope)),
    ("lambda", |e, form, scope| {
        e.function_value(e.heap.cons(Value::Symbol("lambda"), form), scope)
    }),
    ("`", |e, form, scope| fill(e, form.car(), 0, scope)),
];

/// `level` counts the backquotes inside the one that is being evaluated.
fn fill<'a>(
    e: &mut Evaluator<'a>,
    template: Value<'a>,
    level: usize,
    scope: Scope<'a>,
) -> Outcome<'a> {
    e.nested(|e| match (template.head(), template.vector()) {
        (_, Some(items)) => {
            let filled = fill_list(e, e.heap.list(items.iter().copied()), level, scope)?;
            let items = e.elements(filled)?;
            Ok(e.heap.array(ArrayKind::Vector, &items))
        }
        (Some(","), _) if level == 0 => e.eval(template.nth(1), scope),
        (Some(",@"), _) if level == 0 => refuse("it has `,@` outside a list"),
        (Some(operator @ ("," | ",@" | "`")), _) => {
            let inner = if operator == "`" { level + 1 } else { level - 1 };
            Ok(e.heap.cons(template.car(), fill_list(e, template.cdr(), inner, scope)?))
        }
        _ if template.is_cons() => fill_list(e, template, level, scope),
        _ => Ok(template),
    })
}

fn fill_list<'a>(
    e: &mut Evaluator<'a>,
    mut rest: Value<'a>,
    level: usize,
    scope: Scope<'a>,
) -> Outcome<'a> {
    let mut items = Vec::new();
    // `(a . ,b)` reads as `(a \, b)`.
    while rest.is_cons() && !matches!(rest.head(), Some("," | "`")) {
        let item = rest.pop();
        let Some(spliced) = item.operand_of(",@").filter(|_| level == 0) else {
            items.push(fill(e, item, level, scope)?);
            continue;
        };
        let value = e.eval(spliced, scope)?;
        if rest.is_nil() {
            return Ok(e.heap.prepend(items, value));
        }
        items.extend(e.sequence(value)?);
    }
    Ok(e.heap.prepend(items, fill(e, rest, level, scope)?))
}
