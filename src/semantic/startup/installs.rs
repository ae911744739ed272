//! The code that an autoloads file leaves for later: on hooks and keys, in lists, after a library.

use super::environment::Loaded;
use super::session::Session;
use super::{Context, Phase};
use crate::emacs::forms::{self, Role};
use crate::semantic::Symbol;
use crate::semantic::code::{Op, Tree};

pub struct Deferred<'a> {
    /// The name of a function, a lambda, or the forms that wait for a library.
    pub code: Tree<'a>,
    pub role: Role,
    pub context: Context<'a>,
    pub loaded: Loaded,
}

impl<'a> Session<'a, '_> {
    pub fn after_load(&mut self, code: Tree<'a>) {
        let library = self.name(code);
        if self.environment.has_preloaded(library) {
            self.body(code);
        } else if !library.is_empty() && !self.package.is_former_library(library) {
            let mut loaded = Loaded { has_library: true, ..self.loaded.clone() };
            if let Some(file) = self.package.library(library) {
                loaded.add_with_main(self.package, file);
            }
            let context = Context { phase: Phase::AfterLoad(library), ..self.context };
            self.deferred.push_back(Deferred { code, role: Role::Hook, context, loaded });
        }
    }

    /// Defers each function inside `tree`.
    pub fn install(&mut self, tree: Tree<'a>, role: Role) {
        if self.has_failed {
            return;
        }
        let package = self.package;
        let holder = match role {
            Role::Argument | Role::Alias | Role::ModeEntry => "",
            // A keymap or a list that is being built may be the package's own.
            Role::Key | Role::ListEntry | Role::Setting if tree.symbol == Symbol::LOCAL => return,
            _ => self.name(tree),
        };
        let (context, mut loaded) = self.when_run(holder);
        let mut functions: Vec<_> = tree.walk(|inner| inner.op != Op::Lambda).collect();
        if matches!(role, Role::ListEntry | Role::Setting | Role::Argument) {
            // What goes with a mode is used in that mode's buffers.
            for mode in functions.iter().filter_map(|function| package.mode(function.symbol)) {
                loaded.add_with_main(package, mode.file);
            }
            // The mode of an entry has a node of its own, which leaves the function that tests a file.
            let is_mode_list = forms::is_in(forms::MODE_LISTS, holder);
            functions.retain(|function| match function.op {
                Op::Quoted { is_first } => {
                    is_first == is_mode_list && package.is_only_function(function.symbol)
                }
                Op::Function => !is_mode_list && package.is_only_function(function.symbol),
                op => op == Op::Lambda,
            });
        } else {
            functions.retain(|function| matches!(function.op, Op::Function | Op::Lambda));
        }
        for code in functions {
            // The lambda of a piece of advice has the name of the advised function.
            let advised =
                Some(self.name(code)).filter(|name| code.op == Op::Lambda && !name.is_empty());
            let context = Context { inside: advised.or(context.inside), ..context };
            self.deferred.push_back(Deferred { code, role, context, loaded: loaded.clone() });
        }
    }

    /// The circumstances in which a function runs that is on the hook, keymap or function `holder`.
    fn when_run(&self, holder: &'a str) -> (Context<'a>, Loaded) {
        let (package, mut context, mut loaded) = (self.package, self.context, self.loaded.clone());
        let is_always_run = forms::is_in(forms::EVERY_SESSION_HOOKS, holder);
        if matches!(context.phase, Phase::Startup | Phase::EverySession(_)) {
            context.phase = if is_always_run { Phase::EverySession(holder) } else { Phase::Later };
        }
        // Whatever runs it has loaded the library that it belongs to.
        loaded.has_library |= !holder.is_empty()
            && !is_always_run
            && !forms::is_in(forms::PRELOADED_HOLDERS, holder)
            && !self.environment.dialect.startup.arities.has(holder);
        let owner = Symbol::of(holder.trim_suffix("-hook").trim_suffix("-map"));
        for site in package.variables(Symbol::of(holder)).chain(package.possible_functions(owner)) {
            loaded.add_with_main(package, site.file);
        }
        (context, loaded)
    }
}
