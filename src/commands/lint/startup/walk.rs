//! Follows the parts of a form that are evaluated at once, without evaluating anything.

use super::world::{Callable, World};
use crate::lisp::Value;

pub enum Event<'a> {
    VoidFunction(&'a str),
    VoidVariable(&'a str),
    UnknownType(&'a str),
    Loads { library: String, by: &'a str },
}

pub struct Walker<'a, 'w> {
    world: &'w mut World<'a>,
    locals: Vec<&'a str>,
    events: Vec<Event<'a>>,
    has_failed: bool,
}

/// A test with one of these picks code for some systems or versions, which may have more defined.
fn probes_environment(name: &str) -> bool {
    [
        "version",
        "system-type",
        "window-system",
        "display-",
        "boundp",
        "featurep",
        "require",
        "locate-library",
    ]
    .iter()
    .any(|probe| name.contains(probe))
}

impl<'a> Walker<'a, '_> {
    /// What evaluating `form` would do, up to its first error.
    pub fn run(world: &mut World<'a>, form: Value<'a>) -> Vec<Event<'a>> {
        let mut walker =
            Walker { world, locals: Vec::new(), events: Vec::new(), has_failed: false };
        walker.form(form);
        walker.events
    }

    fn fail(&mut self, event: Event<'a>) {
        if !self.world.is_open && !std::mem::replace(&mut self.has_failed, true) {
            self.events.push(event);
        }
    }

    fn load(&mut self, library: &str, by: &'a str, may_define: bool) {
        if !self.has_failed && !self.world.has_loaded(library) {
            self.events.push(Event::Loads { library: library.to_owned(), by });
            self.world.is_open |= may_define;
        }
    }

    fn body(&mut self, forms: Value<'a>) {
        forms.iter().for_each(|form| self.form(form));
    }

    fn variable(&mut self, name: Value<'a>) {
        if let Some(name) = name.symbol().filter(|_| !name.is_keyword())
            && !self.world.has_variable(name)
            && !self.locals.contains(&name)
        {
            self.fail(Event::VoidVariable(name));
        }
    }

    /// Walks `test`, and says whether the branches for true and for false can be reached.
    fn branches(&mut self, test: Value<'a>) -> (bool, bool) {
        self.form(test);
        match self.world.truth(test) {
            Some(truth) => (truth, !truth),
            None if test.symbols().any(probes_environment) => (false, false),
            None => (true, true),
        }
    }

    fn form(&mut self, form: Value<'a>) {
        let Some(head) = form.head() else {
            self.run_function(form.car());
            self.body(form.cdr());
            return self.variable(form);
        };
        let Some(callable) = self.world.function(head) else {
            return self.fail(Event::VoidFunction(head));
        };
        if callable.is_macro {
            self.special(head, form)
        } else {
            self.call(head, form)
        }
        if let Some(library) = &callable.loads {
            // The libraries behind Emacs's own macros define nothing that a package would use here.
            self.load(library, head, !callable.is_macro || head.contains("def"));
        }
        self.world.define(form);
    }

    fn call(&mut self, head: &'a str, form: Value<'a>) {
        self.body(form.cdr());
        let first = form.nth(1);
        match (head, first.quoted_symbol()) {
            ("add-to-list" | "add-to-ordered-list" | "symbol-value" | "default-value", Some(_)) => {
                self.variable(first.nth(1))
            }
            ("funcall" | "apply" | "mapc" | "mapcar" | "mapcan" | "seq-do" | "seq-map", _) => {
                self.run_function(first)
            }
            (
                "set"
                | "set-default"
                | "add-hook"
                | "make-variable-buffer-local"
                | "define-abbrev-table"
                | "custom-declare-variable",
                Some(name),
            ) => self.world.set(name, None),
            ("define-prefix-command", Some(_)) => form
                .cdr()
                .iter()
                .take(2)
                .filter_map(Value::quoted_symbol)
                .for_each(|name| self.define_anything(name)),
            ("require", Some(library)) => self.load(library, head, true),
            ("load" | "load-library" | "load-file", _) => match first.str() {
                Some(library)
                    if !library.contains("loaddefs") && !library.contains("autoloads") =>
                {
                    self.load(library, head, true)
                }
                _ => self.world.is_open = true,
            },
            _ => {}
        }
    }

    fn function(&mut self, name: &'a str) {
        if self.world.function(name).is_none() {
            self.fail(Event::VoidFunction(name));
        }
    }

    /// Follows a call of the function that the form `function` gives.
    fn run_function(&mut self, function: Value<'a>) {
        if let Some(name) = function.quoted_symbol() {
            self.function(name);
        } else if let Some(lambda) = function.lambda() {
            self.bind(lambda.nth(1).iter(), lambda.nthcdr(2));
        }
    }

    fn bind_while_true(&mut self, bindings: Value<'a>, then: Vec<Value<'a>>) {
        let outer = self.locals.len();
        let bindings =
            if bindings.car().is_list() { bindings.iter().collect() } else { vec![bindings] };
        let may_pass = bindings.into_iter().all(|binding| {
            let has_variable = binding.cdr().is_cons();
            let value = if has_variable {
                binding.nth(1)
            } else {
                binding.car().non_nil().unwrap_or(binding)
            };
            let may_pass = self.branches(value).0;
            self.locals.extend(binding.head().filter(|_| has_variable));
            may_pass
        });
        then.into_iter().filter(|_| may_pass).for_each(|form| self.form(form));
        self.locals.truncate(outer);
    }

    fn define_anything(&mut self, name: &str) {
        self.world.set(name, None);
        self.world.define_function(name, Callable { is_macro: false, loads: None });
    }

    /// A macro that is not listed here is not looked into, since its arguments may not be code.
    fn special(&mut self, head: &'a str, form: Value<'a>) {
        match head {
            "progn" | "prog1" | "prog2" | "eval-and-compile" | "eval-when-compile"
            | "with-no-warnings" | "save-excursion" | "save-match-data" | "unwind-protect"
            | "with-temp-buffer" | "catch" | "push" | "defvar-keymap" => {
                self.body(if head == "defvar-keymap" { form.nthcdr(2) } else { form.cdr() });
            }
            "with-eval-after-load" => match form.nth(1).quoted_symbol().or(form.nth(1).str()) {
                Some(library) if self.world.has_loaded(library) => self.body(form.nthcdr(2)),
                _ => self.form(form.nth(1)),
            },
            "condition-case" => {
                let mut conditions =
                    form.nthcdr(3).iter().flat_map(|handler| handler.car().symbols());
                if !conditions
                    .any(|name| matches!(name, "error" | "t") || name.starts_with("void-"))
                {
                    self.form(form.nth(2));
                }
            }
            "if-let" | "if-let*" | "when-let" | "when-let*" | "and-let*" => {
                let then = if head.starts_with("if") {
                    [form.nth(2)].into()
                } else {
                    form.nthcdr(2).iter().collect()
                };
                self.bind_while_true(form.nth(1), then);
            }
            "easy-menu-define" => {
                self.form(form.nth(2));
                form.nth(1).symbol().into_iter().for_each(|name| self.define_anything(name));
            }
            "`" => self.template(form.nth(1)),
            "if" => {
                let (then, otherwise) = self.branches(form.nth(1));
                self.form(if then { form.nth(2) } else { Value::Nil });
                self.body(if otherwise { form.nthcdr(3) } else { Value::Nil });
            }
            "when" | "while" if self.branches(form.nth(1)).0 => self.body(form.nthcdr(2)),
            "unless" if self.branches(form.nth(1)).1 => self.body(form.nthcdr(2)),
            "and" => drop(form.cdr().iter().all(|part| self.branches(part).0)),
            "or" => drop(form.cdr().iter().all(|part| self.branches(part).1)),
            "cond" => drop(form.cdr().iter().all(|clause| {
                let (then, otherwise) = self.branches(clause.car());
                self.body(if then { clause.cdr() } else { Value::Nil });
                otherwise
            })),
            "let" | "let*" => self.bind(form.nth(1).iter(), form.nthcdr(2)),
            "dolist" | "dotimes" => self.bind([form.nth(1)].into_iter(), form.nthcdr(2)),
            "setq" | "setq-default" | "setq-local" | "setf" | "setopt" => {
                for (place, value) in form.cdr().pairs() {
                    self.form(value);
                    match place.symbol() {
                        Some(name) => self.world.set(name, None),
                        None => self.form(place),
                    }
                }
            }
            "defvar" | "defconst" | "defvar-local" => self.form(form.nth(2)),
            "defcustom" | "defface" => {
                let keywords = form.nthcdr(4);
                let initializer = keywords.plist_get(":initialize");
                let name = initializer.quoted_symbol();
                self.body(if name == Some("custom-initialize-delay") {
                    keywords
                } else {
                    form.nthcdr(2)
                });
                self.run_function(initializer);
                if name == Some("custom-initialize-set") {
                    self.world.define(form);
                    let setter = keywords.plist_get(":set");
                    let is_mode = setter.quoted_symbol() == Some("custom-set-minor-mode");
                    self.run_function(setter);
                    form.nth(1)
                        .symbol()
                        .filter(|_| is_mode)
                        .into_iter()
                        .for_each(|mode| self.function(mode));
                }
            }
            "cl-defmethod" => self.method(form),
            "defun" | "defmacro" | "defsubst" => {}
            _ if head.contains("def") => {
                form.nth(1).symbol().into_iter().for_each(|name| self.define_anything(name))
            }
            _ => {}
        }
    }

    fn bind(&mut self, bindings: impl Iterator<Item = Value<'a>>, body: Value<'a>) {
        let outer = self.locals.len();
        for binding in bindings {
            self.form(binding.nth(1));
            self.locals.extend(binding.symbol().or(binding.head()));
        }
        self.body(body);
        self.locals.truncate(outer);
    }

    fn template(&mut self, template: Value<'a>) {
        for tail in template.tails() {
            match tail.head() {
                Some("," | ",@") => return self.form(tail.nth(1)),
                Some("`") => return,
                _ => self.template(tail.car()),
            }
        }
    }

    fn method(&mut self, form: Value<'a>) {
        let arguments = form.nthcdr(2).iter().find(|part| part.is_list()).unwrap_or_default();
        let required = arguments
            .iter()
            .take_while(|argument| !argument.symbol().is_some_and(|name| name.starts_with('&')));
        let types = required.filter_map(|argument| {
            argument.nth(1).operand_of("subclass").unwrap_or(argument.nth(1)).symbol()
        });
        if let Some(unknown) =
            types.filter(|&name| name != "t").find(|name| !self.world.has_type(name))
        {
            self.fail(Event::UnknownType(unknown));
        }
        form.nth(1).symbol().into_iter().for_each(|name| {
            self.world.define_function(name, Callable { is_macro: false, loads: None })
        });
    }
}
