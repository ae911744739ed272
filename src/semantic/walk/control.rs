//! The forms that bind local names, and those that branch.

use super::{Walker, constant_truth, meaning_of};
use crate::emacs::dialect::Major;
use crate::emacs::forms::{Guard, Role, Shape};
use crate::lisp::Value;
use crate::semantic::Symbol;
use crate::semantic::code::Op;

impl Walker<'_> {
    /// Runs `inside`, and then forgets the local names that it bound.
    pub(super) fn scoped(&mut self, inside: impl FnOnce(&mut Self)) {
        let (variables, functions) = (self.variables.stack.len(), self.functions.stack.len());
        inside(self);
        self.variables.truncate(variables);
        self.functions.truncate(functions);
    }

    /// Binds every name in `pattern`.
    pub(super) fn bind(&mut self, pattern: Value) {
        if let Some(name) = pattern.symbol() {
            let symbol = Symbol::of(name);
            if self.dynamic.contains(&symbol) {
                self.reference(Op::Set { to_nil: false }, name);
            }
            self.variables.push(symbol);
        } else if pattern.is_cons() {
            for part in pattern.iter().chain([pattern.last_cdr()]) {
                self.nested(|this| this.bind(part));
            }
        }
    }

    /// `code` is a list of parameters, and then a body.
    pub(super) fn lambda(&mut self, code: Value) {
        self.destructure(code.car(), Value::Nil, code.cdr());
    }

    pub(super) fn destructure(&mut self, pattern: Value, value: Value, body: Value) {
        self.form(value);
        self.scoped(|this| {
            this.bind(pattern);
            this.body(body);
        });
    }

    pub(super) fn bind_at_once(&mut self, bindings: Value, body: Value) {
        bindings.iter().for_each(|binding| self.form(binding.nth(1)));
        self.scoped(|this| {
            bindings.iter().for_each(|binding| this.bind(pattern_of(binding)));
            this.body(body);
        });
    }

    pub(super) fn bind_in_order(&mut self, bindings: Value, body: Value) {
        self.scoped(|this| {
            for binding in bindings.iter() {
                this.form(binding.nth(1));
                this.bind(pattern_of(binding));
            }
            this.body(body);
        });
    }

    pub(super) fn bind_functions(&mut self, bindings: Value, body: Value) {
        self.scoped(|this| {
            for name in bindings.iter().filter_map(Value::head) {
                this.functions.push(Symbol::of(name));
            }
            for binding in bindings.iter() {
                this.optional(Op::Lambda, Symbol::NONE, |this| this.lambda(binding.cdr()));
            }
            this.body(body);
        });
    }

    /// Any symbol among the clauses may be a keyword or a variable, so only the lists are code.
    pub(super) fn cl_loop(&mut self, clauses: Value) {
        self.scoped(|this| {
            this.conditional(None, |this| {
                let mut keyword = "";
                for part in clauses.iter() {
                    match keyword {
                        "for" | "as" | "with" | "and" | "into" | "using" => this.bind(part),
                        "if" | "when" | "while" => this.test(part, false),
                        "unless" | "until" => this.test(part, true),
                        "finally" if part.car().is("return") => this.body(part.cdr()),
                        _ if part.is_cons() => this.form(part),
                        _ => {}
                    }
                    keyword = part.symbol().unwrap_or_default();
                }
            })
        });
    }

    pub(super) fn assign(&mut self, place: Value, value: Value) {
        match place.symbol() {
            Some(name) if self.variables.set.contains(&Symbol::of(name)) => self.form(value),
            Some(name) => {
                self.store(Role::Setting, Some(name), value);
                if self.is_in_autoloads_file || !meaning_of(Symbol::of(name)).is_bound_variable {
                    self.reference(Op::Set { to_nil: value.is_nil() }, name);
                }
            }
            None => {
                self.form(value);
                self.form(place);
            }
        }
    }

    /// Walks code whose errors do no harm, such as the body of `ignore-errors`.
    pub(super) fn caught(&mut self, inside: impl FnOnce(&mut Self)) {
        self.optional(Op::Caught, Symbol::NONE, inside);
    }

    pub(super) fn condition_case(&mut self, form: Value) {
        let handlers = form.nthcdr(3);
        let mut conditions = handlers.iter().flat_map(|handler| handler.car().symbols());
        if conditions.any(|name| matches!(name, "error" | "t" | "void-function" | "void-variable"))
        {
            self.caught(|this| this.form(form.nth(2)));
        } else {
            self.form(form.nth(2));
        }
        // A handler runs only after something has gone wrong.
        for handler in handlers.iter() {
            self.caught(|this| this.destructure(form.nth(1), Value::Nil, handler.cdr()));
        }
    }

    pub(super) fn conditional(&mut self, value: Option<bool>, inside: impl FnOnce(&mut Self)) {
        self.optional(Op::Conditional { value }, Symbol::NONE, inside);
    }

    /// Walks a condition. If its truth is `leaves_if`, the rest of the conditional is skipped.
    pub(super) fn test(&mut self, mut test: Value, mut leaves_if: bool) {
        while let Some(negated) = test.operand_of("not").or(test.operand_of("null")) {
            (test, leaves_if) = (negated, !leaves_if);
        }
        self.block(Op::Test { leaves_if }, Symbol::NONE, |this| {
            this.form(test);
            let shape = test.head().and_then(|head| meaning_of(Symbol::of(head)).shape);
            let has_own_truth = matches!(shape, Some(Shape::And | Shape::Or | Shape::Guard(_)));
            let (chosen, oldest) = (truth(test, this.dialect.major), truth(test, this.oldest));
            if this.is_in_autoloads_file && (chosen.is_some() || test.is_cons() && !has_own_truth) {
                this.push(Op::Truth { chosen, oldest }, Symbol::NONE);
            }
        });
    }

    fn then(&mut self, inside: impl FnOnce(&mut Self)) {
        self.block(Op::Then, Symbol::NONE, inside);
    }

    /// Walks an `if`, a `when` or an `unless`.
    pub(super) fn branch(&mut self, shape: Shape, test: Value, mut body: Value) {
        // A minor mode is turned both on and off, so both branches of a test of its variable run.
        if test.symbol().is_some_and(|name| Symbol::of(name) == self.mode) {
            return self.body(body);
        }
        self.conditional(None, |this| {
            this.test(test, shape != Shape::When);
            if shape == Shape::If {
                this.then(|this| this.form(body.pop()));
            }
            this.body(body);
        });
    }

    /// Walks an `if-let` or a `when-let`, which may have a single binding in place of a list.
    pub(super) fn branch_on_bindings(&mut self, shape: Shape, bindings: Value, mut body: Value) {
        let is_single = !bindings.car().is_list() && bindings.nthcdr(2).is_nil();
        let tests = |this: &mut Self| {
            let mut bind = |binding: Value| {
                let has_variable = binding.cdr().is_cons();
                this.test(if has_variable { binding.nth(1) } else { pattern_of(binding) }, false);
                this.bind(if has_variable { binding.car() } else { Value::Nil });
            };
            if is_single { bind(bindings) } else { bindings.iter().for_each(bind) }
        };
        self.scoped(|this| {
            this.conditional(None, |this| {
                let leaves_if = shape == Shape::IfLet;
                this.block(Op::Test { leaves_if }, Symbol::NONE, |this| {
                    this.conditional(Some(false), tests)
                });
                if shape == Shape::IfLet {
                    this.then(|this| this.form(body.pop()));
                }
                this.body(body);
            })
        });
    }

    /// Walks an `and` or an `or`, which stops at the first form whose truth is `decisive`.
    pub(super) fn short_circuit(&mut self, decisive: bool, forms: Value) {
        self.conditional(Some(decisive), |this| {
            forms.iter().for_each(|form| this.test(form, decisive));
        });
    }

    pub(super) fn cond(&mut self, clauses: Value) {
        self.conditional(None, |this| {
            for clause in clauses.iter() {
                this.test(clause.car(), true);
                this.then(|this| this.body(clause.cdr()));
            }
        });
    }

    pub(super) fn case(&mut self, mut value: Value, clauses: Value) {
        self.conditional(None, |this| {
            for clause in clauses.iter() {
                this.block(Op::Test { leaves_if: true }, Symbol::NONE, |this| {
                    this.form(std::mem::take(&mut value));
                    clause.car().symbols().for_each(|name| this.quoted(name, false));
                    if this.is_in_autoloads_file {
                        this.push(Op::Truth { chosen: None, oldest: None }, Symbol::NONE);
                    }
                });
                this.then(|this| this.lambda(clause));
            }
        });
    }

    pub(super) fn guard(&mut self, guard: Guard, arguments: Value) {
        let first = arguments.car();
        match if guard == Guard::Value { first.symbol() } else { first.quoted_symbol() } {
            Some(name) => {
                self.body(arguments.cdr());
                self.reference(Op::Guard(guard), name);
            }
            None => {
                self.body(arguments);
                self.push(Op::Guard(Guard::Environment), Symbol::NONE);
            }
        }
    }

    /// The modes of `(interactive SPEC MODES...)` are guards: the command runs in their buffers.
    pub(super) fn command_modes(&mut self, modes: Value) {
        for mode in modes.iter().filter_map(Value::symbol) {
            self.reference(Op::Guard(Guard::Environment), mode);
        }
    }
}

fn pattern_of(binding: Value<'_>) -> Value<'_> {
    if binding.is_cons() { binding.car() } else { binding }
}

/// Whether `test` holds in `version` on GNU/Linux, or `None` if that depends on anything else.
fn truth(test: Value, version: Major) -> Option<bool> {
    match test.head() {
        // Assume GNU/Linux, where the tables in `emacs/facts` were made.
        Some("eq" | "equal" | "memq") if test.nth(1).is("system-type") => {
            Some(test.nth(2).symbols().any(|name| name == "gnu/linux"))
        }
        _ => constant_truth(test).or_else(|| version.passes(test)),
    }
}
