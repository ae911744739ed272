//! What a package says of itself, in its `NAME-pkg.el` or in the headers of its main file.

use bumpalo::Bump;

use crate::lisp::{Heap, Reader, Value};
use crate::workspace::headers::package_requires;

pub struct Description {
    pub name: String,
    pub version: String,
    pub requires: Vec<Requirement>,
    /// Whether package-vc installed it, which puts no version in the directory's name.
    pub is_checkout: bool,
}

#[derive(Clone)]
pub struct Requirement {
    pub name: String,
    pub version: Option<String>,
}

/// The `define-package` form that `text` starts with.
pub fn read(text: &[u8]) -> Option<Description> {
    let arena = Bump::new();
    let form = Reader::new(Heap(&arena), text).read().ok()?;
    let arguments = form.car().is("define-package").then(|| form.cdr())?;
    let version = arguments.nth(1);
    let has_old_checkout_mark = version.car().is("vc");
    let version = if has_old_checkout_mark { version.cdr() } else { version };
    let kind = arguments.nthcdr(4).plist_get(":kind");
    Some(Description {
        name: arguments.car().str()?.to_owned(),
        version: version.str()?.to_owned(),
        requires: requirements(arguments.nth(3).without_quote()),
        is_checkout: has_old_checkout_mark || kind.without_quote().is("vc"),
    })
}

/// The packages in the `Package-Requires` header of `text`.
pub fn required_by_header(text: &[u8]) -> Option<Vec<Requirement>> {
    let arena = Bump::new();
    package_requires(text, Heap(&arena)).map(requirements)
}

fn requirements(list: Value) -> Vec<Requirement> {
    let requirement = |entry: Value| {
        let name = entry.symbol().or(entry.head())?.to_owned();
        Some(Requirement { name, version: entry.nth(1).str().map(str::to_owned) })
    };
    list.iter().filter_map(requirement).collect()
}
