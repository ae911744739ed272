//! An index of where names seem to be defined, across files. It keeps no text.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use memchr::memmem;

use crate::analyze::scan::locals;
use crate::emacs::dialect::Dialect;
use crate::lisp::{Heap, Reader, ends_symbol};

/// No definer's name is longer.
const MAX_DEFINER_BYTES: usize = 80;

/// A hash of a name, and the offset of the form that has it.
pub type Sighting = (u64, u32);

fn hash(name: &[u8]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(name)
}

/// Each `(...def... NAME` in `text`, even in a comment or a string.
pub fn sightings<'a>(text: &'a [u8], heap: Heap<'a>, dialect: &Dialect) -> Vec<Sighting> {
    let mut reader =
        Reader::new(heap, text).with_shorthands(locals::read(text, heap, dialect).shorthands);
    let run = |from: usize, accept: fn(u8) -> bool| {
        from + text[from..].iter().take_while(|&&byte| accept(byte)).count()
    };
    let mut passed = 0;
    let found = memmem::find_iter(text, "def").filter_map(|at| {
        let before =
            text[..at].iter().rev().take(MAX_DEFINER_BYTES).position(|&byte| ends_symbol(byte))?;
        let open = Some(at - before - 1).filter(|&open| text[open] == b'(' && open >= passed)?;
        let start = run(run(at, |byte| !ends_symbol(byte)), |byte| b" \t\n'(".contains(&byte));
        passed = start - 1;
        let name = reader.symbol_name_in(start..run(start, |byte| !ends_symbol(byte)))?;
        Some((hash(name), open as u32))
    });
    found.collect()
}

pub struct Definitions(Vec<(u64, u32, u32)>);

impl Definitions {
    pub fn new<'s>(by_file: impl Iterator<Item = &'s Vec<Sighting>>) -> Self {
        let numbered = by_file
            .zip(0..)
            .flat_map(|(seen, file)| seen.iter().map(move |&(name, at)| (name, file, at)));
        let mut all: Vec<_> = numbered.collect();
        all.sort_unstable();
        Definitions(all)
    }

    /// The number of the file and the offset of each form that may define `name`.
    pub fn places(&self, name: &str) -> impl Iterator<Item = (usize, usize)> + use<'_> {
        let wanted = hash(name.as_bytes());
        let from_first = &self.0[self.0.partition_point(|entry| entry.0 < wanted)..];
        let matching = from_first.iter().take_while(move |entry| entry.0 == wanted);
        matching.map(|&(_, file, offset)| (file as usize, offset as usize))
    }
}
