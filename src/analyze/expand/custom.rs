//! Options, groups, themes and classes.

use super::{Expander, Result, malformed};
use crate::lisp::Value;

impl<'a> Expander<'a> {
    pub(super) fn option(&self, form: Value<'a>) -> Value<'a> {
        let heap = self.heap;
        let (name, keywords) = (form.nth(1), form.nthcdr(4));
        let initializer = keywords.plist_get(":initialize");
        let is_plain = initializer.is_nil()
            || matches!(
                initializer.quoted_symbol(),
                Some("custom-initialize-default" | "custom-initialize-reset")
            );
        let definition =
            if is_plain { heap.call("defvar", [name, form.nth(2), form.nth(3)]) } else { form };
        let has_no_setter = keywords.plist_get(":set").is_nil();
        let autoload =
            heap.call("custom-autoload", [heap.quote(name), self.load_name, has_no_setter.into()]);
        let safety = (keywords.plist_get(":safe").non_nil())
            .map(|safe| heap.template("(put '#0# 'safe-local-variable #1#)", &[name, safe]));
        heap.call("progn", [definition, autoload].into_iter().chain(safety))
    }

    pub(super) fn group(&self, form: Value<'a>) -> Result<Value<'a>> {
        let heap = self.heap;
        let mut link = None;
        if self.dialect.links_group_to_parent {
            let template = "(put '#1# 'custom-loads (cons '#0# (get '#1# 'custom-loads)))";
            let parent = constant(form.plist_get(":group")).ok_or_else(|| {
                malformed("the `:group` of this group is code, which would have to be run")
                    .help("write the parent as a quoted symbol")
            })?;
            link = parent.non_nil().map(|parent| heap.template(template, &[form.nth(1), parent]));
        }
        Ok(heap.template(
            "(let ((loads (get '#0# 'custom-loads)))
               (if (member '#1# loads) nil (put '#0# 'custom-loads (cons '#1# loads)) . #2#))",
            &[form.nth(1), self.load_name, heap.list(link)],
        ))
    }

    pub(super) fn theme(&self, form: Value<'a>) -> Value<'a> {
        self.heap
            .template("(put '#0# 'theme-properties (list . #1#))", &[form.nth(1), form.nthcdr(3)])
    }

    pub(super) fn class(&self, form: Value<'a>) -> Value<'a> {
        let parts = [form.nth(1), form.nth(2), self.load_name, form.nth(4)];
        self.heap.template("(eieio-defclass-autoload '#0# '#1# #2# #3#)", &parts)
    }
}

/// The value of a form that has one without being run.
fn constant(form: Value<'_>) -> Option<Value<'_>> {
    match form {
        Value::Cons(_) => {
            form.unquoted().or(form.operand_of("`").filter(|quoted| quoted.is_symbol()))
        }
        Value::Symbol(_) | Value::Uninterned(_) => {
            (form.is_keyword() || form.is("t")).then_some(form)
        }
        _ => Some(form),
    }
}
