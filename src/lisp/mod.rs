//! Emacs Lisp data: values, the reader and the printer. Knows nothing of autoloads.

mod heap;
pub mod lanes;
mod number;
mod print;
mod read;
pub mod skim;
pub mod text;
mod value;

pub use heap::Heap;
pub use print::{PrintStyle, Printer};
pub use read::{ReadError, ReadErrorKind, Reader, Shorthand, ends_symbol};
pub use value::{Array, ArrayKind, Cons, Flaw, HashTable, LispString, Value};

/// The deepest nesting that is read or printed.
pub const MAX_DEPTH: usize = 1000;
/// The most bytes that one form may print as.
pub const MAX_FORM_BYTES: usize = 16 << 20;

#[cfg(test)]
mod tests;
