//! Goes through a text once, and finds the offsets where a cookie or a definition may start.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::cookie::COOKIE_PREFIX;
use crate::lisp::simd::padded;

const BLOCK: usize = 64;
/// Blocks overlap, so that each pair of bytes lies within one of them.
const STEP: usize = BLOCK - 1;

#[derive(Default)]
pub struct CandidateOffsets {
    /// The offset of each `;;;###`.
    pub cookie_starts: Vec<usize>,
    /// The start of each line that begins with `(`.
    pub definitions: Vec<usize>,
    /// The first byte that is not ASCII and has a backslash after it.
    pub before_backslash: Option<usize>,
}

pub fn find(text: &[u8]) -> CandidateOffsets {
    dispatch!(Level::new(), simd => find_with(simd, text))
}

#[inline(always)]
fn find_with<S: Simd>(simd: S, text: &[u8]) -> CandidateOffsets {
    let mut found = CandidateOffsets::default();
    found.definitions.reserve(text.len() / 256 + 1);
    found.definitions.push(0);
    for base in (0..text.len()).step_by(STEP) {
        let mut bits = match text[base..].first_chunk() {
            Some(bytes) => candidate_pairs(simd, bytes),
            None => candidate_pairs(simd, &padded(&text[base..])),
        };
        while bits != 0 {
            let at = base + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            match text[at..] {
                [b'\n', b'(', ..] => found.definitions.push(at + 1),
                [0x80..=0xFF, b'\\', ..] => {
                    found.before_backslash = found.before_backslash.or(Some(at))
                }
                _ if at >= 2 && text[at - 2..].starts_with(COOKIE_PREFIX.as_bytes()) => {
                    found.cookie_starts.push(at - 2);
                }
                _ => {}
            }
        }
    }
    found
}

/// Sets a bit for each `\n(`, each `;#`, and each byte outside ASCII that a backslash follows. Other
/// pairs of these bytes get a bit too, but they are rare.
#[inline(always)]
fn candidate_pairs<S: Simd>(simd: S, bytes: &[u8; BLOCK]) -> u64 {
    let block = u8x64::load_array_ref(simd, bytes);
    let firsts = block.simd_eq(b'\n') | block.simd_eq(b';') | block.simd_ge(0x80);
    let seconds = block.simd_eq(b'(') | block.simd_eq(b'#') | block.simd_eq(b'\\');
    firsts.to_bitmask() & seconds.to_bitmask() >> 1
}
