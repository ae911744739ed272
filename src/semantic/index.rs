//! The summaries of one package, joined so that a name can be looked up.
//!
//! A folder of Lisp that is no package is treated as one, since it too gets one autoloads file.

use std::ops::Deref;
use std::sync::OnceLock;

use fixedbitset::FixedBitSet;

use super::code::{Code, Definition, Op, Origin, Tree};
use super::load_graph::LoadGraph;
use super::project::{Project, Unit};
use super::readme::Readme;
use super::startup::Event;
use super::{CookieSummary, Exports, FileSummary, Symbol, SymbolMap, SymbolSet, is_private};
use crate::emacs::definers::Kind;
use crate::emacs::dialect::Dialect;
use crate::emacs::forms::MODE_LISTS;
use crate::emit::{SortKey, layout};
use crate::workspace::SourceFile;

/// Folders of tests and other code that is not installed.
const DEVELOPMENT_FOLDERS: &str = "admin bench benchmarks contributing demo dev doc docs example \
    examples features scripts spec templates test tests";
const TEST_DEFINERS: [&str; 2] = ["ert-deftest", "describe"];

pub struct PackageIndex<'a> {
    pub project: &'a Project,
    pub exports: &'a Exports<'a>,
    /// The place of its unit in the project.
    pub number: usize,
    pub unit: &'a Unit,
    pub dialect: &'static Dialect,
    /// The package's files without its tests, in the order of the output.
    pub files: Vec<File<'a>>,
    /// What the forms of any output define, in order.
    pub autoloads: Vec<OutputDefinition<'a>>,
    /// The place in `autoloads` of each name that can be called.
    callable: SymbolMap<usize>,
    /// The definitions of all files, sorted by symbol.
    sites: Vec<DefinitionSite<'a>>,
    first_sites: SymbolMap<u32>,
    /// The first definition of each major or minor mode.
    modes: SymbolMap<DefinitionSite<'a>>,
    /// The files by the name of their library, without a directory.
    libraries: SymbolMap<Vec<usize>>,
    pub(super) loads: LoadGraph,
    pub(super) events: OnceLock<Vec<Event<'a>>>,
    pub(super) readme: OnceLock<Readme>,
    pub(super) loaded_by_setup: OnceLock<FixedBitSet>,
    in_mode_lists: OnceLock<SymbolSet>,
    shared: OnceLock<SymbolSet>,
}

#[derive(Clone, Copy)]
pub struct File<'a> {
    /// Its place in [`PackageIndex::files`].
    pub number: usize,
    pub source: &'a SourceFile,
    pub summary: &'a FileSummary,
    /// Whether it is where package.el looks for cookies.
    pub is_scanned: bool,
}

impl Deref for File<'_> {
    type Target = FileSummary;

    fn deref(&self) -> &FileSummary {
        self.summary
    }
}

/// A definition, with the number of its file.
#[derive(Clone, Copy)]
pub struct DefinitionSite<'a> {
    pub file: usize,
    pub definition: &'a Definition,
}

/// A name that an output defines.
#[derive(Clone, Copy)]
pub struct OutputDefinition<'a> {
    /// The file that has the cookie.
    pub file: usize,
    pub cookie: &'a CookieSummary,
    pub definition: &'a Definition,
    /// The library that an `autoload` form names. Any other form is the definition itself.
    pub loads: Option<&'a str>,
    pub is_in_main_output: bool,
}

