//! Runs through the code of an autoloads file, and notes what is not defined on the way.

use std::collections::{HashMap, VecDeque};
use std::mem;

use super::environment::{Callable, Copied, Environment, Loaded};
use super::installs::Deferred;
use super::{Context, Event, Fault, Phase};
use crate::emacs::definers::Kind;
use crate::emacs::dialect::Dialect;
use crate::emacs::forms::{Guard, Role};
use crate::lisp::descend;
use crate::semantic::code::{Code, Op, Origin, Tree};
use crate::semantic::{DefinitionSite, PackageIndex, Symbol, SymbolSet, is_autoloads_file};

pub struct Session<'a, 'p> {
    pub package: &'p PackageIndex<'a>,
    pub environment: Environment<'a, 'p>,
    pub context: Context<'a>,
    pub loaded: Loaded,
    pub deferred: VecDeque<Deferred<'a>>,
    events: Vec<Event<'a>>,
    copied: Vec<Copied<'a>>,
    /// What each copied function has loaded. It is followed once in each kind of context.
    visits: HashMap<(Symbol, Phase<'a>, [bool; 3]), Loaded>,
    called: SymbolSet,
    /// Whether the default of the option that is being initialized is non-nil.
    default: Option<bool>,
    /// The `:set` function of that option.
    setter: Option<Tree<'a>>,
    /// The top-level form whose names have not been taken for computed definitions yet.
    form: Option<Tree<'a>>,
    depth: usize,
    /// An error ends the evaluation of a top-level form.
    pub has_failed: bool,
}

impl<'a, 'p> Session<'a, 'p> {
    pub fn run(package: &'p PackageIndex<'a>, dialect: &'static Dialect) -> Vec<Event<'a>> {
        let Some((file, cookie, _)) = package.startup_forms().next() else { return Vec::new() };
        let mut session = Session {
            package,
            environment: Environment::new(package, dialect),
            context: Context {
                phase: Phase::Startup,
                file,
                cookie,
                inside: None,
                initializing: None,
                is_conditional: false,
                is_guarded: false,
            },
            loaded: Loaded::default(),
            deferred: VecDeque::new(),
            events: Vec::new(),
            copied: Vec::new(),
            visits: HashMap::new(),
            called: SymbolSet::default(),
            default: None,
            setter: None,
            form: None,
            depth: 0,
            has_failed: false,
        };
        for (file, cookie, form) in package.startup_forms() {
            session.context = Context { file, cookie, ..session.context };
            (session.form, session.has_failed) = (Some(form), false);
            session.body(form);
        }
        session.run_after_startup();
        session.events
    }

    /// Follows all that start-up left for later, and then the copied functions that nothing called.
    fn run_after_startup(&mut self) {
        let (context, at_startup) = (self.context, self.loaded.clone());
        let mut copied = mem::take(&mut self.copied).into_iter();
        self.has_failed = false;
        loop {
            if let Some(deferred) = self.deferred.pop_front() {
                (self.context, self.loaded) = (deferred.context, deferred.loaded);
                self.loaded.add(&at_startup);
                match deferred.code.op {
                    Op::Lambda | Op::AfterLoad => _ = self.body(deferred.code),
                    _ => self.call(deferred.code, Fault::VoidTarget(deferred.role)),
                }
            } else if let Some(next) =
                copied.find(|one| !self.called.contains(&one.definition.symbol))
            {
                self.context = Context { phase: Phase::Later, ..context };
                self.loaded = at_startup.clone();
                // Who calls a function that is no command may have loaded any other library.
                self.loaded.has_library |= !next.definition.is_command;
                self.enter(next);
            } else {
                return;
            }
        }
    }

    fn autoloads(&self) -> &'a Code {
        &self.package.files[self.context.file].summary.autoloads
    }

    pub fn name(&self, tree: Tree) -> &'a str {
        self.autoloads().spelling(tree.symbol)
    }

