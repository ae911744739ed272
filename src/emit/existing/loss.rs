//! Decides whether replacing an output would lose someone's work.

use bumpalo::Bump;
use memchr::memmem;

use super::{Existing, first_line, forms, is_bundle, is_generated};
use crate::lisp::{Heap, Reader, Value};

const QUOTED_CHARACTERS: usize = 80;

/// Why replacing a file would lose someone's work.
pub enum Loss {
    NotGenerated,
    /// With the start of the form that would go.
    Code(String),
}

/// What would be lost if `new` took the place of `old`.
///
/// In a run that `has_extra_data`, code in the head of `old` is taken for that of an earlier run.
pub fn loss(old: &[u8], new: &[u8], has_extra_data: bool) -> Option<Loss> {
    if is_bundle(old) {
        return None;
    }
    let (old_parts, new_parts) = (Existing::parse(old), Existing::parse(new));
    let keeps_all = new_parts.head.starts_with(&old_parts.head) && new_parts.tail == old_parts.tail;
    if !is_generated(old) && !keeps_all {
        return Some(Loss::NotGenerated);
    }
    let head =
        if has_extra_data && old_parts.has_stock_heading() { &[][..] } else { &old_parts.head };
    let code = [head, &old_parts.tail].into_iter().flat_map(forms).filter(|form| !is_stock(form));
    let mut lost = code.filter(|form| {
        [&new_parts.head, &new_parts.tail].iter().all(|text| memmem::find(text, form).is_none())
    });
    let line = String::from_utf8_lossy(first_line(lost.next()?));
    Some(Loss::Code(line.chars().take(QUOTED_CHARACTERS).collect()))
}

/// Whether `form` is a `provide`, or puts a directory beside the file itself on `load-path`.
fn is_stock(form: &[u8]) -> bool {
    let arena = Bump::new();
    let form = Reader::new(Heap(&arena), form).read().unwrap_or_default();
    // Where Emacs turned `#$` into nil, only the fallback to `(car load-path)` tells.
    let names_own_file = |leaf: Value| {
        leaf.is("load-file-name") || leaf.is("load-path") || matches!(leaf, Value::LoadFileName)
    };
    let extends_load_path =
        form.car().is("add-to-list") && form.nth(1).quoted_symbol() == Some("load-path");
    form.car().is("provide") || extends_load_path && form.nth(2).leaves().any(names_own_file)
}
