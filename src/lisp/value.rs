//! Lisp values. They are small, copyable and live in a [`Heap`](super::Heap).

use std::cell::Cell;
use std::ops::Range;
use std::{fmt, iter, ptr};

use super::MAX_DEPTH;
use crate::base::diagnostic::Problem;
use crate::base::rules;

#[derive(Clone, Copy, Default)]
pub enum Value<'a> {
    #[default]
    Nil,
    Symbol(&'a str),
    /// The outer reference is the symbol's identity.
    Uninterned(&'a &'a str),
    Int(i64),
    /// Decimal digits of an integer that `Int` cannot hold.
    BigInt(&'a str),
    Float(f64),
    String(&'a LispString<'a>),
    Cons(&'a Cons<'a>),
    Array(&'a Array<'a>),
    BoolVector(usize, &'a LispString<'a>),
    HashTable(&'a HashTable<'a>),
    /// `#$`, kept as written so that it is read when the output is loaded.
    LoadFileName,
    /// A function made at run time, by its number in the evaluator.
    Closure(usize),
    /// This stands for a part that is harmless unless it has to be printed.
    Unprintable(PrintError),
}

pub struct Cons<'a> {
    pub car: Cell<Value<'a>>,
    pub cdr: Cell<Value<'a>>,
}

pub struct LispString<'a> {
    /// The characters, in the encoding of [`text`](super::text).
    pub bytes: &'a [u8],
    /// Property lists by character range, in order and without overlap.
    pub properties: &'a [(Range<usize>, Value<'a>)],
}

pub struct Array<'a> {
    pub kind: ArrayKind,
    pub items: &'a [Value<'a>],
}

#[derive(Clone, Copy, PartialEq)]
pub enum ArrayKind {
    Vector,
    Record,
    Bytecode,
    CharTable,
    SubCharTable,
}

pub struct HashTable<'a> {
    /// The property list as it was read, for `test`, `size` and the like.
    pub options: Value<'a>,
    /// Keys and values in turn, each key once.
    pub data: &'a [Value<'a>],
}

/// Why a value cannot be printed so that Emacs reads it back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PrintError {
    Circular,
    TooDeep,
    TooLarge,
    Closure,
}

impl fmt::Display for PrintError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            PrintError::Circular => "the form contains itself",
            PrintError::TooDeep => "the form is nested past the limit of 1,000 levels",
            PrintError::TooLarge => "the form prints past the size limit of 16 MiB",
            PrintError::Closure => "the form holds a function object",
        })
    }
}

impl From<PrintError> for Problem {
    fn from(flaw: PrintError) -> Self {
        Problem::new(&rules::UNREADABLE_FORM, flaw)
            .help("Emacs could not load it; simplify the form")
    }
}

impl<'a> Value<'a> {
    pub const T: Self = Value::Symbol("t");

    pub fn is_nil(self) -> bool {
        matches!(self, Value::Nil)
    }

    pub fn non_nil(self) -> Option<Self> {
        (!self.is_nil()).then_some(self)
    }

    pub fn is_cons(self) -> bool {
        matches!(self, Value::Cons(_))
    }

    pub fn is_list(self) -> bool {
        self.is_cons() || self.is_nil()
    }

    pub fn is_proper_list(self) -> bool {
        self.last_cdr().is_nil()
    }

    pub fn is_string(self) -> bool {
        matches!(self, Value::String(_))
    }

    pub fn is_symbol(self) -> bool {
        self.symbol_name().is_some()
    }

    pub fn is_keyword(self) -> bool {
        matches!(self, Value::Symbol(name) if name.starts_with(':'))
    }

    pub fn is_number(self) -> bool {
        matches!(self, Value::Int(_) | Value::BigInt(_) | Value::Float(_))
    }

    /// Whether this is the interned symbol `name`.
    pub fn is(self, name: &str) -> bool {
        self.symbol() == Some(name)
    }

