//! Major modes and skeletons, for the versions of Emacs that expand their macros.

use super::minor_mode::Keywords;
use super::{Expander, Result, defined_name};
use crate::analyze::docstring::case::{capitalize, without_mode};
use crate::analyze::docstring::major_mode::{Derived, derived};
use crate::emacs::texts;
use crate::lisp::Value;

impl<'a> Expander<'a> {
    pub(super) fn derived_mode(&self, form: Value<'a>) -> Result<Value<'a>> {
        let name = defined_name(form)?;
        let mut body = form.nthcdr(4);
        let doc =
            if body.car().is_string() || body.car().is_nil() { body.pop() } else { Value::Nil };
        let keywords = Keywords::take(&mut body);
        let table = |keyword: &str| match keywords.get(keyword) {
            None => Ok(Some(format!("{name}-{}", &keyword[1..]))),
            Some(given) => {
                given.non_nil().map(|form| self.printer().unquoted().to_text(form)).transpose()
            }
        };
        let (abbrev_table, syntax_table) = (table(":abbrev-table")?, table(":syntax-table")?);
        let described = Derived {
            name,
            parent: form.nth(2).symbol().filter(|&parent| parent != "fundamental-mode"),
            doc: doc.bytes(),
            abbrev_table: abbrev_table.as_deref(),
            syntax_table: syntax_table.as_deref(),
        };
        let doc = self.heap.string(derived(&described, self.columns));
        let is_command = !keywords.get(":interactive").is_some_and(Value::is_nil);
        let template =
            if is_command { "(defun #0# () #1# (interactive))" } else { "(defun #0# () #1# nil)" };
        Ok(self.heap.template(template, &[form.nth(1), doc]))
    }

    pub(super) fn compilation_mode(&self, form: Value<'a>) -> Value<'a> {
        let parts = [form.nth(1), form.nth(2), form.nth(3)];
        self.heap.template("(define-derived-mode #0# compilation-mode #1# #2#)", &parts)
    }

    pub(super) fn generic_mode(&self, form: Value<'a>) -> Result<Value<'a>> {
        let mode = form.nth(1).operand_of("quote").unwrap_or(form.nth(1));
        let name = defined_name(self.heap.list([form.car(), mode]))?;
        let stock =
            || self.heap.string(texts::generic_mode(name, &capitalize(without_mode(name), true)));
        let doc = form.nth(7).non_nil().unwrap_or_else(stock);
        Ok(self.heap.template("(defun #0# () #1# (interactive))", &[mode, doc]))
    }

    pub(super) fn tree_sitter_mode(&self, form: Value<'a>) -> Result<Value<'a>> {
        let (heap, name) = (self.heap, defined_name(form)?);
        let mut body = form.nthcdr(2);
        let doc =
            if body.car().is_string() || body.car().is_nil() { body.pop() } else { Value::Nil };
        let keywords = Keywords::take(&mut body);
        let given = |keyword| keywords.get(keyword).unwrap_or_default();
        let title = given(":name")
            .str()
            .map_or_else(|| capitalize(without_mode(name), true), str::to_owned);
        let doc = doc.non_nil().unwrap_or_else(|| heap.string(texts::tree_sitter_mode(&title)));
        let parent = given(":parent").without_quote();
        let registration = if given(":auto-mode").is_string() {
            "(add-to-list 'auto-mode-alist '(#0# . #1#))"
        } else {
            "(dolist (re #0#) (add-to-list 'auto-mode-alist (cons re #'#1#)))"
        };
        let registration = heap.template(registration, &[given(":auto-mode"), form.nth(1)]);
        Ok(heap.template(
            "(progn #0# (define-derived-mode #1# #2# nil #3#))",
            &[registration, form.nth(1), parent, doc],
        ))
    }

    pub(super) fn skeleton(&self, form: Value<'a>) -> Value<'a> {
        let own = form.nth(2).bytes().unwrap_or_default();
        let line_end: &[u8] = if own.ends_with(b"\n") { b"" } else { b"\n" };
        let doc = self.heap.string([own, line_end, texts::SKELETON_HELP.as_bytes()].concat());
        self.heap.template("(defun #0# (&optional str arg) #1# (interactive))", &[form.nth(1), doc])
    }
}
