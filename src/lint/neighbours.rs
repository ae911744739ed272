//! What all the packages of a run, and their dependencies, offer to one another.

use std::cell::RefCell;
use std::collections::HashMap;

use crate::commands::project::{Project, Unit};
use crate::emacs::definers::Kind;
use crate::model::{FileAutoloads, defined_in};
use crate::workspace::{FileId, SourceFile};

/// More of one name than this tell nothing new.
const MAX_NAMESAKES: usize = 8;

/// A name that a main output defines.
pub struct Export {
    pub kind: Kind,
    /// The file that its `autoload` form names.
    pub loads: Option<String>,
    pub is_by_hand: bool,
}

#[derive(Clone, Copy)]
pub struct Home {
    /// The number of the unit.
    pub unit: usize,
    pub file: FileId,
}

/// The names that one file adds to a main output.
pub type Offer = Vec<(String, Export)>;

#[derive(Default)]
pub struct Exports {
    names: HashMap<String, Vec<(Home, Export)>>,
    /// By the name that `require` finds them by.
    libraries: HashMap<String, Vec<Home>>,
}

impl Exports {
    /// The libraries of all units, and none of their names yet.
    pub fn new(project: &Project) -> Self {
        let mut exports = Exports::default();
        for (number, unit) in project.units.iter().enumerate() {
            for &file in &unit.files {
                let namesakes =
                    exports.libraries.entry(project.sources[file].library_path()).or_default();
                push(namesakes, Home { unit: number, file });
            }
        }
        exports
    }

    /// Whether another unit than `own` has one of the names that were `asked` for.
    pub fn answers(&self, asked: &str, own: usize) -> bool {
        let mut namesakes = asked.lines().filter_map(|name| self.names.get(name)).flatten();
        namesakes.any(|(home, _)| home.unit != own)
    }

    pub fn add(&mut self, home: Home, offer: Offer) {
        for (name, export) in offer {
            push(self.names.entry(name).or_default(), (home, export));
        }
    }
}

fn push<T>(namesakes: &mut Vec<T>, item: T) {
    if namesakes.len() < MAX_NAMESAKES {
        namesakes.push(item);
    }
}

pub fn offer(unit: &Unit, file: &SourceFile, autoloads: &FileAutoloads) -> Offer {
    let mut names = Vec::new();
    if unit.is_out_of_reach(file) {
        return names;
    }
    let main = autoloads.sections.iter().filter(|section| section.destination.is_none());
    for entry in main.flat_map(|section| &section.entries) {
        for defined in entry.forms.iter().flat_map(|&form| defined_in(form)) {
            let export = Export {
                kind: defined.kind,
                loads: defined.loads.map(str::to_owned),
                is_by_hand: entry.is_by_hand(),
            };
            names.push((defined.name.to_owned(), export));
        }
    }
    names
}

/// The exports of all units but one.
#[derive(Clone, Copy)]
pub struct Neighbours<'a> {
    pub project: &'a Project,
    pub exports: &'a Exports,
    /// The number of the unit that is left out.
    pub own: usize,
    /// The names that have been looked up, with a line end after each.
    pub asked: &'a RefCell<String>,
}

impl<'a> Neighbours<'a> {
    pub fn named(self, name: &str) -> impl Iterator<Item = &'a (Home, Export)> + use<'a> {
        self.asked.borrow_mut().extend([name, "\n"]);
        self.exports
            .names
            .get(name)
            .into_iter()
            .flatten()
            .filter(move |(home, _)| home.unit != self.own)
    }

    pub fn find(self, name: &str, is_wanted: fn(Kind) -> bool) -> Option<&'a Export> {
        self.named(name).map(|(_, export)| export).find(|export| is_wanted(export.kind))
    }

    pub fn libraries(self, name: &str) -> impl Iterator<Item = Home> + use<'a> {
        self.exports
            .libraries
            .get(name)
            .into_iter()
            .flatten()
            .copied()
            .filter(move |home| home.unit != self.own)
    }

    /// Of two that clash, the later one is blamed, and never a dependency.
    pub fn comes_first(self, home: Home) -> bool {
        home.unit < self.own || self.project.units[home.unit].is_dependency
    }

    pub fn file(self, home: Home) -> &'a SourceFile {
        &self.project.sources[home.file]
    }
}
