//! Follows strings, comments and parentheses through source text without reading any form.
//!
//! Text is taken 64 bytes at a time, with one bit for each byte in a mask.

use wide::u8x16;

use super::ends_symbol;

const BLOCK: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Context {
    Code,
    /// With the offset of the opening quote.
    String(usize),
    Comment,
}

#[derive(Clone)]
pub struct Skimmer<'t> {
    text: &'t [u8],
    position: usize,
    context: Context,
    /// Whether the byte at `position` follows a backslash that escapes it.
    is_escaped: bool,
    knows_bare_characters: bool,
    /// Whether it passed a `?"` or `?;`, which Emacs's syntax table takes for a delimiter.
    pub has_passed_bare_character: bool,
}

struct Block([u8x16; 4]);

impl Block {
    #[inline(always)]
    fn load(text: &[u8]) -> Self {
        let of = |bytes: &[u8; BLOCK]| {
            let lanes = bytes.as_chunks::<16>().0;
            Block([0, 1, 2, 3].map(|lane| u8x16::from_array(lanes[lane])))
        };
        text.first_chunk().map(of).unwrap_or_else(|| {
            let mut padded = [b' '; BLOCK];
            padded[..text.len()].copy_from_slice(text);
            of(&padded)
        })
    }

    #[inline(always)]
    fn mask(&self, byte: u8) -> u64 {
        let bits = |lane: usize| u64::from(self.0[lane].simd_eq(u8x16::splat(byte)).to_bitmask());
        bits(0) | bits(1) << 16 | bits(2) << 32 | bits(3) << 48
    }
}

/// The bits up to and including the lowest one of `mask`; all of them if it has none.
fn through_lowest(mask: u64) -> u64 {
    mask ^ mask.wrapping_sub(1)
}

impl<'t> Skimmer<'t> {
    pub fn new(text: &'t [u8]) -> Self {
        Skimmer {
            text,
            position: 0,
            context: Context::Code,
            is_escaped: false,
            knows_bare_characters: true,
            has_passed_bare_character: false,
        }
    }

    /// One that sees the text as Emacs's syntax table does, mistakes included.
    pub fn like_syntax_table(text: &'t [u8]) -> Self {
        Skimmer { knows_bare_characters: false, ..Skimmer::new(text) }
    }

    /// Goes on from `offset`, which is known to be in code.
    pub fn resume_at(&mut self, offset: usize) {
        (self.position, self.context, self.is_escaped) = (offset, Context::Code, false);
    }

    /// Moves forward to `offset`, and says what the text there is part of.
    pub fn context_at(&mut self, offset: usize) -> Context {
        while self.position < offset {
            self.advance(offset);
        }
        self.context
    }

    /// The offset after the list that opens at `start`, unless it is never closed.
    pub fn end_of_list(&mut self, start: usize) -> Option<usize> {
        self.resume_at(start);
        let mut depth = 0;
        while self.position < self.text.len() {
            let base = self.position;
            let (block, code) = self.advance(self.text.len());
            let (opens, closes) = (block.mask(b'(') & code, block.mask(b')') & code);
            let mut parens = opens | closes;
            let may_be_characters =
                parens & ((block.mask(b'?') | block.mask(b'-') | block.mask(b'^')) << 1 | 1);
            if may_be_characters == 0 && depth > closes.count_ones() {
                depth = depth + opens.count_ones() - closes.count_ones();
                continue;
            }
            while parens != 0 {
                let index = parens.trailing_zeros();
                parens &= parens - 1;
                if may_be_characters >> index & 1 == 1
                    && self.is_bare_character(base + index as usize)
                {
                    continue;
                }
                depth = (depth + (opens >> index & 1) as u32 * 2).checked_sub(1)?;
                if depth == 0 {
                    return Some(base + index as usize + 1);
                }
            }
        }
        None
    }

    /// Passes one block, or less if `limit` comes first. Returns it with a mask of its code.
    #[inline(always)]
    fn advance(&mut self, limit: usize) -> (Block, u64) {
        let base = self.position;
        let length = (limit - base).min(BLOCK);
        self.position += length;
        let block = Block::load(&self.text[base..limit]);
        let escaped = self.escaped(block.mask(b'\\'), length);
        let quotes = block.mask(b'"') & !escaped;
        let openers = quotes | block.mask(b';') & !escaped;
        let newlines = block.mask(b'\n');
        let (mut code, mut ahead) = (0, u64::MAX);
        while ahead != 0 {
            let stops = ahead
                & match self.context {
                    Context::Code => openers,
                    Context::String(_) => quotes,
                    Context::Comment => newlines,
                };
            let passed = through_lowest(stops);
            if self.context == Context::Code {
                code |= ahead & passed;
            }
            if stops == 0 {
                break;
            }
            ahead &= !passed;
            let offset = base + stops.trailing_zeros() as usize;
            self.context = match self.context {
                Context::Code if self.is_bare_character(offset) => {
                    self.has_passed_bare_character = true;
                    Context::Code
                }
                Context::Code if quotes & stops & passed != 0 => Context::String(offset),
                Context::Code => Context::Comment,
                _ => Context::Code,
            };
        }
        (block, code & !escaped)
    }

    /// The bytes that follow a backslash which is not itself escaped.
    #[inline(always)]
    fn escaped(&mut self, backslashes: u64, length: usize) -> u64 {
        const ODD: u64 = 0xAAAA_AAAA_AAAA_AAAA;
        let first = u64::from(self.is_escaped);
        let candidates = backslashes & !first;
        // Borrowing through each run of backslashes marks every other one, from its start.
        let alternating = (candidates << 1 | ODD).wrapping_sub(candidates) ^ ODD;
        self.is_escaped = (alternating & backslashes) >> (length - 1) & 1 == 1;
        alternating ^ (backslashes | first)
    }

    /// Whether the byte at `offset` is the character of a literal such as `?"` or `?\C-;`.
    #[inline(always)]
    fn is_bare_character(&self, offset: usize) -> bool {
        let before = &self.text[..offset];
        matches!(before, [.., b'?' | b'-' | b'^'])
            && self.knows_bare_characters
            && opens_character(before)
    }
}

fn opens_character(mut before: &[u8]) -> bool {
    while let [rest @ .., b'\\', b'A' | b'C' | b'H' | b'M' | b'S' | b's', b'-']
    | [rest @ .., b'\\', b'^'] = before
    {
        before = rest;
    }
    match before {
        [.., b'\\', _, b'?'] => false,
        [.., b',', b'@', b'?'] | [b'?'] => true,
        [.., previous, b'?'] => ends_symbol(*previous),
        _ => false,
    }
}