    /// The name of an interned symbol other than `nil`.
    pub fn symbol(self) -> Option<&'a str> {
        match self {
            Value::Symbol(name) => Some(name),
            _ => None,
        }
    }

    /// The name of any symbol.
    pub fn symbol_name(self) -> Option<&'a str> {
        match self {
            Value::Nil => Some("nil"),
            Value::Uninterned(name) => Some(name),
            _ => self.symbol(),
        }
    }

    pub fn bytes(self) -> Option<&'a [u8]> {
        match self {
            Value::String(string) => Some(string.bytes),
            _ => None,
        }
    }

    /// The text of a string that is all Unicode.
    pub fn str(self) -> Option<&'a str> {
        str::from_utf8(self.bytes()?).ok()
    }

    pub fn int(self) -> Option<i64> {
        match self {
            Value::Int(number) => Some(number),
            _ => None,
        }
    }

    pub fn vector(self) -> Option<&'a [Self]> {
        match self {
            Value::Array(array) if array.kind == ArrayKind::Vector => Some(array.items),
            _ => None,
        }
    }

    /// Like `car-safe`.
    pub fn car(self) -> Self {
        match self {
            Value::Cons(cell) => cell.car.get(),
            _ => Value::Nil,
        }
    }

    /// Like `cdr-safe`.
    pub fn cdr(self) -> Self {
        match self {
            Value::Cons(cell) => cell.cdr.get(),
            _ => Value::Nil,
        }
    }

    /// The symbol that a list starts with.
    pub fn head(self) -> Option<&'a str> {
        self.car().symbol()
    }

    pub fn nthcdr(self, count: usize) -> Self {
        (0..count).fold(self, |list, _| list.cdr())
    }

    pub fn nth(self, index: usize) -> Self {
        self.nthcdr(index).car()
    }

    /// Takes the first element off a list.
    pub fn pop(&mut self) -> Self {
        let first = self.car();
        *self = self.cdr();
        first
    }

    /// Each cons of a list.
    pub fn tails(self) -> impl Iterator<Item = Self> + Clone {
        iter::successors(Some(self), |list| Some(list.cdr())).take_while(|list| list.is_cons())
    }

    /// Each element of a list, less a dotted tail.
    pub fn iter(self) -> impl Iterator<Item = Self> + Clone {
        self.tails().map(Value::car)
    }

    /// What ends a list: `nil`, or its dotted tail.
    pub fn last_cdr(self) -> Self {
        self.tails().last().map_or(self, Value::cdr)
    }

    /// Each atom in a tree of conses other than `nil`, from left to right.
    pub fn leaves(self) -> impl Iterator<Item = Self> {
        let mut pending = vec![self];
        let parts = iter::from_fn(move || {
            let part = pending.pop()?;
            pending.extend(part.is_cons().then(|| [part.cdr(), part.car()]).into_iter().flatten());
            Some(part)
        });
        parts.filter(|part| !part.is_list())
    }

    pub fn symbols(self) -> impl Iterator<Item = &'a str> {
        self.leaves().filter_map(Value::symbol)
    }

    /// Each key and value of a property list.
    pub fn pairs(self) -> impl Iterator<Item = (Self, Self)> {
        let keys = self.tails().step_by(2).filter(|tail| tail.cdr().is_cons());
        keys.map(|tail| (tail.car(), tail.nth(1)))
    }

    pub fn plist_get(self, key: &str) -> Self {
        let found = self.pairs().find(|(candidate, _)| candidate.is(key));
        found.map_or(Value::Nil, |(_, value)| value)
    }

    /// The `X` of `(operator X)`.
    pub fn operand_of(self, operator: &str) -> Option<Self> {
        let is_match = self.car().is(operator) && self.cdr().is_cons() && self.nthcdr(2).is_nil();
        is_match.then(|| self.nth(1))
    }

    /// The `X` of `'X` or `#'X`.
    pub fn unquoted(self) -> Option<Self> {
        self.operand_of("quote").or_else(|| self.operand_of("function"))
    }

    /// The `X` of `'X` or `#'X`, or else this value itself.
    pub fn without_quote(self) -> Self {
        self.unquoted().unwrap_or(self)
    }

    /// The `lambda` form that this is, quoted or not.
    pub fn lambda(self) -> Option<Self> {
        Some(self.without_quote()).filter(|form| form.car().is("lambda"))
    }

    /// The name in `'name` or `#'name`.
    pub fn quoted_symbol(self) -> Option<&'a str> {
        self.unquoted()?.symbol()
    }

    /// Lisp's `eq`.
    pub fn is_same(self, other: Self) -> bool {
        use Value::*;
        match (self, other) {
            (Nil, Nil) => true,
            (Symbol(a), Symbol(b)) => a == b,
            (Int(a), Int(b)) => a == b,
            (Closure(a), Closure(b)) => a == b,
            (Uninterned(a), Uninterned(b)) => ptr::eq(a, b),
            (String(a), String(b)) => ptr::eq(a, b) || (a.bytes.is_empty() && b.bytes.is_empty()),
            (Cons(a), Cons(b)) => ptr::eq(a, b),
            (Array(a), Array(b)) => ptr::eq(a, b),
            (HashTable(a), HashTable(b)) => ptr::eq(a, b),
            _ => false,
        }
    }

    pub fn is_eql(self, other: Self) -> bool {
        match (self, other) {
            (Value::Float(a), Value::Float(b)) => a.to_bits() == b.to_bits(),
            (Value::BigInt(a), Value::BigInt(b)) => a == b,
            _ => self.is_same(other),
        }
    }

    /// Lisp's `equal`. Each part that is compared uses up some of `fuel`.
    pub fn is_equal(self, other: Self, fuel: &mut usize) -> Result<bool, PrintError> {
        let mut pending = vec![(self, other, 0)];
        while let Some((a, b, depth)) = pending.pop() {
            let cost = 1 + a.bytes().map_or(0, |bytes| bytes.len() / 64);
            *fuel = fuel.checked_sub(cost).ok_or(PrintError::TooLarge)?;
            match (a, b) {
                _ if a.is_eql(b) => {}
                _ if depth > MAX_DEPTH => return Err(PrintError::TooDeep),
                (Value::Cons(_), Value::Cons(_)) => {
                    pending.extend([(a.cdr(), b.cdr(), depth), (a.car(), b.car(), depth + 1)]);
                }
                (Value::String(a), Value::String(b)) if a.bytes == b.bytes => {}
                (Value::Array(a), Value::Array(b))
                    if a.kind == b.kind && a.items.len() == b.items.len() =>
                {
                    *fuel = fuel.saturating_sub(a.items.len());
                    pending.extend(iter::zip(a.items, b.items).map(|(a, b)| (*a, *b, depth + 1)));
                }
                _ => return Ok(false),
            }
        }
        Ok(true)
    }
}

impl From<bool> for Value<'_> {
    fn from(truth: bool) -> Self {
        if truth { Value::T } else { Value::Nil }
    }
}

impl From<usize> for Value<'_> {
    fn from(count: usize) -> Self {
        Value::Int(count as i64)
    }
}
