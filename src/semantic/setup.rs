//! Finds the files that a package's README tells its users to load.

use bumpalo::Bump;
use fixedbitset::FixedBitSet;
use memchr::memmem;

use super::PackageIndex;
use crate::lisp::{Heap, Reader};
use crate::workspace::disk;
use crate::workspace::package::LISP_FOLDERS;

/// With one of these, `use-package` does not load the package at once.
const DEFERRING: [&str; 7] =
    [":bind", ":bind*", ":commands", ":defer", ":hook", ":interpreter", ":mode"];

impl PackageIndex<'_> {
    /// The files that are loaded for a user who sets the package up as its README says.
    pub fn loaded_by_setup(&self) -> &FixedBitSet {
        self.loaded_by_setup.get_or_init(|| {
            let root = &self.unit.root.absolute;
            let is_in_clone = LISP_FOLDERS.iter().any(|folder| root.ends_with(folder));
            let mut loaded = FixedBitSet::new();
            for folder in root.ancestors().take(if is_in_clone { 2 } else { 1 }) {
                let mut entries = disk::list(folder).unwrap_or_default();
                entries.retain(|entry| entry.name.to_ascii_lowercase().starts_with("readme"));
                let texts = entries
                    .iter()
                    .filter_map(|entry| disk::read_text(&folder.join(&entry.name)).ok()?);
                for file in texts.flat_map(|text| self.required_in(&text)) {
                    loaded.union_with(self.loaded_with(file));
                }
            }
            loaded
        })
    }

    fn required_in(&self, text: &str) -> Vec<usize> {
        let starts =
            ["(require '", "(use-package "].map(|start| memmem::find_iter(text.as_bytes(), start));
        let required = |start: usize| {
            // An example ends with its paragraph.
            let example = text[start..].split("\n\n").next()?;
            let arena = Bump::new();
            let form = Reader::new(Heap(&arena), example.as_bytes()).read().ok()?;
            let has = |keyword: &str| form.iter().any(|part| part.is(keyword));
            let is_loaded = has(":demand") || !DEFERRING.into_iter().any(has);
            self.library(form.nth(1).without_quote().symbol().filter(|_| is_loaded)?)
        };
        starts.into_iter().flatten().filter_map(required).collect()
    }
}
