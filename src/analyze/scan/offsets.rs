//! Goes through a text once, and finds the offsets where a cookie or a definition may start.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use crate::lisp::simd::padded;

const BLOCK: usize = 64;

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
    for base in (0..text.len()).step_by(BLOCK) {
        let mut bits = match text[base..].first_chunk() {
            Some(bytes) => candidate_pairs(simd, bytes),
            None => candidate_pairs(simd, &padded(&text[base..])),
        };
        while bits != 0 {
            let at = base + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            match text[at] {
                b'\n' => found.definitions.push(at + 1),
                b';' if at >= 2
                    && text[at - 2..].starts_with(super::cookie::COOKIE_PREFIX.as_bytes()) =>
                {
                    found.cookie_starts.push(at - 2);
                }
                b';' => {}
                _ => found.before_backslash = found.before_backslash.or(Some(at)),
            }
        }
    }
    found
}

/// Sets a bit for each pair of bytes that is of interest to [`CandidateOffsets`].
#[inline(always)]
fn candidate_pairs<S: Simd>(simd: S, bytes: &[u8; BLOCK + 1]) -> u64 {
    let first = u8x64::from_slice(simd, &bytes[..BLOCK]);
    let second = u8x64::from_slice(simd, &bytes[1..]);
    let definitions = first.simd_eq(b'\n') & second.simd_eq(b'(');
    let cookies = first.simd_eq(b';') & second.simd_eq(b'#');
    let before_backslash = first.simd_ge(0x80) & second.simd_eq(b'\\');
    (definitions | cookies | before_backslash).to_bitmask()
}
