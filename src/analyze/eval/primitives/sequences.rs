//! Functions on any sequence, and those that take a function.

use super::lists::{nconc, set_car};
use super::{ANY, CallArguments, PrimitiveTable};
use crate::analyze::eval::{Evaluator, Outcome, wrong_type};
use crate::lisp::{ArrayKind, Value};

pub const TABLE: PrimitiveTable = &[
    ("length seq-length", 1..=1, |e, a| length(e, a[0]).map(Value::from)),
    ("length= length< length>", 2..=2, |e, a| {
        let length = length(e, a[0])?.into();
        e.call(Value::Symbol(&a.name["length".len()..]), &[length, a[1]])
    }),
    ("seq-empty-p", 1..=1, |e, a| Ok((length(e, a[0])? == 0).into())),
    ("elt aref seq-elt", 2..=2, |e, a| {
        let index =
            usize::try_from(e.integer(a[1])?).ok().filter(|_| a.name != "aref" || !a[0].is_list());
        let items = e.sequence(a[0])?;
        index
            .and_then(|index| items.get(index).copied())
            .map_or_else(|| wrong_type("an index in range", a[1]), Ok)
    }),
    ("vector", 0..=ANY, |e, a| Ok(e.heap.array(ArrayKind::Vector, a.all))),
    ("vconcat", 0..=ANY, |e, a| {
        let parts = a.all.iter().map(|&part| e.sequence(part)).collect::<Outcome<Vec<_>>>()?;
        Ok(e.heap.array(ArrayKind::Vector, &parts.concat()))
    }),
    ("string-to-list", 1..=1, |e, a| e.sequence(a[0]).map(|items| e.heap.list(items))),
    ("copy-sequence", 1..=1, |e, a| rearrange(e, a[0], |items| items)),
    ("reverse seq-reverse", 1..=1, |e, a| {
        rearrange(e, a[0], |items| items.into_iter().rev().collect())
    }),
    ("seq-take", 2..=2, |e, a| {
        e.count(a[1]).and_then(|n| rearrange(e, a[0], |items| items.into_iter().take(n).collect()))
    }),
    ("seq-drop", 2..=2, |e, a| {
        e.count(a[1]).and_then(|n| rearrange(e, a[0], |items| items.into_iter().skip(n).collect()))
    }),
    ("seq-subseq cl-subseq", 2..=3, |e, a| {
        let length = length(e, a[0])? as i64;
        let place = |index: i64| {
            usize::try_from(if index < 0 { index + length } else { index }).unwrap_or(usize::MAX)
        };
        let range = place(e.integer(a[1])?)
            ..place(a[2].non_nil().map_or(Ok(length), |end| e.integer(end))?);
        let part = e
            .sequence(a[0])?
            .get(range)
            .map_or_else(|| wrong_type("an index in range", a[1]), |part| Ok(part.to_vec()))?;
        rearrange(e, a[0], |_| part)
    }),
    ("mapcar seq-map", 2..=2, |e, a| map(e, a).map(|results| e.heap.list(results))),
    ("mapc seq-do", 2..=2, |e, a| map(e, a).map(|_| a[1])),
    ("cl-mapcar seq-mapn", 2..=ANY, |e, a| map(e, a).map(|results| e.heap.list(results))),
    ("mapcan cl-mapcan", 2..=2, |e, a| map(e, a).and_then(|results| nconc(e, &results))),
    ("seq-mapcat", 2..=2, |e, a| {
        map(e, a).and_then(|results| {
            e.call(Value::Symbol("append"), &[results, vec![Value::Nil]].concat())
        })
    }),
    ("seq-keep", 2..=2, |e, a| {
        map(e, a).map(|results| e.heap.list(results.into_iter().filter_map(Value::non_nil)))
    }),
    ("seq-map-indexed", 2..=2, |e, a| {
        let results = e
            .sequence(a[1])?
            .into_iter()
            .enumerate()
            .map(|(index, item)| e.call(a[0], &[item, index.into()]));
        results.collect::<Outcome<Vec<_>>>().map(|results| e.heap.list(results))
    }),
    ("map-apply", 2..=2, |e, a| {
        let items = e.elements(a[1])?;
        let pairs: Vec<_> = if a[1].car().is_cons() {
            items.iter().map(|pair| (pair.car(), pair.cdr())).collect()
        } else {
            a[1].pairs().collect()
        };
        let results = pairs.into_iter().map(|(key, value)| e.call(a[0], &[key, value]));
        results.collect::<Outcome<Vec<_>>>().map(|results| e.heap.list(results))
    }),
    ("mapconcat", 2..=3, |e, a| {
        let results = map(e, CallArguments { all: &a.all[..2], ..a })?;
        let parts: Vec<_> = results.into_iter().flat_map(|part| [a[2], part]).skip(1).collect();
        e.call(Value::Symbol("concat"), &parts)
    }),
    ("seq-filter", 2..=2, |e, a| select(e, a, true).map(|kept| e.heap.list(kept))),
    ("seq-remove", 2..=2, |e, a| select(e, a, false).map(|kept| e.heap.list(kept))),
    ("cl-remove-if cl-remove-if-not", 2..=2, |e, a| {
        select(e, a, a.name.ends_with("not")).and_then(|kept| rearrange(e, a[1], |_| kept))
    }),
    ("seq-count cl-count-if", 2..=2, |e, a| Ok(select(e, a, true)?.len().into())),
    ("seq-find cl-find-if", 2..=2, |e, a| Ok(first(e, a, true)?.unwrap_or_default().0)),
    ("seq-some cl-some", 2..=2, |e, a| Ok(first(e, a, true)?.unwrap_or_default().1)),
    ("seq-every-p cl-every", 2..=2, |e, a| Ok(first(e, a, false)?.is_none().into())),
    ("seq-reduce", 3..=3, |e, a| {
        e.sequence(a[1])?.into_iter().try_fold(a[2], |result, item| e.call(a[0], &[result, item]))
    }),
    ("sort", 2..=2, |e, a| {
        let mut sorted = Vec::new();
        for item in e.elements(a[0])? {
            // `sort_by` may panic if the predicate is not a total order.
            let mut failure = None;
            let place = sorted.partition_point(|&earlier| {
                !e.holds(a[1], &[item, earlier])
                    .unwrap_or_else(|stop| failure.replace(stop).is_some())
            });
            failure.map_or_else(|| e.charge(sorted.len() / 64), Err)?;
            sorted.insert(place, item);
        }
        a[0].tails()
            .zip(sorted)
            .try_for_each(|(cell, item)| set_car(cell, item).map(drop))
            .map(|()| a[0])
    }),
];

