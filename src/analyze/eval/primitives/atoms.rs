//! Types, equality, integers, symbols, calls, and helpers for writing macros.

use super::{ANY, CallArguments, PrimitiveTable};
use crate::analyze::eval::globals::Function;
use crate::analyze::eval::scope::Scope;
use crate::analyze::eval::{Evaluator, Outcome, Stop, derived, refuse, wrong_type};
use crate::emacs::definers;
use crate::lisp::Value;

pub const TABLE: PrimitiveTable = &[
    ("null not", 1..=1, |_, a| Ok(a[0].is_nil().into())),
    ("atom", 1..=1, |_, a| Ok((!a[0].is_cons()).into())),
    ("consp", 1..=1, |_, a| Ok(a[0].is_cons().into())),
    ("listp", 1..=1, |_, a| Ok(a[0].is_list().into())),
    ("nlistp", 1..=1, |_, a| Ok((!a[0].is_list()).into())),
    ("symbolp", 1..=1, |_, a| Ok(a[0].is_symbol().into())),
    ("keywordp", 1..=1, |_, a| Ok(a[0].is_keyword().into())),
    ("booleanp", 1..=1, |_, a| Ok((a[0].is_nil() || a[0].is("t")).into())),
    ("stringp", 1..=1, |_, a| Ok(a[0].is_string().into())),
    ("string-or-null-p", 1..=1, |_, a| Ok((a[0].is_string() || a[0].is_nil()).into())),
    ("numberp", 1..=1, |_, a| Ok(a[0].is_number().into())),
    ("integerp", 1..=1, |_, a| Ok(matches!(a[0], Value::Int(_) | Value::BigInt(_)).into())),
    ("floatp", 1..=1, |_, a| Ok(matches!(a[0], Value::Float(_)).into())),
    ("vectorp", 1..=1, |_, a| Ok(a[0].vector().is_some().into())),
    ("sequencep", 1..=1, |_, a| {
        Ok((a[0].is_list() || a[0].is_string() || a[0].vector().is_some()).into())
    }),
    ("functionp", 1..=1, |_, a| match a[0] {
        Value::Symbol(_) if !a[0].is_keyword() && !a[0].is("t") => {
            refuse("it asks whether a function is defined")
        }
        Value::Array(_) if a[0].vector().is_none() => wrong_type("a list or an atom", a[0]),
        _ => Ok((matches!(a[0], Value::Closure(_)) || a[0].car().is("lambda")).into()),
    }),
    ("eq", 2..=2, |_, a| Ok(a[0].is_same(a[1]).into())),
    ("eql", 2..=2, |_, a| Ok(a[0].is_eql(a[1]).into())),
    ("equal", 2..=2, |e, a| Ok(e.is_equal(a[0], a[1])?.into())),
    ("+", 0..=ANY, |e, a| arithmetic(e, 0, a.all, i64::checked_add)),
    ("*", 0..=ANY, |e, a| arithmetic(e, 1, a.all, i64::checked_mul)),
    ("-", 1..=ANY, |e, a| {
        if a.all.len() == 1 {
            arithmetic(e, 0, a.all, i64::checked_sub)
        } else {
            from_first(e, a, i64::checked_sub)
        }
    }),
    ("/", 2..=ANY, |e, a| from_first(e, a, i64::checked_div)),
    ("%", 2..=2, |e, a| from_first(e, a, i64::checked_rem)),
    ("mod", 2..=2, |e, a| {
        from_first(e, a, |x, y| x.checked_rem(y)?.checked_add(y)?.checked_rem(y))
    }),
    ("max", 1..=ANY, |e, a| from_first(e, a, |x, y| Some(x.max(y)))),
    ("min", 1..=ANY, |e, a| from_first(e, a, |x, y| Some(x.min(y)))),
    ("1+", 1..=1, |e, a| arithmetic(e, 1, a.all, i64::checked_add)),
    ("1-", 1..=1, |e, a| arithmetic(e, -1, a.all, i64::checked_add)),
    ("abs", 1..=1, |e, a| arithmetic(e, 0, a.all, |_, x| x.checked_abs())),
    ("zerop", 1..=1, |e, a| Ok((e.integer(a[0])? == 0).into())),
    ("natnump", 1..=1, |_, a| {
        Ok((matches!(a[0], Value::Int(0..))
            || matches!(a[0], Value::BigInt(n) if !n.starts_with('-')))
        .into())
    }),
    ("cl-evenp cl-oddp", 1..=1, |e, a| {
        Ok(((e.integer(a[0])? % 2 == 0) == (a.name == "cl-evenp")).into())
    }),
    ("= < > <= >=", 1..=ANY, compare),
    ("/=", 2..=2, |e, a| Ok((e.integer(a[0])? != e.integer(a[1])?).into())),
    ("symbol-name", 1..=1, |e, a| match a[0].symbol_name() {
        Some(name) => Ok(e.heap.borrowed_string(name.as_bytes())),
        None => wrong_type("a symbol", a[0]),
    }),
    ("intern", 1..=1, |e, a| e.text(a[0]).map(|name| e.heap.intern(name))),
    ("make-symbol", 1..=1, |e, a| e.text(a[0]).map(|name| e.heap.uninterned(name))),
    ("gensym cl-gensym", 0..=1, |e, a| {
        let prefix = if a[0].is_nil() { "g" } else { e.text(a[0])? };
        e.symbols_made += 1;
        Ok(e.heap.uninterned(&format!("{prefix}{}", e.symbols_made)))
    }),
    ("identity purecopy", 1..=1, |_, a| Ok(a[0])),
    ("ignore", 0..=ANY, |_, _| Ok(Value::Nil)),
    ("always", 0..=ANY, |_, _| Ok(Value::T)),
    ("funcall", 1..=ANY, |e, a| e.call(a[0], &a.all[1..])),
    ("apply", 2..=ANY, |e, a| {
        let last = a.all.len() - 1;
        let spread = [&a.all[1..last], &e.elements(a[last])?].concat();
        e.call(a[0], &spread)
    }),
    ("apply-partially", 1..=ANY, |e, a| {
        let lambda = e.heap.template(
            "(lambda (&rest more) (apply '#0# (append '#1# more)))",
            &[a[0], e.heap.list(a.all[1..].iter().copied())],
        );
        e.function_value(lambda, Scope::EMPTY)
    }),
    ("eval", 1..=2, |e, a| e.eval(a[0], Scope::EMPTY)),
    ("macroexpand-1", 1..=1, |e, a| match a[0].head() {
        Some(name) if derived::find(derived::MACROS, name).is_some() => {
            refuse(format!("it looks at the expansion of `{name}`"))
        }
        Some(name) if super::find(name).is_none() => match e.global_function(name)? {
            Function::Macro(closure) => e.call_closure(closure, a[0].cdr()),
            Function::Plain(_) => Ok(a[0]),
        },
        _ => Ok(a[0]),
    }),
    ("throw", 2..=2, |_, a| Err(Stop::Throw { tag: a[0], value: a[1] })),
    ("macroexp-parse-body", 1..=1, |e, a| {
        e.elements(a[0])?;
        let header = definers::header(a[0], true);
        let body = a[0].nthcdr(header.len());
        Ok(e.heap.cons(e.heap.list(header), body))
    }),
];

type Operation = fn(i64, i64) -> Option<i64>;

fn arithmetic<'a>(
    e: &Evaluator<'a>,
    first: i64,
    operands: &[Value<'a>],
    operation: Operation,
) -> Outcome<'a> {
    let result = operands.iter().try_fold(first, |result, &operand| {
        operation(result, e.integer(operand)?)
            .map_or_else(|| refuse("it overflows, or divides by zero"), Ok)
    });
    result.map(Value::Int)
}

fn from_first<'a>(
    e: &Evaluator<'a>,
    a: CallArguments<'a, '_>,
    operation: Operation,
) -> Outcome<'a> {
    arithmetic(e, e.integer(a[0])?, &a.all[1..], operation)
}

fn compare<'a>(e: &mut Evaluator<'a>, a: CallArguments<'a, '_>) -> Outcome<'a> {
    let numbers = a.all.iter().map(|&number| e.integer(number)).collect::<Outcome<Vec<_>>>()?;
    let is_in_order = |x: &i64, y: &i64| {
        a.name.contains(if x < y {
            '<'
        } else if x > y {
            '>'
        } else {
            '='
        })
    };
    Ok(numbers.is_sorted_by(is_in_order).into())
}
