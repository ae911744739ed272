//! Crosses a text once, for the places where a cookie or a definition may start.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::lisp::lanes::padded;

const BLOCK: usize = 64;
/// Blocks overlap, so that each three bytes in a row are within one of them.
const STEP: usize = BLOCK - 2;

#[derive(Default)]
pub struct Landmarks {
    /// The offset of each `;;;###`.
    pub marks: Vec<usize>,
    /// The start of each line that begins with `(`.
    pub definitions: Vec<usize>,
    /// The first byte that is not ASCII and has a backslash after it.
    pub before_backslash: Option<usize>,
}

pub fn find(text: &[u8]) -> Landmarks {
    dispatch!(Level::new(), simd => find_with(simd, text))
}

#[inline(always)]
fn find_with<S: Simd>(simd: S, text: &[u8]) -> Landmarks {
    let mut found = Landmarks::default();
    found.definitions.reserve(text.len() / 256 + 1);
    found.definitions.push(0);
    for base in (0..text.len()).step_by(STEP) {
        let block = match text[base..].first_chunk() {
            Some(bytes) => u8x64::load_array_ref(simd, bytes),
            None => u8x64::load_array_ref(simd, &padded(&text[base..])),
        };
        let mask = |byte: u8| block.simd_eq(byte).to_bitmask();
        let hashes = mask(b'#');
        let before_backslash = block.simd_ge(0x80).to_bitmask() & mask(b'\\') >> 1;
        let mut bits =
            (mask(b'\n') & mask(b'(') >> 1 | hashes & hashes >> 1 & hashes >> 2 | before_backslash)
                & ((1 << STEP) - 1);
        while bits != 0 {
            let at = base + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            if text[at] == b'\n' {
                found.definitions.push(at + 1);
            } else if !text[at].is_ascii() {
                found.before_backslash.get_or_insert(at);
            } else if at >= 3 && text[at - 3..].starts_with(super::MARK.as_bytes()) {
                found.marks.push(at - 3);
            }
        }
    }
    found
}
