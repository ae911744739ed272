//! A quick search for the files in which a name may be defined. Reading a file then settles it.

use std::hash::BuildHasher;

use bumpalo::Bump;
use foldhash::fast::FixedState;
use memchr::memmem;

use crate::analyze::scan::locals;
use crate::emacs::dialect::Dialect;
use crate::lisp::{Heap, Reader, ends_symbol, plain_length};

/// No definer's name is longer than this.
const MAX_DEFINER_BYTES: usize = 80;

pub fn hash(name: &[u8]) -> u64 {
    FixedState::default().hash_one(name)
}

/// The hash of the name in each `(...def... NAME` of `text`, even in a comment or a string.
pub fn defined_names(text: &[u8], dialect: &Dialect) -> Vec<u64> {
    let arena = Bump::new();
    let shorthands = locals::read(text, Heap(&arena), dialect).shorthands;
    let mut reader = Reader::new(Heap(&arena), text).with_shorthands(shorthands);
    let skip = |from: usize, accept: fn(u8) -> bool| {
        from + text[from..].iter().take_while(|&&byte| accept(byte)).count()
    };
    let symbol_end = |from| skip(from + plain_length(&text[from..]), |byte| !ends_symbol(byte));
    let (mut hashes, mut passed) = (Vec::new(), 0);
    for at in memmem::find_iter(text, "def") {
        let reach = at.saturating_sub(MAX_DEFINER_BYTES).max(passed).min(at);
        if text[reach..at].iter().rfind(|&&byte| ends_symbol(byte)) == Some(&b'(') {
            let start =
                skip(symbol_end(at), |byte| matches!(byte, b' ' | b'\t' | b'\n' | b'\'' | b'('));
            passed = start - 1;
            hashes.extend(reader.symbol_name_in(start..symbol_end(start)).map(hash));
        }
    }
    hashes
}
