//! Gives every file LF line ends.

use memchr::{memchr, memchr_iter, memmem};

use super::Source;
use crate::base::diagnostic::Problem;
use crate::base::rules;
use crate::lisp::skim::{Skimmer, SyntaxContext};

#[derive(Clone, Copy, PartialEq)]
pub enum LineEnd {
    Lf,
    CrLf,
}

/// `named` is the line end that the file's `coding:` cookie insists on.
pub fn normalize(source: &mut Source, named: Option<LineEnd>) {
    let text = &*source.text;
    if memchr(b'\r', text).is_none() {
        return;
    } else if memchr(b'\n', text).is_none() {
        source.text = text.iter().map(|&byte| if byte == b'\r' { b'\n' } else { byte }).collect();
        return;
    }
    let returns = || memmem::find_iter(text, "\r\n");
    let is_uniform = || returns().count() == memchr_iter(b'\n', text).count();
    let emacs_converts = named.map_or_else(is_uniform, |named| named == LineEnd::CrLf);
    // Carriage returns that are all in strings are there on purpose.
    let mut skimmer = Skimmer::new(text);
    if !emacs_converts && returns().all(|at| skimmer.context_at(at) == SyntaxContext::String) {
        return;
    }
    let (mut converted, mut copied) = (Vec::with_capacity(text.len()), 0);
    let mut first_cookie = None;
    for at in returns() {
        converted.extend_from_slice(&text[copied..at]);
        copied = at + 1;
        if let Some(before @ ([] | [.., b'\n'])) = converted.strip_suffix(b";;;###autoload") {
            first_cookie.get_or_insert(before.len());
        }
    }
    converted.extend_from_slice(&text[copied..]);
    source.text = converted.into();
    source.warnings.extend(first_cookie.filter(|_| !emacs_converts).map(|offset| {
        let message =
            "this line ends in CRLF but Emacs reads the file as LF, and so skips the cookie";
        Problem::new(&rules::MIXED_LINE_ENDS, message).at(offset).help("use one kind of line end")
    }));
}
