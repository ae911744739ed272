//! Decodes the codings that have ASCII for their lower half, to the characters that Emacs gives.

use std::collections::HashMap;

use encoding_rs::{DecoderResult, Encoding};

use crate::emacs::facts::{CODING_PUNCTUATION, SINGLE_BYTE_CODINGS};

/// This byte takes the place of bytes that do not decode. It is never valid in UTF-8.
pub const UNDECODABLE: u8 = 0xFF;

pub enum Codec {
    /// With an empty upper half, as for a coding that is not supported, only ASCII decodes.
    SingleByte {
        upper_half: Vec<Option<char>>,
    },
    Standard {
        encoding: &'static Encoding,
        variants: HashMap<char, char>,
    },
}

impl Codec {
    pub fn named(coding: &str) -> Self {
        let encoding = match coding {
            "japanese-shift-jis" | "japanese-cp932" => encoding_rs::SHIFT_JIS,
            "japanese-iso-8bit" => encoding_rs::EUC_JP,
            "chinese-iso-8bit" | "chinese-gbk" | "chinese-gb18030" => encoding_rs::GB18030,
            "chinese-big5" | "chinese-big5-hkscs" => encoding_rs::BIG5,
            "korean-iso-8bit" | "korean-cp949" => encoding_rs::EUC_KR,
            _ => {
                let cells = SINGLE_BYTE_CODINGS.get(coding).unwrap_or_default().split(' ');
                return Codec::SingleByte { upper_half: cells.map(hex_char).collect() };
            }
        };
        Codec::Standard { encoding, variants: punctuation_variants(coding, encoding) }
    }

    pub fn decode(&self, bytes: &[u8]) -> Vec<u8> {
        let (decoded, variants) = match self {
            Codec::SingleByte { upper_half } => return decode_single_bytes(upper_half, bytes),
            Codec::Standard { encoding, variants } => (decode_with(encoding, bytes), variants),
        };
        let mut text = Vec::with_capacity(decoded.len());
        for chunk in decoded.utf8_chunks() {
            let as_emacs = |char: char| {
                if char.is_ascii() { char } else { *variants.get(&char).unwrap_or(&char) }
            };
            text.extend(chunk.valid().chars().map(as_emacs).collect::<String>().bytes());
            text.extend(chunk.invalid());
        }
        text
    }
}

fn hex_char(hex: &str) -> Option<char> {
    char::from_u32(u32::from_str_radix(hex, 16).ok()?)
}

/// Maps the characters of the WHATWG standard to those of Emacs, where the two differ.
fn punctuation_variants(coding: &str, encoding: &'static Encoding) -> HashMap<char, char> {
    let cells = CODING_PUNCTUATION.get(coding).unwrap_or_default().split(' ');
    let pairs = cells.filter_map(|cell| {
        let (code, emacs) = cell.split_once('=')?;
        let code = u16::from_str_radix(code, 16).ok()?.to_be_bytes();
        let standard = encoding.decode_without_bom_handling_and_without_replacement(&code)?;
        Some((standard.chars().next()?, hex_char(emacs)?))
    });
    pairs.collect()
}

fn decode_single_bytes(upper_half: &[Option<char>], bytes: &[u8]) -> Vec<u8> {
    let mut text = Vec::with_capacity(bytes.len());
    let mut rest = bytes;
    loop {
        let (ascii, after) = rest.split_at(Encoding::ascii_valid_up_to(rest));
        text.extend_from_slice(ascii);
        let Some((byte, after)) = after.split_first() else { return text };
        match upper_half.get(usize::from(byte - 0x80)) {
            Some(Some(char)) => text.extend(char.encode_utf8(&mut [0; 4]).bytes()),
            _ => text.push(UNDECODABLE),
        }
        rest = after;
    }
}

pub fn decode_with(encoding: &'static Encoding, mut bytes: &[u8]) -> Vec<u8> {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let (mut text, mut chunk) = (Vec::with_capacity(bytes.len()), [0; 4096]);
    loop {
        let (result, read, written) =
            decoder.decode_to_utf8_without_replacement(bytes, &mut chunk, true);
        bytes = &bytes[read..];
        text.extend_from_slice(&chunk[..written]);
        match result {
            DecoderResult::InputEmpty => return text,
            DecoderResult::Malformed(..) => text.push(UNDECODABLE),
            DecoderResult::OutputFull => {}
        }
    }
}
