//! What calls of functions do: load libraries, set variables, and call other functions.

use super::event::Fault;
use super::walk::Walker;
use super::world::{Callable, constant_truth};
use crate::lint::package::LOADERS;
use crate::lisp::Value;

/// These call their first argument at once.
const CALLERS: [&str; 13] = [
    "apply",
    "call-interactively",
    "funcall",
    "funcall-interactively",
    "mapatoms",
    "mapc",
    "mapcan",
    "mapcar",
    "mapconcat",
    "maphash",
    "seq-do",
    "seq-filter",
    "seq-map",
];

/// These give the variable that their first argument names a value, if it has none.
const SETTERS: [&str; 7] = [
    "add-hook",
    "custom-declare-variable",
    "define-abbrev-table",
    "make-variable-buffer-local",
    "set",
    "set-default",
    "set-default-toplevel-value",
];

impl<'a> Walker<'a, '_> {
    pub fn function_call(&mut self, head: &'a str, form: Value<'a>) {
        self.body(form.cdr());
        let first = form.nth(1);
        match (head, first.quoted_symbol()) {
            ("add-to-list" | "add-to-ordered-list" | "symbol-value" | "default-value", Some(_)) => {
                self.variable(first.nth(1));
            }
            ("define-prefix-command", _) => {
                let names = form.cdr().iter().take(2).filter_map(Value::quoted_symbol);
                names.for_each(|name| self.world.define_anything(name));
            }
            ("eval-after-load", _) => {
                return self.after_load(first, self.code_in(form.nth(2)));
            }
            // A name that is computed may be any that the form has.
            ("autoload" | "defalias" | "fset", None) => {
                self.world.define_all_in(self.scene.statement)
            }
            (_, Some(name)) if SETTERS.contains(&head) => self.world.set(name, None),
            (_, None) if SETTERS.contains(&head) => self.give_first_value(),
            _ if CALLERS.contains(&head) => return self.call_function(first),
            _ if LOADERS.contains(&head) => return self.load_named(head, first),
            _ => {}
        }
        self.call_by_name(head, Fault::VoidFunction);
        self.installs(head, form);
    }

    /// A call of something that a loaded library may define, as a function or as a macro.
    pub fn unknown_call(&mut self, head: &'a str, form: Value<'a>) {
        if let Some(name) = form.nth(1).symbol().filter(|_| !form.nth(1).is_keyword()) {
            self.may_define(name);
        }
        // The package's own functions may load any of its files.
        let own = self.package.loaded_by_calling(head);
        for file in own {
            self.scene.load(file);
        }
        if self.scene.is_open {
            self.installs(head, form);
        }
    }

    /// For the first argument of a macro that is not understood.
    pub fn may_define(&mut self, name: &'a str) {
        if !self.is_local(name) {
            self.world.define_anything(name);
        }
    }

    /// The forms that the second argument of `eval-after-load` gives.
    fn code_in(&self, argument: Value<'a>) -> Value<'a> {
        if let Some(lambda) = argument.lambda() {
            return lambda.nthcdr(2);
        }
        let heap = self.package.heap;
        let Some(template) = argument.operand_of("`") else {
            return heap.list(argument.operand_of("quote"));
        };
        // `(funcall ',(lambda () ...))` is how code got compiled before `with-eval-after-load`.
        let function =
            template.operand_of("funcall").map(|function| function.unquoted().unwrap_or(function));
        match function.and_then(|function| function.operand_of(",")?.lambda()) {
            Some(lambda) => lambda.nthcdr(2),
            None => heap.list([template]),
        }
    }

    fn load_named(&mut self, loader: &'a str, argument: Value<'a>) {
        match argument.quoted_symbol().or(argument.str()) {
            Some(library) if !is_autoloads_file(library) => self.load(library, loader),
            _ => self.scene.may_have_loaded_all = true,
        }
    }

    /// Emacs's own ways to initialize an option.
    pub fn call_built_in(&mut self, name: &'a str) {
        match name {
            "custom-initialize-default" | "custom-initialize-changed" => self.give_first_value(),
            "custom-initialize-set" | "custom-initialize-reset" | "custom-initialize-delay" => {
                self.give_first_value();
                self.run_setter();
            }
            "custom-set-minor-mode" => {
                if let Some(initializing) = self.scene.initializing {
                    self.call_by_name(initializing.option, Fault::VoidFunction);
                }
            }
            _ if LOADERS.contains(&name) => self.scene.may_have_loaded_all = true,
            _ => {}
        }
    }

    fn give_first_value(&mut self) {
        if let Some(initializing) = self.scene.initializing {
            self.world.set(initializing.option, constant_truth(initializing.default));
        }
    }

    fn run_setter(&mut self) {
        let Some(initializing) = &mut self.scene.initializing else { return };
        // A setter that calls an initializer would otherwise never end.
        let setter = std::mem::take(&mut initializing.setter);
        self.call_function(setter);
    }

    pub fn count_arguments(&mut self, head: &'a str, callable: Callable<'a>, form: Value<'a>) {
        let arity = match callable.copied {
            Some(copied) => arity_of(copied.code.car()),
            None => self.world.built_in_arity(head),
        };
        let Some(arity) = arity else { return };
        let given = form.cdr().iter().count();
        if given < arity.least || arity.most.is_some_and(|most| given > most) {
            self.note(Fault::ArgumentCount { given, arity }, head);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Arity {
    pub least: usize,
    pub most: Option<usize>,
}

fn arity_of(parameters: Value) -> Option<Arity> {
    let names: Vec<_> = parameters.iter().map(Value::symbol).collect::<Option<_>>()?;
    let is_marker = |name: &str| name.starts_with('&');
    let least = names.iter().take_while(|name| !is_marker(name)).count();
    let is_unlimited = names.iter().any(|&name| is_marker(name) && name != "&optional");
    let most = names.iter().filter(|name| !is_marker(name)).count();
    Some(Arity { least, most: (!is_unlimited).then_some(most) })
}

/// Whether `library` has a name that Emacs's generators give to their output.
pub fn is_autoloads_file(library: &str) -> bool {
    let name = library.trim_suffix(".el");
    name.ends_with("loaddefs") || name.ends_with("-autoloads")
}
