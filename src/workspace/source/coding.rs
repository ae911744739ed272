//! Decodes a file by its byte-order mark or its `coding:` cookie. Nothing is guessed.

use std::borrow::Cow;

use encoding_rs::Encoding;

use super::codec::{Codec, decode_with};
use super::line_ends::LineEnd;
use super::{Source, iso2022, variables};
use crate::base::diagnostic::Problem;
use crate::base::rules;
use crate::emacs::facts::CODINGS;

/// Sets the text of `source`, and returns the line end that the cookie names.
pub fn decode<'b>(
    bytes: &'b [u8],
    has_controls: bool,
    source: &mut Source<'b>,
) -> Result<Option<LineEnd>, Problem> {
    source.text = Cow::Borrowed(bytes);
    if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        source.text = match &bytes[mark..] {
            rest if encoding == encoding_rs::UTF_8 => rest.into(),
            rest => decode_with(encoding, rest).into(),
        };
        return Ok(None);
    } else if let [1..=127, 0, 1..=127, 0, ..] | [0, 1..=127, 0, 1..=127, ..] = bytes {
        let message = "the file looks like UTF-16, but has no byte-order mark";
        return Err(Problem::new(&rules::UNDECODABLE, message).help("save it as UTF-8"));
    }
    let Some((label, offset)) = cookie(bytes) else {
        // ISO 2022 text names its own character sets, and Emacs obeys that without a cookie.
        if has_controls && iso2022::has_charset_escape(bytes) {
            source.text = iso2022::decode(bytes).into();
        } else {
            source.declares_no_coding = true;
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
        Some(coding) if iso2022::is_coding(coding) => source.text = iso2022::decode(bytes).into(),
        // These spell other characters in ASCII bytes, so no part of the text can be trusted.
        Some("utf-7" | "utf-7-imap" | "chinese-hz" | "vietnamese-viqr") => {
            let message = format!("the encoding `{label}` is not supported");
            return Err(Problem::new(&rules::UNDECODABLE, message).help("save the file as UTF-8"));
        }
        Some(coding) => source.text = Codec::named(coding).decode(bytes).into(),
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
