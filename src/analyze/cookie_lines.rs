//! Reads the text on cookies' own lines as loading the output will. A form may go over several.

use super::scan::cookie_diagnostics;
use crate::base::diagnostic::Problem;
use crate::base::rules;
use crate::lisp::{Heap, ReadError, ReadErrorKind, Reader};
use crate::model::{Entry, Marked};

/// This text stands for the forms that a cookie's definition expands to. It reads as one form. If
/// an earlier line has left a string open, it does not read, just as the real forms would not.
const EXPANDED: &[u8] = b"\"#<\"";

/// Fills in the forms of those `entries` that are text, and says what would not load.
pub fn read<'a>(entries: &mut [Entry<'a>], source: &[u8], heap: Heap<'a>) -> Vec<Problem> {
    if !entries.iter().any(Entry::is_text) {
        return Vec::new();
    }
    let (mut joined, mut lines) = (Vec::new(), Vec::new());
    for entry in entries.iter() {
        let start = joined.len();
        joined.extend_from_slice(match entry.marked {
            Marked::Text { line, .. } => line,
            Marked::Form(_) => EXPANDED,
        });
        joined.push(b'\n');
        lines.push(start..joined.len());
    }

    let mut problems = Vec::new();
    let mut reader = Reader::new(heap, heap.0.alloc_slice_copy(&joined));
    for (index, line) in lines.iter().enumerate() {
        if !entries[index].is_text() {
            continue;
        }
        reader.position = reader.position.max(line.start);
        while reader.skip_blank() && reader.position < line.end {
            let form = reader.read().and_then(|form| {
                let last = lines.partition_point(|other| other.end < reader.position);
                let unclosed = ReadError { offset: 0, kind: ReadErrorKind::EndOfInput };
                if entries[last].is_text() { Ok(form) } else { Err(unclosed) }
            });
            match form {
                Ok(form) => entries[index].forms.push(form),
                Err(error) => {
                    return [problems, vec![unreadable(&entries[index], &error)]].concat();
                }
            }
        }
        let mut words = entries[index].forms.iter().filter(|form| form.symbol().is_some());
        if words.any(|word| !word.is_keyword() && !word.is("t")) {
            problems.push(cookie_diagnostics::stray_words(&entries[index], source));
        }
    }
    problems
}

fn unreadable(entry: &Entry, error: &ReadError) -> Problem {
    Problem::new(&rules::UNREADABLE_FORM, error).at(entry.span.start).help(match error.kind {
        ReadErrorKind::EndOfInput => "close it, or start each of its lines with a cookie",
        _ => "correct the text after the cookie",
    })
}