fn length<'a>(e: &mut Evaluator<'a>, sequence: Value<'a>) -> Outcome<'a, usize> {
    if sequence.is_string() {
        Ok(e.text(sequence)?.chars().count())
    } else {
        Ok(e.sequence(sequence)?.len())
    }
}

/// A new sequence of the same type.
fn rearrange<'a>(
    e: &mut Evaluator<'a>,
    sequence: Value<'a>,
    change: impl FnOnce(Vec<Value<'a>>) -> Vec<Value<'a>>,
) -> Outcome<'a> {
    let items = change(e.sequence(sequence)?);
    let maker = if sequence.is_list() {
        "list"
    } else if sequence.is_string() {
        "string"
    } else {
        "vector"
    };
    e.call(Value::Symbol(maker), &items)
}

/// Calls the first argument with an element of each of the others, until one of them ends.
fn map<'a>(e: &mut Evaluator<'a>, a: CallArguments<'a, '_>) -> Outcome<'a, Vec<Value<'a>>> {
    let sequences =
        a.all[1..].iter().map(|&sequence| e.sequence(sequence)).collect::<Outcome<Vec<_>>>()?;
    let rows = (0..).map_while(|index| {
        sequences.iter().map(|items| items.get(index).copied()).collect::<Option<Vec<_>>>()
    });
    rows.map(|row| e.call(a[0], &row)).collect()
}

fn select<'a>(
    e: &mut Evaluator<'a>,
    a: CallArguments<'a, '_>,
    wanted: bool,
) -> Outcome<'a, Vec<Value<'a>>> {
    let judged = e.sequence(a[1])?.into_iter().zip(map(e, a)?);
    Ok(judged.filter(|(_, verdict)| verdict.is_nil() != wanted).map(|(item, _)| item).collect())
}

/// The first element whose truth is as `wanted`, with what the function gave for it.
fn first<'a>(
    e: &mut Evaluator<'a>,
    a: CallArguments<'a, '_>,
    wanted: bool,
) -> Outcome<'a, Option<(Value<'a>, Value<'a>)>> {
    for item in e.sequence(a[1])? {
        let verdict = e.call(a[0], &[item])?;
        if verdict.is_nil() != wanted {
            return Ok(Some((item, verdict)));
        }
    }
    Ok(None)
}
