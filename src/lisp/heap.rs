//! Makes values. All that one file needs is freed at once, so no value has a destructor.

use std::cell::Cell;

use bumpalo::Bump;

use super::{Array, ArrayKind, Cons, HashTable, LispString, PrintError, Reader, Value};

#[derive(Clone, Copy)]
pub struct Heap<'a>(pub &'a Bump);

impl<'a> Heap<'a> {
    pub fn cons(self, car: Value<'a>, cdr: Value<'a>) -> Value<'a> {
        Value::Cons(self.cell(car, cdr))
    }

    pub(super) fn cell(self, car: Value<'a>, cdr: Value<'a>) -> &'a Cons<'a> {
        self.0.alloc(Cons { car: Cell::new(car), cdr: Cell::new(cdr) })
    }

    pub fn list(self, items: impl IntoIterator<Item = Value<'a>>) -> Value<'a> {
        self.prepend(items, Value::Nil)
    }

    /// A list of `items` that goes on with `tail`.
    pub fn prepend(self, items: impl IntoIterator<Item = Value<'a>>, tail: Value<'a>) -> Value<'a> {
        let mut cells = items.into_iter().map(|item| self.cell(item, tail));
        let Some(first) = cells.next() else { return tail };
        cells.fold(first, |last, cell| {
            last.cdr.set(Value::Cons(cell));
            cell
        });
        Value::Cons(first)
    }

    /// The form `(head . arguments)`.
    pub fn call(self, head: &'a str, arguments: impl IntoIterator<Item = Value<'a>>) -> Value<'a> {
        self.cons(Value::Symbol(head), self.list(arguments))
    }

    pub fn quote(self, value: Value<'a>) -> Value<'a> {
        self.call("quote", [value])
    }

    pub fn intern(self, name: &str) -> Value<'a> {
        if name == "nil" { Value::Nil } else { Value::Symbol(self.0.alloc_str(name)) }
    }

    pub fn uninterned(self, name: &str) -> Value<'a> {
        Value::Uninterned(self.0.alloc(&*self.0.alloc_str(name)))
    }

    pub fn string(self, text: impl AsRef<[u8]>) -> Value<'a> {
        self.borrowed_string(self.0.alloc_slice_copy(text.as_ref()))
    }

    pub fn borrowed_string(self, bytes: &'a [u8]) -> Value<'a> {
        Value::String(self.0.alloc(LispString { bytes, properties: &[] }))
    }

    pub fn array(self, kind: ArrayKind, items: &[Value<'a>]) -> Value<'a> {
        Value::Array(self.0.alloc(Array { kind, items: self.0.alloc_slice_copy(items) }))
    }

    /// A copy of `value` that outlives the heap that it is in. It must be known to print.
    pub fn import(self, value: Value) -> Value<'a> {
        let all =
            |values: &[Value]| values.iter().map(|&item| self.import(item)).collect::<Vec<_>>();
        match value {
            Value::Nil => Value::Nil,
            Value::Symbol(name) => self.intern(name),
            Value::Uninterned(name) => self.uninterned(name),
            Value::Int(number) => Value::Int(number),
            Value::BigInt(digits) => Value::BigInt(self.0.alloc_str(digits)),
            Value::Float(number) => Value::Float(number),
            Value::String(string) => Value::String(self.import_string(string)),
            Value::Cons(_) => {
                let items = value.iter().map(|item| self.import(item));
                self.prepend(items, self.import(value.last_cdr()))
            }
            Value::Array(array) => self.array(array.kind, &all(array.items)),
            Value::BoolVector(length, bits) => Value::BoolVector(length, self.import_string(bits)),
            Value::HashTable(table) => Value::HashTable(self.0.alloc(HashTable {
                options: self.import(table.options),
                data: self.0.alloc_slice_copy(&all(table.data)),
            })),
            Value::LoadFileName => Value::LoadFileName,
            Value::Closure(_) => Value::Unprintable(PrintError::Closure),
            Value::Unprintable(flaw) => Value::Unprintable(flaw),
        }
    }

    fn import_string(self, string: &LispString) -> &'a LispString<'a> {
        let properties =
            string.properties.iter().map(|(range, plist)| (range.clone(), self.import(*plist)));
        self.0.alloc(LispString {
            bytes: self.0.alloc_slice_copy(string.bytes),
            properties: self.0.alloc_slice_fill_iter(properties),
        })
    }

    /// Reads `template`, in which `#0#`, `#1#` and so on stand for `arguments`.
    pub fn template(self, template: &'static str, arguments: &[Value<'a>]) -> Value<'a> {
        let mut reader = Reader::new(self, template.as_bytes());
        reader.read_with_labels(arguments).expect("a template is valid Lisp")
    }
}
