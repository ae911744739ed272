//! Tests 16 bytes at once. Tokens in Lisp are short and vary in length. A loop over single bytes
//! would lose its time to mispredicted branches, and `memchr` to the cost of each call.

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

/// Each method gives one bit for each byte that passes its test.
#[derive(Clone, Copy)]
pub struct Chunk<'t>(&'t [u8; 16]);

impl Chunk<'_> {
    #[inline(always)]
    pub fn any_of<const N: usize>(self, wanted: &[u8; N]) -> u64 {
        dispatch!(Level::baseline(), simd => {
            let bytes = u8x16::load_array_ref(simd, self.0);
            let first = bytes.simd_eq(wanted[0]);
            wanted[1..].iter().fold(first, |all, &byte| all | bytes.simd_eq(byte)).to_bitmask()
        })
    }

    #[inline(always)]
    pub fn up_to(self, most: u8) -> u64 {
        dispatch!(Level::baseline(), simd => u8x16::load_array_ref(simd, self.0).simd_le(most).to_bitmask())
    }

    #[inline(always)]
    pub fn non_ascii(self) -> u64 {
        !self.up_to(0x7F)
    }
}

/// The number of bytes in `text` before the first one that `stops` has a bit for.
#[inline(always)]
pub fn run_length(text: &[u8], stops: impl Fn(Chunk) -> u64) -> usize {
    let mut length = 0;
    while let Some(bytes) = text[length..].first_chunk() {
        match stops(Chunk(bytes)) & 0xFFFF {
            0 => length += 16,
            found => return length + found.trailing_zeros() as usize,
        }
    }
    let found = stops(Chunk(&padded(&text[length..])));
    text.len().min(length + found.trailing_zeros() as usize)
}

#[cold]
pub fn padded<const N: usize>(text: &[u8]) -> [u8; N] {
    let mut bytes = [b' '; N];
    bytes[..text.len()].copy_from_slice(text);
    bytes
}
