//! Shared structure: `#1=` and `#1#`.
//!
//! A few labels can stand for a form of any size or depth. A reference that would pass a limit
//! is read as [`Value::Unprintable`], so that all code may walk what the reader returns.

use std::collections::BTreeMap;

use super::{Reader, Result};
use crate::lisp::{MAX_DEPTH, MAX_FORM_BYTES, PrintError, Value};

#[derive(Default)]
pub struct Labels<'a> {
    defined: BTreeMap<usize, Labelled<'a>>,
    /// The size of all that references have stood for, in this form.
    shared_size: usize,
}

#[derive(Clone, Copy)]
struct Labelled<'a> {
    value: Value<'a>,
    measured: Option<Measure>,
}

#[derive(Clone, Copy, Default)]
struct Measure {
    /// A lower bound on the printed size.
    size: usize,
    depth: usize,
}

impl<'a> Labels<'a> {
    pub fn reset(&mut self, given: &[Value<'a>]) {
        self.shared_size = 0;
        self.defined.clear();
        for (label, &value) in given.iter().enumerate() {
            self.defined.insert(label, Labelled { value, measured: Some(Measure::default()) });
        }
    }
}

impl<'a> Reader<'a> {
    pub(super) fn define_label(&mut self, label: usize) -> Result<Value<'a>> {
        let unfinished =
            Labelled { value: Value::Unprintable(PrintError::Circular), measured: None };
        self.labels.defined.insert(label, unfinished);
        let value = self.form()?;
        self.labels.defined.insert(label, Labelled { value, measured: None });
        Ok(value)
    }

    pub(super) fn use_label(&mut self, label: usize) -> Result<Value<'a>> {
        let Some(labelled) = self.labels.defined.get_mut(&label) else {
            return self.invalid("a reference to a label that is not defined");
        };
        if self.labels.shared_size > MAX_FORM_BYTES {
            return Ok(Value::Unprintable(PrintError::TooLarge));
        }
        let measured = *labelled.measured.get_or_insert_with(|| measure(labelled.value));
        self.labels.shared_size += measured.size;
        Ok(if self.depth - 1 + measured.depth > MAX_DEPTH {
            Value::Unprintable(PrintError::TooDeep)
        } else {
            labelled.value
        })
    }
}

fn measure(value: Value) -> Measure {
    let mut measured = Measure::default();
    let mut pending = vec![(value, 0)];
    while let Some((value, depth)) = pending.pop() {
        measured.depth = measured.depth.max(depth);
        measured.size += 1;
        let inside = |part| (part, depth + 1);
        match value {
            Value::Cons(_) => pending.extend(value.iter().chain([value.last_cdr()]).map(inside)),
            Value::Array(array) => pending.extend(array.items.iter().copied().map(inside)),
            Value::HashTable(table) => pending.extend(table.data.iter().copied().map(inside)),
            Value::String(string) | Value::BoolVector(_, string) => {
                measured.size += string.bytes.len();
                pending.extend(string.properties.iter().map(|(_, plist)| inside(*plist)));
            }
            Value::Symbol(name) | Value::BigInt(name) | Value::Uninterned(&name) => {
                measured.size += name.len();
            }
            _ => {}
        }
    }
    measured
}
