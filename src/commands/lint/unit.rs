//! What is kept of each file's model, for the rules that look across files and packages.

use std::ops::Deref;

use bumpalo::Bump;

use super::cookies;
use crate::analyze::library::sightings::{self, Sighting};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::lines::contains;
use crate::commands::project;
use crate::emacs::definers::Kind;
use crate::emacs::dialect::Major;
use crate::lisp::{Heap, Value};
use crate::model::{self, Destination, FileAutoloads};
use crate::workspace::{Source, SourceFile, Sources};

/// Where one cookie is, and how it was written.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub cookie: usize,
    pub form: usize,
    pub is_text: bool,
    pub is_copied: bool,
    pub skips_comments: bool,
}

impl Entry {
    pub fn of(entry: &model::Entry, text: &[u8]) -> Self {
        Entry {
            cookie: entry.cookie.start,
            form: entry.span.start,
            is_text: entry.is_text(),
            is_copied: entry.is_by_hand(),
            skips_comments: contains(&text[entry.cookie.end..entry.span.start], ";"),
        }
    }
}

#[derive(Clone)]
pub struct Item {
    pub name: String,
    pub kind: Kind,
    pub is_command: bool,
    pub loads: Option<String>,
    pub file: usize,
    pub entry: Entry,
    pub is_in_main_output: bool,
}

impl Item {
    pub fn defined_by(form: Value) -> Option<Item> {
        model::defined_by(form).map(Item::from)
    }
}

impl From<model::Defined<'_>> for Item {
    fn from(defined: model::Defined) -> Self {
        Item {
            name: defined.name.to_owned(),
            kind: defined.kind,
            is_command: defined.is_command,
            loads: defined.loads.map(str::to_owned),
            file: 0,
            entry: Entry::default(),
            is_in_main_output: true,
        }
    }
}

#[derive(Default)]
pub struct Digest {
    pub load_name: String,
    pub skipped_at: Option<usize>,
    pub first_cookie_for_main: Option<usize>,
    pub secondary_outputs: Vec<Destination>,
    pub recent_definers: Vec<(Entry, Major)>,
    pub items: Vec<Item>,
    pub sightings: Vec<Sighting>,
    pub problems: Vec<Problem>,
    pub unreadable: Option<Diagnostic>,
}

impl Digest {
    pub fn of(unit: &project::Unit, autoloads: FileAutoloads, source: &Source) -> Self {
        let mut digest = Digest {
            load_name: autoloads.load_name,
            skipped_at: autoloads.skipped_at,
            sightings: sightings::in_text(&source.text, Heap(&Bump::new()), unit.dialect),
            problems: [autoloads.problems, cookies::misspelt(&source.text, unit.dialect)].concat(),
            ..Digest::default()
        };
        for section in autoloads.sections.iter().filter(|section| !section.entries.is_empty()) {
            match &section.destination {
                Some(destination) => digest.secondary_outputs.push(destination.clone()),
                None => digest.first_cookie_for_main = Some(section.entries[0].cookie.start),
            }
            let is_in_main_output = section.destination.is_none();
            for full in &section.entries {
                let entry = Entry::of(full, &source.text);
                digest.recent_definers.extend(full.known_since.map(|since| (entry, since)));
                for defined in full.forms.iter().copied().flat_map(model::defined_in) {
                    digest.items.push(Item { entry, is_in_main_output, ..defined.into() });
                }
            }
        }
        digest
    }
}

pub struct Unit<'p> {
    pub base: &'p project::Unit,
    pub files: Vec<&'p SourceFile>,
    pub extracted: Vec<Digest>,
    pub items: Vec<Item>,
}

impl Deref for Unit<'_> {
    type Target = project::Unit;

    fn deref(&self) -> &project::Unit {
        self.base
    }
}

impl<'p> Unit<'p> {
    pub fn new(
        base: &'p project::Unit,
        digests: Vec<Result<Digest, Diagnostic>>,
        sources: &'p Sources,
    ) -> Self {
        let failed = |error| Digest { unreadable: Some(error), ..Digest::default() };
        let mut extracted: Vec<_> =
            digests.into_iter().map(|digest| digest.unwrap_or_else(failed)).collect();
        let mut items = Vec::new();
        for (file, digest) in extracted.iter_mut().enumerate() {
            items.extend(digest.items.drain(..).map(|item| Item { file, ..item }));
        }
        Unit {
            base,
            files: base.files.iter().map(|&file| &sources[file]).collect(),
            extracted,
            items,
        }
    }

    pub fn is_out_of_reach(&self, file: usize) -> bool {
        self.base.is_out_of_reach(self.files[file])
    }
}
