//! The search for the paths from autoloaded functions to the names of one missing file.

use std::collections::VecDeque;
use std::iter;

use fixedbitset::FixedBitSet;
use foldhash::{HashMap, HashSet};

use super::scan::{Route, Use, UseScanner};
use super::{Candidates, EntryPoint, Family};
use crate::semantic::code::Definition;
use crate::semantic::{PackageIndex, Symbol, SymbolMap};

/// Something that code can use.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Vertex {
    Function(Symbol),
    /// The value of a variable, with the keys in it.
    Value(Symbol),
    /// The functions that a variable holds.
    Hook(Symbol),
    /// The top-level forms of a file.
    File(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Certainty {
    /// A user meets the error in normal use.
    Likely,
    /// There is a path to it, which users may never take before the file is loaded.
    Possible,
}

/// A use of a name that may be void.
pub struct VoidUse<'a> {
    pub file: usize,
    pub offset: usize,
    pub name: &'a str,
    pub is_variable: bool,
    pub certainty: Certainty,
    /// The autoloaded function from which it is reached.
    pub entry_point: &'a Definition,
    /// The place in [`Search::steps`] of the last step that leads to it.
    step: usize,
}

/// A vertex on a path.
#[derive(Clone, Copy)]
struct SearchStep<'a> {
    vertex: Vertex,
    previous: Option<usize>,
    entry_point: EntryPoint<'a>,
    /// The file of the code that leads here.
    from_file: usize,
    /// Whether the path has gone through a key, a hook or a callback.
    has_waited: bool,
}

pub struct Search<'a, 'p> {
    pub package: &'p PackageIndex<'a>,
    pub(super) family: &'p Family<'a, 'p>,
    /// The number of the missing file.
    pub(super) missing: usize,
    pub(super) candidates: &'p Candidates,
    /// Whether a call of each function loads it, as far as that has been asked.
    pub(super) loaders: SymbolMap<bool>,
    /// The uses in each vertex that leads to a missing name.
    uses: HashMap<Vertex, Vec<Use>>,
    steps: Vec<SearchStep<'a>>,
    /// What the search has found, in the order of the files and their text.
    pub void_uses: Vec<VoidUse<'a>>,
}

impl<'a, 'p> Search<'a, 'p> {
    pub(super) fn new(
        family: &'p Family<'a, 'p>,
        missing: usize,
        candidates: &'p Candidates,
    ) -> Self {
        let package = family.package;
        let (loaders, uses, steps, void_uses) = Default::default();
        let mut search =
            Search { package, family, missing, candidates, loaders, uses, steps, void_uses };
        search.search_callers();

        let entry_points = search.entry_points();
        for limit in [Route::Later, Route::Always] {
            let mut likely = entry_points.clone();
            likely.retain(|entry| search.likely_routes(entry) == Some(limit));
            search.follow(&likely, limit, Certainty::Likely);
        }
        search.follow(&entry_points, Route::Doubtful, Certainty::Possible);
        search.void_uses.sort_by_key(|found| (found.file, found.offset));
        search.void_uses.dedup_by_key(|found| (found.file, found.offset, found.name));
        search
    }

    fn is_missing(&self, vertex: Vertex) -> bool {
        match vertex {
            Vertex::Function(symbol) => self.candidates.functions.contains(&symbol),
            Vertex::Value(symbol) => self.candidates.variables.contains(&symbol),
            _ => false,
        }
    }

    /// Fills `uses`, going backwards from the forms that use a missing name.
    fn search_callers(&mut self) {
        let (family, mut scanned) = (self.family, HashSet::default());
        let mut scan = |search: &mut Self, forms: &[(u32, u32)]| {
            let mut uses = Vec::new();
            for &(file, form) in forms {
                let (file, code) = (file as usize, family.package.code(file as usize));
                if scanned.insert((file, form)) && !search.comes_with(file) {
                    uses.extend(UseScanner::uses(
                        search,
                        file,
                        code.tree(code.forms[form as usize]),
                    ));
                }
            }
            uses
        };
        let mut by_target = HashMap::<_, Vec<Use>>::default();
        let mut pending = scan(self, &self.candidates.forms);
        for other in pending.extract_if(.., |found| !self.is_missing(found.to)) {
            by_target.entry(other.to).or_default().push(other);
        }
        while let Some(found) = pending.pop() {
            let uses = self.uses.entry(found.from).or_default();
            uses.push(found);
            let Some(symbol) = found.from.symbol().filter(|_| uses.len() == 1) else { continue };
            for other in scan(self, family.users.get(&symbol).map_or_default(Vec::as_slice)) {
                by_target.entry(other.to).or_default().push(other);
            }
            pending.extend(by_target.remove(&found.from).unwrap_or_default());
        }
    }

