//! Goes through the parts of a form that are evaluated, and notes what is not defined there.

use std::collections::{HashSet, VecDeque};

use super::event::{Event, Fault, Moment};
use super::world::{Callable, Copied, World};
use crate::emacs::dialect::Dialect;
use crate::lint::package::{LintedPackage, Site, Statement};
use crate::lisp::Value;

/// A test with one of these picks code for some systems, versions or buffers, which may have more
/// defined.
const PROBES: [&str; 25] = [
    "bound-and-true-p",
    "boundp",
    "derived-mode-p",
    "display-graphic-p",
    "display-images-p",
    "emacs-major-version",
    "emacs-minor-version",
    "emacs-version",
    "fboundp",
    "featurep",
    "functionp",
    "get-buffer",
    "initial-window-system",
    "locate-library",
    "major-mode",
    "native-comp-available-p",
    "package-installed-p",
    "require",
    "system-type",
    "treesit-available-p",
    "treesit-ready-p",
    "version<",
    "version<=",
    "version=",
    "window-system",
];

/// How often one copied function is followed.
const MAX_VISITS: usize = 4;
/// Nothing more is noted of a package after this.
const MAX_EVENTS: usize = 10_000;
const MAX_ALIAS_CHAIN: usize = 4;
/// Among more local variables than this, any name counts as one.
const MAX_LOCALS: usize = 200;
/// Forms that are nested deeper are not looked into.
const MAX_NESTING: usize = 100;

/// The circumstances in which a form is evaluated.
#[derive(Clone)]
pub struct Scene<'a> {
    pub moment: Moment<'a>,
    pub statement: Statement<'a>,
    pub inside: Option<&'a str>,
    pub initializing: Option<Initializing<'a>>,
    pub is_conditional: bool,
    /// Whether a library has been loaded, so that any name may be defined but the package's own.
    pub is_open: bool,
    /// The package's own files that have been loaded.
    pub loaded: Vec<usize>,
    /// Whether a library has been loaded whose name is not known.
    pub may_have_loaded_all: bool,
}

/// An option that is being given its first value.
#[derive(Clone, Copy)]
pub struct Initializing<'a> {
    pub option: &'a str,
    pub default: Value<'a>,
    /// The form after `:set`.
    pub setter: Value<'a>,
}

/// Code that is left to run after start-up.
pub enum Code<'a> {
    /// A function's name, with what it is installed as.
    Named(&'a str, &'static str),
    /// A list of parameters, and then a body.
    Lambda(Value<'a>),
}

struct Deferred<'a> {
    code: Code<'a>,
    scene: Scene<'a>,
    locals: Vec<&'a str>,
}

pub struct Walker<'a, 'p> {
    pub package: &'p LintedPackage<'a>,
    pub world: World<'a>,
    pub scene: Scene<'a>,
    pub locals: Vec<&'a str>,
    pub events: Vec<Event<'a>>,
    deferred: VecDeque<Deferred<'a>>,
    /// The copied functions that have been followed, each with the number of the visit.
    visited: HashSet<(&'a str, usize)>,
    depth: usize,
    /// An error ends the evaluation of a top-level form.
    has_failed: bool,
}

impl<'a, 'p> Walker<'a, 'p> {
    pub fn new(
        package: &'p LintedPackage<'a>,
        dialect: &'static Dialect,
        statement: Statement<'a>,
    ) -> Self {
        Walker {
            package,
            world: World::new(package.neighbours, dialect),
            scene: Scene {
                moment: Moment::Startup,
                statement,
                inside: None,
                initializing: None,
                is_conditional: false,
                is_open: false,
                loaded: Vec::new(),
                may_have_loaded_all: false,
            },
            locals: Vec::new(),
            events: Vec::new(),
            deferred: VecDeque::new(),
            visited: HashSet::new(),
            depth: 0,
            has_failed: false,
        }
    }

    pub fn start_up(&mut self, statement: Statement<'a>) {
        (self.scene.statement, self.has_failed) = (statement, false);
        if statement.form.car().is("autoload") && statement.form.nth(1).quoted_symbol().is_some() {
            self.world.define(statement.form, statement);
        } else {
            self.form(statement.form);
        }
    }

