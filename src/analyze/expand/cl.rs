//! Definers with Common Lisp argument lists, and generic functions.

use super::{Expander, Result, defined_name, malformed};
use crate::analyze::docstring::usage;
use crate::emacs::definers::{self, Kind};
use crate::lisp::Value;

impl<'a> Expander<'a> {
    /// Rewrites `cl-defun` and the like to `defun` or `defmacro`.
    pub(super) fn cl_function(&self, kind: Kind, form: Value<'a>) -> Result<Value<'a>> {
        let heap = self.heap;
        let arguments = form.nth(2);
        if !form.nthcdr(2).is_cons() || arguments.iter().any(|argument| argument.is("&whole")) {
            return Err(
                malformed("the argument list is missing, or has `&whole`").help("correct it")
            );
        }
        let mut header = definers::header(form.nthcdr(3), self.dialect.header_may_end_body);
        let (plain_arguments, is_all) = plain_start(arguments);
        if !is_all {
            let has_doc =
                header.first().is_some_and(|doc| doc.is_string() || doc.car().is(":documentation"));
            let doc = if has_doc { header.remove(0) } else { Value::Nil };
            header.insert(
                0,
                usage::append(heap, self.printer(), doc, usage::cl_arguments(heap, arguments))?,
            );
        }
        let body = heap.prepend(header, heap.list([heap.call("cl-block", [])]));
        let plain = if kind == Kind::Macro { "defmacro" } else { "defun" };
        Ok(heap.prepend([Value::Symbol(plain), form.nth(1), heap.list(plain_arguments)], body))
    }

    pub(super) fn generic_function(&self, form: Value<'a>) -> Result<Value<'a>> {
        let name = match form.nth(1).operand_of("setf").and_then(Value::symbol_name) {
            Some(getter) => self.heap.intern(&format!("(setf {getter})")),
            None => defined_name(form).map(|_| form.nth(1))?,
        };
        let (arguments, mut options) = (form.nth(2), form.nthcdr(3));
        let mut doc = if options.car().is_string() { options.pop() } else { Value::Nil };
        let mut specs = Value::Nil;
        for option in options
            .iter()
            .take_while(|option| option.car().is_keyword() || option.car().is("declare"))
        {
            let (slot, value) = match option.head() {
                Some(":documentation") => (&mut doc, option.nth(1)),
                Some("declare") => (&mut specs, option),
                _ => continue,
            };
            if !std::mem::replace(slot, value).is_nil() {
                return Err(malformed("a generic function has one docstring and one `declare`")
                    .help("merge them"));
            }
        }
        if !(doc.is_cons() && self.dialect.defers_computed_docs) {
            doc = self.with_usage(doc, arguments)?;
        }
        let properties = self.declarations(name, arguments, specs.cdr(), false)?;
        Ok(self.heap.template("(progn (defalias '#0# nil #1#) . #2#)", &[name, doc, properties]))
    }
}

/// The first arguments, which `defun` takes as they are, and whether callers pass no others.
fn plain_start(arguments: Value<'_>) -> (Vec<Value<'_>>, bool) {
    let ends_plain =
        |name| matches!(name, "nil" | "&rest" | "&body" | "&key" | "&aux" | "&environment");
    let mut plain: Vec<_> = arguments
        .iter()
        .take_while(|argument| !argument.symbol_name().is_none_or(ends_plain))
        .collect();
    let rest = arguments.nthcdr(plain.len());
    let has_optional = plain.iter().any(|argument| argument.is("&optional"));
    plain.pop_if(|last| last.is("&optional"));
    let is_all = match rest.head() {
        Some("&aux") => !has_optional,
        Some("&environment") => !has_optional && rest.nthcdr(2).is_nil(),
        Some("&rest" | "&body") if !has_optional && rest.nth(1).is_symbol() => {
            plain.extend([Value::Symbol("&rest"), rest.nth(1)]);
            false
        }
        _ => rest.is_nil(),
    };
    (plain, is_all)
}