    fn note(&mut self, fault: Fault<'a>, name: &'a str, offset: u32) {
        if !self.has_failed && !self.context.is_guarded && !self.context.cookie.has_error {
            let event = Event { fault, name, offset: offset as usize, context: self.context };
            self.has_failed = self.context.phase == Phase::Startup && event.is_error();
            self.events.push(event);
        }
    }

    /// Whether a name that start-up has not defined is still void, given where the package defines it.
    fn is_void(&self, mut sites: impl Iterator<Item = DefinitionSite<'a>> + Clone) -> bool {
        // A definition under a condition may stand in for another library's.
        let is_own = sites.clone().any(|site| {
            site.definition.is_unconditional && !matches!(site.definition.origin, Origin::Method)
        });
        !self.loaded.has_unknown
            && (is_own || !self.loaded.has_library)
            && !sites.any(|site| self.loaded.files.contains(site.file))
    }

    /// Runs what is inside `tree`, and gives the truth of the last value if that is known.
    pub fn body(&mut self, tree: Tree<'a>) -> Option<bool> {
        self.depth += 1;
        let truth = descend(self.depth, || tree.children().fold(None, |_, child| self.node(child)));
        self.depth -= 1;
        truth
    }

    fn node(&mut self, tree: Tree<'a>) -> Option<bool> {
        let name = self.name(tree);
        match tree.op {
            Op::Variable => {
                if !self.environment.has_variable(name)
                    && self.is_void(self.package.variables(tree.symbol))
                {
                    self.note(Fault::VoidVariable, name, tree.offset);
                }
                return *self.environment.variables.get(&tree.symbol)?;
            }
            Op::Guard(guard) => return self.guard(guard, name),
            Op::Conditional { value } => return self.conditional(tree, value),
            Op::Truth { chosen, oldest } => {
                let is_chosen = self.environment.dialect.major == self.package.dialect.major;
                return if is_chosen { chosen } else { oldest };
            }
            Op::Call { arguments } => self.call_form(tree, arguments),
            Op::Funcall => {
                for function in tree.children() {
                    match function.op {
                        Op::Function => self.call(function, Fault::VoidFunction),
                        Op::Lambda => _ = self.body(function),
                        _ => _ = self.node(function),
                    }
                }
            }
            Op::Set { .. } if name.is_empty() => self.give_first_value(),
            Op::Set { .. } => _ = self.environment.variables.insert(tree.symbol, None),
            Op::Define => self.define(tree),
            // The name may be any that the form has.
            Op::DefineComputed => {
                for node in self.form.take().map_or_default(Tree::descendants) {
                    self.environment.define_if_void(self.autoloads().spelling(node.symbol));
                }
            }
            Op::Initialize => {
                let mut functions = tree.children();
                let initializer = functions.next()?;
                let outer = self.context.initializing.replace(tree.symbol);
                self.setter = functions.next();
                self.node(initializer);
                self.context.initializing = outer;
            }
            Op::Install(role) => {
                self.body(tree);
                self.install(tree, role);
            }
            Op::Load if name.is_empty() => self.loaded.has_library = true,
            Op::Load if !is_autoloads_file(name) => self.load(name, "require", tree.offset),
            Op::Load | Op::LoadComputed => self.loaded.has_unknown = true,
            Op::AfterLoad => self.after_load(tree),
            Op::Caught => {
                let was_guarded = mem::replace(&mut self.context.is_guarded, true);
                self.body(tree);
                self.context.is_guarded = was_guarded;
            }
            Op::CompileTime => _ = self.body(tree),
            _ => {}
        }
        None
    }

    /// What is absent at start-up may be there once a library has been loaded.
    fn guard(&self, guard: Guard, name: &str) -> Option<bool> {
        let environment = &self.environment;
        let is_there = match guard {
            Guard::Environment => return None,
            Guard::Value if environment.has_variable(name) => {
                return *environment.variables.get(&Symbol::of(name))?;
            }
            Guard::Value | Guard::Variable => environment.has_variable(name),
            Guard::Function => environment.function(name).is_some(),
            Guard::Feature => environment.has_preloaded(name) || name == "emacs",
        };
        (is_there || !self.loaded.has_library).then_some(is_there)
    }

