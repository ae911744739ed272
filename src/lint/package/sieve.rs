//! A quick test that lets a few names through, and stops nearly all others.

use std::ops::Range;

const BITS_FOR_EACH_NAME: usize = 256;

pub struct Sieve {
    words: Vec<u64>,
}

impl Sieve {
    pub fn new<'n>(names: impl Iterator<Item = &'n [u8]> + Clone) -> Self {
        let words = (names.clone().count() * BITS_FOR_EACH_NAME / 64).next_power_of_two();
        let mut sieve = Sieve { words: vec![0; words] };
        for name in names {
            let (word, bit) = sieve.slot(name, 0..name.len());
            sieve.words[word] |= bit;
        }
        sieve
    }

    /// Whether the part of `text` in `range` may be one of the names.
    pub fn passes(&self, text: &[u8], range: Range<usize>) -> bool {
        let (word, bit) = self.slot(text, range);
        self.words[word] & bit != 0
    }

    /// A package's names start alike, so only the length and the last eight bytes count.
    fn slot(&self, text: &[u8], range: Range<usize>) -> (usize, u64) {
        let before = &text[..range.end];
        let last_eight = match before.last_chunk() {
            Some(bytes) => u64::from_be_bytes(*bytes),
            None => before.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)),
        };
        let ending = last_eight & u64::MAX >> (64 - 8 * range.len().clamp(1, 8));
        let hash = (ending ^ ending >> 29 ^ range.len() as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        ((hash >> 32) as usize & (self.words.len() - 1), 1 << (hash >> 58))
    }
}
