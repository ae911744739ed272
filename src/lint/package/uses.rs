//! The names that a form needs as functions: those that it calls, installs or offers.

use std::collections::HashSet;

use crate::emacs::definers::{self, Definer};
use crate::lisp::Value;

/// These take the name of a function without needing its definition.
const NAME_TAKERS: [&str; 22] = [
    "advice-member-p",
    "advice-remove",
    "assoc",
    "assq",
    "autoload",
    "commandp",
    "declare-function",
    "delete",
    "delq",
    "derived-mode-p",
    "eq",
    "equal",
    "fboundp",
    "functionp",
    "get",
    "member",
    "memq",
    "put",
    "remove",
    "remove-function",
    "remove-hook",
    "remq",
];

/// A quoted name among the arguments of these is a function, or else a hook.
const FUNCTION_TAKERS: [&str; 7] = [
    "add-hook",
    "call-interactively",
    "define-key",
    "global-set-key",
    "keymap-global-set",
    "keymap-set",
    "local-set-key",
];

/// These start with a list of bindings, which look like calls.
const BINDERS: [&str; 10] = [
    "-let*",
    "and-let*",
    "if-let",
    "if-let*",
    "let",
    "let*",
    "pcase-let",
    "pcase-let*",
    "when-let",
    "when-let*",
];

#[derive(Default)]
pub struct Uses<'a> {
    /// Called, installed, or written with `#'`.
    pub certain: HashSet<&'a str>,
    /// Quoted where a function may stand, but a variable or a feature may too.
    pub possible: HashSet<&'a str>,
}

impl<'a> Uses<'a> {
    pub fn of(form: Value<'a>) -> Self {
        let mut uses = Uses::default();
        uses.code(form);
        uses
    }

    fn all(&mut self, forms: impl Iterator<Item = Value<'a>>) {
        forms.for_each(|form| self.code(form));
    }

    fn code(&mut self, form: Value<'a>) {
        let (first, arguments) = (form.nth(1), form.cdr().iter());
        match form.head() {
            None if form.is_cons() => self.all(form.iter()),
            None => self.data(form),
            Some("function") if first.is_symbol() => self.certain.extend(first.symbol()),
            Some("quote" | "`") => {
                self.possible.extend(first.symbol());
                self.data(first);
            }
            Some("eval-when-compile" | "ignore-errors") => {}
            Some(head) if NAME_TAKERS.contains(&head) => {
                self.all(arguments.filter(|part| part.unquoted().is_none()))
            }
            Some(head) if BINDERS.contains(&head) => {
                self.all(first.iter().map(|binding| binding.nth(1)).chain(arguments.skip(1)));
            }
            Some("advice-add" | "defalias" | "function-put" | "lambda" | "make-obsolete") => {
                self.all(arguments.skip(1))
            }
            Some(head) if definers::find(head).is_some_and(Definer::is_function_like) => {
                self.all(arguments.skip(2))
            }
            Some(head) => {
                if head == "defcustom" && holds_functions(form) {
                    self.possible.extend(form.nth(2).symbols());
                }
                if FUNCTION_TAKERS.contains(&head) {
                    self.certain.extend(arguments.clone().filter_map(Value::quoted_symbol));
                }
                self.certain.insert(head);
                self.all(arguments);
            }
        }
    }

    /// Looks in constant `data` where a keymap, a menu or an option's type has a function.
    fn data(&mut self, data: Value<'a>) {
        if let Some(items) = data.vector() {
            if let [label, command, ..] = items
                && label.is_string()
            {
                self.possible.extend(command.symbol());
            }
            for &item in items {
                self.data(item);
            }
        } else if let Some("," | ",@") = data.head() {
            self.code(data.nth(1));
        } else if data.is_cons() {
            let is_choice =
                matches!(data.head(), Some("const" | "function-item" | "function" | "menu-item"));
            if is_choice || data.car().is_string() {
                self.possible
                    .extend(data.iter().chain([data.last_cdr()]).filter_map(Value::symbol));
            }
            data.iter().for_each(|part| self.data(part));
        }
    }
}

fn holds_functions(option: Value) -> bool {
    option.nthcdr(4).plist_get(":type").symbols().any(|kind| matches!(kind, "hook" | "function"))
}
