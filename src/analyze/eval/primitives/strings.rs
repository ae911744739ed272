//! The built-in functions on strings.

use std::borrow::Cow;

use super::{ANY, PrimitiveTable};
use crate::analyze::docstring::case::{capitalize, downcase, upcase};
use crate::analyze::eval::{Evaluator, Outcome, wrong_type};
use crate::lisp::Value;

pub const TABLE: PrimitiveTable = &[
    ("concat", 0..=ANY, |e, a| {
        let mut joined = String::new();
        for &part in a.all {
            if part.is_string() {
                joined.push_str(e.text(part)?)
            } else {
                joined += &e.sequence(part).and_then(|chars| characters(&chars))?
            }
        }
        e.string(&joined)
    }),
    ("string", 0..=ANY, |e, a| e.string(&characters(a.all)?)),
    ("char-to-string", 1..=1, |e, a| e.string(&characters(a.all)?)),
    ("string-to-char", 1..=1, |e, a| {
        Ok(Value::Int(e.text(a[0])?.chars().next().map_or(0, u32::from).into()))
    }),
    ("make-string", 2..=2, |e, a| {
        let (count, char) = (e.count(a[0])?, characters(&[a[1]])?);
        e.reserve(count.saturating_mul(char.len())).and_then(|()| e.string(&char.repeat(count)))
    }),
    ("substring substring-no-properties", 1..=3, |e, a| {
        let text = e.text(a[0])?;
        let (start, end) =
            (offset(e, text, a[1])?.unwrap_or(0), offset(e, text, a[2])?.unwrap_or(text.len()));
        text.get(start..end)
            .map_or_else(|| wrong_type("an index in range", a[1]), |part| e.string(part))
    }),
    ("upcase", 1..=1, |e, a| recase(e, a[0], upcase)),
    ("downcase", 1..=1, |e, a| recase(e, a[0], downcase)),
    ("capitalize", 1..=1, |e, a| recase(e, a[0], |text| capitalize(text, true))),
    ("upcase-initials", 1..=1, |e, a| recase(e, a[0], |text| capitalize(text, false))),
    ("string= string-equal", 2..=2, |e, a| {
        Ok((e.name_or_text(a[0])? == e.name_or_text(a[1])?).into())
    }),
    ("string< string-lessp", 2..=2, |e, a| {
        Ok((e.name_or_text(a[0])? < e.name_or_text(a[1])?).into())
    }),
    ("string> string-greaterp", 2..=2, |e, a| {
        Ok((e.name_or_text(a[0])? > e.name_or_text(a[1])?).into())
    }),
    ("string-empty-p", 1..=1, |e, a| Ok(e.name_or_text(a[0])?.is_empty().into())),
    ("string-prefix-p string-suffix-p", 2..=3, |e, a| {
        let fold = |text| if a[2].is_nil() { Cow::from(text) } else { upcase(text).into() };
        let (part, text) = (fold(e.text(a[0])?), fold(e.text(a[1])?));
        Ok(if a.name == "string-prefix-p" {
            text.starts_with(&*part)
        } else {
            text.ends_with(&*part)
        }
        .into())
    }),
    ("string-search", 2..=2, |e, a| {
        let (part, text) = (e.text(a[0])?, e.text(a[1])?);
        Ok(text.find(part).map_or(Value::Nil, |at| text[..at].chars().count().into()))
    }),
    ("string-replace", 3..=3, |e, a| match (e.text(a[0])?, e.text(a[1])?, e.text(a[2])?) {
        ("", ..) => wrong_type("a string that is not empty", a[0]),
        (from, to, text) => e
            .reserve(text.matches(from).count().saturating_mul(to.len()))
            .and_then(|()| e.string(&text.replace(from, to))),
    }),
    ("string-to-number", 1..=1, |e, a| {
        e.text(a[0])?
            .parse()
            .map(Value::Int)
            .or_else(|_| wrong_type("the digits of an integer", a[0]))
    }),
];

pub fn characters<'a>(codes: &[Value<'a>]) -> Outcome<'a, String> {
    let char = |code: &Value| char::from_u32(u32::try_from(code.int()?).ok()?);
    codes
        .iter()
        .map(|code| char(code).map_or_else(|| wrong_type("a character", *code), Ok))
        .collect()
}

/// The byte offset of a character index, which counts from the end if it is negative.
pub fn offset<'a>(e: &Evaluator<'a>, text: &str, index: Value<'a>) -> Outcome<'a, Option<usize>> {
    let Some(number) = index.non_nil().map(|index| e.integer(index)).transpose()? else {
        return Ok(None);
    };
    let mut offsets = text.char_indices().map(|(offset, _)| offset).chain([text.len()]);
    let distance = usize::try_from(number.unsigned_abs()).unwrap_or(usize::MAX);
    let found = if number < 0 { offsets.nth_back(distance) } else { offsets.nth(distance) };
    found.map_or_else(|| wrong_type("an index in range", index), |offset| Ok(Some(offset)))
}

fn recase<'a>(e: &mut Evaluator<'a>, value: Value<'a>, change: fn(&str) -> String) -> Outcome<'a> {
    if value.is_string() {
        let text = e.text(value)?;
        return e.charge(text.len()).and_then(|()| e.string(&change(text)));
    }
    match *change(&characters(&[value])?).as_bytes() {
        [byte] => Ok(Value::Int(byte.into())),
        _ => wrong_type("a string or an ASCII character", value),
    }
}
