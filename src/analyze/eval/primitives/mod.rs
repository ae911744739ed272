//! The built-in functions. Each gives a result from its arguments alone.

mod atoms;
mod format;
mod lists;
mod matching;
mod regexp;
mod sequences;
mod strings;

use std::collections::HashMap;
use std::ops::{Index, RangeInclusive};
use std::sync::LazyLock;

pub use matching::{MatchData, RegexpCache};

use super::{Evaluator, Outcome, refuse, wrong_type};
use crate::lisp::{Value, text};

/// The arguments of a call. Those that are left out are nil.
#[derive(Clone, Copy)]
pub struct CallArguments<'a, 's> {
    all: &'s [Value<'a>],
    absent: Value<'a>,
    /// The name by which the primitive was called.
    name: &'static str,
}

impl<'a> Index<usize> for CallArguments<'a, '_> {
    type Output = Value<'a>;

    fn index(&self, index: usize) -> &Value<'a> {
        self.all.get(index).unwrap_or(&self.absent)
    }
}

type Implementation = for<'a> fn(&mut Evaluator<'a>, CallArguments<'a, '_>) -> Outcome<'a>;
/// Each row has names with spaces between them, and how many arguments they take.
type PrimitiveTable = &'static [(&'static str, RangeInclusive<usize>, Implementation)];
const ANY: usize = usize::MAX;

pub struct Primitive {
    name: &'static str,
    arity: RangeInclusive<usize>,
    code: Implementation,
}

static PRIMITIVES: LazyLock<HashMap<&str, Primitive>> = LazyLock::new(|| {
    let tables = [
        atoms::TABLE,
        format::TABLE,
        lists::TABLE,
        matching::TABLE,
        sequences::TABLE,
        strings::TABLE,
    ];
    let named = tables.into_iter().flatten().flat_map(|(names, arity, code)| {
        names.split(' ').map(|name| (name, Primitive { name, arity: arity.clone(), code: *code }))
    });
    named.collect()
});

pub fn find(name: &str) -> Option<&'static Primitive> {
    PRIMITIVES.get(name)
}

#[cfg(test)]
pub fn names() -> impl Iterator<Item = &'static str> {
    PRIMITIVES.keys().copied()
}

pub fn call<'a>(e: &mut Evaluator<'a>, primitive: &Primitive, all: &[Value<'a>]) -> Outcome<'a> {
    let name = primitive.name;
    if !primitive.arity.contains(&all.len()) {
        return refuse(format!("it calls `{name}` with {} arguments", all.len()));
    }
    (primitive.code)(e, CallArguments { all, absent: Value::Nil, name })
}

/// These check the type of an argument, and charge steps by its size.
impl<'a> Evaluator<'a> {
    pub(super) fn integer(&self, value: Value<'a>) -> Outcome<'a, i64> {
        value.int().map_or_else(|| wrong_type("a small integer", value), Ok)
    }

    /// The value as a count. A negative number counts as zero.
    fn count(&self, value: Value<'a>) -> Outcome<'a, usize> {
        Ok(usize::try_from(self.integer(value)?).unwrap_or(0))
    }

    /// The text of a string. Text properties and raw bytes are refused, since they would be lost.
    fn text(&mut self, value: Value<'a>) -> Outcome<'a, &'a str> {
        match (value, value.str()) {
            (Value::String(string), Some(text)) if string.properties.is_empty() => {
                self.charge(text.len() / 32).map(|()| text)
            }
            _ => wrong_type("a plain string", value),
        }
    }

    fn name_or_text(&mut self, value: Value<'a>) -> Outcome<'a, &'a str> {
        match value.symbol_name() {
            Some(name) => self.charge(name.len() / 32).map(|()| name),
            None => self.text(value),
        }
    }

    fn string(&mut self, text: &str) -> Outcome<'a> {
        self.reserve(text.len()).map(|()| self.heap.string(text))
    }

    /// The elements of a list, a vector or a string.
    pub(super) fn sequence(&mut self, value: Value<'a>) -> Outcome<'a, Vec<Value<'a>>> {
        match (value.vector(), value.is_string()) {
            (Some(items), _) => self.charge(items.len()).map(|()| items.to_vec()),
            (_, true) => {
                let text = self.text(value)?;
                self.charge(text.len()).map(|()| {
                    text::chars(text.as_bytes()).map(|char| Value::Int(char.into())).collect()
                })
            }
            _ => self.elements(value),
        }
    }

    fn holds(&mut self, predicate: Value<'a>, arguments: &[Value<'a>]) -> Outcome<'a, bool> {
        Ok(!self.call(predicate, arguments)?.is_nil())
    }
}
