//! Decodes a file by its byte-order mark or its `coding:` cookie. Nothing is guessed.

use std::borrow::Cow;
use std::collections::HashMap;

use encoding_rs::{self as codec, DecoderResult, Encoding};
use memchr::memmem;

use super::line_ends::LineEnd;
use super::{Source, variables};
use crate::diagnostic::Problem;
use crate::facts::{CODING_PUNCTUATION, CODINGS, SINGLE_BYTE_CODINGS};
use crate::rules;

/// Takes the place of bytes that do not decode. It is never valid in UTF-8.
const UNDECODABLE: u8 = 0xFF;
const JAPANESE_ESCAPE: &[u8] = b"\x1b$B";

/// Sets the text of `source`, and returns the line end that the cookie names.
pub fn decode<'b>(
    bytes: &'b [u8],
    has_controls: bool,
    source: &mut Source<'b>,
) -> Result<Option<LineEnd>, Problem> {
    source.text = Cow::Borrowed(bytes);
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        source.text = match &bytes[mark..] {
            rest if encoding == codec::UTF_8 => rest.into(),
            rest => decode_with(encoding, rest).into(),
        };
        return Ok(None);
    } else if let [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] = bytes {
        let message = "the file looks like UTF-16, but has no byte-order mark";
        return Err(Problem::new(&rules::UNDECODABLE, message).help("save it as UTF-8"));
    }
    let Some((label, offset)) = cookie(bytes) else {
        // In this encoding the text itself says what it is, and Emacs takes its word.
        match has_controls && memmem::find(bytes, JAPANESE_ESCAPE).is_some() && bytes.is_ascii() {
            true => source.text = decode_legacy("iso-2022-jp", bytes).into(),
            false => source.is_unlabelled = true,
        }
        return Ok(None);
    };
    let (name, line_end) = match label.rsplit_once('-') {
        Some((name, "unix")) => (name, Some(LineEnd::Lf)),
        Some((name, "dos")) => (name, Some(LineEnd::CrLf)),
        Some((name, "mac")) => (name, None),
        _ => (label.as_str(), None),
    };
    match CODINGS.get(name).or(matches!(name, "unix" | "dos" | "mac").then_some("undecided")) {
        Some("us-ascii" | "undecided" | "prefer-utf-8") => {}
        Some(coding) if coding.starts_with("utf-8") => {}
        Some(coding) => source.text = decode_legacy(coding, bytes).into(),
        None => {
            let message = format!("Emacs knows no encoding `{label}`; the file is read as UTF-8");
            let warning = Problem::new(&rules::ENCODING, message).at(offset);
            source
                .warnings
                .push(warning.help("write `coding: utf-8`, or the file's real encoding"));
        }
    }
    Ok(line_end)
}

/// The value of the `coding:` cookie, and where its line or block is.
fn cookie(bytes: &[u8]) -> Option<(String, usize)> {
    let value = |settings: &[u8], name| {
        let setting = variables::setting(settings, name)?;
        let name = setting.split(|byte| b" \t\r\n;!".contains(byte)).next()?;
        Some(String::from_utf8_lossy(name).into_owned())
    };
    // Emacs takes Python's spelling too, in the first line.
    let first_line = variables::first_line(bytes);
    value(first_line, "coding").or_else(|| value(first_line, "encoding")).zip(Some(0)).or_else(
        || {
            let block = variables::block(bytes)?;
            Some((value(&block.settings, "coding")?, block.offset))
        },
    )
}

fn decode_legacy(coding: &str, bytes: &[u8]) -> Vec<u8> {
    let encoding = match coding {
        "japanese-shift-jis" | "japanese-cp932" => codec::SHIFT_JIS,
        "japanese-iso-8bit" => codec::EUC_JP,
        "iso-2022-jp" | "iso-2022-jp-2" | "iso-2022-7bit" => codec::ISO_2022_JP,
        "chinese-iso-8bit" | "chinese-gbk" | "chinese-gb18030" => codec::GB18030,
        "chinese-big5" | "chinese-big5-hkscs" => codec::BIG5,
        "korean-iso-8bit" | "korean-cp949" => codec::EUC_KR,
        _ => {
            return decode_single_bytes(SINGLE_BYTE_CODINGS.get(coding).unwrap_or_default(), bytes);
        }
    };
    let variants = match encoding == codec::ISO_2022_JP {
        true => punctuation_variants("japanese-iso-8bit", codec::EUC_JP),
        false => punctuation_variants(coding, encoding),
    };
    let decoded = decode_with(encoding, bytes);
    let mut text = Vec::with_capacity(decoded.len());
    for chunk in decoded.utf8_chunks() {
        let as_emacs =
            |char: char| if char.is_ascii() { char } else { *variants.get(&char).unwrap_or(&char) };
        text.extend(chunk.valid().chars().map(as_emacs).collect::<String>().bytes());
        text.extend(chunk.invalid());
    }
    text
}

fn hex_char(hex: &str) -> Option<char> {
    char::from_u32(u32::from_str_radix(hex, 16).ok()?)
}

/// Where Emacs decodes to another character than the web's standard does.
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

/// Without a table, as for a coding that is not supported, only ASCII decodes.
fn decode_single_bytes(upper_half: &str, bytes: &[u8]) -> Vec<u8> {
    let table: Vec<_> = upper_half.split(' ').map(hex_char).collect();
    let mut text = Vec::with_capacity(bytes.len());
    let mut rest = bytes;
    loop {
        let (ascii, after) = rest.split_at(Encoding::ascii_valid_up_to(rest));
        text.extend_from_slice(ascii);
        let Some((byte, after)) = after.split_first() else { return text };
        match table.get(usize::from(byte - 0x80)) {
            Some(Some(char)) => text.extend(char.encode_utf8(&mut [0; 4]).bytes()),
            _ => text.push(UNDECODABLE),
        }
        rest = after;
    }
}

fn decode_with(encoding: &'static Encoding, mut bytes: &[u8]) -> Vec<u8> {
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
