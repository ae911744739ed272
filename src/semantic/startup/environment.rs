//! What is defined at one point of a session: by Emacs, by other packages, and by earlier forms.

use fixedbitset::FixedBitSet;

use crate::emacs::definers::Kind;
use crate::emacs::dialect::Dialect;
use crate::semantic::code::{Arity, Definition, Tree};
use crate::semantic::exports::Export;
use crate::semantic::{CookieSummary, PackageIndex, Symbol, SymbolMap, SymbolSet};

#[derive(Clone, Copy, Default)]
pub struct Callable<'a> {
    pub is_macro: bool,
    /// The library that a call loads.
    pub loads: Option<&'a str>,
    pub copied: Option<Copied<'a>>,
}

/// A function whose whole definition is in the autoloads file.
#[derive(Clone, Copy)]
pub struct Copied<'a> {
    pub file: usize,
    pub cookie: &'a CookieSummary,
    pub definition: &'a Definition,
    pub body: Tree<'a>,
}

/// What has been loaded on the way to a form.
#[derive(Clone, Default)]
pub struct Loaded {
    /// The files of the package.
    pub files: FixedBitSet,
    /// Whether any library has, so that any name may be defined but the package's own.
    pub has_library: bool,
    /// Whether one has whose name is not known.
    pub has_unknown: bool,
}

impl Loaded {
    pub fn add_file(&mut self, package: &PackageIndex, file: usize) {
        self.has_library = true;
        self.files.union_with(package.loaded_with(file));
    }

    /// The other files of a package are mostly loaded by its main one.
    pub fn add_with_main(&mut self, package: &PackageIndex, file: usize) {
        for file in [file].into_iter().chain(package.main_file(file)) {
            self.add_file(package, file);
        }
    }

    pub fn add(&mut self, other: &Loaded) {
        self.files.union_with(&other.files);
        self.has_library |= other.has_library;
        self.has_unknown |= other.has_unknown;
    }
}

pub struct Environment<'a, 'p> {
    package: &'p PackageIndex<'a>,
    pub dialect: &'static Dialect,
    pub functions: SymbolMap<Callable<'a>>,
    /// The bound variables, each with whether it is non-nil, where that is known.
    pub variables: SymbolMap<Option<bool>>,
    pub types: SymbolSet,
}

impl<'a, 'p> Environment<'a, 'p> {
    pub fn new(package: &'p PackageIndex<'a>, dialect: &'static Dialect) -> Self {
        let variables = SymbolMap::from_iter([(Symbol::of("load-file-name"), Some(true))]);
        let (functions, types) = Default::default();
        Environment { package, dialect, functions, variables, types }
    }

    fn export(&self, name: &str, is_wanted: fn(Kind) -> bool) -> Option<&'a Export<'a>> {
        let mut exports = self.package.exports.named(Symbol::of(name), self.package.number);
        exports.find(|export| is_wanted(export.definition.kind))
    }

    pub fn function(&self, name: &str) -> Option<Callable<'a>> {
        let built_in = || {
            let row = self.dialect.startup.functions.get(name)?;
            let (is_macro, loads) = (row.starts_with('m'), row.strip_prefix("m "));
            Some(Callable { is_macro, loads, copied: None })
        };
        let exported = || {
            let &Export { definition, loads, .. } = self.export(name, Kind::is_callable)?;
            Some(Callable { is_macro: definition.kind == Kind::Macro, loads, copied: None })
        };
        let own = self.functions.get(&Symbol::of(name)).copied();
        // `autoload` leaves a defined function alone.
        own.filter(|own| own.loads.is_none()).or_else(built_in).or(own).or_else(exported)
    }

    pub fn has_variable(&self, name: &str) -> bool {
        self.variables.contains_key(&Symbol::of(name))
            || self.dialect.startup.variables.has(name)
            || self.export(name, Kind::has_value).is_some()
    }

    pub fn has_type(&self, name: &str) -> bool {
        self.types.contains(&Symbol::of(name))
            || self.dialect.startup.types.has(name)
            || self.export(name, |kind| kind == Kind::Class).is_some()
    }

    pub fn has_preloaded(&self, library: &str) -> bool {
        self.dialect.startup.libraries.get(library) == Some("loaded")
    }

    /// It is known for copied functions, and for those that Emacs has loaded.
    pub fn arity(&self, name: &str) -> Option<Arity> {
        if let Some(own) = self.functions.get(&Symbol::of(name)) {
            return own.copied?.definition.arity;
        }
        let (least, most) = self.dialect.startup.arities.get(name)?.split_once(' ')?;
        Some(Arity { least: least.parse().ok()?, most: most.parse().ok() })
    }

    /// Takes `name` for a function, since a macro or a loop may have made it one.
    pub fn define_if_void(&mut self, name: &str) {
        if self.function(name).is_none() {
            self.functions.insert(Symbol::of(name), Callable::default());
        }
    }
}
