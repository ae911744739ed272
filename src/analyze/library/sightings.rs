//! A quick search for the files in which a name may be defined. Reading a file then settles it.

use std::collections::HashMap;

use bumpalo::Bump;
use memchr::memmem;

use crate::analyze::scan::locals;
use crate::emacs::dialect::Dialect;
use crate::lisp::{Heap, Reader, ends_symbol};
use crate::workspace::FileId;

/// No definer's name is longer.
const MAX_DEFINER_BYTES: usize = 80;

/// The name of each `(...def... NAME` in `text`, even in a comment or a string.
fn in_text<'a>(text: &'a [u8], heap: Heap<'a>, dialect: &Dialect) -> Vec<&'a [u8]> {
    let shorthands = locals::read(text, heap, dialect).shorthands;
    let mut reader = Reader::new(heap, text).with_shorthands(shorthands);
    let skip = |from: usize, accept: fn(u8) -> bool| {
        from + text[from..].iter().take_while(|&&byte| accept(byte)).count()
    };
    let (mut sightings, mut passed) = (Vec::new(), 0);
    for at in memmem::find_iter(text, "def") {
        let reach = at.saturating_sub(MAX_DEFINER_BYTES).max(passed).min(at);
        let delimiter = text[reach..at].iter().rposition(|&byte| ends_symbol(byte));
        if delimiter.is_none_or(|index| text[reach + index] != b'(') {
            continue;
        }
        let definer_end = skip(at, |byte| !ends_symbol(byte));
        let start = skip(definer_end, |byte| b" \t\n'(".contains(&byte));
        passed = start - 1;
        sightings.extend(reader.symbol_name_in(start..skip(start, |byte| !ends_symbol(byte))));
    }
    sightings
}

#[derive(Default)]
pub struct Sightings(HashMap<Box<[u8]>, Vec<FileId>>);

impl Sightings {
    pub fn add(&mut self, file: FileId, text: &[u8], dialect: &Dialect) {
        for name in in_text(text, Heap(&Bump::new()), dialect) {
            let files = self.0.entry(name.into()).or_default();
            if files.last() != Some(&file) {
                files.push(file);
            }
        }
    }

    pub fn files(&self, name: &str) -> impl Iterator<Item = FileId> + use<'_> {
        self.0.get(name.as_bytes()).into_iter().flatten().copied()
    }
}