    /// The entry points that load a file on the way to a missing name, but not the missing file.
    fn entry_points(&self) -> Vec<EntryPoint<'a>> {
        let (package, mut loaders) = (self.package, FixedBitSet::new());
        for found in self.uses.values().flatten() {
            if !loaders.contains(found.file) {
                loaders.union_with(package.loaders_of(found.file));
            }
        }
        loaders.difference_with(package.loaders_of(self.missing));
        let by_file = loaders.ones().filter_map(|file| self.family.entry_points.get(&file));
        let mut entry_points = Vec::from_iter(by_file.flatten());
        // The commands of main files come first, since messages name the first that fits.
        entry_points.sort_by_cached_key(|(place, entry)| {
            (
                !entry.definition.is_command,
                package.main_file(entry.file) != Some(entry.file),
                *place,
            )
        });
        entry_points.into_iter().map(|&(_, entry)| entry).collect()
    }

    /// How far a user who starts with `entry` is likely to go without the missing file, if at all.
    fn likely_routes(&self, &EntryPoint { definition, file }: &EntryPoint) -> Option<Route> {
        let (package, missing) = (self.package, self.missing);
        // A major mode that no file chooses is for the buffers that the package's commands make.
        let is_inner_mode = definition.is_command
            && package.mode(definition.symbol).is_some_and(|mode| mode.definition.is_major_mode())
            && !package.is_in_mode_list(definition.symbol);
        let main = package.main_file(missing);
        let is_named_as_package = main.is_some_and(|main| {
            definition.name.trim_suffix("-mode")
                == package.files[main].source.library().trim_suffix("-mode")
        });
        if is_inner_mode || package.loaded_by_setup().contains(missing) {
            None
        } else if main == Some(file) || is_named_as_package {
            Some(Route::Later)
        } else if main == Some(missing) {
            // Whatever is behind a condition, a key or a hook may wait until the package is in use.
            definition.is_command.then_some(Route::Always)
        } else {
            let is_loaded_in_use = main.is_some_and(|main| self.comes_with(main))
                || package.are_loaded_together(file, missing);
            (!is_loaded_in_use).then_some(Route::Later)
        }
    }

    /// Whether a user who has come to `step` is likely to go on to `found` without the missing file.
    fn is_likely(&self, found: &Use, step: &SearchStep) -> bool {
        let (package, start) = (self.package, step.entry_point.file);
        if step.has_waited && found.route == Route::Later {
            return false;
        }
        let missing = self.missing;
        let main = package.main_file(missing);
        match found.to {
            _ if !self.is_missing(found.to) || main == Some(start) => true,
            // The main file's variables mostly hold the state of a package that is in use.
            Vertex::Value(_) if main == Some(missing) => false,
            // Not all of a file that many others share is for each of them.
            _ => found.file == start || !package.are_loaded_together(found.file, missing),
        }
    }

    /// Goes forwards from `entry_points`, through the uses that are at least as sure as `limit`.
    fn follow(&mut self, entry_points: &[EntryPoint<'a>], limit: Route, certainty: Certainty) {
        let package = self.package;
        let (mut seen, mut pending) = (HashSet::default(), VecDeque::new());
        let mut loaded = FixedBitSet::new();
        let start = |vertex, entry_point: EntryPoint<'a>| SearchStep {
            vertex,
            previous: None,
            entry_point,
            from_file: entry_point.file,
            has_waited: false,
        };
        pending.extend(
            entry_points
                .iter()
                .map(|&entry| start(Vertex::Function(entry.definition.symbol), entry)),
        );
        let mut offering = FixedBitSet::with_capacity(package.files.len());
        for &entry in entry_points.iter().filter(|entry| !offering.put(entry.file)) {
            let files = package.loaded_with(entry.file);
            pending.extend(files.difference(&loaded).map(|file| start(Vertex::File(file), entry)));
            loaded.union_with(files);
            // Once a command has loaded its file, `M-x` offers the others in it.
            if limit >= Route::Later
                && (entry.definition.is_command
                    || package.main_file(entry.file) == Some(entry.file))
            {
                let offered = package.code(entry.file).definitions.iter().filter(|found| {
                    package.is_hidden_command(found)
                        && !self.family.users.contains_key(&found.symbol)
                });
                pending
                    .extend(offered.map(|command| start(Vertex::Function(command.symbol), entry)));
            }
        }
        while let Some(step) = pending.pop_front() {
            let Some(uses) = self.uses.get(&step.vertex).filter(|_| seen.insert(step.vertex))
            else {
                continue;
            };
            let autoloaded =
                step.vertex.symbol().and_then(|symbol| package.autoloaded_from(symbol));
            let is_loaded = |file| {
                let mut sources =
                    [step.entry_point.file, step.from_file].into_iter().chain(autoloaded);
                sources.any(|source| package.loads(source, file))
            };
            let (number, entry_point) = (self.steps.len(), step.entry_point);
            self.steps.push(step);
            for found in uses.iter().filter(|found| found.route <= limit && is_loaded(found.file)) {
                if certainty == Certainty::Likely && !self.is_likely(found, &step) {
                    continue;
                } else if !self.is_missing(found.to) {
                    pending.push_back(SearchStep {
                        vertex: found.to,
                        previous: Some(number),
                        entry_point,
                        from_file: found.file,
                        has_waited: step.has_waited || found.route == Route::Later,
                    });
                } else if let Some(symbol) = found.to.symbol() {
                    self.void_uses.push(VoidUse {
                        file: found.file,
                        offset: found.offset,
                        name: package.name_of(symbol).unwrap_or_default(),
                        is_variable: found.to == Vertex::Value(symbol),
                        certainty,
                        entry_point: entry_point.definition,
                        step: number,
                    });
                }
            }
        }
    }

    /// The functions and variables through which the entry point leads to a use, in order.
    pub fn path_to(&self, found: &VoidUse<'a>) -> Vec<&'a str> {
        let steps = iter::successors(Some(found.step), |&step| self.steps[step].previous);
        let names =
            steps.filter_map(|step| self.package.name_of(self.steps[step].vertex.symbol()?));
        let mut path: Vec<_> = names.chain([&*found.entry_point.name]).collect();
        path.dedup();
        path.reverse();
        path
    }
}

impl Vertex {
    fn symbol(self) -> Option<Symbol> {
        match self {
            Vertex::Function(symbol) | Vertex::Value(symbol) | Vertex::Hook(symbol) => Some(symbol),
            Vertex::File(_) => None,
        }
    }
}
