//! `format`, and the functions that are built on it.

use super::strings::characters;
use super::{ANY, CallArguments, PrimitiveTable};
use crate::analyze::docstring::fill::fill_simply;
use crate::analyze::docstring::{Columns, usage};
use crate::analyze::eval::{Evaluator, Outcome, Stop, refuse, wrong_type};
use crate::emacs::facts::width_of;
use crate::lisp::{Printer, Value};

pub const TABLE: PrimitiveTable = &[
    ("format", 1..=ANY, |e, a| format(e, a, false).and_then(|text| e.string(&text))),
    ("format-message message", 1..=ANY, |e, a| format(e, a, true).and_then(|text| e.string(&text))),
    ("error user-error", 1..=ANY, |e, a| {
        let message = format(e, a, true).and_then(|text| e.string(&text))?;
        Err(Stop::Signal(e.heap.call(a.name, [message])))
    }),
    ("prin1-to-string", 1..=2, |e, a| {
        printed(e, a[0], a[1].is_nil()).and_then(|text| e.string(&text))
    }),
    ("help-add-fundoc-usage", 2..=2, |e, a| {
        e.elements(a[1]).and_then(|_| e.printed(e.heap.list(a.all.iter().copied()), true))?;
        Ok(usage::append(e.heap, Printer::DEFAULT, a[0], usage::plain_arguments(e.heap, a[1]))?)
    }),
    ("internal--format-docstring-line", 1..=ANY, |e, a| match format(e, a, false)? {
        text if text.contains('\n') => wrong_type("a single line", a[0]),
        text => {
            e.charge(text.len()).and_then(|()| e.string(&fill_simply(&text, Columns::DEFAULT_LINE)))
        }
    }),
];

fn printed<'a>(e: &mut Evaluator<'a>, value: Value<'a>, is_readable: bool) -> Outcome<'a, String> {
    if value.is_string() && !is_readable {
        return e.text(value).map(str::to_owned);
    }
    String::from_utf8(e.printed(value, is_readable)?).or_else(|_| wrong_type("plain text", value))
}

fn split_number(text: &str) -> (Option<usize>, &str) {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    ((!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX)), rest)
}

fn format<'a>(
    e: &mut Evaluator<'a>,
    a: CallArguments<'a, '_>,
    curves_quotes: bool,
) -> Outcome<'a, String> {
    let template = e.text(a[0])?;
    let curved = curves_quotes.then(|| template.replace('`', "‘").replace('\'', "’"));
    let mut rest = curved.as_deref().unwrap_or(template);
    let (mut out, mut position) = (String::new(), 0);
    while let Some((literal, mut spec)) = rest.split_once('%') {
        out.push_str(literal);
        if let Some(after) = spec.strip_prefix('%') {
            out.push('%');
            rest = after;
            continue;
        }
        position += 1;
        if let (Some(field), Some(after)) =
            (split_number(spec).0, split_number(spec).1.strip_prefix('$'))
        {
            (position, spec) = (field, after);
        }
        let (flags, spec) = spec.split_at(spec.len() - spec.trim_start_matches(['-', '0']).len());
        let (width, spec) = split_number(spec);
        let (precision, spec) = spec.strip_prefix('.').map_or((None, spec), split_number);
        let Some(&value) = a.all.get(position) else {
            return refuse("a `format` has too few arguments");
        };
        let number = || {
            e.integer(value)
                .map(|number| (if number < 0 { "-" } else { "" }, number.unsigned_abs()))
        };
        let (sign, text) = match spec.bytes().next() {
            Some(kind @ (b's' | b'S')) => {
                let (text, mut width) = (printed(e, value, kind == b'S')?, 0);
                let fits = |&char: &char| {
                    precision.is_none_or(|most| {
                        width += width_of(char);
                        width <= most
                    })
                };
                ("", text.chars().take_while(fits).collect())
            }
            _ if precision.is_some() => return wrong_type("a simpler format string", a[0]),
            Some(b'c') => ("", characters(&[value])?),
            Some(b'd') => number().map(|(sign, number)| (sign, number.to_string()))?,
            Some(b'o') => number().map(|(sign, number)| (sign, format!("{number:o}")))?,
            Some(b'x') => number().map(|(sign, number)| (sign, format!("{number:x}")))?,
            Some(b'X') => number().map(|(sign, number)| (sign, format!("{number:X}")))?,
            _ => return wrong_type("a simpler format string", a[0]),
        };
        e.charge(1 + width.map_or(0, |width| width.max(text.len())))?;
        let padding = width.map_or(0, |width| {
            width.saturating_sub(sign.len() + text.chars().map(width_of).sum::<usize>())
        });
        match (flags.contains('-'), flags.contains('0') && !spec.starts_with(['s', 'S', 'c'])) {
            (true, _) => out.extend([sign, &text, &" ".repeat(padding)]),
            (false, true) => out.extend([sign, &"0".repeat(padding), &text]),
            (false, false) => out.extend([&" ".repeat(padding), sign, &text]),
        }
        rest = &spec[1..];
    }
    Ok(out + rest)
}
