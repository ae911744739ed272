//! Where a package defines each of its names, and where it mentions them.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use super::outline::{DECLARATIONS, Definition, Role};
use super::sieve::Sieve;
use super::{File, LintedPackage};
use crate::emacs::definers::{self, Definer, Kind};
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
    /// The number of each name's group in the lists below.
    numbers: HashMap<&'a [u8], usize>,
    sites: Groups<Site<'a>>,
    mentions: OnceCell<Groups<Spot>>,
}

/// More definitions of one name than this tell nothing new.
const MAX_SITES: usize = 16;
/// So many names in a row are enough to show a list of parameters.
const MAX_PARAMETERS: usize = 32;
const SETTERS: [&str; 3] = ["(setq", "(setq-default", "(setq-local"];

impl<'a> Names<'a> {
    pub fn new(files: &[File<'a>]) -> Self {
        let count = files.iter().map(|file| file.outline().definitions.len()).sum();
        let (mut numbers, mut sites) = (HashMap::with_capacity(count), Vec::with_capacity(count));
        // Real definitions come first, so that other forms about the name cannot crowd them out.
        for is_weak in [false, true] {
            for file in files {
                let definitions = file.outline().definitions.iter();
                for &definition in definitions
                    .filter(|found| is_weak == matches!(found.role, Role::Subject | Role::Method))
                {
                    let unused = numbers.len();
                    let number = *numbers.entry(definition.name.as_bytes()).or_insert(unused);
                    sites.push((number, Site { file: file.number, definition }));
                }
            }
        }
        Names { sites: Groups::new(numbers.len(), &sites), numbers, mentions: OnceCell::new() }
    }

    fn find_mentions(&self, files: &[File<'a>]) -> Groups<Spot> {
        let sieve = Sieve::new(self.numbers.keys().copied());
        let mut mentions = Vec::new();
        for file in files {
            let outline = file.outline();
            for range in outline.sifted(&sieve) {
                if let Some(&number) = self.numbers.get(outline.name_bytes(range.clone())) {
                    mentions.push((number, Spot { file: file.number, offset: range.start }));
                }
            }
        }
        Groups::new(self.numbers.len(), &mentions)
    }
}

/// Many short lists, one after the other in one vector.
struct Groups<T> {
    items: Vec<T>,
    /// Where each list starts, and then where the last one ends.
    starts: Vec<usize>,
}

impl<T: Copy> Groups<T> {
    /// Each of `numbered` is an item after the number of its group.
    fn new(count: usize, numbered: &[(usize, T)]) -> Self {
        let mut starts = vec![0; count + 1];
        for &(group, _) in numbered {
            starts[group] += 1;
        }
        for group in 1..=count {
            starts[group] += starts[group - 1];
        }
        // Each group is filled from its end, which leaves its entry at its start.
        let mut items: Vec<_> = numbered.iter().map(|&(_, item)| item).collect();
        for &(group, item) in numbered.iter().rev() {
            starts[group] -= 1;
            items[starts[group]] = item;
        }
        Groups { items, starts }
    }

    fn get(&self, group: usize) -> &[T] {
        &self.items[self.starts[group]..self.starts[group + 1]]
    }
}

impl<'a> LintedPackage<'a> {
    /// The forms that have `name` as their first argument, and may define it.
    pub fn sites(&self, name: &str) -> &[Site<'a>] {
        let names = self.names();
        let sites =
            names.numbers.get(name.as_bytes()).map_or_default(|&number| names.sites.get(number));
        &sites[..sites.len().min(MAX_SITES)]
    }

    /// Each place in code that has `name`, if that has any [`LintedPackage::sites`].
    pub fn mentions(&self, name: &str) -> &[Spot] {
        let names = self.names();
        let Some(&number) = names.numbers.get(name.as_bytes()) else { return &[] };
        names.mentions.get_or_init(|| names.find_mentions(&self.files)).get(number)
    }

    /// The start of the top-level form around `spot`.
    pub fn form_at(&self, spot: Spot) -> Spot {
        Spot { offset: self.files[spot.file].outline().form_around(spot.offset).start, ..spot }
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
                .is_some_and(|definer| definer.kind.has_value() || definer.is_minor_mode())
        })
    }

