//! Finds every symbol and every top-level list of a text, many times as fast as reading it.

use fearless_simd::{Level, dispatch, prelude::*};

use super::{BLOCK, Skimmer};

/// Offsets in a text, in order.
#[derive(Default)]
pub struct Tokens {
    /// The `(` of each list that is in no other.
    pub top_level: Vec<u32>,
    /// The start and the end of each symbol or number, in turn. An escape splits a symbol.
    pub symbol_edges: Vec<u32>,
}

impl Tokens {
    pub fn of(text: &[u8]) -> Self {
        dispatch!(Level::new(), simd => collect(simd, text))
    }
}

#[inline(always)]
fn collect(simd: impl Simd, text: &[u8]) -> Tokens {
    let mut skimmer = Skimmer::new(text);
    let mut tokens =
        Tokens { top_level: Vec::new(), symbol_edges: Vec::with_capacity(text.len() / 4) };
    let (mut depth, mut was_in_symbol) = (0, 0);
    for base in (0..text.len()).step_by(BLOCK) {
        let block = skimmer.advance(simd, text.len());
        let (opens, closes) = (block.mask(b'('), block.mask(b')'));
        let blanks = block.bytes.simd_le(b' ').to_bitmask();
        let quotes = block.mask(b'\'') | block.mask(b'"') | block.mask(b'`') | block.mask(b',');
        let brackets = block.mask(b'[') | block.mask(b']') | block.mask(b'#');
        let within_text = u64::MAX >> (BLOCK - (text.len() - base).min(BLOCK));
        let in_symbol = block.code & within_text & !(opens | closes | blanks | quotes | brackets);
        let edges = in_symbol ^ (in_symbol << 1 | was_in_symbol);
        was_in_symbol = in_symbol >> (BLOCK - 1);
        tokens.symbol_edges.extend(bits(edges).map(|index| base as u32 + index));

        let mut parens = (opens | closes) & block.code;
        parens ^= skimmer.bare_characters(parens & block.suspect, base);
        let (opens, closes) = (opens & parens, closes & parens);
        if depth > closes.count_ones() {
            depth = depth + opens.count_ones() - closes.count_ones();
            continue;
        }
        for index in bits(parens) {
            let is_open = (opens >> index & 1) as u32;
            if depth == 0 && is_open == 1 {
                tokens.top_level.push(base as u32 + index);
            }
            depth = (depth + 2 * is_open).saturating_sub(1);
        }
    }
    if was_in_symbol == 1 {
        tokens.symbol_edges.push(text.len() as u32);
    }
    tokens
}

/// The index of each bit that is set.
#[inline(always)]
fn bits(mut mask: u64) -> impl Iterator<Item = u32> {
    (0..mask.count_ones()).map(move |_| {
        let index = mask.trailing_zeros();
        mask &= mask - 1;
        index
    })
}

#[cfg(test)]
mod tests {
    use super::Tokens;

    #[test]
    fn strings_comments_and_characters_hide_nothing_and_add_nothing() {
        let code = "(a \"(no\" ?\\( 'b) ; (nor\n) (c [d] #'e `(,f)) g";
        for padding in 0..130 {
            let text = " ".repeat(padding) + code;
            let tokens = Tokens::of(text.as_bytes());
            let edges = tokens.symbol_edges.chunks(2);
            let symbols: Vec<_> =
                edges.map(|edge| &text[edge[0] as usize..edge[1] as usize]).collect();
            assert_eq!(symbols, ["a", "?\\", "b", "c", "d", "e", "f", "g"]);
            let lists = ["(a", "(c"].map(|start| text.find(start).unwrap() as u32);
            assert_eq!(tokens.top_level, lists);
        }
    }
}
