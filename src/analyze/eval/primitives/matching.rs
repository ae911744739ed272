//! Searching, splitting and replacing with regexps.

use std::collections::HashMap;
use std::ops::Range;

use regex::Regex;

use super::strings::offset;
use super::{CallArguments, PrimitiveTable, regexp};
use crate::analyze::docstring::case::{capitalize, upcase};
use crate::analyze::eval::globals::CASE_FOLD;
use crate::analyze::eval::scope::Scope;
use crate::analyze::eval::{Evaluator, Outcome, refuse, wrong_type};
use crate::lisp::Value;

/// The steps that are charged for compiling one regexp.
const COMPILE_STEPS: usize = 5000;

/// The character range of each group of the last match.
pub type MatchData = Vec<Option<Range<usize>>>;
pub type RegexpCache<'a> = HashMap<(&'a str, bool), Regex>;

pub const TABLE: PrimitiveTable = &[
    ("string-match string-match-p", 2..=3, |e, a| {
        let text = e.text(a[1])?;
        let start = offset(e, text, a[2])?.unwrap_or(0);
        let Some(groups) = search(e, a[0], text, start)? else { return Ok(Value::Nil) };
        let groups = in_characters(&groups, text, 0);
        let found = groups[0].as_ref().map_or(0, |whole| whole.start);
        if a.name == "string-match" {
            e.last_match = groups;
        }
        Ok(found.into())
    }),
    ("match-beginning", 1..=1, |e, a| {
        Ok(group(e, a[0])?.map_or(Value::Nil, |range| range.start.into()))
    }),
    ("match-end", 1..=1, |e, a| Ok(group(e, a[0])?.map_or(Value::Nil, |range| range.end.into()))),
    ("regexp-quote", 1..=1, |e, a| {
        let escape = |char| ["\\".chars().find(|_| "[*.\\?+^$".contains(char)), Some(char)];
        let quoted: String = e.text(a[0])?.chars().flat_map(escape).flatten().collect();
        e.string(&quoted)
    }),
    ("replace-regexp-in-string", 3..=5, replace_all),
    ("split-string", 1..=4, split),
];

fn group<'a>(e: &Evaluator<'a>, number: Value<'a>) -> Outcome<'a, Option<Range<usize>>> {
    if e.last_match.is_empty() {
        return refuse("it uses match data without having matched");
    }
    Ok(e.last_match.get(e.count(number)?).cloned().flatten())
}

/// The byte range of each group of the first match from `start` on.
fn search<'a>(
    e: &mut Evaluator<'a>,
    pattern: Value<'a>,
    text: &str,
    start: usize,
) -> Outcome<'a, Option<MatchData>> {
    let key = (e.text(pattern)?, e.is_true(Value::Symbol(CASE_FOLD), Scope::EMPTY)?);
    if !e.regexps.contains_key(&key) {
        e.charge(COMPILE_STEPS + key.0.len() * 20)?;
        let Some(compiled) = regexp::compile(key.0, key.1) else {
            return wrong_type("a simpler regexp", pattern);
        };
        e.regexps.insert(key, compiled);
    }
    e.charge(((text.len() - start) / 64 + 1).saturating_mul(key.0.len() / 4 + 1))?;
    let captures = e.regexps[&key].captures_at(text, start);
    Ok(captures
        .map(|captures| captures.iter().map(|group| group.map(|group| group.range())).collect()))
}

/// Byte ranges as character ranges that count from the offset `base`.
fn in_characters(groups: &MatchData, text: &str, base: usize) -> MatchData {
    let index = |offset: usize| text[base..offset].chars().count();
    groups
        .iter()
        .map(|group| group.as_ref().map(|range| index(range.start)..index(range.end)))
        .collect()
}

