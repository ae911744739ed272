//! What all the packages of a run, and their dependencies, offer to one another.

use std::collections::HashMap;

use super::code::Definition;
use super::project::Project;
use super::{FileSummary, Symbol, SymbolMap};
use crate::workspace::SourceFile;

#[derive(Default)]
pub struct Exports<'a> {
    names: SymbolMap<Vec<Export<'a>>>,
    /// The files by the name that `require` takes, each with the number of its unit.
    libraries: HashMap<String, Vec<(usize, &'a SourceFile)>>,
}

/// A name that a main output defines.
pub struct Export<'a> {
    pub unit: usize,
    pub file: &'a SourceFile,
    pub definition: &'a Definition,
    /// The file that its `autoload` form names.
    pub loads: Option<&'a str>,
    pub is_by_hand: bool,
}

impl<'a> Exports<'a> {
    /// `summaries` has those of each unit of the project.
    pub fn new(project: &'a Project, summaries: &[Vec<&'a FileSummary>]) -> Self {
        let mut exports = Exports::default();
        if project.units.len() == 1 {
            return exports;
        }
        for (unit, summaries) in summaries.iter().enumerate() {
            for summary in summaries {
                let file = &project.sources[summary.id];
                exports.libraries.entry(file.library_path()).or_default().push((unit, file));
                if !project.units[unit].is_out_of_reach(file) {
                    exports.add(unit, file, summary);
                }
            }
        }
        exports
    }

    fn add(&mut self, unit: usize, file: &'a SourceFile, summary: &'a FileSummary) {
        for cookie in summary.cookies.iter().filter(|cookie| cookie.is_for_main_output) {
            for definition in summary.defined_by(cookie) {
                let namesakes = self.names.entry(definition.symbol).or_default();
                let mut of_unit = namesakes.iter().rev().take_while(|other| other.unit == unit);
                if !of_unit.any(|other| other.definition.kind == definition.kind) {
                    let loads = summary.autoloads.library_of(definition);
                    let is_by_hand = cookie.is_by_hand;
                    namesakes.push(Export { unit, file, definition, loads, is_by_hand });
                }
            }
        }
    }

    /// What the units other than `own` define under this name.
    pub fn named(&self, symbol: Symbol, own: usize) -> impl Iterator<Item = &Export<'a>> {
        self.names.get(&symbol).into_iter().flatten().filter(move |export| export.unit != own)
    }

    /// The libraries of this name in the units other than `own`, each with the number of its unit.
    pub fn libraries(
        &self,
        name: &str,
        own: usize,
    ) -> impl Iterator<Item = &(usize, &'a SourceFile)> {
        self.libraries.get(name).into_iter().flatten().filter(move |(unit, _)| *unit != own)
    }
}
