//! Finds the names that a user can come to while the file that defines them is not loaded.
//!
//! For each missing file, a search goes backwards from the uses of its names to their callers, and
//! stops wherever the code loads the file or tests for it. It then goes forwards from the autoloaded
//! functions among those callers, which gives the shortest path to each use.

mod scan;
mod search;

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use super::code::{Definition, Op, Origin};
use super::{
    DefinitionSite, OutputDefinition, PackageIndex, SymbolMap, SymbolSet, is_private, prefix,
};
use crate::base::parallel;
use crate::emacs::definers::{Expansion, Kind};
pub use search::{Certainty, Search, VoidUse};

/// The files that belong together. In a package, that is all of them.
///
/// A folder that is no package may hold many. There, libraries belong together if they lie side by
/// side and their names start with the same word, as `kettle` and `kettle-timer` do.
pub struct Family<'a, 'p> {
    package: &'p PackageIndex<'a>,
    /// The numbers of its files, in order.
    files: Vec<usize>,
    /// The entry points that load each file, each with its place in the output.
    entry_points: HashMap<usize, Vec<(usize, EntryPoint<'a>)>>,
    /// For each name that the package defines, the files and top-level forms that use it.
    users: SymbolMap<Vec<(u32, u32)>>,
    /// For each variable, the files that bind it or give it a value other than nil.
    setters: SymbolMap<Vec<usize>>,
}

/// An autoloaded function that users call.
#[derive(Clone, Copy)]
struct EntryPoint<'a> {
    definition: &'a Definition,
    /// The file that it loads.
    file: usize,
}

/// The names of one missing file that other files use, and the forms that do.
#[derive(Default)]
pub struct Candidates {
    functions: SymbolSet,
    variables: SymbolSet,
    forms: Vec<(u32, u32)>,
}

/// Gives what `report` makes of the search for each file that another may lack.
pub fn missing_files<T: Send>(
    package: &PackageIndex,
    report: impl Fn(&Search, usize) -> Vec<T> + Sync,
) -> Vec<T> {
    let mut families: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for file in &package.files {
        let key = (&file.source.directory.absolute, prefix(file.source.library()));
        families
            .entry(package.unit.package.is_none().then_some(key))
            .or_default()
            .push(file.number);
    }
    let families: Vec<_> = families.into_values().filter(|files| files.len() > 1).collect();
    let computed = package.computed_definitions();
    let by_family = parallel::map(&families, 1, |files| {
        let family = Family::new(package, files.clone());
        let candidates = Vec::from_iter(family.candidates(&computed));
        parallel::map(&candidates, 4, |(file, candidates)| {
            report(&Search::new(&family, *file, candidates), *file)
        })
    });
    by_family.into_iter().flatten().flatten().collect()
}

