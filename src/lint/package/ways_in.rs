//! Finds out whether a user can come to a piece of code while some file is not loaded.
//!
//! A way in is an autoloaded function. The search goes backwards, from a top-level form to those
//! that mention what it defines, and stops at any form that loads the file or tests for it.

use std::collections::{HashMap, HashSet, VecDeque};

use super::LintedPackage;
use super::names::Spot;
use super::outline::{DECLARATIONS, Definition, Role};
use crate::emacs::definers::Kind;

/// A search gives up once it has looked at this many mentions.
const MAX_STEPS: usize = 2_000;
/// The same for all the searches in a package together.
const MAX_STEPS_IN_ALL: usize = 1_000_000;

/// After one of these, a name is being tested for.
const TESTS: [&str; 12] = [
    "fboundp",
    "functionp",
    "commandp",
    "boundp",
    "bound-and-true-p",
    "derived-mode-p",
    "major-mode",
    "featurep",
    "eval-after-load",
    "with-eval-after-load",
    "get-buffer",
    "locate-library",
];

/// After one of these, a variable's value decides whether code runs.
const CONDITIONALS: [&str; 5] = ["and", "cond", "if", "when", "while"];

/// Which mentions a search goes through.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    AnyUse,
    CallsOnly,
}

/// How a user comes to some code.
#[derive(Clone, Copy)]
pub struct WayIn<'a> {
    /// The autoloaded function that is called first.
    pub function: &'a str,
    /// The file that this loads.
    pub file: usize,
}

pub struct Search<'a, 'p> {
    package: &'p LintedPackage<'a>,
    /// For each file, one way in for each file that loads it.
    ways_to: Vec<Vec<WayIn<'a>>>,
    /// By top-level form, the files that it loads or tests for.
    ensured: HashMap<Spot, Vec<usize>>,
    /// By top-level form and missing file.
    answers: HashMap<(Spot, usize), Option<WayIn<'a>>>,
    steps: usize,
}

impl<'a, 'p> Search<'a, 'p> {
    pub fn new(package: &'p LintedPackage<'a>) -> Self {
        let mut ways_to = vec![Vec::new(); package.files.len()];
        let mut seen = HashSet::new();
        for way in package
            .defined
            .iter()
            .filter(|autoload| autoload.is_in_main_output)
            .filter_map(|autoload| way_in(package, autoload.defined.name))
        {
            if seen.insert(way.file) {
                package.loaded_with(way.file).iter().for_each(|&file| ways_to[file].push(way));
            }
        }
        Search { package, ways_to, ensured: HashMap::new(), answers: HashMap::new(), steps: 0 }
    }