impl<'a> PackageIndex<'a> {
    pub fn new(
        project: &'a Project,
        exports: &'a Exports<'a>,
        number: usize,
        summaries: &[&'a FileSummary],
    ) -> Self {
        let (unit, sources) = (&project.units[number], &project.sources);
        let mut summaries = summaries.to_vec();
        summaries.retain(|summary| !is_for_development(unit, &sources[summary.id], summary));
        let rank = |summary: &'a FileSummary| SortKey {
            id: summary.id,
            file: &sources[summary.id],
            load_name: &summary.load_name,
        };
        summaries.sort_by(|a, b| layout(unit.dialect).order(&rank(a), &rank(b)));
        let mut package = PackageIndex {
            project,
            exports,
            number,
            unit,
            dialect: unit.dialect,
            files: Vec::new(),
            autoloads: Vec::new(),
            callable: SymbolMap::default(),
            sites: Vec::new(),
            first_sites: SymbolMap::default(),
            modes: SymbolMap::default(),
            libraries: SymbolMap::default(),
            loads: LoadGraph::default(),
            events: OnceLock::new(),
            readme: OnceLock::new(),
            loaded_by_setup: OnceLock::new(),
            in_mode_lists: OnceLock::new(),
            shared: OnceLock::new(),
        };
        for summary in summaries {
            package.add(summary);
        }
        package.sites.sort_by_cached_key(|site| site.definition.symbol);
        for (place, site) in package.sites.iter().enumerate() {
            package.first_sites.entry(site.definition.symbol).or_insert(place as u32);
            if site.definition.is_mode() {
                package.modes.entry(site.definition.symbol).or_insert(*site);
            }
        }
        package.loads = LoadGraph::new(&package);
        package
    }

    fn add(&mut self, summary: &'a FileSummary) {
        let (file, source) = (self.files.len(), &self.project.sources[summary.id]);
        let is_scanned = !self.unit.is_out_of_reach(source);
        self.files.push(File { number: file, source, summary, is_scanned });
        self.libraries.entry(Symbol::of(source.library())).or_default().push(file);
        self.sites.extend(
            summary.code.definitions.iter().map(|definition| DefinitionSite { file, definition }),
        );
        for cookie in &summary.cookies {
            for definition in summary.defined_by(cookie) {
                if definition.kind.is_callable() {
                    self.callable.insert(definition.symbol, self.autoloads.len());
                }
                self.autoloads.push(OutputDefinition {
                    file,
                    cookie,
                    definition,
                    loads: summary.autoloads.library_of(definition),
                    is_in_main_output: is_scanned && cookie.is_for_main_output,
                });
            }
        }
    }

