//! Translates the common part of Emacs's regexps for the `regex` crate.

use regex::{Regex, RegexBuilder};

const MAX_COMPILED_BYTES: usize = 1 << 18;

/// Gives `None` for a construct whose meaning would not be the same, such as `\b` or `\1`.
pub fn compile(emacs: &str, folds_case: bool) -> Option<Regex> {
    let mut builder = RegexBuilder::new(&translate(emacs)?);
    builder
        .case_insensitive(folds_case)
        .multi_line(true)
        .size_limit(MAX_COMPILED_BYTES)
        .build()
        .ok()
}

fn literal(char: char) -> String {
    regex::escape(char.encode_utf8(&mut [0; 4]))
}

fn translate(mut rest: &str) -> Option<String> {
    let mut out = String::new();
    let mut is_at_start = true;
    while let Some(char) = next(&mut rest) {
        let was_at_start = std::mem::take(&mut is_at_start);
        let piece = match char {
            '^' if was_at_start => {
                is_at_start = !rest.starts_with('^');
                "^".into()
            }
            '$' if rest.is_empty() || rest.starts_with("\\)") || rest.starts_with("\\|") => {
                "$".into()
            }
            '*' | '+' | '?' if !was_at_start => char.into(),
            '.' => ".".into(),
            '[' => class(&mut rest)?,
            '\\' => {
                is_at_start = rest.starts_with(['(', '|']);
                escape(&mut rest)?
            }
            _ => literal(char),
        };
        out += &piece;
    }
    Some(out)
}

fn next(rest: &mut &str) -> Option<char> {
    let char = rest.chars().next()?;
    *rest = &rest[char.len_utf8()..];
    Some(char)
}

fn eat(rest: &mut &str, prefix: &str) -> bool {
    rest.strip_prefix(prefix).map(|after| *rest = after).is_some()
}

fn escape(rest: &mut &str) -> Option<String> {
    Some(match next(rest)? {
        '(' if eat(rest, "?:") => "(?:".into(),
        '(' if rest.starts_with('?') => return None,
        char @ ('(' | ')' | '|') => char.into(),
        '{' => {
            let (bounds, after) = rest.split_once("\\}")?;
            *rest = after;
            format!("{{0{bounds}}}")
        }
        '`' => "\\A".into(),
        '\'' => "\\z".into(),
        'w' => "[\\p{Alphabetic}0-9]".into(),
        'W' => "[^\\p{Alphabetic}0-9]".into(),
        's' if eat(rest, "-") => "[ \\t\\f]".into(),
        'S' if eat(rest, "-") => "[^ \\t\\f]".into(),
        char if char.is_ascii_alphanumeric() || "<>=_".contains(char) => return None,
        char => literal(char),
    })
}

fn class(rest: &mut &str) -> Option<String> {
    let mut out = String::from(if eat(rest, "^") { "[^" } else { "[" });
    let mut is_first = true;
    while std::mem::take(&mut is_first) || !eat(rest, "]") {
        if let Some((name, after)) =
            rest.strip_prefix("[:").and_then(|named| named.split_once(":]"))
        {
            *rest = after;
            out += match name {
                "alpha" => "\\p{Alphabetic}",
                "alnum" | "word" => "\\p{Alphabetic}0-9",
                "upper" => "\\p{Uppercase}",
                "lower" => "\\p{Lowercase}",
                "digit" => "0-9",
                "xdigit" => "0-9a-fA-F",
                "blank" => " \\t",
                "space" => " \\t\\f",
                _ => return None,
            };
            continue;
        }
        out += &literal(next(rest)?);
        if !rest.starts_with("-]") && eat(rest, "-") {
            out += &format!("-{}", literal(next(rest)?));
        }
    }
    Some(out + "]")
}
