//! The 7-bit codings of ISO 2022, where escape sequences switch between character sets.
//!
//! Their characters are spelled in ASCII bytes, so even those of a set that is not supported must
//! be followed: otherwise they would pass for quotes and parentheses.

use std::collections::HashMap;

use super::codec::{Codec, UNDECODABLE};

const ESCAPE: u8 = 0x1B;
const SHIFT_OUT: u8 = 0x0E;
const SHIFT_IN: u8 = 0x0F;

#[derive(Clone, Copy, PartialEq)]
struct Charset {
    bytes: usize,
    /// The number of codes in a byte: 94, or 96 if space and delete are codes too.
    size: u8,
    letter: u8,
}

const ASCII: Charset = Charset { bytes: 1, size: 94, letter: b'B' };

pub fn is_coding(name: &str) -> bool {
    ["iso-2022-", "japanese-iso-7bit", "compound-text", "ctext"]
        .iter()
        .any(|family| name.starts_with(family))
}

/// Whether the text has an escape sequence that selects a character set, and is not a key's.
pub fn has_charset_escape(bytes: &[u8]) -> bool {
    let selects_charset = |(slot, set, _): (usize, Charset, _)| {
        set.bytes == 2 || set.size == 96 && slot == 0 || set.eight_bit_form().is_some()
    };
    let mut escapes = memchr::memchr_iter(ESCAPE, bytes);
    escapes.any(|at| designation(&bytes[at..]).is_some_and(selects_charset)) && bytes.is_ascii()
}

pub fn decode(mut bytes: &[u8]) -> Vec<u8> {
    let mut text = Vec::with_capacity(bytes.len());
    let mut codecs = HashMap::new();
    let (mut slots, mut active) = ([Some(ASCII), None, None, None], 0);
    while let [first, after @ ..] = bytes {
        if let Some((slot, set, rest)) = designation(bytes) {
            (slots[slot], bytes) = (Some(set), rest);
            continue;
        }
        let (slot, start) = match bytes {
            [SHIFT_OUT | SHIFT_IN, ..] if slots[1].is_some() => {
                (active, bytes) = (usize::from(*first == SHIFT_OUT), after);
                continue;
            }
            [ESCAPE, b'N', rest @ ..] => (2, rest),
            [ESCAPE, b'O', rest @ ..] => (3, rest),
            _ => (active, bytes),
        };
        let set = slots[slot].filter(|&set| set != ASCII);
        match set.and_then(|set| Some((set, set.split_code(start)?))) {
            Some((set, (code, rest))) => {
                set.decode(code, &mut codecs, &mut text);
                bytes = rest;
            }
            None => {
                text.push(if first.is_ascii() { *first } else { UNDECODABLE });
                bytes = after;
            }
        }
    }
    text
}

/// If `bytes` start by putting a set into one of the four slots: the slot, the set and the rest.
fn designation(bytes: &[u8]) -> Option<(usize, Charset, &[u8])> {
    let (bytes, kind, letter, rest) = match *bytes {
        [ESCAPE, b'$', letter @ b'@'..=b'B', ref rest @ ..] => (2, b'(', letter, rest),
        [ESCAPE, b'$', kind @ b'('..=b'/', letter @ b'0'..=b'~', ref rest @ ..] => {
            (2, kind, letter, rest)
        }
        [ESCAPE, kind @ b'('..=b'/', letter @ b'0'..=b'~', ref rest @ ..] => {
            (1, kind, letter, rest)
        }
        _ => return None,
    };
    let size = if kind < b',' { 94 } else { 96 };
    Some((usize::from(kind % 4), Charset { bytes, size, letter }, rest))
}

impl Charset {
    fn split_code(self, bytes: &[u8]) -> Option<(&[u8], &[u8])> {
        let codes = if self.size == 94 { b'!'..=b'~' } else { b' '..=0x7F };
        let split = bytes.split_at_checked(self.bytes);
        split.filter(|(code, _)| code.iter().all(|byte| codes.contains(byte)))
    }

    /// The coding that has this set with the high bits on, and the bytes that go before a code.
    fn eight_bit_form(self) -> Option<(&'static str, &'static [u8])> {
        Some(match (self.bytes, self.size, self.letter) {
            (2, 94, b'B') => ("japanese-iso-8bit", b""),
            (2, 94, b'D') => ("japanese-iso-8bit", b"\x8F"),
            (1, 94, b'I') => ("japanese-iso-8bit", b"\x8E"),
            (2, 94, b'A') => ("chinese-iso-8bit", b""),
            (2, 94, b'C') => ("korean-iso-8bit", b""),
            (1, 96, b'A') => ("iso-latin-1", b""),
            (1, 96, b'B') => ("iso-latin-2", b""),
            (1, 96, b'F') => ("greek-iso-8bit", b""),
            (1, 96, b'L') => ("cyrillic-iso-8bit", b""),
            (1, 96, b'b') => ("iso-latin-9", b""),
            _ => return None,
        })
    }

    fn decode(self, code: &[u8], codecs: &mut HashMap<&str, Codec>, text: &mut Vec<u8>) {
        if let Some((coding, lead)) = self.eight_bit_form() {
            let high = lead.iter().chain(code).map(|byte| byte | 0x80).collect::<Vec<_>>();
            let codec = codecs.entry(coding).or_insert_with(|| Codec::named(coding));
            return text.extend(codec.decode(&high));
        }
        let char = match (self.size, self.letter, code) {
            // The Japanese Roman set is ASCII but for two characters.
            (94, b'J', b"\\") => Some('¥'),
            (94, b'J', b"~") => Some('‾'),
            (94, b'J', &[byte]) => Some(char::from(byte)),
            // Emacs's own three sets are ranges of Unicode.
            (96, b'1'..=b'3', &[row, cell]) => {
                let start = [0x100, 0x2500, 0xE000][usize::from(self.letter - b'1')];
                char::from_u32(start + u32::from(row - b' ') * 96 + u32::from(cell - b' '))
            }
            _ => None,
        };
        match char {
            Some(char) => text.extend(char.encode_utf8(&mut [0; 4]).bytes()),
            None => text.push(UNDECODABLE),
        }
    }
}
