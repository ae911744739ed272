//! The encoding of Lisp strings: UTF-8, extended as Emacs does to characters past Unicode and
//! to raw bytes.

use std::iter;

/// The character for raw byte `b` is `RAW_BYTE_BASE + b`, for `b` from 128 up.
pub const RAW_BYTE_BASE: u32 = 0x3F_FF00;
pub const MAX_CHAR: u32 = 0x3F_FFFF;
/// What the reader puts in place of bytes that do not decode.
pub const REPLACEMENT: &str = "\u{FFFD}";

pub fn as_raw_byte(char: u32) -> Option<u8> {
    (RAW_BYTE_BASE + 0x80..=MAX_CHAR).contains(&char).then_some(char as u8)
}

pub fn push_char(out: &mut Vec<u8>, char: u32) {
    if let Some(byte) = as_raw_byte(char) {
        return out.extend([0xC0 | (byte >> 6 & 1), 0x80 | (byte & 0x3F)]);
    }
    let (lead, trailing) = match char {
        0..0x80 => (0, 0),
        0x80..0x800 => (0xC0, 1),
        0x800..0x1_0000 => (0xE0, 2),
        0x1_0000..0x20_0000 => (0xF0, 3),
        _ => (0xF8, 4),
    };
    out.push(lead | (char >> (6 * trailing)) as u8);
    out.extend((0..trailing).rev().map(|place| 0x80 | (char >> (6 * place) & 0x3F) as u8));
}

/// The character that `bytes` start with, and its length.
pub fn first_char(bytes: &[u8]) -> Option<(u32, usize)> {
    let lead = *bytes.first()?;
    let (length, least) = match lead {
        0..0x80 => return Some((lead.into(), 1)),
        0xC0..0xE0 => (2, 0),
        0xE0..0xF0 => (3, 0x800),
        0xF0..0xF8 => (4, 0x1_0000),
        0xF8 => (5, 0x20_0000),
        _ => return None,
    };
    let mut char = u32::from(lead & (0x7F >> length));
    for &byte in bytes.get(1..length)? {
        if byte & 0xC0 != 0x80 {
            return None;
        }
        char = char << 6 | u32::from(byte & 0x3F);
    }
    if char < 0x80 {
        char += RAW_BYTE_BASE + 0x80;
    }
    (least..=MAX_CHAR).contains(&char).then_some((char, length))
}

/// Like [`first_char`], for the text of a file, which has neither raw bytes nor surrogates.
pub fn first_source_char(bytes: &[u8]) -> Option<(u32, usize)> {
    first_char(bytes)
        .filter(|&(char, _)| as_raw_byte(char).is_none() && !(0xD800..0xE000).contains(&char))
}

/// The offset of the first byte of a file's text that is no part of a character.
pub fn first_undecodable(bytes: &[u8]) -> Option<usize> {
    let mut offset = 0;
    while let Err(error) = str::from_utf8(&bytes[offset..]) {
        offset += error.valid_up_to();
        match first_source_char(&bytes[offset..]) {
            Some((_, length)) => offset += length,
            None => return Some(offset),
        }
    }
    None
}

pub fn chars(mut bytes: &[u8]) -> impl Iterator<Item = u32> {
    iter::from_fn(move || {
        let (char, length) = first_char(bytes).unwrap_or((0xFFFD, 1));
        bytes = bytes.get(length..)?;
        Some(char)
    })
}

pub fn from_chars(chars: impl IntoIterator<Item = u32>) -> Vec<u8> {
    let mut bytes = Vec::new();
    chars.into_iter().for_each(|char| push_char(&mut bytes, char));
    bytes
}