    /// The one file that turns on a variable which starts as nil, and is no option.
    pub fn only_setter(&self, variable: &'a str) -> Option<usize> {
        let site = self.variables(variable).next()?;
        if site.definition.kind() != Some(Kind::Variable) || !self.read(site).nth(2).is_nil() {
            return None;
        }
        let turns_on = |mention: &&Spot| {
            let (before, rest) = self.files[mention.file].text.split_at(mention.offset);
            let value = rest.get(variable.len()..).unwrap_or_default().trim_ascii_start();
            SETTERS.iter().any(|setter| before.trim_ascii_end().ends_with(setter.as_bytes()))
                && !value.starts_with(b"nil")
        };
        *self.only_setters.borrow_mut().entry(variable).or_insert_with(|| {
            let mut setters = self.mentions(variable).iter().filter(turns_on);
            let first = setters.next()?.file;
            setters.all(|other| other.file == first).then_some(first)
        })
    }

    /// Like [`LintedPackage::functions`], with the uses of macros that may define anything.
    pub fn possible_functions(&self, name: &str) -> impl Iterator<Item = &Site<'a>> + Clone {
        let by_macro = self.sites(name).iter().filter(|site| self.is_macro_use(&site.definition));
        self.functions(name).chain(by_macro)
    }

    /// Those of [`Self::possible_functions`] that have parameters or a docstring after the name.
    pub fn likely_functions(&self, name: &str) -> impl Iterator<Item = &Site<'a>> + Clone {
        self.possible_functions(name).filter(|site| {
            let has_shape = |form: Value| {
                let next = form.nth(2);
                next.is_string()
                    || form.nthcdr(2).is_cons()
                        && next.is_list()
                        && next.iter().take(MAX_PARAMETERS).all(Value::is_symbol)
            };
            site.definition.kind().is_some() || has_shape(self.read(site))
        })
    }

    /// Whether this is the use of a macro that is not in the table of definers.
    pub fn is_macro_use(&self, definition: &Definition) -> bool {
        let is_function = |site: &Site| site.definition.kind() != Some(Kind::Macro);
        matches!(definition.role, Role::Subject)
            && !self.dialect.startup.functions.has(definition.head)
            && !self.functions(definition.head).any(is_function)
    }

    /// The names that a loop may autoload: those in its form, or in a variable that it uses.
    pub fn autoloaded_in_loops(&self) -> HashSet<&'a str> {
        let mut names = HashSet::new();
        for outline in self.files.iter().map(|file| file.outline()) {
            let starts =
                outline.computed_autoloads.iter().map(|&call| outline.form_around(call).start);
            for start in starts.collect::<HashSet<_>>() {
                names.extend(outline.read(start).symbols());
            }
        }
        let variables: Vec<_> = names.iter().flat_map(|name| self.variables(name)).collect();
        let listed: Vec<_> =
            variables.into_iter().flat_map(|site| self.read(site).symbols()).collect();
        names.extend(listed);
        names
    }

    pub fn own_macro(&self, name: &str) -> Option<&Site<'a>> {
        self.functions(name).find(|site| site.definition.kind() == Some(Kind::Macro))
    }

    /// Whether `file` and those that it loads have no form that makes up names.
    pub fn shows_all_definitions(&self, file: usize) -> bool {
        let is_plain = |head: &str| {
            let definer = definers::find(head);
            definer.is_some_and(|definer| definer.kind != Kind::Class && !definer.is_mode())
                || DECLARATIONS.contains(&head)
        };
        let shows_own = |file: &File| {
            let outline = file.outline();
            outline.forms().all(|start| is_plain(outline.head_at(start)))
                && !self.requires_unknown(file)
        };
        let all = || self.loaded_with(file).iter().all(|&loaded| shows_own(&self.files[loaded]));
        *self.files[file].shows_all_definitions.get_or_init(all)
    }

    /// Where the package defines `name` as a major or a minor mode.
    pub fn mode(&self, name: &str) -> Option<&Site<'a>> {
        self.functions(name).find(|site| site.definition.definer().is_some_and(Definer::is_mode))
    }
}
