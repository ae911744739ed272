//! Follows strings, comments and parentheses through source text without reading any form.
//!
//! Text is taken 64 bytes at a time, with one bit for each byte in a mask.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::read::{ends_in_character, ends_symbol};
use super::simd::padded;

const BLOCK: usize = 64;
/// The first bytes of a block. What comes just before them is not in the block's masks.
const NEAR_START: u64 = 0b111;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SyntaxContext {
    Code,
    String,
    Comment,
}

#[derive(Clone, Copy)]
pub struct Skimmer<'t> {
    text: &'t [u8],
    position: usize,
    state: SkimState,
    knows_bare_characters: bool,
    /// Whether it passed a character such as `?"` or `?;`, which Emacs's syntax table takes for a delimiter.
    pub has_passed_bare_character: bool,
}

/// What holds for the byte at the skimmer's position. Each field is 0 or 1: as `bool`s they would
/// share a register, and each block would have to wait for the whole of the one before.
#[derive(Clone, Copy, Default)]
struct SkimState {
    in_string: u64,
    in_comment: u64,
    escaped: u64,
}

/// The bytes of a block that may start or end a string or a comment.
#[derive(Clone, Copy)]
struct Delimiters {
    quotes: u64,
    semicolons: u64,
    line_ends: u64,
}

/// The strings and comments of a block. A string has its opening quote, but not its closing one.
struct Regions {
    strings: u64,
    comments: u64,
    opening_quotes: u64,
    comment_starts: u64,
}

impl Delimiters {
    /// The regions that follow if every delimiter is taken for real.
    #[inline(always)]
    fn regions(self, before: SkimState) -> Regions {
        let in_line = !self.line_ends;
        // A carry runs from the first semicolon of a line to the line's end.
        let carried = in_line.wrapping_add(self.semicolons | before.in_comment);
        let comments = (carried ^ in_line | self.semicolons) & in_line;
        let quotes = self.quotes & !comments;
        let strings = odd_so_far(quotes) ^ before.in_string.wrapping_neg();
        let comment_starts = comments & !(comments << 1 | before.in_comment);
        Regions { strings, comments, opening_quotes: quotes & strings, comment_starts }
    }
}

struct Block<S: Simd> {
    bytes: u8x64<S>,
    /// The bytes that are not in a string or a comment, and are not escaped.
    code: u64,
    /// The bytes that may be the character of a literal such as `?(`.
    suspect: u64,
}

impl<S: Simd> Block<S> {
    #[inline(always)]
    fn mask(&self, byte: u8) -> u64 {
        self.bytes.simd_eq(byte).to_bitmask()
    }
}

/// The bits that have an odd number of those in `mask` at or below them.
#[inline(always)]
fn odd_so_far(mask: u64) -> u64 {
    [1, 2, 4, 8, 16, 32].into_iter().fold(mask, |mask, shift| mask ^ mask << shift)
}

impl<'t> Skimmer<'t> {
    pub fn new(text: &'t [u8]) -> Self {
        Skimmer {
            text,
            position: 0,
            state: SkimState::default(),
            knows_bare_characters: true,
            has_passed_bare_character: false,
        }
    }

    /// Makes a skimmer that sees the text as Emacs's syntax table does, mistakes included.
    pub fn like_syntax_table(text: &'t [u8]) -> Self {
        Skimmer { knows_bare_characters: false, ..Skimmer::new(text) }
    }

    /// Goes on from `offset`, which is known to be in code.
    pub fn resume_at(&mut self, offset: usize) {
        (self.position, self.state) = (offset, SkimState::default());
    }

    /// Whether a string that is open at the start of `text` leaves one open at its end.
    pub fn stays_in_string(text: &[u8]) -> bool {
        let state = SkimState { in_string: 1, ..SkimState::default() };
        Skimmer { state, ..Skimmer::new(text) }.context_at(text.len()) == SyntaxContext::String
    }

    /// Moves forward to `offset`, and says what the text there is part of.
    pub fn context_at(&mut self, offset: usize) -> SyntaxContext {
        *self = dispatch!(Level::new(), simd => self.advanced_to(simd, offset));
        match self.state {
            SkimState { in_string: 1, .. } => SyntaxContext::String,
            SkimState { in_comment: 1, .. } => SyntaxContext::Comment,
            _ => SyntaxContext::Code,
        }
    }

    /// Takes the skimmer by value, so that its state stays in registers.
    #[inline(always)]
    fn advanced_to(mut self, simd: impl Simd, offset: usize) -> Self {
        let (blocks, rest) = self.text.get(self.position..offset).unwrap_or_default().as_chunks();
        for block in blocks {
            self.pass(simd, block, BLOCK);
        }
        if !rest.is_empty() {
            self.advance(simd, offset);
        }
        self
    }

    /// The offset after the list that opens at `start`, unless it is never closed.
    pub fn end_of_list(text: &[u8], start: usize) -> Option<usize> {
        Skimmer::new(text).pass_list(start)
    }

    /// Does the same, and notes any bare character that it passes.
    pub fn pass_list(&mut self, start: usize) -> Option<usize> {
        self.resume_at(start + 1);
        let end;
        (end, self.has_passed_bare_character) =
            dispatch!(Level::new(), simd => self.leave_list(simd));
        end
    }

