//! What all the packages of a run, and their dependencies, offer to one another.

use std::collections::HashMap;

use crate::analyze::library::Library;
use crate::base::diagnostic::Diagnostic;
use crate::commands::project::Project;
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
    pub home: Home,
}

#[derive(Clone, Copy)]
pub struct Home {
    /// The number of the unit.
    pub unit: usize,
    pub file: FileId,
}

#[derive(Default)]
pub struct Exports {
    names: HashMap<String, Vec<Export>>,
    /// By the name that `require` finds them by.
    libraries: HashMap<String, Vec<Home>>,
    /// Of the dependencies that cannot be read.
    pub errors: Vec<Diagnostic>,
}

impl Exports {
    pub fn of(project: &Project, library: &Library) -> Self {
        let mut exports = Exports::default();
        // A package that is alone reads its own autoloads anyway.
        if project.units.len() == 1 {
            return exports;
        }
        let digests = project.digest(library, |unit, autoloads, _| {
            if unit.is_out_of_reach(&project.sources[autoloads.file]) {
                Vec::new()
            } else {
                exported(&autoloads)
            }
        });
        for (number, (unit, digests)) in project.units.iter().zip(digests).enumerate() {
            for (&file, digest) in unit.files.iter().zip(digests) {
                let home = Home { unit: number, file };
                push(
                    exports.libraries.entry(project.sources[file].library_path()).or_default(),
                    home,
                );
                match digest {
                    Ok(names) => {
                        for (name, export) in names {
                            push(exports.names.entry(name).or_default(), Export { home, ..export });
                        }
                    }
                    Err(error) if unit.is_dependency => exports.errors.push(error),
                    // It is reported with its package.
                    Err(_) => {}
                }
            }
        }
        exports
    }
}

fn push<T>(namesakes: &mut Vec<T>, item: T) {
    if namesakes.len() < MAX_NAMESAKES {
        namesakes.push(item);
    }
}

fn exported(autoloads: &FileAutoloads) -> Vec<(String, Export)> {
    let mut names = Vec::new();
    let main = autoloads.sections.iter().filter(|section| section.destination.is_none());
    for entry in main.flat_map(|section| &section.entries) {
        for defined in entry.forms.iter().flat_map(|&form| defined_in(form)) {
            let export = Export {
                kind: defined.kind,
                loads: defined.loads.map(str::to_owned),
                is_by_hand: entry.is_by_hand(),
                home: Home { unit: 0, file: autoloads.file },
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
}

impl<'a> Neighbours<'a> {
    pub fn named(self, name: &str) -> impl Iterator<Item = &'a Export> + use<'a> {
        self.exports
            .names
            .get(name)
            .into_iter()
            .flatten()
            .filter(move |export| export.home.unit != self.own)
    }

    pub fn find(self, name: &str, is_wanted: fn(Kind) -> bool) -> Option<&'a Export> {
        self.named(name).find(|export| is_wanted(export.kind))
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
