//! Conses, lists, association lists and property lists.

use super::{ANY, CallArguments, PrimitiveTable};
use crate::analyze::eval::{Evaluator, Outcome, refuse, wrong_type};
use crate::lisp::Value;

pub const TABLE: PrimitiveTable = &[
    ("cons", 2..=2, |e, a| Ok(e.heap.cons(a[0], a[1]))),
    ("list", 0..=ANY, |e, a| Ok(e.heap.list(a.all.iter().copied()))),
    ("cl-list*", 1..=ANY, |e, a| {
        Ok(e.heap.prepend(a.all[..a.all.len() - 1].iter().copied(), a[a.all.len() - 1]))
    }),
    ("make-list", 2..=2, |e, a| {
        let count = e.count(a[0])?;
        e.charge(count).map(|()| e.heap.list(std::iter::repeat_n(a[1], count)))
    }),
    ("number-sequence", 2..=2, |e, a| {
        let (from, to) = (e.integer(a[0])?, e.integer(a[1])?);
        e.charge(usize::try_from(to.saturating_sub(from)).unwrap_or(0))
            .map(|()| e.heap.list((from..=to).map(Value::Int)))
    }),
    ("ensure-list", 1..=1, |e, a| Ok(if a[0].is_list() { a[0] } else { e.heap.list([a[0]]) })),
    (
        "car cdr caar cadr cdar cddr caadr cadar caddr cdadr cddar cdddr cadddr cddddr",
        1..=1,
        |_, a| path(&a.name[1..a.name.len() - 1], a[0]),
    ),
    ("cl-first", 1..=1, |_, a| path("a", a[0])),
    ("cl-second", 1..=1, |_, a| path("ad", a[0])),
    ("cl-third cl-caddr", 1..=1, |_, a| path("add", a[0])),
    ("cl-rest", 1..=1, |_, a| path("d", a[0])),
    ("car-safe", 1..=1, |_, a| Ok(a[0].car())),
    ("cdr-safe", 1..=1, |_, a| Ok(a[0].cdr())),
    ("nthcdr", 2..=2, nthcdr),
    ("nth", 2..=2, |e, a| path("a", nthcdr(e, a)?)),
    ("last", 1..=2, |e, a| {
        let (length, kept) =
            (conses(e, a[0])?.len(), if a[1].is_nil() { 1 } else { e.count(a[1])? });
        Ok(a[0].nthcdr(length.saturating_sub(kept)))
    }),
    ("take", 2..=2, |e, a| Ok(e.heap.list(e.elements(a[1])?.into_iter().take(e.count(a[0])?)))),
    ("proper-list-p", 1..=1, |e, a| {
        let length = conses(e, a[0])?.len();
        Ok(if a[0].is_proper_list() { length.into() } else { Value::Nil })
    }),
    ("append", 0..=ANY, |e, a| {
        let Some((&tail, copied)) = a.all.split_last() else { return Ok(Value::Nil) };
        let items = copied.iter().map(|&part| e.sequence(part)).collect::<Outcome<Vec<_>>>()?;
        Ok(e.heap.prepend(items.concat(), tail))
    }),
    ("nconc", 0..=ANY, |e, a| nconc(e, a.all)),
    ("copy-tree", 1..=1, |e, a| copy_tree(e, a[0])),
    ("setcar", 2..=2, |_, a| set_car(a[0], a[1])),
    ("setcdr", 2..=2, |e, a| e.set_cdr(a[0], a[1])),
    ("memq memql member", 2..=2, |e, a| {
        search(e, a[1], 1, |e, item| is_like(e, a.name, a[0], item))
    }),
    ("assq assoc", 2..=2, |e, a| {
        association(e, a[1], |e, pair| is_like(e, a.name, a[0], pair.car()))
    }),
    ("rassq rassoc", 2..=2, |e, a| {
        association(e, a[1], |e, pair| is_like(e, a.name, a[0], pair.cdr()))
    }),
    ("alist-get", 2..=5, |e, a| {
        let test = a[4].non_nil().unwrap_or(Value::Symbol("eq"));
        let found = association(e, a[1], |e, pair| e.holds(test, &[pair.car(), a[0]]))?;
        Ok(found.non_nil().map_or(a[2], Value::cdr))
    }),
    ("plist-member", 2..=2, property),
    ("plist-get", 2..=2, |e, a| Ok(property(e, a)?.nth(1))),
    ("cl-getf", 2..=3, |e, a| Ok(property(e, a)?.non_nil().map_or(a[2], |found| found.nth(1)))),
    ("remq remove", 2..=2, |e, a| {
        without(e, a).map(|kept| e.heap.list(kept.into_iter().map(Value::car)))
    }),
    ("delq delete", 2..=2, |e, a| without(e, a).map(relink)),
    ("nreverse", 1..=1, |e, a| {
        e.elements(a[0])?;
        conses(e, a[0]).map(|cells| relink(cells.into_iter().rev().collect()))
    }),
];

