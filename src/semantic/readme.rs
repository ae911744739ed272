//! What a package's README tells users to load and to run. Its examples are often not whole forms.

use std::path::Path;

use crate::workspace::disk;
use crate::workspace::package::LISP_FOLDERS;

/// With one of these, `use-package` does not load the package at once.
const DEFERRING: [&str; 6] = [":bind", ":commands", ":defer", ":hook", ":interpreter", ":mode"];
/// The words that come before the name of a library which an example loads, at once or on demand.
const LOADERS: [&str; 7] =
    ["require", "use-package", "use-package!", "leaf", "load", "load-file", "load-library"];

pub struct Readme(String);

impl Readme {
    /// The README in `root`. That of a folder such as `lisp` may be beside the folder.
    pub fn of(root: &Path) -> Self {
        let is_in_clone = LISP_FOLDERS.iter().any(|folder| root.ends_with(folder));
        let mut texts = Vec::new();
        for folder in root.ancestors().take(if is_in_clone { 2 } else { 1 }) {
            for entry in disk::list(folder).unwrap_or_default() {
                if entry.name.to_ascii_lowercase().starts_with("readme") {
                    texts.extend(disk::read_text(&folder.join(entry.name)).ok().flatten());
                }
            }
        }
        Readme(texts.join("\n"))
    }

    /// The runs of characters that may be a name or a path.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let is_in_word = |char: char| char.is_alphanumeric() || "-/:.!+".contains(char);
        let words = self.0.split(move |char| !is_in_word(char));
        words.map(|word| word.trim_end_matches([':', '.'])).filter(|word| !word.is_empty())
    }

    pub fn words_after(&self, leads: &[&str]) -> impl Iterator<Item = &str> {
        let pairs = self.words().zip(self.words().skip(1));
        pairs.filter(|(lead, _)| leads.contains(lead)).map(|(_, word)| word)
    }

    /// The libraries that it may say to load in any way.
    pub fn loaded(&self) -> impl Iterator<Item = &str> {
        let autoloads =
            self.0.split("(autoload ").skip(1).filter_map(|rest| rest.split('"').nth(1));
        self.words_after(&LOADERS).chain(autoloads).filter_map(|path| path.rsplit('/').next())
    }

    /// The libraries that its examples load as Emacs starts.
    pub fn loaded_at_once(&self) -> impl Iterator<Item = &str> {
        let at_once = self.0.split("(use-package ").skip(1).filter(|rest| {
            let example = rest
                .lines()
                .skip(1)
                .take_while(|line| line.is_empty() || line.starts_with([' ', '\t']));
            let example: String = rest.lines().take(1).chain(example).collect();
            example.contains(":demand")
                || !DEFERRING.iter().any(|keyword| example.contains(keyword))
        });
        let examples = self.0.split("(require '").skip(1).chain(at_once);
        examples.filter_map(|rest| rest.split([' ', ')', '\r', '\n']).next())
    }
}