impl<'a, 'p> Family<'a, 'p> {
    fn new(package: &'p PackageIndex<'a>, files: Vec<usize>) -> Self {
        let (mut users, mut setters): (SymbolMap<Vec<_>>, SymbolMap<Vec<_>>) = Default::default();
        for &file in &files {
            for (number, form) in package.code(file).top_level().enumerate() {
                for node in form.descendants() {
                    if node.op == (Op::Set { to_nil: false }) {
                        push_once(setters.entry(node.symbol).or_default(), file);
                    } else if node.op.is_use() && package.defines(node.symbol) {
                        push_once(
                            users.entry(node.symbol).or_default(),
                            (file as u32, number as u32),
                        );
                    }
                }
            }
        }
        let autoloads = files.iter().flat_map(|&file| package.autoloads_of(file));
        let entry_point =
            |&OutputDefinition { definition, is_in_main_output, .. }: &OutputDefinition<'a>| {
                let file =
                    package.autoloaded_from(definition.symbol).filter(|_| is_in_main_output)?;
                let users = users.get(&definition.symbol).map_or_default(Vec::as_slice);
                // A function that other files call is autoloaded for their sake, unless it is a command.
                let is_for_users = definition.is_command
                    || definition.kind == Kind::Function
                        && !is_private(&definition.name)
                        && [users.first(), users.last()]
                            .into_iter()
                            .flatten()
                            .all(|&(user, _)| user as usize == file);
                is_for_users.then_some(EntryPoint { definition, file })
            };
        let mut entry_points: HashMap<_, Vec<_>> = HashMap::default();
        for (place, entry) in autoloads.filter_map(entry_point).enumerate() {
            entry_points.entry(entry.file).or_default().push((place, entry));
        }
        Family { package, files, entry_points, users, setters }
    }

    /// `computed` has the functions that a loop may define or autoload.
    fn candidates(&self, computed: &SymbolSet) -> BTreeMap<usize, Candidates> {
        let package = self.package;
        let autoloaded = self
            .files
            .iter()
            .flat_map(|&file| package.autoloads_of(file))
            .map(|autoload| autoload.definition);
        let bound: SymbolSet =
            autoloaded.filter(|found| found.kind.has_value()).map(|found| found.symbol).collect();
        let mut by_file: BTreeMap<usize, Candidates> = BTreeMap::new();
        for &file in self.files.iter().filter(|&&file| package.files[file].is_scanned) {
            let (definitions, mut seen) =
                (package.code(file).definitions.iter(), HashSet::default());
            for definition in definitions.filter(|definition| definition.is_unconditional) {
                // A second definition of the same kind would give the same answer.
                let is_known = matches!(definition.origin, Origin::Definer(_) | Origin::Implied);
                if !seen.insert((definition.symbol, definition.kind as u8, is_known)) {
                    continue;
                }
                let (symbol, site) = (definition.symbol, DefinitionSite { file, definition });
                // The compiler puts a macro or an inline function in the place of each call.
                let is_expanded = definition.definer().is_some_and(|definer| {
                    let is_inline =
                        matches!(definer.expansion, Expansion::Copy | Expansion::Inline);
                    definer.kind == Kind::Macro || definer.kind == Kind::Function && is_inline
                });
                let lacks_file = |&(user, _): &(u32, u32)| {
                    let user = user as usize;
                    !(package.loads(user, file)
                        || is_expanded && package.is_compiled_with(user, file))
                };
                let users = self.users.get(&symbol).map_or_default(Vec::as_slice);
                let is_variable = definition.kind.has_value();
                let is_candidate = users.iter().any(lacks_file)
                    && if is_variable {
                        !bound.contains(&symbol) && self.is_only_variable(site)
                    } else {
                        !computed.contains(&symbol) && self.is_only_function(site)
                    };
                if is_candidate {
                    let found = by_file.entry(file).or_default();
                    let names =
                        if is_variable { &mut found.variables } else { &mut found.functions };
                    if names.insert(symbol) {
                        found.forms.extend(users.iter().copied().filter(lacks_file));
                    }
                }
            }
        }
        by_file
    }

    /// Whether the variable can get a value from this definition alone.
    fn is_only_variable(&self, DefinitionSite { file, definition }: DefinitionSite) -> bool {
        let (package, symbol) = (self.package, definition.symbol);
        (definition.definer().is_some_and(|definer| !definer.quotes_name)
            || package.mode(symbol).is_some())
            && package.variables(symbol).all(|other| other.file == file)
            && self
                .setters
                .get(&symbol)
                .into_iter()
                .flatten()
                .all(|&setter| package.loads(setter, file))
            && package.exports.named(symbol, package.number).next().is_none()
    }

    /// Whether the function can come from this definition alone.
    fn is_only_function(&self, DefinitionSite { file, definition }: DefinitionSite) -> bool {
        let (package, symbol) = (self.package, definition.symbol);
        let is_definition = match definition.origin {
            Origin::Definer(_) | Origin::Implied => definition.kind.is_callable(),
            // A macro's argument with the package's prefix is the package's to define.
            Origin::Unknown(head) => {
                package.may_be_macro(head)
                    && package.sites(symbol).count() == 1
                    && prefix(&definition.name) == prefix(package.files[file].source.library())
            }
            Origin::Method | Origin::Autoload(_) => false,
        };
        let is_rival = |other: DefinitionSite| match other.definition.origin {
            Origin::Autoload(_) => true,
            Origin::Unknown(_) => false,
            _ => other.file != file && other.definition.kind.is_callable(),
        };
        // A stand-in for an old Emacs has the prefix of the library that it is normally in.
        let is_stand_in = prefix(&definition.name) != prefix(package.files[file].source.library())
            && package.is_foreign_library(prefix(&definition.name));
        is_definition
            && !is_stand_in
            && !package.sites(symbol).any(is_rival)
            && !package.is_always_callable(definition)
    }
}

impl PackageIndex<'_> {
    /// The names that a loop may autoload or define: those in its form, or in a variable that it reads.
    pub fn computed_definitions(&self) -> SymbolSet {
        let forms = (0..self.files.len()).flat_map(|file| self.code(file).top_level());
        let loops = forms.filter(|form| form.contains(Op::DefineComputed));
        loops.flat_map(|form| self.names_near(form)).collect()
    }
}

fn push_once<T: PartialEq>(list: &mut Vec<T>, item: T) {
    if list.last() != Some(&item) {
        list.push(item);
    }
}