    /// Follows all that start-up left for later, and then the copied functions that nothing called.
    pub fn run_deferred(&mut self) {
        let after_startup = self.scene.clone();
        self.drain(&after_startup);
        for copied in self.world.copied.clone() {
            if !self.visited.contains(&(copied.name, 0)) {
                // Who calls a function that is no command may have loaded any other library.
                let scene = Scene {
                    moment: Moment::Later,
                    is_open: !copied.is_command,
                    ..after_startup.clone()
                };
                self.deferred.push_back(Deferred {
                    code: Code::Named(copied.name, "function"),
                    scene,
                    locals: Vec::new(),
                });
                self.drain(&after_startup);
            }
        }
    }

    fn drain(&mut self, after_startup: &Scene<'a>) {
        while let Some(Deferred { code, scene, locals }) = self.deferred.pop_front() {
            (self.scene, self.locals, self.has_failed) = (scene, locals, false);
            self.scene.is_open |= after_startup.is_open;
            self.scene.may_have_loaded_all |= after_startup.may_have_loaded_all;
            for &file in &after_startup.loaded {
                self.scene.load(file);
            }
            match code {
                Code::Named(name, role) => self.call_by_name(name, Fault::VoidTarget(role)),
                Code::Lambda(code) => self.lambda(code),
            }
        }
    }

    pub fn defer(&mut self, code: Code<'a>, scene: Scene<'a>) {
        let locals = self.locals.iter().copied().take(MAX_LOCALS + 1).collect();
        self.deferred.push_back(Deferred { code, scene, locals });
    }

    pub fn note(&mut self, fault: Fault<'a>, name: &'a str) {
        if self.has_failed || self.events.len() == MAX_EVENTS {
            return;
        }
        self.has_failed = self.scene.moment == Moment::Startup && !matches!(fault, Fault::Loads(_));
        let Scene { moment, statement, inside, is_conditional, .. } = self.scene;
        let initializing = self.scene.initializing.map(|initializing| initializing.option);
        self.events.push(Event {
            fault,
            name,
            moment,
            statement,
            inside,
            initializing,
            is_conditional,
        });
    }

    /// Whether a name that start-up has not defined is still void, given where the package defines it.
    fn is_void<'s>(&self, mut sites: impl Iterator<Item = &'s Site<'a>> + Clone) -> bool
    where
        'a: 's,
    {
        // A definition under a condition may stand in for another library's.
        let is_own = sites.clone().any(|site| site.definition.is_top_level);
        !self.scene.may_have_loaded_all
            && (is_own || !self.scene.is_open)
            && !sites.any(|site| self.has_loaded(site.file))
    }

    fn has_loaded(&self, file: usize) -> bool {
        self.scene.loaded.iter().any(|&loaded| self.package.leads_to(loaded, file))
    }

    pub fn require_function(&mut self, name: &'a str, fault: Fault<'a>) -> Option<Callable<'a>> {
        let callable = self.world.function(name);
        if callable.is_none() && self.is_void(self.package.likely_functions(name)) {
            self.note(fault, name);
        }
        callable
    }

    pub fn variable(&mut self, name: Value<'a>) {
        if let Some(name) = name.symbol().filter(|_| !name.is_keyword())
            && !self.world.has_variable(name)
            && !self.is_local(name)
            && self.is_void(self.package.variables(name))
        {
            self.note(Fault::VoidVariable, name);
        }
    }

    pub fn is_local(&self, name: &str) -> bool {
        self.locals.len() > MAX_LOCALS || self.locals.contains(&name)
    }

    pub fn body(&mut self, forms: Value<'a>) {
        forms.iter().for_each(|form| self.form(form));
    }

    pub fn form(&mut self, form: Value<'a>) {
        if self.depth < MAX_NESTING {
            self.depth += 1;
            self.evaluate(form);
            self.depth -= 1;
        }
    }

    fn evaluate(&mut self, form: Value<'a>) {
        let Some(head) = form.head() else {
            self.call_function(form.car());
            self.body(form.cdr());
            return self.variable(form);
        };
        match self.require_function(head, Fault::VoidFunction) {
            Some(callable) if callable.is_macro => {
                self.count_arguments(head, callable, form);
                self.macro_call(head, form);
                if let Some(library) = callable.loads {
                    self.load_for_macro(library, head);
                }
            }
            Some(callable) => {
                self.count_arguments(head, callable, form);
                self.function_call(head, form);
            }
            None => self.unknown_call(head, form),
        }
        self.world.define(form, self.scene.statement);
    }