/// Follows the `a`s and `d`s of a name such as `cadr`.
fn path<'a>(steps: &str, value: Value<'a>) -> Outcome<'a> {
    steps.bytes().rev().try_fold(value, |value, step| match step {
        _ if !value.is_list() => wrong_type("a list", value),
        b'a' => Ok(value.car()),
        _ => Ok(value.cdr()),
    })
}

fn conses<'a>(e: &mut Evaluator<'a>, list: Value<'a>) -> Outcome<'a, Vec<Value<'a>>> {
    let cells: Vec<_> = list.tails().collect();
    e.charge(cells.len()).map(|()| cells)
}

fn nthcdr<'a>(e: &mut Evaluator<'a>, a: CallArguments<'a, '_>) -> Outcome<'a> {
    let count = e.count(a[0])?;
    e.charge(count)?;
    (0..count).try_fold(a[1], |list, _| path("d", list))
}

/// Functions whose names end in `q` compare with `eq`.
fn is_like<'a>(e: &mut Evaluator<'a>, name: &str, a: Value<'a>, b: Value<'a>) -> Outcome<'a, bool> {
    match name {
        "memql" => Ok(a.is_eql(b)),
        _ if name.ends_with('q') => Ok(a.is_same(b)),
        _ => e.is_equal(a, b),
    }
}

/// The first of every `stride` tails whose element passes `test`.
fn search<'a>(
    e: &mut Evaluator<'a>,
    list: Value<'a>,
    stride: usize,
    test: impl Fn(&mut Evaluator<'a>, Value<'a>) -> Outcome<'a, bool>,
) -> Outcome<'a> {
    for tail in list.tails().step_by(stride) {
        e.charge(1)?;
        if test(e, tail.car())? {
            return Ok(tail);
        }
    }
    if stride == 2 || list.is_proper_list() { Ok(Value::Nil) } else { wrong_type("a list", list) }
}

/// The first cons in `alist` that passes `test`.
fn association<'a>(
    e: &mut Evaluator<'a>,
    alist: Value<'a>,
    test: impl Fn(&mut Evaluator<'a>, Value<'a>) -> Outcome<'a, bool>,
) -> Outcome<'a> {
    search(e, alist, 1, |e, pair| Ok(pair.is_cons() && test(e, pair)?)).map(Value::car)
}

fn property<'a>(e: &mut Evaluator<'a>, a: CallArguments<'a, '_>) -> Outcome<'a> {
    search(e, a[0], 2, |_, key| Ok(key.is_same(a[1])))
}

/// The conses of the second argument whose element is not the first.
fn without<'a>(e: &mut Evaluator<'a>, a: CallArguments<'a, '_>) -> Outcome<'a, Vec<Value<'a>>> {
    e.elements(a[1])?;
    let kept =
        a[1].tails().map(|cell| Ok((!is_like(e, a.name, a[0], cell.car())?).then_some(cell)));
    kept.filter_map(Result::transpose).collect()
}

/// Chains `cells`, which are all different, into one list.
fn relink<'a>(cells: Vec<Value<'a>>) -> Value<'a> {
    cells.into_iter().rfold(Value::Nil, |rest, cell| {
        if let Value::Cons(cons) = cell {
            cons.cdr.set(rest);
        }
        cell
    })
}

pub fn set_car<'a>(cell: Value<'a>, value: Value<'a>) -> Outcome<'a> {
    let Value::Cons(cons) = cell else { return wrong_type("a cons", cell) };
    cons.car.set(value);
    Ok(value)
}

pub fn nconc<'a>(e: &mut Evaluator<'a>, lists: &[Value<'a>]) -> Outcome<'a> {
    let (mut whole, mut last) = (Value::Nil, Value::Nil);
    for &list in lists {
        if whole.is_nil() {
            whole = list
        } else {
            e.set_cdr(last.non_nil().unwrap_or(whole), list).map(drop)?
        }
        last = conses(e, list)?.pop().unwrap_or(last);
    }
    Ok(whole)
}

fn copy_tree<'a>(e: &mut Evaluator<'a>, tree: Value<'a>) -> Outcome<'a> {
    let items =
        tree.iter().map(|item| e.nested(|e| copy_tree(e, item))).collect::<Outcome<Vec<_>>>()?;
    Ok(e.heap.prepend(items, tree.last_cdr()))
}

impl<'a> Evaluator<'a> {
    /// Does what `setcdr` does, but refuses to make a circular list: all other code expects an end.
    pub(in crate::analyze::eval) fn set_cdr(
        &mut self,
        cell: Value<'a>,
        tail: Value<'a>,
    ) -> Outcome<'a> {
        let Value::Cons(cons) = cell else { return wrong_type("a cons", cell) };
        if conses(self, tail)?.iter().any(|later| later.is_same(cell)) {
            return refuse("it makes a circular list");
        }
        cons.cdr.set(tail);
        Ok(tail)
    }
}
