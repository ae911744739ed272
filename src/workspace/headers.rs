//! Library headers, such as `;; Version: 1.2`.

use memchr::memchr_iter;

use super::source::variables::{after_label, uncommented};
use crate::base::lines::{line_end, line_start};
use crate::lisp::{Heap, Reader, Value};

const REQUIREMENTS_REACH: usize = 8192;

/// The value of the header `name`, which must come before the `;;; Code:` line.
pub fn header<'t>(text: &'t [u8], name: &str) -> Option<&'t str> {
    let mut passed = 0;
    for colon in memchr_iter(b':', text) {
        if colon < passed {
            continue;
        }
        passed = line_end(text, colon);
        let (label, value) =
            (&text[line_start(text, colon)..colon], text[colon + 1..passed].trim_ascii_start());
        let depth = label.iter().take_while(|&&byte| byte == b';').count();
        let label = &label[depth..];
        if depth >= 3 && label.eq_ignore_ascii_case(b" Code") && value.is_empty() {
            return None;
        } else if depth == 0 || !matches!(label, [b' ' | b'\t', ..]) {
            continue;
        }
        // The marks are those of what(1) and ident(1).
        let label = label.trim_ascii();
        let label = label.strip_prefix(b"@(#)").unwrap_or(label).trim_ascii();
        let keyword = label.strip_prefix(b"$");
        if keyword.unwrap_or(label).eq_ignore_ascii_case(name.as_bytes()) {
            let value = value.split(|&byte| keyword.is_some() && byte == b'$').next()?;
            return str::from_utf8(value).ok().filter(|value| !value.is_empty());
        }
    }
    None
}

/// The list in the `Package-Requires` header, which may go over several lines.
pub fn package_requires<'a>(text: &[u8], heap: Heap<'a>) -> Option<Value<'a>> {
    header(text, "package-requires")?;
    let start = after_label(text, "package-requires").next()?;
    let listed = uncommented(&text[start..text.len().min(start + REQUIREMENTS_REACH)]);
    Reader::new(heap, heap.0.alloc_slice_copy(&listed)).read().ok()
}