    /// Follows a call of the function that the form `function` gives.
    pub fn call_function(&mut self, function: Value<'a>) {
        if let Some(name) = function.quoted_symbol() {
            self.call_by_name(name, Fault::VoidFunction);
        } else if let Some(lambda) = function.lambda() {
            self.lambda(lambda.cdr());
        }
    }

    /// `fault` is what to note if the function is void.
    pub fn call_by_name(&mut self, name: &'a str, fault: Fault<'a>) {
        let Some(mut callable) = self.require_function(name, fault) else { return };
        // An alias of a void function is noted where it is made.
        for _ in 0..MAX_ALIAS_CHAIN {
            callable = callable
                .alias_of
                .and_then(|target| self.world.function(target))
                .unwrap_or(callable);
        }
        if let Some(library) = callable.loads {
            self.load(library, name);
        } else if let Some(copied) = callable.copied {
            self.enter(copied);
        } else {
            self.call_built_in(name);
        }
    }

    fn enter(&mut self, copied: Copied<'a>) {
        if !(0..MAX_VISITS).any(|visit| self.visited.insert((copied.name, visit))) {
            // What it would have loaded is no longer known.
            self.scene.may_have_loaded_all |= self.scene.moment != Moment::Startup;
            return;
        }
        let (statement, inside) = (self.scene.statement, self.scene.inside);
        (self.scene.statement, self.scene.inside) = (copied.statement, Some(copied.name));
        self.lambda(copied.code);
        (self.scene.statement, self.scene.inside) = (statement, inside);
    }

    /// `code` is a list of parameters, and then a body.
    pub fn lambda(&mut self, code: Value<'a>) {
        let outer = self.locals.len();
        self.locals.extend(code.car().symbols());
        self.body(code.cdr());
        self.locals.truncate(outer);
    }

    /// `by` is the function that loads it.
    pub fn load(&mut self, library: &'a str, by: &'a str) {
        if self.has_failed || self.world.has_loaded(library) {
            return;
        }
        let own = self.package.library(library);
        if !own.is_some_and(|file| self.has_loaded(file)) {
            self.note(Fault::Loads(library), by);
        }
        self.scene.is_open = true;
        if let Some(file) = own {
            self.scene.load(file);
        }
    }

    /// Emacs's libraries of macros define little else, so names are still checked after one.
    fn load_for_macro(&mut self, library: &'a str, by: &'a str) {
        let was_open = self.scene.is_open;
        self.load(library, by);
        if self.world.dialect.startup.libraries.has(library) {
            self.scene.is_open = was_open;
        }
    }

    /// Walks `test`, and says what is known of its outcome.
    pub fn test(&mut self, test: Value<'a>) -> Outcome {
        self.form(test);
        let is_local = test.symbol().is_some_and(|name| self.is_local(name));
        match self.world.truth(test, self.scene.is_open).filter(|_| !is_local) {
            Some(truth) => Outcome::Known(truth),
            None if self.is_probe(test) => Outcome::Probed,
            None => Outcome::Unknown,
        }
    }

    fn is_probe(&self, test: Value) -> bool {
        test.symbols().any(|name| PROBES.contains(&name))
    }

    /// Takes the `branch` for which a test with this `outcome` must be `wanted`.
    pub fn branch(&mut self, outcome: Outcome, wanted: bool, branch: impl FnOnce(&mut Self)) {
        match outcome {
            Outcome::Known(truth) if truth == wanted => branch(self),
            Outcome::Unknown => {
                let was_conditional = std::mem::replace(&mut self.scene.is_conditional, true);
                branch(self);
                self.scene.is_conditional = was_conditional;
            }
            _ => {}
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Known(bool),
    Unknown,
    /// It depends on the surroundings, and so does what either branch may use.
    Probed,
}

impl Scene<'_> {
    pub fn load(&mut self, file: usize) {
        const MAX_LOADED: usize = 64;
        if self.loaded.len() == MAX_LOADED {
            self.may_have_loaded_all = true;
        } else if !self.loaded.contains(&file) {
            self.loaded.push(file);
        }
    }
}