    #[inline(always)]
    fn leave_list(mut self, simd: impl Simd) -> (Option<usize>, bool) {
        let (text, mut depth) = (self.text, 1);
        while self.position < text.len() {
            let base = self.position;
            let block = self.advance(simd, text.len());
            let (opens, closes) = (block.mask(b'('), block.mask(b')'));
            let mut parens = (opens | closes) & block.code;
            let bare = self.bare_characters(parens & block.suspect, base);
            self.has_passed_bare_character |= bare != 0;
            parens ^= bare;
            let (opens, closes) = (opens & parens, closes & parens);
            // A carry takes each `(` to the next parenthesis. A `)` there closes an inner list.
            let inner = (!parens).wrapping_add(opens << 1);
            if depth > (closes & !inner).count_ones() {
                depth = depth + opens.count_ones() - closes.count_ones();
                continue;
            }
            while parens != 0 {
                let index = parens.trailing_zeros();
                parens &= parens - 1;
                depth = depth + (opens >> index & 1) as u32 * 2 - 1;
                if depth == 0 {
                    return (Some(base + index as usize + 1), self.has_passed_bare_character);
                }
            }
        }
        (None, self.has_passed_bare_character)
    }

    /// Passes one block, or less if `limit` comes first.
    #[inline(always)]
    fn advance<S: Simd>(&mut self, simd: S, limit: usize) -> Block<S> {
        let rest = &self.text[self.position..limit];
        match rest.first_chunk() {
            Some(bytes) => self.pass(simd, bytes, BLOCK),
            None => self.pass(simd, &padded(rest), rest.len()),
        }
    }

    /// Passes the next `length` bytes of the text, which `bytes` holds with spaces after them.
    #[inline(always)]
    fn pass<S: Simd>(&mut self, simd: S, bytes: &[u8; BLOCK], length: usize) -> Block<S> {
        let block = Block { bytes: u8x64::load_array_ref(simd, bytes), code: 0, suspect: 0 };
        let escaped = self.escaped(block.mask(b'\\'), length);
        let suspect = (block.mask(b'?') | escaped) << 1 | escaped << 2 | NEAR_START;
        let mut delimiters = Delimiters {
            quotes: block.mask(b'"') & !escaped,
            semicolons: block.mask(b';') & !escaped,
            line_ends: block.mask(b'\n'),
        };
        let mut regions = delimiters.regions(self.state);
        if regions.opening_quotes & suspect | regions.comment_starts & (suspect | regions.strings)
            != 0
        {
            (delimiters, self.has_passed_bare_character) =
                self.real_delimiters(delimiters, suspect);
            regions = delimiters.regions(self.state);
        }
        self.position += length;
        self.state.in_string = regions.strings >> 63;
        self.state.in_comment = regions.comments >> 63;
        Block { code: !(regions.comments | regions.strings | escaped), suspect, ..block }
    }

    /// Drops, from left to right, each semicolon in a string and each character such as `?"`. Also
    /// gives the new value of `has_passed_bare_character`.
    #[cold]
    #[inline(never)]
    fn real_delimiters(mut self, mut delimiters: Delimiters, suspect: u64) -> (Delimiters, bool) {
        loop {
            let Regions { strings, opening_quotes, comment_starts, .. } =
                delimiters.regions(self.state);
            let in_strings = comment_starts & strings;
            let bare =
                self.bare_characters((opening_quotes | comment_starts) & suspect, self.position);
            let first = (bare | in_strings).isolate_lowest_one();
            if first == 0 {
                return (delimiters, self.has_passed_bare_character);
            }
            self.has_passed_bare_character |= first & in_strings == 0;
            delimiters.quotes &= !first;
            delimiters.semicolons &= !first;
        }
    }

    /// The bytes that follow a backslash which is not itself escaped.
    #[inline(always)]
    fn escaped(&mut self, backslashes: u64, length: usize) -> u64 {
        const ODD: u64 = 0xAAAA_AAAA_AAAA_AAAA;
        let first = self.state.escaped;
        let candidates = backslashes & !first;
        // Borrowing through each run of backslashes marks every other one, from its start.
        let alternating = (candidates << 1 | ODD).wrapping_sub(candidates) ^ ODD;
        self.state.escaped = (alternating & backslashes) >> (length - 1) & 1;
        alternating ^ (backslashes | first)
    }

    /// Those of `suspects` that are the character of a literal such as `?"` or `?\C-;`.
    #[inline(always)]
    fn bare_characters(&self, mut suspects: u64, base: usize) -> u64 {
        let mut bare = 0;
        while suspects != 0 && self.knows_bare_characters {
            let index = suspects.trailing_zeros();
            suspects &= suspects - 1;
            bare |= u64::from(is_character(self.text, base + index as usize)) << index;
        }
        bare
    }
}

/// Whether the delimiter at `offset` is the character of a literal.
#[inline(always)]
fn is_character(text: &[u8], offset: usize) -> bool {
    matches!(text[..offset], [.., b'?'] | [.., b'\\', b'^'] | [.., b'\\', _, b'-'])
        && last_word_is_character(&text[..=offset])
}

/// Asks the reader about the text since the delimiter before the one that `text` ends in.
#[cold]
fn last_word_is_character(text: &[u8]) -> bool {
    let is_escaped = |at: usize| {
        let backslashes = text[..at].iter().rev().take_while(|&&byte| byte == b'\\').count();
        // A backslash at the end of a line is most likely part of a comment.
        backslashes % 2 == 1 && text[at] != b'\n'
    };
    match (0..text.len() - 1).rfind(|&at| ends_symbol(text[at]) && !is_escaped(at)) {
        // These may start the word, as in `#1=?(` and `,@?(`, or end the one before it.
        Some(at) if b"#,".contains(&text[at]) && ends_in_character(&text[at..]) => true,
        Some(at) => ends_in_character(&text[at + 1..]),
        None => ends_in_character(text),
    }
}
