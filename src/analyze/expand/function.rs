//! Functions and macros, and the definers that differ from them only a little.

use super::{Expander, MAX_NESTING, Result, cannot_expand, defined_name, malformed};
use crate::analyze::docstring::usage;
use crate::analyze::library::Mark;
use crate::emacs::definers::{Definer, Expansion, Kind};
use crate::lisp::Value;

/// A function's body, with its `declare` form taken out.
struct Body<'a> {
    declarations: Value<'a>,
    body: Value<'a>,
}

impl<'a> Expander<'a> {
    /// Rewrites a `defun` or a `defmacro` to a `defalias` and the forms that it declares.
    pub(super) fn function(&self, definer: &Definer, form: Value<'a>) -> Result<Value<'a>> {
        let heap = self.heap;
        defined_name(form)?;
        let (name, arguments, is_macro) = (form.nth(1), form.nth(2), definer.kind == Kind::Macro);
        // Emacs does not look into a macro's arguments, but to make a usage line from a list.
        let is_sound = if is_macro {
            !arguments.is_cons() || arguments.is_proper_list()
        } else {
            arguments.is_proper_list() && arguments.iter().all(Value::is_symbol)
        };
        if !form.nthcdr(2).is_cons() || !is_sound {
            let help =
                "an argument list holds only symbols; for defaults and keywords use `cl-defun`";
            return Err(malformed("the argument list is malformed").help(help));
        }
        let Body { declarations, body } = if self.dialect.parses_function_header {
            self.sorted_body(form.nthcdr(3), is_macro)
        } else {
            self.positional_body(form.nthcdr(3))
        };
        let mut definition =
            heap.call("function", [heap.prepend([Value::Symbol("lambda"), arguments], body)]);
        if is_macro {
            definition = heap.call("cons", [heap.quote(Value::Symbol("macro")), definition]);
        }
        let alias = heap.call("defalias", [heap.quote(name), definition]);
        let properties = self.declarations(name, arguments, declarations.cdr(), is_macro)?;
        Ok(heap.prepend([Value::Symbol("progn"), alias], properties))
    }

    /// Takes the first docstring, `declare` and `interactive`, if they come in that order.
    fn sorted_body(&self, mut body: Value<'a>, is_macro: bool) -> Body<'a> {
        let mut parts = [None; 3];
        let mut has_misplaced = false;
        loop {
            let rank = match body.car().head() {
                Some("declare") => 1,
                Some("interactive") => 2,
                Some(":documentation") => 0,
                _ if body.car().is_string() && !body.cdr().is_nil() => 0,
                _ => break,
            };
            let part = body.pop();
            if parts[rank..].iter().all(Option::is_none) && !(rank == 2 && is_macro) {
                parts[rank] = Some(part);
            } else {
                has_misplaced = true;
            }
        }
        let [doc, declarations, interactive] = parts;
        let header = [doc, interactive, has_misplaced.then_some(Value::Nil)];
        Body {
            declarations: declarations.unwrap_or_default(),
            body: self.heap.prepend(header.into_iter().flatten(), body),
        }
    }

    /// Takes a `declare` that comes first, or second after a docstring.
    fn positional_body(&self, body: Value<'a>) -> Body<'a> {
        let (declarations, body) = match (body.car(), body.nth(1)) {
            (first, _) if first.car().is("declare") => (first, body.cdr()),
            (doc, second) if doc.is_string() && second.car().is("declare") => {
                (second, self.heap.cons(doc, body.nthcdr(2)))
            }
            (Value::Nil, _) => (Value::Nil, body.cdr()),
            _ => (Value::Nil, body),
        };
        Body { declarations, body }
    }

    pub(super) fn autoload_for_alias(&mut self, form: Value<'a>) -> Result<Value<'a>> {
        let definition = self.aliased_function(form.nth(2))?;
        let macro_function = match definition.operand_of("quote") {
            Some(quoted) => quoted.car().is("macro").then(|| quoted.cdr()),
            None => (definition.car().is("cons")
                && definition.nth(1).quoted_symbol() == Some("macro"))
            .then(|| definition.nth(2)),
        };
        let function = macro_function.unwrap_or(definition);
        let lambda = function.unquoted().filter(|quoted| quoted.car().is("lambda"));
        let (arguments, body) = lambda.map_or_default(|form| (form.nth(1), form.nthcdr(2)));
        let mut doc =
            [body.car(), form.nth(3)].into_iter().find(|doc| doc.is_string()).unwrap_or_default();
        if arguments.is_cons() {
            doc = self.with_usage(doc, arguments)?;
        }
        let interactive = body.iter().take(2).find(|form| form.car().is("interactive"));
        let interactive = interactive.map(|form| self.command_flag(form.nthcdr(2)));
        Ok(self.autoload(
            form.nth(1),
            [doc, interactive.unwrap_or_default(), macro_function.is_some().into()],
        ))
    }

    /// What a `defalias` in an expansion defines its name as, with any macro at its top expanded.
    fn aliased_function(&mut self, mut definition: Value<'a>) -> Result<Value<'a>> {
        for _ in 0..MAX_NESTING {
            definition = match definition.head() {
                Some("lambda") => self.heap.call("function", [definition]),
                Some("cl-function") if definition.nth(1).car().is("lambda") => {
                    let plain = self.cl_function(
                        Kind::Function,
                        self.heap.cons(Value::Nil, definition.nth(1)),
                    )?;
                    self.heap.cons(Value::Symbol("lambda"), plain.nthcdr(2))
                }
                Some(head) if self.may_be_own_macro(head) => {
                    let expansion = self.macros.expand(definition, Mark::None, self.heap);
                    match expansion.map_err(|cause| cannot_expand(head, &cause))? {
                        Some(expansion) => expansion,
                        None => break,
                    }
                }
                _ => break,
            };
        }
        Ok(definition)
    }

    pub(super) fn with_usage(&self, doc: Value<'a>, arguments: Value<'a>) -> Result<Value<'a>> {
        Ok(usage::append(
            self.heap,
            self.printer(),
            doc,
            usage::plain_arguments(self.heap, arguments),
        )?)
    }

    /// What marks a command in an `autoload`: `t`, or the modes that it is for.
    fn command_flag(&self, modes: Value<'a>) -> Value<'a> {
        modes.non_nil().map_or(Value::T, |modes| self.heap.quote(modes))
    }

    /// Makes the autoload for a definer that Emacs does not expand, but finds the docstring of.
    pub(super) fn plain_autoload(&self, definer: &Definer, form: Value<'a>) -> Result<Value<'a>> {
        let arguments = match definer.expansion {
            Expansion::Plain | Expansion::Overloadable => form.nth(2),
            Expansion::Skeleton => self.heap.template("(&optional str arg)", &[]),
            _ => Value::Nil,
        };
        let name = match form.nth(1) {
            quoted if quoted.quoted_symbol().is_some() => quoted,
            name => defined_name(form).map(|_| self.heap.quote(name))?,
        };
        let mut body = form.nthcdr(definer.body.unwrap_or_default());
        let mut doc = if body.car().is_string() { body.pop() } else { Value::Nil };
        if arguments.is_list() {
            doc = self.with_usage(doc, arguments)?;
        }
        // Here Emacs writes the `interactive` spec as if it were the first of the modes. We do
        // the same: the function is still a command, and Emacs's own tree has such autoloads.
        let modes = body.car().car().is("interactive").then(|| body.car().cdr());
        let interactive = if definer.makes_command {
            Some(Value::T)
        } else {
            modes.map(|modes| self.command_flag(modes))
        };
        let kind = if definer.kind == Kind::Macro {
            self.heap.quote(Value::Symbol("macro"))
        } else {
            Value::Nil
        };
        Ok(self.autoload(name, [doc, interactive.unwrap_or_default(), kind]))
    }

    /// Rewrites `iter-defun` and `cl-iter-defun` as the plain functions that callers see.
    pub(super) fn generator(&mut self, definer: &Definer, form: Value<'a>) -> Result<Value<'a>> {
        self.warn_of_copy(form, form);
        if definer.expansion == Expansion::ClGenerator {
            self.cl_function(definer.kind, form)
        } else {
            Ok(self.as_defun(form))
        }
    }

    pub(super) fn as_defun(&self, form: Value<'a>) -> Value<'a> {
        self.heap.cons(Value::Symbol("defun"), form.cdr())
    }

    pub(super) fn inline_function(&self, form: Value<'a>) -> Result<Value<'a>> {
        let inliner = self.heap.intern(&format!("{}--inliner", defined_name(form)?));
        let mut body = form.nthcdr(3);
        let doc = body.car().is_string().then(|| body.pop());
        let declared = if body.car().car().is("declare") { body.car().cdr() } else { Value::Nil };
        let rest =
            self.heap.template("((declare (compiler-macro #0#) . #1#) nil)", &[inliner, declared]);
        Ok(self.heap.prepend(
            [Value::Symbol("defun"), form.nth(1), form.nth(2)].into_iter().chain(doc),
            rest,
        ))
    }

    pub(super) fn pcase_pattern(&self, form: Value<'a>) -> Result<Value<'a>> {
        let expander = self.heap.intern(&format!("{}--pcase-macroexpander", defined_name(form)?));
        let is_declaration = |part: &Value| part.car().is("declare");
        let declared = form.nthcdr(3).iter().find(is_declaration).unwrap_or_default();
        let debug = declared.iter().find(|spec| spec.car().is("debug")).unwrap_or_default().nth(1);
        let body = self.heap.list(form.nthcdr(3).iter().filter(|part| !is_declaration(part)));
        Ok(self.heap.template(
            "(progn (eval-and-compile (defun #1# #2# . #3#))
                    (define-symbol-prop '#1# 'edebug-form-spec '#4#)
                    (define-symbol-prop '#0# 'pcase-macroexpander #'#1#))",
            &[form.nth(1), expander, form.nth(2), body, debug],
        ))
    }
}
