//! Which arguments of Emacs's macros and special forms are evaluated, and when.

use super::event::{Fault, Moment};
use super::walk::{Code, Initializing, Outcome, Scene, Walker};
use super::world::{Callable, Copied};
use crate::emacs::definers::{self, Expansion};
use crate::lint::package::LOADERS;
use crate::lisp::Value;

/// These evaluate all their arguments, in order.
const SEQUENCES: [&str; 18] = [
    "catch",
    "eval-and-compile",
    "eval-when-compile",
    "interactive",
    "pop",
    "prog1",
    "prog2",
    "progn",
    "save-current-buffer",
    "save-excursion",
    "save-match-data",
    "save-restriction",
    "save-window-excursion",
    "unwind-protect",
    "with-current-buffer",
    "with-no-warnings",
    "with-silent-modifications",
    "with-temp-buffer",
];

impl<'a> Walker<'a, '_> {
    /// A macro that is not listed here is not looked into, since its arguments may not be code.
    pub fn macro_call(&mut self, head: &'a str, form: Value<'a>) {
        match head {
            _ if SEQUENCES.contains(&head) => self.body(form.cdr()),
            "quote" | "function" | "lambda" | "declare" | "declare-function"
            | "bound-and-true-p" => {}
            "`" => self.template(form.nth(1)),
            "with-suppressed-warnings" | "defvar-keymap" => self.body(form.nthcdr(2)),
            "with-eval-after-load" => {
                self.form(form.nth(1));
                self.after_load(form.nth(1), form.nthcdr(2));
            }
            "condition-case" => self.condition_case(form),
            "if" | "static-if" => {
                let outcome = self.test(form.nth(1));
                self.branch(outcome, true, |walker| walker.form(form.nth(2)));
                self.branch(outcome, false, |walker| walker.body(form.nthcdr(3)));
            }
            "when" | "while" | "static-when" | "unless" | "static-unless" => {
                let outcome = self.test(form.nth(1));
                let wanted = !matches!(head, "unless" | "static-unless");
                self.branch(outcome, wanted, |walker| walker.body(form.nthcdr(2)));
            }
            "and" | "or" => {
                self.in_turn(form.cdr(), head == "and", |walker, part| walker.test(part))
            }
            "cond" => self.in_turn(form.cdr(), false, |walker, clause| {
                let outcome = walker.test(clause.car());
                walker.branch(outcome, true, |walker| walker.body(clause.cdr()));
                outcome
            }),
            "if-let" | "if-let*" => {
                let outcome =
                    self.bind_while_true(form.nth(1), self.package.heap.list([form.nth(2)]));
                // The variables are bound in the other branch too.
                let outer = self.locals.len();
                self.locals.extend(self.bindings(form.nth(1)).iter().filter_map(Value::head));
                self.branch(outcome, false, |walker| walker.body(form.nthcdr(3)));
                self.locals.truncate(outer);
            }
            "when-let" | "when-let*" | "and-let*" => {
                self.bind_while_true(form.nth(1), form.nthcdr(2));
            }
            "let" | "dlet" | "pcase-let" => self.bind_at_once(form.nth(1), form.nthcdr(2)),
            "let*" | "pcase-let*" => self.bind_in_turn(form.nth(1), form.nthcdr(2)),
            "dolist" | "dotimes" | "pcase-dolist" => {
                self.bind_at_once(self.package.heap.list([form.nth(1)]), form.nthcdr(2))
            }
            "pcase" => self.pcase(form),
            "push" | "add-function" => {
                self.body(if head == "push" { form.cdr() } else { form.nthcdr(3) });
                self.installs(head, form);
            }
            "setq" | "setq-default" | "setq-local" | "setf" | "setopt" => self.assign(head, form),
            "defvar" | "defconst" | "defvar-local" => self.form(form.nth(2)),
            "defface" => self.body(form.nthcdr(2)),
            "defcustom" => self.option(form),
            "easy-menu-define" => {
                self.form(form.nth(2));
                self.define_unknown(form);
            }
            "define-obsolete-function-alias" => {
                self.body(form.cdr());
                self.installs(head, form);
            }
            "define-advice" => self.advice(form.nth(1), form.nth(2).nth(1), form.nthcdr(3)),
            "defadvice" => {
                let parameters = form.nth(2).iter().find(|part| part.is_cons()).unwrap_or_default();
                // The body sees the advised function's parameters, which may have any names.
                let body = self.package.heap.cons(parameters, form.nthcdr(3));
                self.install_old_advice(form.nth(1), body);
            }
            "cl-defmethod" => self.method(form),
            _ => match definers::find(head) {
                Some(definer) => self.copied_mode(definer.expansion, form),
                None => self.define_unknown(form),
            },
        }
    }

    fn define_unknown(&mut self, form: Value<'a>) {
        if let Some(name) = form.nth(1).symbol() {
            self.may_define(name);
        }
        // What it hides may load anything.
        let is_loader = |name| LOADERS.contains(&name);
        self.scene.may_have_loaded_all |= form.symbols().any(is_loader);
    }

    /// Goes on to each of `parts` for as long as those before it may have been `wanted`.
    fn in_turn(
        &mut self,
        parts: Value<'a>,
        wanted: bool,
        mut step: impl FnMut(&mut Self, Value<'a>) -> Outcome,
    ) {
        let was_conditional = self.scene.is_conditional;
        for part in parts.iter() {
            match step(self, part) {
                Outcome::Known(truth) if truth == wanted => {}
                Outcome::Unknown => self.scene.is_conditional = true,
                _ => break,
            }
        }
        self.scene.is_conditional = was_conditional;
    }

    fn condition_case(&mut self, form: Value<'a>) {
        let mut conditions = form.nthcdr(3).iter().flat_map(|handler| handler.car().symbols());
        if conditions.any(|name| matches!(name, "error" | "t" | "void-function" | "void-variable"))
        {
            self.define_unknown(self.package.heap.list([form.nth(2)]));
        } else {
            self.form(form.nth(2));
        }
    }

    fn bind_at_once(&mut self, bindings: Value<'a>, body: Value<'a>) {
        let outer = self.locals.len();
        for binding in bindings.iter() {
            self.form(binding.nth(1));
        }
        self.locals.extend(bindings.iter().flat_map(bound_names));
        self.body(body);
        self.locals.truncate(outer);
    }

    fn bind_in_turn(&mut self, bindings: Value<'a>, body: Value<'a>) {
        let outer = self.locals.len();
        for binding in bindings.iter() {
            self.form(binding.nth(1));
            self.locals.extend(bound_names(binding));
        }
        self.body(body);
        self.locals.truncate(outer);
    }

    /// The bindings of an `if-let`, which may have a single one in their place.
    fn bindings(&self, written: Value<'a>) -> Value<'a> {
        if written.car().is_list() { written } else { self.package.heap.list([written]) }
    }

    /// Says what is known of whether all the values are non-nil.
    fn bind_while_true(&mut self, bindings: Value<'a>, then: Value<'a>) -> Outcome {
        let (outer, mut all) = (self.locals.len(), Outcome::Known(true));
        self.in_turn(self.bindings(bindings), true, |walker, binding| {
            let has_variable = binding.cdr().is_cons();
            let value = if has_variable {
                binding.nth(1)
            } else {
                binding.car().non_nil().unwrap_or(binding)
            };
            let outcome = walker.test(value);
            walker.locals.extend(binding.head().filter(|_| has_variable));
            if outcome != Outcome::Known(true) {
                all = outcome;
            }
            outcome
        });
        self.branch(all, true, |walker| walker.body(then));
        self.locals.truncate(outer);
        all
    }

    fn pcase(&mut self, form: Value<'a>) {
        let outcome = if self.test(form.nth(1)) == Outcome::Probed {
            Outcome::Probed
        } else {
            Outcome::Unknown
        };
        for clause in form.nthcdr(2).iter() {
            self.branch(outcome, true, |walker| walker.lambda(clause));
        }
    }

    fn assign(&mut self, head: &'a str, form: Value<'a>) {
        for (place, value) in form.cdr().pairs() {
            self.form(value);
            match place.symbol() {
                Some(name) if self.is_local(name) => {}
                Some(name) => self.world.set(name, None),
                None => self.form(place),
            }
            self.installs(head, self.package.heap.call(head, [place, value]));
        }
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

    /// `library` is a form, and `body` a list of them.
    pub fn after_load(&mut self, library: Value<'a>, body: Value<'a>) {
        let Some(library) = library.quoted_symbol().or(library.str()) else { return };
        if self.world.has_loaded(library) {
            return self.body(body);
        } else if self.package.may_have_had(library) {
            return;
        }
        let mut scene =
            Scene { moment: Moment::AfterLoad(library), is_open: true, ..self.scene.clone() };
        if let Some(file) = self.package.library(library) {
            self.load_with_main(file, &mut scene);
        }
        self.defer(Code::Lambda(self.package.heap.cons(Value::Nil, body)), scene);
    }

    fn option(&mut self, form: Value<'a>) {
        let Some(option) = form.nth(1).symbol() else { return };
        let keywords = form.nthcdr(4);
        self.body(form.nthcdr(2));
        let initializing =
            Initializing { option, default: form.nth(2), setter: keywords.plist_get(":set") };
        let outer = self.scene.initializing.replace(initializing);
        match keywords.plist_get(":initialize").non_nil() {
            Some(initializer) => self.call_function(initializer),
            None => self.call_built_in("custom-initialize-reset"),
        }
        self.scene.initializing = outer;
    }

    /// A mode whose whole definition is in the autoloads file.
    fn copied_mode(&mut self, expansion: Expansion, form: Value<'a>) {
        let Some(name) = form.nth(1).symbol() else { return };
        let mut body = match expansion {
            Expansion::MinorMode => form.nthcdr(3),
            Expansion::DerivedMode => form.nthcdr(4),
            Expansion::Function | Expansion::ClFunction | Expansion::Copy => return,
            // They define more names than the one that they are given.
            _ => return self.scene.is_open = true,
        };
        while body.car().is_keyword() || body.car().is_string() {
            body = body.nthcdr(if body.car().is_keyword() { 2 } else { 1 });
        }
        let heap = self.package.heap;
        for suffix in ["", "-hook", "-map", "-syntax-table", "-abbrev-table"] {
            self.world.set(heap.0.alloc_str(&[name, suffix].concat()), None);
        }
        let code = heap.cons(heap.list([Value::Symbol("arg")]), body);
        let copied = Copied { name, code, is_command: true, statement: self.scene.statement };
        self.world.define_function(name, Callable { copied: Some(copied), ..Callable::default() });
    }

    fn method(&mut self, form: Value<'a>) {
        let arguments = form.nthcdr(2).iter().find(|part| part.is_list()).unwrap_or_default();
        let required = arguments
            .iter()
            .take_while(|argument| !argument.symbol().is_some_and(|name| name.starts_with('&')));
        let mut types = required.filter_map(|argument| {
            argument.nth(1).operand_of("subclass").unwrap_or(argument.nth(1)).symbol()
        });
        if !self.scene.is_open
            && !self.scene.may_have_loaded_all
            && let Some(unknown) = types.find(|&name| name != "t" && !self.world.has_type(name))
        {
            self.note(Fault::UnknownType, unknown);
        }
        if let Some(name) = form.nth(1).symbol() {
            self.world.define_function_if_void(name);
        }
    }
}

/// A binding's pattern binds every name in it.
fn bound_names(binding: Value<'_>) -> impl Iterator<Item = &str> {
    if binding.is_cons() { binding.car().symbols() } else { binding.symbols() }
}