    pub fn code(&self, file: usize) -> &'a Code {
        &self.files[file].summary.code
    }

    /// The body or the value of a definition is inside this.
    pub fn tree(&self, site: DefinitionSite) -> Tree<'a> {
        self.code(site.file).tree(site.definition.node as usize)
    }

    /// The forms of the main output in order, each with its file and its cookie.
    pub fn startup_forms(&self) -> impl Iterator<Item = (usize, &'a CookieSummary, Tree<'a>)> {
        self.files.iter().filter(|file| file.is_scanned).flat_map(
            |&File { number, summary, .. }| {
                let cookies = summary.cookies.iter().filter(|cookie| cookie.is_for_main_output);
                cookies.flat_map(move |cookie| {
                    summary.forms_of(cookie).map(move |form| (number, cookie, form))
                })
            },
        )
    }

    pub fn defines(&self, symbol: Symbol) -> bool {
        self.first_sites.contains_key(&symbol)
    }

    pub fn name_of(&self, symbol: Symbol) -> Option<&'a str> {
        Some(&self.sites(symbol).next()?.definition.name)
    }

    /// All that may define `symbol`, as a function or as anything else.
    pub fn sites(&self, symbol: Symbol) -> impl Iterator<Item = DefinitionSite<'a>> + Clone {
        let rest = self.first_sites.get(&symbol).map_or_default(|&at| &self.sites[at as usize..]);
        rest.iter().copied().take_while(move |site| site.definition.symbol == symbol)
    }

    /// The definitions that are known to make `symbol` a function or a macro.
    pub fn functions(&self, symbol: Symbol) -> impl Iterator<Item = DefinitionSite<'a>> + Clone {
        self.sites(symbol).filter(|site| {
            site.definition.kind.is_callable()
                && matches!(site.definition.origin, Origin::Definer(_) | Origin::Implied)
        })
    }

    /// The known functions, the methods, and the uses of macros that may define `symbol`.
    pub fn possible_functions(
        &self,
        symbol: Symbol,
    ) -> impl Iterator<Item = DefinitionSite<'a>> + Clone {
        self.functions(symbol).chain(self.sites(symbol).filter(
            |site| match site.definition.origin {
                Origin::Unknown(head) => self.may_be_macro(head),
                origin => matches!(origin, Origin::Method),
            },
        ))
    }

    pub fn may_be_macro(&self, symbol: Symbol) -> bool {
        self.functions(symbol).all(|site| site.definition.kind == Kind::Macro)
    }

    pub fn own_macro(&self, symbol: Symbol) -> Option<DefinitionSite<'a>> {
        self.functions(symbol).find(|site| site.definition.kind == Kind::Macro)
    }

    pub fn variables(&self, symbol: Symbol) -> impl Iterator<Item = DefinitionSite<'a>> + Clone {
        self.sites(symbol).filter(|site| site.definition.kind.has_value())
    }

    /// Where the package defines `symbol` as a major or a minor mode.
    pub fn mode(&self, symbol: Symbol) -> Option<DefinitionSite<'a>> {
        self.modes.get(&symbol).copied()
    }

    /// Whether `symbol`, when it is quoted, can only mean a function of the package.
    pub fn is_only_function(&self, symbol: Symbol) -> bool {
        self.functions(symbol).next().is_some()
            && self.sites(symbol).all(|site| site.definition.kind.is_callable())
            && self.library_named(symbol).is_none()
    }

    /// What any output makes of the function or macro `symbol`.
    pub fn autoload(&self, symbol: Symbol) -> Option<&OutputDefinition<'a>> {
        Some(&self.autoloads[*self.callable.get(&symbol)?])
    }

    /// What the cookies of `file` define.
    pub fn autoloads_of(&self, file: usize) -> &[OutputDefinition<'a>] {
        let before = |file| self.autoloads.partition_point(|autoload| autoload.file < file);
        &self.autoloads[before(file)..before(file + 1)]
    }

    /// The file of this package that a call of `symbol` loads.
    pub fn autoloaded_from(&self, symbol: Symbol) -> Option<usize> {
        let &OutputDefinition { file, loads, .. } = self.autoload(symbol)?;
        if loads? == self.files[file].load_name { Some(file) } else { self.library(loads?) }
    }

    /// Whether a function can be called in any session, thanks to Emacs or to any autoloads.
    pub fn is_always_callable(&self, function: &Definition) -> bool {
        let mut exports = self.exports.named(function.symbol, self.number);
        self.autoload(function.symbol).is_some()
            || exports.any(|export| export.definition.kind.is_callable())
            || self.dialect.startup.functions.has(&function.name)
    }

    /// Whether `definition` is of a public command that is not autoloaded.
    pub fn is_hidden_command(&self, definition: &Definition) -> bool {
        definition.is_command
            && !is_private(&definition.name)
            && self.autoload(definition.symbol).is_none()
    }

    /// Whether a start-up form, or a file that does not define it, uses the autoloaded `symbol`.
    pub fn is_needed_elsewhere(&self, symbol: Symbol) -> bool {
        let shared = self.shared.get_or_init(|| {
            let homes: SymbolMap<_> =
                self.autoloads.iter().map(|found| (found.definition.symbol, found.file)).collect();
            let in_libraries = self.files.iter().flat_map(|file| {
                let is_foreign =
                    |symbol: &Symbol| homes.get(symbol).is_some_and(|&home| home != file.number);
                file.summary.code.nodes.iter().map(|node| node.symbol).filter(is_foreign)
            });
            let bookkeeping = ["custom-autoload", "put"].map(Symbol::of);
            let forms =
                self.startup_forms().filter(|(.., form)| !bookkeeping.contains(&form.symbol));
            let nodes = forms.flat_map(|(.., form)| form.descendants());
            let at_startup = nodes.filter(|node| node.op != Op::Define).map(|node| node.symbol);
            in_libraries.chain(at_startup).collect()
        });
        shared.contains(&symbol)
    }

    /// Whether a start-up form may make Emacs choose this major `mode` for some files.
    pub fn is_in_mode_list(&self, mode: Symbol) -> bool {
        let quoted = self.in_mode_lists.get_or_init(|| {
            let mut forms = Vec::from_iter(self.startup_forms().map(|(.., form)| form));
            let lists: Vec<_> = MODE_LISTS.split(' ').map(Symbol::of).collect();
            forms.retain(|form| form.descendants().iter().any(|node| lists.contains(&node.symbol)));
            let nodes = forms.into_iter().flat_map(Tree::descendants);
            let quoted = nodes.filter(|node| node.op.is_quoted());
            quoted.map(|node| node.symbol).collect()
        });
        quoted.contains(&mode)
    }

    /// The file of this package that `load` finds by `name`, whichever of its directories are on
    /// `load-path`.
    pub fn library(&self, name: &str) -> Option<usize> {
        let name = name.trim_suffix(".elc").trim_suffix(".el");
        let (directory, library) = name.rsplit_once('/').unwrap_or(("", name));
        let directory = directory.trim_start_matches(['.', '/']);
        let files = self.libraries.get(&Symbol::of(library))?.iter().map(|&file| &self.files[file]);
        let mut fitting = files.filter(|file| file.source.directory.absolute.ends_with(directory));
        let on_path = fitting.clone().find(|file| file.source.library_path() == name);
        let elsewhere = || {
            let is_emacs_own =
                self.unit.package.is_some() && self.dialect.startup.libraries.has(name);
            fitting.next().filter(|_| !is_emacs_own)
        };
        Some(on_path.or_else(elsewhere)?.number)
    }

    /// A file whose library has the name of `symbol`, in any directory.
    pub fn library_named(&self, symbol: Symbol) -> Option<usize> {
        self.libraries.get(&symbol)?.first().copied()
    }

    /// Whether Emacs or another package has a library of this name, and this package has none.
    pub fn is_foreign_library(&self, name: &str) -> bool {
        let name = name.trim_suffix(".el");
        let last = name.rsplit('/').next().unwrap_or(name);
        self.library(name).is_none()
            && (self.dialect.startup.libraries.has(last)
                || self.exports.libraries(name, self.number).next().is_some())
    }

    /// Whether `library` is nowhere, and is named like a file of this package. It may have been
    /// merged or renamed.
    pub fn is_former_library(&self, library: &str) -> bool {
        let rest = self.unit.package.as_ref().and_then(|own| library.strip_prefix(&own.name));
        rest.is_some_and(|rest| rest.starts_with('-'))
            && self.library(library).is_none()
            && !self.is_foreign_library(library)
            && !self.files.iter().any(|file| file.dependencies.iter().any(|name| name == library))
    }

    /// The file that has the package's name. Outside a package, the one that `file` is named after.
    pub fn main_file(&self, file: usize) -> Option<usize> {
        if let Some(main) = self.unit.package.as_ref().and_then(|own| self.library(&own.name)) {
            return Some(main);
        }
        let library = self.files[file].source.library();
        let ends = library.match_indices('-').map(|(end, _)| end).chain([library.len()]);
        ends.into_iter().find_map(|end| self.library(&library[..end]))
    }

    /// Whether a file of the unit with this `number` goes before one of this package. Of two that
    /// clash, the later one is reported, and never a dependency.
    pub fn comes_after(&self, number: usize) -> bool {
        number < self.number || self.project.units[number].is_dependency
    }
}

/// Tests and examples are no part of what users load. A file with cookies is one only where they have no effect.
fn is_for_development(unit: &Unit, file: &SourceFile, summary: &FileSummary) -> bool {
    let folder = file.directory.absolute.strip_prefix(&unit.root.absolute).unwrap_or("".as_ref());
    let is_in_folder =
        folder.iter().any(|step| DEVELOPMENT_FOLDERS.split(' ').any(|name| step == name));
    let has_tests = || {
        let definers = TEST_DEFINERS.map(Symbol::of);
        summary.code.top_level().any(|form| definers.contains(&form.symbol))
    };
    (summary.cookies.is_empty() || unit.is_out_of_reach(file))
        && (is_in_folder || file.name.contains("test") && has_tests())
}
