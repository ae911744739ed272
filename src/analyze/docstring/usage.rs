//! The `(fn ARGS)` line that ends a docstring.

use memchr::memrchr;

use super::case::upcase;
use crate::lisp::{Heap, PrintError, Printer, Value};

/// `doc`, if it is a string, with a usage line for the already capitalised `arguments`.
pub fn append<'a>(
    heap: Heap<'a>,
    printer: Printer,
    doc: Value<'a>,
    arguments: Value<'a>,
) -> Result<Value<'a>, PrintError> {
    let text = doc.bytes().unwrap_or_default();
    if has_usage(text) {
        return Ok(doc);
    }
    let usage = printer.escaping_newlines().to_bytes(heap.cons(Value::Symbol("fn"), arguments))?;
    let newlines = text.iter().rev().take(2).take_while(|&&byte| byte == b'\n').count();
    let mut full = Vec::with_capacity(text.len() + 2 + usage.len());
    full.extend_from_slice(text);
    full.extend_from_slice(&b"\n\n"[newlines..]);
    for (index, &byte) in usage.iter().enumerate() {
        // `\=` keeps help from restyling the quote or backslash after it.
        if matches!(usage[index..], [b'\'' | b'`' | b'\\', ..] | [0xE2, 0x80, 0x98 | 0x99, ..]) {
            full.extend_from_slice(b"\\=");
        }
        full.push(byte);
    }
    Ok(heap.string(full))
}

fn has_usage(doc: &[u8]) -> bool {
    let Some(last_break) = memrchr(b'\n', doc) else { return false };
    doc[..last_break].ends_with(b"\n")
        && matches!(
            doc[last_break + 1..],
            [b'(', b'f' | b'F', b'n' | b'N', b')']
                | [b'(', b'f' | b'F', b'n' | b'N', b' ', .., b')']
        )
}

/// How a plain argument list is shown.
pub fn plain_arguments<'a>(heap: Heap<'a>, arguments: Value<'a>) -> Value<'a> {
    let capitals = |name: &str| heap.intern(&upcase(name));
    heap.list(arguments.iter().map(|argument| {
        match (argument.symbol_name(), argument.car().symbol_name()) {
            (Some(name), _) if name.starts_with('&') => argument,
            (Some(name), _) => {
                capitals(name.strip_prefix('_').filter(|rest| !rest.is_empty()).unwrap_or(name))
            }
            (None, Some(name)) if argument.is_cons() => heap.cons(capitals(name), argument.cdr()),
            _ => argument,
        }
    }))
}

/// How a Common Lisp argument list is shown: defaults as written, and no `&aux`.
pub fn cl_arguments<'a>(heap: Heap<'a>, arguments: Value<'a>) -> Value<'a> {
    let pattern = |variable: Value<'a>| match variable.symbol_name() {
        Some(name) => heap.uninterned(&upcase(name)),
        None if variable.is_cons() => cl_arguments(heap, variable),
        None => variable,
    };
    let mut section = "";
    let shown =
        arguments.iter().take_while(|argument| !argument.is("&aux")).map(|argument| {
            match (argument.symbol_name(), argument.car()) {
                (Some(name), _) if name.starts_with('&') => {
                    section = name;
                    argument
                }
                (Some(name), _) => heap.uninterned(&upcase(name.trim_prefix('_'))),
                _ if !argument.is_cons() || matches!(section, "" | "&rest") => pattern(argument),
                (None, variable) => {
                    let variable = if variable.is_cons() && section == "&key" {
                        heap.list([variable.car(), pattern(variable.nth(1))])
                    } else {
                        pattern(variable)
                    };
                    heap.prepend(
                        [variable, argument.nth(1)],
                        cl_arguments(heap, argument.nthcdr(2)),
                    )
                }
            }
        });
    heap.prepend(shown, arguments.last_cdr().non_nil().map_or(Value::Nil, pattern))
}
