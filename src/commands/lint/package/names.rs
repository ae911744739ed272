//! Where a package defines each of its names, and where it mentions them.

use std::cell::OnceCell;
use std::collections::HashMap;

use super::outline::{Definition, Role};
use super::sieve::Sieve;
use super::{File, Package};
use crate::emacs::definers::{self, Definer, Expansion, Kind};
use crate::lisp::Value;

/// A definition, with the number of its file.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub file: usize,
    pub definition: Definition<'a>,
}

/// A place in a package.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Spot {
    pub file: usize,
    pub offset: usize,
}

pub struct Names<'a> {
    /// Each name's place in the lists below.
    numbers: HashMap<&'a str, usize>,
    sites: Vec<Vec<Site<'a>>>,
    mentions: OnceCell<Vec<Vec<Spot>>>,
}

/// More definitions of one name than this tell nothing new.
const MAX_SITES: usize = 16;

impl<'a> Names<'a> {
    pub fn new(files: &[File<'a>]) -> Self {
        let mut names =
            Names { numbers: HashMap::new(), sites: Vec::new(), mentions: OnceCell::new() };
        for file in files {
            for &definition in &file.outline().definitions {
                let number = *names.numbers.entry(definition.name).or_insert(names.sites.len());
                if number == names.sites.len() {
                    names.sites.push(Vec::new());
                }
                let sites = &mut names.sites[number];
                let room = if matches!(definition.role, Role::Subject | Role::Method) {
                    MAX_SITES / 2
                } else {
                    MAX_SITES
                };
                if sites.len() < room {
                    sites.push(Site { file: file.number, definition });
                }
            }
        }
        names
    }

    fn find_mentions(&self, files: &[File<'a>]) -> Vec<Vec<Spot>> {
        let sieve = Sieve::new(self.numbers.keys().copied());
        let mut mentions = vec![Vec::new(); self.sites.len()];
        for file in files {
            let outline = file.outline();
            for range in outline.sifted(&sieve) {
                if let Some(&number) = self.numbers.get(outline.name(range.clone())) {
                    mentions[number].push(Spot { file: file.number, offset: range.start });
                }
            }
        }
        mentions
    }
}

impl<'a> Package<'a> {
    /// The forms that have `name` as their first argument, and may define it.
    pub fn sites(&self, name: &str) -> &[Site<'a>] {
        let names = self.names();
        names.numbers.get(name).map_or(&[], |&number| &names.sites[number])
    }

    /// Each place in code that has `name`, if that has any [`Package::sites`].
    pub fn mentions(&self, name: &str) -> &[Spot] {
        let names = self.names();
        let Some(&number) = names.numbers.get(name) else { return &[] };
        &names.mentions.get_or_init(|| names.find_mentions(&self.files))[number]
    }

    /// The definitions that are known to make `name` a function or a macro.
    pub fn functions(&self, name: &str) -> impl Iterator<Item = &Site<'a>> + Clone {
        self.sites(name).iter().filter(|site| site.definition.kind().is_some_and(Kind::is_callable))
    }

    /// The definitions that are known to give `name` a value.
    pub fn variables(&self, name: &str) -> impl Iterator<Item = &Site<'a>> + Clone {
        self.sites(name).iter().filter(|site| {
            site.definition
                .definer()
                .is_some_and(|definer| definer.kind.has_value() || is_minor_mode(definer))
        })
    }

    /// Like [`Package::functions`], with the uses of macros that may define anything.
    pub fn possible_functions(&self, name: &str) -> impl Iterator<Item = &Site<'a>> + Clone {
        let by_macro = self.sites(name).iter().filter(|site| self.is_macro_use(&site.definition));
        self.functions(name).chain(by_macro)
    }

    /// Those of [`Package::possible_functions`] that have parameters or a docstring after the name.
    pub fn likely_functions(&self, name: &str) -> impl Iterator<Item = &Site<'a>> + Clone {
        self.possible_functions(name).filter(|site| {
            let has_shape = |form: Value| {
                let next = form.nth(2);
                next.is_string()
                    || form.nthcdr(2).is_cons()
                        && next.is_list()
                        && next.iter().all(Value::is_symbol)
            };
            site.definition.definer().is_some() || has_shape(self.read(site))
        })
    }

    /// Whether this is the use of a macro that is not in the table of definers.
    pub fn is_macro_use(&self, definition: &Definition) -> bool {
        let is_function = |site: &Site| site.definition.kind() != Some(Kind::Macro);
        matches!(definition.role, Role::Subject)
            && !self.dialect.startup.functions.has(definition.head)
            && !self.functions(definition.head).any(is_function)
    }

    pub fn own_macro(&self, name: &str) -> Option<&Site<'a>> {
        self.functions(name).find(|site| site.definition.kind() == Some(Kind::Macro))
    }

    /// Whether `file` and those that it loads have no form that makes up names.
    pub fn shows_all_definitions(&self, file: usize) -> bool {
        self.loaded_with(file).iter().all(|&loaded| {
            let outline = self.files[loaded].outline();
            let is_plain = |start| {
                let head = outline.head_at(start);
                let definer = definers::find(head)
                    .filter(|definer| definer.kind != Kind::Class && !is_mode(definer));
                definer.is_some()
                    || ["require", "provide", "declare-function", "autoload"].contains(&head)
            };
            outline.forms().all(is_plain) && !self.requires_unknown(&self.files[loaded])
        })
    }

    /// Where the package defines `name` as a major or a minor mode.
    pub fn mode(&self, name: &str) -> Option<&Site<'a>> {
        self.functions(name).find(|site| site.definition.definer().is_some_and(is_mode))
    }
}

fn is_minor_mode(definer: &Definer) -> bool {
    matches!(definer.expansion, Expansion::MinorMode | Expansion::GlobalizedMode)
}

fn is_mode(definer: &Definer) -> bool {
    use Expansion::{CompilationMode, DerivedMode, GenericMode};
    is_minor_mode(definer)
        || matches!(definer.expansion, DerivedMode | GenericMode | CompilationMode)
}
