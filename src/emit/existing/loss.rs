//! Decides whether replacing an output would lose someone's work.

use std::collections::HashSet;

use bumpalo::Bump;

use super::{Existing, first_line, forms, is_bundle, is_generated, titled_name};
use crate::base::paths;
use crate::emacs::texts;
use crate::emit::load_path;
use crate::lisp::{Heap, Reader, Value};

const QUOTED_CHARACTERS: usize = 80;

/// Why it would lose someone's work if `new` took the place of `old`.
///
/// In a run that `has_extra_data`, code in the head of `old` is taken for that of an earlier run.
pub fn loss(old: &[u8], new: &[u8], has_extra_data: bool) -> Option<String> {
    if is_bundle(old) {
        return None;
    }
    let (old_parts, new_parts) = (Existing::parse(old), Existing::parse(new));
    let (old_rest, new_rest) = (old_parts.rest(), new_parts.rest());
    let keeps_all = new_parts.head.starts_with(&old_parts.head) && new_rest == old_rest;
    if !is_generated(old) && !keeps_all {
        return Some("this file was not generated, and would be overwritten".into());
    }
    let is_extra_data = has_extra_data && old_parts.after_stock_heading().is_some();
    let head = if is_extra_data { &[][..] } else { &old_parts.head };
    let kept: HashSet<_> = [&new_parts.head[..], &new_rest].into_iter().flat_map(forms).collect();
    let names = [old, new].map(titled_name);
    let mut code = [head, &old_rest].into_iter().flat_map(forms);
    let lost_code = code.find(|form| !kept.contains(form) && !is_stock(form, &names));
    let lost = lost_code.or_else(|| first_lost_comment(head, &new_parts.head))?;
    let line = String::from_utf8_lossy(first_line(lost));
    Some(format!("this file has lines of its own, which would be lost: {line:.QUOTED_CHARACTERS$}"))
}

/// A comment line in `old`, such as a licence, that is neither in `new` nor in a heading of Emacs's.
fn first_lost_comment<'o>(old: &'o [u8], new: &[u8]) -> Option<&'o [u8]> {
    let headings =
        [true, false].map(|notes| texts::heading("", texts::own_commentary(notes))).concat();
    let known: HashSet<_> = lines(new).chain(lines(headings.as_bytes())).collect();
    let has_words =
        |line: &&[u8]| line.starts_with(b";") && line.iter().any(u8::is_ascii_alphanumeric);
    lines(old.trim_ascii()).skip(1).filter(has_words).find(|line| !known.contains(line))
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii)
}

/// Whether a generator writes `text` into a file that has one of `names`: it provides that name,
/// or puts the file's own directory on `load-path`.
fn is_stock(text: &[u8], names: &[String]) -> bool {
    let arena = Bump::new();
    let form = Reader::new(Heap(&arena), text).read().unwrap_or_default();
    match (form.head(), form.nth(1).quoted_symbol()) {
        (Some("provide"), Some(feature)) => names.iter().any(|name| paths::stem(name) == feature),
        (Some("add-to-list"), Some("load-path")) => {
            let has = |test: fn(Value) -> bool| form.nth(2).leaves().any(test);
            // If Emacs replaced `#$`, the form is known only by its fallback, `(car load-path)`.
            let is_own_directory = has(|leaf| leaf.is("load-path"))
                || has(|leaf| leaf.is("load-file-name") || matches!(leaf, Value::LoadFileName))
                    && !has(|leaf| leaf.is_string());
            is_own_directory || load_path::is_form(text)
        }
        _ => false,
    }
}