    /// The ways in that load `file` but not `missing`.
    pub fn loading_only(&self, file: usize, missing: usize) -> impl Iterator<Item = WayIn<'a>> {
        self.ways_to[file]
            .iter()
            .copied()
            .filter(move |way| !self.package.leads_to(way.file, missing))
    }

    /// A way to the code at `spot` on which the file `missing` is never loaded.
    pub fn way_to(&mut self, spot: Spot, missing: usize) -> Option<WayIn<'a>> {
        let form = self.package.form_at(spot);
        if let Some(&answer) = self.answers.get(&(form, missing)) {
            return answer;
        }
        let answer = self.search(form, missing);
        self.answers.insert((form, missing), answer);
        answer
    }

    fn search(&mut self, start: Spot, missing: usize) -> Option<WayIn<'a>> {
        let package = self.package;
        let ways: Vec<_> = self.loading_only(start.file, missing).collect();
        // Keys, menus and options in a file that many others share need not be for all of them.
        let is_near =
            |way: &WayIn| way.file == start.file || Some(way.file) == package.main_file(start.file);
        let near: Vec<_> = ways.iter().copied().filter(is_near).collect();
        self.climb(start, missing, &near, Reach::AnyUse)
            .or_else(|| self.climb(start, missing, &ways, Reach::CallsOnly))
    }

    /// Goes from `start` to the forms that use it, and so on, up to a file of one of the `ways`.
    fn climb(
        &mut self,
        start: Spot,
        missing: usize,
        ways: &[WayIn<'a>],
        reach: Reach,
    ) -> Option<WayIn<'a>> {
        let package = self.package;
        let (mut seen, mut pending) = (HashSet::from([start]), VecDeque::from([start]));
        let mut steps = 0;
        while let Some(form) = pending.pop_front() {
            let Some(&way_to_file) = ways.iter().find(|way| package.leads_to(way.file, form.file))
            else {
                continue;
            };
            let outline = package.files[form.file].outline();
            let defined = outline.definitions_in(outline.form_around(form.offset));
            let is_function =
                defined.first().is_some_and(|first| first.kind() == Some(Kind::Function));
            if reach == Reach::CallsOnly && !is_function
                || DECLARATIONS.contains(&outline.head_at(form.offset))
                || self.ensures(form, missing)
            {
                continue;
            }
            let own: Vec<_> = defined.iter().filter(|definition| self.is_own(definition)).collect();
            if own.is_empty() {
                // Loading the file runs the form.
                return Some(way_to_file);
            }
            for definition in own {
                let way = way_in(package, definition.name);
                if way.is_some_and(|way| ways.iter().any(|wanted| wanted.file == way.file)) {
                    return way;
                }
                let mut is_used = false;
                for mention in users(package, definition.name) {
                    steps += 1;
                    self.steps += 1;
                    if steps > MAX_STEPS || self.steps > MAX_STEPS_IN_ALL {
                        return None;
                    }
                    let user = package.form_at(mention);
                    let is_call = package.files[mention.file].outline().is_called(mention.offset);
                    is_used |= user != form;
                    if (reach == Reach::AnyUse || is_call) && seen.insert(user) {
                        pending.push_back(user);
                    }
                }
                // Once its file is loaded, `M-x` offers a command.
                let is_offered =
                    reach == Reach::AnyUse && way.is_none() && way_to_file.file == form.file;
                if is_offered && !is_used && package.is_command(form.file, definition) {
                    return Some(way_to_file);
                }
            }
        }
        None
    }

    /// Whether the form has no effect until the name is used.
    fn is_own(&self, definition: &Definition) -> bool {
        let is_defined =
            |other: &Definition| other.definer().is_some() || self.package.is_macro_use(other);
        match definition.role {
            Role::Definer(_) | Role::Method | Role::MadeName => true,
            Role::Autoload => false,
            Role::Subject => {
                self.package.sites(definition.name).iter().any(|site| is_defined(&site.definition))
            }
        }
    }

    fn ensures(&mut self, form: Spot, file: usize) -> bool {
        let package = self.package;
        let ensured = self.ensured.entry(form).or_insert_with(|| ensured_by(package, form));
        ensured.iter().any(|&ensured| package.leads_to(ensured, file))
    }
}

/// A function that the package's other files call is autoloaded for their sake, unless it is a
/// command.
fn way_in<'a>(package: &LintedPackage<'a>, function: &'a str) -> Option<WayIn<'a>> {
    let file = package.autoloaded_from(function)?;
    let is_for_users = package.autoload(function)?.defined.is_command
        || package.library(function).is_some()
        || package.mentions(function).iter().all(|mention| mention.file == file);
    is_for_users.then_some(WayIn { function, file })
}

/// The mentions of `name`. A mode uses its keymap and its hook without naming them.
fn users(package: &LintedPackage, name: &str) -> impl Iterator<Item = Spot> {
    let mode = name
        .strip_suffix("-map")
        .or(name.strip_suffix("-hook"))
        .and_then(|mode| package.mode(mode));
    let mode = mode.map(|site| Spot { file: site.file, offset: site.definition.offset });
    package.mentions(name).iter().copied().chain(mode)
}

/// The files that a top-level form loads, or takes to be loaded after a test.
fn ensured_by(package: &LintedPackage, form: Spot) -> Vec<usize> {
    let file = &package.files[form.file];
    let outline = file.outline();
    let span = outline.form_around(form.offset);
    let mut ensured = package.loaded_by_form(file, span.clone());
    let mut called = HashSet::new();
    let mut previous = "";
    for range in outline.symbols_in(span) {
        let name = outline.name(range.clone());
        let homes = package
            .sites(name)
            .iter()
            .filter(|site| !matches!(site.definition.role, Role::Subject));
        let is_class = |site: &&super::Site| site.definition.kind() == Some(Kind::Class);
        if TESTS.contains(&previous) {
            ensured.extend(homes.map(|site| site.file).chain(package.library(name)));
            // A buffer is in one of the package's modes only once the package is in use.
            ensured.extend(package.mode(name).and(package.main_file(form.file)));
        } else if !outline.is_called(range.start) {
            // A mode is on, and an object exists, only once its file is loaded.
            let is_quoted = file.text[..range.start].ends_with(b"'");
            let mode = package.mode(name).filter(|_| !is_quoted);
            ensured.extend(mode.into_iter().chain(homes.filter(is_class)).map(|site| site.file));
        } else if called.insert(name) {
            ensured.extend(package.loaded_by_calling(name));
        }
        // The test of a `cond` clause looks like a call.
        if CONDITIONALS.contains(&previous) || outline.is_called(range.start) {
            ensured.extend(package.only_setter(name));
        }
        previous = name;
    }
    ensured.sort_unstable();
    ensured.dedup();
    ensured
}