    fn conditional(&mut self, tree: Tree<'a>, value: Option<bool>) -> Option<bool> {
        let (outer, mut in_branches) = (self.context, Loaded::default());
        let (mut children, mut truth) = (tree.children().peekable(), value.map(|value| !value));
        while let Some(child) = children.next() {
            let Op::Test { leaves_if } = child.op else {
                self.node(child);
                continue;
            };
            let outcome = self.body(child);
            let then = children.next_if(|next| next.op == Op::Then);
            if outcome.is_none() {
                // Code for some systems, versions or buffers may rely on more being defined.
                let mut tested = child.descendants().iter();
                self.context.is_guarded |=
                    tested.any(|node| matches!(node.op, Op::Guard(_) | Op::Load));
                (self.context.is_conditional, truth) = (true, None);
            }
            if let Some(then) = then.filter(|_| outcome != Some(!leaves_if)) {
                let before = self.loaded.clone();
                self.body(then);
                in_branches.add(&mem::replace(&mut self.loaded, before));
            }
            if outcome == Some(leaves_if) {
                truth = value;
                break;
            }
        }
        self.context = outer;
        self.loaded.add(&in_branches);
        truth
    }

    fn require_function(
        &mut self,
        name: &'a str,
        fault: Fault<'a>,
        offset: u32,
    ) -> Option<Callable<'a>> {
        let callable = self.environment.function(name);
        if callable.is_none() && self.is_void(self.package.possible_functions(Symbol::of(name))) {
            self.note(fault, name, offset);
        }
        callable
    }

    fn call_form(&mut self, tree: Tree<'a>, given: u16) {
        let name = self.name(tree);
        let callable = self.require_function(name, Fault::VoidFunction, tree.offset);
        if let Some(arity) = self.environment.arity(name)
            && (given < arity.least || arity.most.is_some_and(|most| given > most))
        {
            self.note(Fault::ArgumentCount { given, arity }, name, tree.offset);
        }
        match callable {
            Some(Callable { is_macro: false, .. }) => {
                self.body(tree);
                self.call(tree, Fault::VoidFunction);
                // What Emacs's loaded functions install is in the table of forms.
                if !self.environment.dialect.startup.arities.has(name) {
                    self.install(tree, Role::Argument);
                }
            }
            Some(Callable { loads, .. }) => {
                self.skip_arguments(tree);
                let had_library = self.loaded.has_library;
                if let Some(library) = loads {
                    self.load(library, name, tree.offset);
                }
                // Emacs's libraries of macros define little else, so names are still checked.
                if self.environment.dialect.startup.functions.has(name) {
                    self.loaded.has_library = had_library;
                }
            }
            None => {
                self.skip_arguments(tree);
                for file in self.package.loaded_by_calling(tree.symbol) {
                    self.loaded.add_file(self.package, file);
                }
                if self.loaded.has_library {
                    self.install(tree, Role::Argument);
                }
            }
        }
    }

    /// The arguments of a macro may not be code. It may define the first, and load anything.
    fn skip_arguments(&mut self, call: Tree<'a>) {
        if let Some(first) = call.children().next().filter(|first| first.op == Op::Variable) {
            self.environment.variables.entry(first.symbol).or_default();
            self.environment.define_if_void(self.name(first));
        }
        let mut nodes = call.descendants().iter();
        self.loaded.has_unknown |= nodes.any(|node| matches!(node.op, Op::Load | Op::LoadComputed));
    }

    /// Calls the function that `tree` names. `fault` is what to note if that is void.
    fn call(&mut self, tree: Tree<'a>, fault: Fault<'a>) {
        self.call_named(self.name(tree), fault, tree.offset);
    }

    fn call_named(&mut self, name: &'a str, fault: Fault<'a>, offset: u32) {
        match (self.require_function(name, fault, offset), name) {
            (Some(Callable { loads: Some(library), .. }), _) => self.load(library, name, offset),
            (Some(Callable { copied: Some(copied), .. }), _) => self.enter(copied),
            (_, "custom-initialize-default" | "custom-initialize-changed") => {
                self.give_first_value()
            }
            (
                _,
                "custom-initialize-set" | "custom-initialize-reset" | "custom-initialize-delay",
            ) => {
                self.give_first_value();
                // It is taken, since a setter that calls an initializer would never end.
                if let Some(setter) = self.setter.take() {
                    self.node(setter);
                }
            }
            (_, "custom-set-minor-mode") if let Some(mode) = self.context.initializing => {
                let mode = self.package.sites(mode).next().map(|site| &*site.definition.name);
                if let Some(mode) = mode.filter(|&mode| mode != name) {
                    self.call_named(mode, Fault::VoidFunction, offset);
                }
            }
            _ => {}
        }
    }

    fn give_first_value(&mut self) {
        if let Some(option) = self.context.initializing {
            self.environment.variables.insert(option, self.default);
        }
    }

    fn enter(&mut self, Copied { file, cookie, definition, body }: Copied<'a>) {
        let outer = self.context;
        let circumstances = [outer.is_conditional, outer.is_guarded, self.loaded.has_library];
        let visit = (definition.symbol, outer.phase, circumstances);
        if let Some(loaded) = self.visits.get(&visit) {
            return self.loaded.add(loaded);
        }
        self.visits.insert(visit, Loaded::default());
        self.called.insert(definition.symbol);
        self.context = Context { file, cookie, ..outer };
        if definition.kind != Kind::Alias {
            self.context.inside = Some(&definition.name);
            self.body(body);
        } else if let Some(target) = body.descendants().get(1)
            // An alias of a void function is noted where it is made.
            && self.environment.function(self.autoloads().spelling(target.symbol)).is_some()
        {
            self.body(body);
        }
        self.visits.insert(visit, self.loaded.clone());
        self.context = outer;
    }

    /// `by` is the function that loads it.
    fn load(&mut self, library: &'a str, by: &'a str, offset: u32) {
        if self.has_failed || self.environment.has_preloaded(library) {
            return;
        }
        let own = self.package.library(library);
        if !own.is_some_and(|file| self.loaded.files.contains(file)) {
            self.note(Fault::Loads(library), by, offset);
        }
        self.loaded.has_library = true;
        if let Some(file) = own {
            self.loaded.add_file(self.package, file);
        }
    }

    fn define(&mut self, tree: Tree<'a>) {
        let definition = self.autoloads().definition(tree);
        let (symbol, Context { file, cookie, .. }) = (definition.symbol, self.context);
        if definition.kind.has_value() {
            self.default = definition.initial;
            self.body(tree);
            self.environment.variables.entry(symbol).or_insert(definition.initial);
            return;
        } else if definition.kind == Kind::Class {
            self.environment.types.insert(symbol);
        } else if matches!(definition.origin, Origin::Method) {
            return self.define_method(tree);
        } else if let Some(target) =
            tree.children().next().filter(|_| definition.kind == Kind::Alias)
        {
            self.install(target, Role::Alias);
        }
        let loads = self.autoloads().library_of(definition);
        let is_macro = definition.kind == Kind::Macro;
        let is_followed = definition.definer().is_some() && !is_macro;
        let copied = is_followed.then_some(Copied { file, cookie, definition, body: tree });
        let functions = &mut self.environment.functions;
        if definition.kind.is_callable() && (loads.is_none() || !functions.contains_key(&symbol)) {
            functions.insert(symbol, Callable { is_macro, loads, copied });
            self.copied.extend(copied.filter(|_| !self.context.is_guarded));
        }
    }

    fn define_method(&mut self, method: Tree<'a>) {
        for specializer in method.children().filter(|child| child.op == Op::Specializer) {
            let name = self.name(specializer);
            if !name.is_empty() && !self.environment.has_type(name) && self.is_void([].into_iter())
            {
                self.note(Fault::UnknownType, name, specializer.offset);
            }
        }
        self.environment.define_if_void(self.name(method));
    }
}
