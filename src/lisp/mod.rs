//! Emacs Lisp data: values, the reader and the printer. This layer knows nothing of autoloads.

mod heap;
mod number;
mod print;
mod read;
pub mod simd;
pub mod skim;
pub mod text;
mod value;

pub use heap::Heap;
pub use print::{PrintStyle, Printer};
pub use read::{Head, ReadError, ReadErrorKind, Reader, Shorthand, ends_symbol, plain_length};
pub use value::{Array, ArrayKind, Cons, HashTable, LispString, PrintError, Value};

/// The deepest nesting that is read or printed.
pub const MAX_DEPTH: usize = 1000;
/// The most bytes that one form may print as.
pub const MAX_FORM_BYTES: usize = 16 << 20;

/// Runs one step of a recursion that is `depth` deep, on more stack if little is left.
#[inline(always)]
pub fn descend<T>(depth: usize, step: impl FnOnce() -> T) -> T {
    if depth < 50 { step() } else { with_stack(step) }
}

/// Runs `work` with enough stack left to recurse through a form of any allowed depth.
pub fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(MAX_DEPTH * 4096, MAX_DEPTH * 16384, work)
}

#[cfg(test)]
mod tests;
