//! Finds the files that are loaded before any command: by the autoloads, or as the README says.

use fixedbitset::FixedBitSet;

use super::PackageIndex;
use crate::workspace::disk;
use crate::workspace::package::LISP_FOLDERS;

/// With one of these, `use-package` does not load the package at once.
const DEFERRING: [&str; 6] = [":bind", ":commands", ":defer", ":hook", ":interpreter", ":mode"];

impl PackageIndex<'_> {
    /// The files that are loaded for a user who sets the package up as its README says.
    pub fn loaded_by_setup(&self) -> &FixedBitSet {
        self.loaded_by_setup.get_or_init(|| {
            let root = &self.unit.root.absolute;
            let is_in_clone = LISP_FOLDERS.iter().any(|folder| root.ends_with(folder));
            let mut loaded = FixedBitSet::new();
            for file in self.needless_loads().filter_map(|(_, library)| self.library(library)) {
                loaded.union_with(self.loaded_with(file));
            }
            for folder in root.ancestors().take(if is_in_clone { 2 } else { 1 }) {
                let mut entries = disk::list(folder).unwrap_or_default();
                entries.retain(|entry| entry.name.to_ascii_lowercase().starts_with("readme"));
                for entry in entries {
                    let text = disk::read_text(&folder.join(entry.name)).ok().flatten();
                    for file in
                        required_in(&text.unwrap_or_default()).filter_map(|name| self.library(name))
                    {
                        loaded.union_with(self.loaded_with(file));
                    }
                }
            }
            loaded
        })
    }
}

/// The libraries that the examples in `text` load. They are often not whole forms.
fn required_in(text: &str) -> impl Iterator<Item = &str> {
    let at_once = text.split("(use-package ").skip(1).filter(|rest| {
        let example = rest
            .lines()
            .skip(1)
            .take_while(|line| line.is_empty() || line.starts_with([' ', '\t']));
        let example: String = rest.lines().take(1).chain(example).collect();
        example.contains(":demand") || !DEFERRING.iter().any(|keyword| example.contains(keyword))
    });
    let examples = text.split("(require '").skip(1).chain(at_once);
    examples.filter_map(|rest| rest.split([' ', ')', '\r', '\n']).next())
}
