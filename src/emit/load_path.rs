//! The forms that put a tree's directories on `load-path`.

use std::collections::HashSet;
use std::path::Path;

use bumpalo::Bump;

use crate::base::paths;
use crate::lisp::{Heap, Printer};
use crate::workspace::SourceFile;

const FORM: &str = "(add-to-list 'load-path \
    (expand-file-name #0# (file-name-directory (or load-file-name buffer-file-name))))";

/// One form for the directory of each of `files`, for an output in `top`. The first directory
/// ends up in front.
pub fn forms(files: &[&SourceFile], top: &Path) -> Option<String> {
    let arena = Bump::new();
    let (heap, printer) = (Heap(&arena), Printer::DEFAULT.escaping_controls());
    let mut seen = HashSet::new();
    let mut forms = Vec::new();
    for directory in files
        .iter()
        .map(|file| &file.directory.absolute)
        .filter(|directory| seen.insert(*directory))
    {
        let steps = paths::steps(top, directory);
        // Emacs would take a name that starts with `~` for a home directory.
        let lead = if steps.is_empty() || steps.starts_with('~') { "./" } else { "" };
        let name = heap.string(format!("{lead}{steps}").trim_end_matches('/'));
        forms.push(printer.to_text(heap.template(FORM, &[name])).ok()?);
    }
    forms.reverse();
    (!forms.is_empty()).then(|| forms.join("\n"))
}

/// Whether `line` is one of the forms that are made here.
pub fn is_form(line: &[u8]) -> bool {
    let (start, end) = FORM.split_once("#0#").unwrap_or_default();
    line.starts_with(start.as_bytes()) && line.trim_ascii_end().ends_with(end.as_bytes())
}
