//! A small, copyable stand-in for the name of a symbol.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

/// The 64-bit hash of a name. Threads get the same `Symbol` for a name without sharing a table.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(Rust, packed(4))]
pub struct Symbol(u64);

pub type SymbolMap<T> = foldhash::HashMap<Symbol, T>;
pub type SymbolSet = foldhash::HashSet<Symbol>;

impl Symbol {
    /// The symbol of a `Node` that refers to no name.
    pub const NONE: Symbol = Symbol(0);
    /// The symbol of a hook or a keymap that is in a local variable, or is computed.
    pub const LOCAL: Symbol = Symbol(1);

    pub fn of(name: &str) -> Self {
        Symbol(FixedState::default().hash_one(name))
    }
}