fn split<'a>(e: &mut Evaluator<'a>, a: CallArguments<'a, '_>) -> Outcome<'a> {
    let text = e.text(a[0])?;
    let separator = a[1].non_nil().unwrap_or(e.heap.string("[ \x0c\t\n\r\x0b]+"));
    let (mut parts, mut start) = (Vec::new(), 0);
    while let Some(whole) = search(e, separator, text, start)?.and_then(|groups| groups[0].clone())
    {
        if whole.is_empty() {
            return wrong_type("a separator that cannot be empty", separator);
        }
        parts.push(&text[start..whole.start]);
        start = whole.end;
    }
    parts.push(&text[start..]);
    for part in parts.iter_mut().filter(|_| !a[3].is_nil()) {
        let trimmed = e.call(
            Value::Symbol("string-trim"),
            &[e.heap.borrowed_string(part.as_bytes()), a[3], a[3]],
        )?;
        *part = e.text(trimmed)?;
    }
    parts.retain(|part| !part.is_empty() || !a[1].is_nil() && a[2].is_nil());
    Ok(e.heap.list(parts.into_iter().map(|part| e.heap.borrowed_string(part.as_bytes()))))
}

fn replace_all<'a>(e: &mut Evaluator<'a>, a: CallArguments<'a, '_>) -> Outcome<'a> {
    let (text, saved) = (e.text(a[2])?, e.last_match.clone());
    let (mut out, mut start) = (String::new(), 0);
    while start < text.len()
        && let Some(groups) = search(e, a[0], text, start)?
    {
        let whole = groups[0].clone().unwrap_or_default();
        let matched = &text[whole.clone()];
        let mut replacement = a[1];
        if !replacement.is_string() {
            e.last_match = in_characters(&groups, text, whole.start);
            replacement = e.call(replacement, &[e.heap.borrowed_string(matched.as_bytes())])?;
        }
        let mut replacement = e.text(replacement)?.to_owned();
        if a[4].is_nil() {
            replacement = with_groups(e, &replacement, &groups, text)?;
        }
        if a[3].is_nil() {
            replacement = in_case_of(matched, replacement);
        }
        // After an empty match the search goes on one character later.
        let skipped =
            text[whole.end..].chars().next().filter(|_| whole.is_empty()).map_or(0, char::len_utf8);
        out.extend([&text[start..whole.start], &replacement, &text[whole.end..][..skipped]]);
        start = whole.end + skipped;
        e.charge(replacement.len())?;
    }
    e.last_match = saved;
    e.string(&(out + &text[start..]))
}

/// Fills in `\&` and `\1` to `\9`.
fn with_groups<'a>(
    e: &mut Evaluator<'a>,
    mut template: &str,
    groups: &MatchData,
    text: &str,
) -> Outcome<'a, String> {
    let mut out = String::new();
    while let Some((before, after)) = template.split_once('\\') {
        let group = |number: u8| {
            groups.get(usize::from(number)).cloned().flatten().map_or_default(|range| &text[range])
        };
        let piece = match after.bytes().next() {
            Some(b'\\') => "\\",
            Some(b'&') => group(0),
            Some(digit @ b'1'..=b'9') => group(digit - b'0'),
            _ => return refuse("a replacement has a stray backslash"),
        };
        e.charge(1 + piece.len() / 32)?;
        out.extend([before, piece]);
        template = &after[1..];
    }
    Ok(out + template)
}

/// A replacement for text in capitals, or with capital initials, is put in the same case.
fn in_case_of(matched: &str, replacement: String) -> String {
    let follows_word = [false].into_iter().chain(matched.chars().map(char::is_alphanumeric));
    let (inner, initial): (Vec<_>, Vec<_>) =
        matched.chars().zip(follows_word).partition(|(_, follows)| *follows);
    let has_long_word = inner.iter().any(|(char, _)| char.is_lowercase() || char.is_uppercase());
    let has_capital_initials =
        !initial.is_empty() && initial.iter().all(|(char, _)| char.is_uppercase());
    match (has_long_word, has_capital_initials) {
        (true, _) if !matched.contains(char::is_lowercase) => upcase(&replacement),
        (true, true) => capitalize(&replacement, false),
        (false, true) => upcase(&replacement),
        _ => replacement,
    }
}
