//! What a package says of itself, in its `NAME-pkg.el` or in the headers of its main file.

use bumpalo::Bump;

use crate::emacs::version::version_numbers;
use crate::lisp::{Heap, Reader, Value};
use crate::workspace::headers::package_requires;

pub struct Description {
    pub name: String,
    pub version: String,
    pub requires: Vec<String>,
    /// Whether package-vc installed it, which puts no version in the directory's name.
    pub is_checkout: bool,
}

/// The name of the file in which package.el looks for the description of `directory`.
pub fn file_name(directory: &str) -> String {
    let starts_version = |&(at, _): &(usize, &str)| {
        at > 0 && directory[at + 1..].starts_with(|next: char| next.is_ascii_digit())
    };
    let end = directory.match_indices('-').find(starts_version).map(|(at, _)| at);
    format!("{}-pkg.el", &directory[..end.unwrap_or(directory.len())])
}

/// The `define-package` form that `text` starts with.
pub fn read(text: &[u8]) -> Option<Description> {
    let arena = Bump::new();
    let form = Reader::new(Heap(&arena), text).read().ok()?;
    let arguments = form.car().is("define-package").then(|| form.cdr())?;
    let version = arguments.nth(1);
    let has_old_checkout_mark = version.car().is("vc");
    let version = if has_old_checkout_mark { version.cdr() } else { version }.str()?;
    version_numbers(version)?;
    let (requires, kind) = (arguments.nth(3), arguments.nthcdr(4).plist_get(":kind"));
    Some(Description {
        name: arguments.car().str()?.to_owned(),
        version: version.to_owned(),
        requires: names(requires.without_quote()),
        is_checkout: has_old_checkout_mark || kind.without_quote().is("vc"),
    })
}

/// The packages in the `Package-Requires` header of `text`.
pub fn required_by_header(text: &[u8]) -> Option<Vec<String>> {
    let arena = Bump::new();
    package_requires(text, Heap(&arena)).map(names)
}

fn names(requirements: Value) -> Vec<String> {
    let name = |entry: Value| entry.symbol().or(entry.head()).map(str::to_owned);
    requirements.iter().filter_map(name).collect()
}
