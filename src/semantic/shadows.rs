//! Tells a file that hides one of Emacs's libraries from a copy that is meant to take its place.

use memchr::memmem;

use crate::base::lines::{contains, line_end};
use crate::emacs::dialect::Dialect;
use crate::workspace::{SourceFile, headers, source};

/// Any directory may have these.
pub const SHARED_NAMES: [&str; 2] = ["subdirs", "leim-list"];

/// The `files` of one directory that hide a library of Emacs by mistake.
pub fn hiding_built_ins<'f>(files: &[&'f SourceFile], dialect: &Dialect) -> Vec<&'f SourceFile> {
    let is_built_in = |file: &&SourceFile| {
        !SHARED_NAMES.contains(&file.library()) && dialect.startup.needs_library(file.library())
    };
    let mut namesakes: Vec<_> = files.iter().copied().filter(is_built_in).collect();
    let is_copy_as_a_whole = namesakes.len() > 2 && 2 * namesakes.len() > files.len();
    namesakes.retain(|file| !is_copy_as_a_whole && !is_copy(file, dialect));
    namesakes
}

fn is_copy(file: &SourceFile, dialect: &Dialect) -> bool {
    let is_copy = |text: &[u8]| {
        let copyright = memmem::find(text, b"Copyright").map(|at| &text[at..line_end(text, at)]);
        copyright.is_some_and(|line| contains(line, "Free Software Foundation"))
            || dialect.startup.packages.has(file.library())
                && headers::header(text, "version").is_some()
    };
    source::with_text(file, |source| is_copy(&source.text)).unwrap_or(false)
}
