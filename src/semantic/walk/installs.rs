//! The forms that keep a function for later: on a hook or a key, in a list, in a menu.

use super::{Walker, meaning_of};
use crate::emacs::definers::Kind;
use crate::emacs::forms::{self, Role};
use crate::lisp::Value;
use crate::semantic::code::Op;
use crate::semantic::{Symbol, is_autoloads_file};

impl Walker<'_> {
    /// `holder` and `function` are positions in `form`.
    pub(super) fn installer(
        &mut self,
        role: Role,
        holder: Option<usize>,
        function: usize,
        form: Value,
    ) {
        let place = holder.map(|position| form.nth(position));
        let name = place.map(|place| match role {
            Role::Key => place.symbol(),
            // The place that `add-function` changes may be `(local 'NAME)`.
            Role::Advice => place.symbols().last(),
            _ => place.quoted_symbol(),
        });
        for (position, argument) in form.iter().enumerate().skip(1) {
            match (role, name.flatten()) {
                _ if position == function => {}
                (Role::Hook, Some(name)) if holder == Some(position) => {
                    self.reference(Op::Set { to_nil: false }, name)
                }
                (Role::ListEntry, Some(name)) if holder == Some(position) => self.variable(name),
                (Role::Advice, _) if holder == Some(position) => {}
                _ => self.form(argument),
            }
        }
        match name {
            _ if role == Role::ListEntry => self.store(role, name.flatten(), form.nth(function)),
            Some(name) => self.install(role, Some(name.unwrap_or_default()), form.nth(function)),
            None => self.install(role, None, form.nth(function)),
        }
    }

    /// The symbol for a hook, keymap or list. An empty name is one that is computed.
    fn holder(&mut self, name: &str) -> Symbol {
        let symbol = Symbol::of(name);
        if name.is_empty() || self.variables.set.contains(&symbol) {
            Symbol::LOCAL
        } else if self.is_in_autoloads_file {
            self.spelled(name)
        } else {
            symbol
        }
    }

    pub(super) fn install(&mut self, role: Role, holder: Option<&str>, function: Value) {
        let holder = holder.map_or_default(|name| self.holder(name));
        self.optional(Op::Install(role), holder, |this| this.function(function));
    }

    /// Walks a `value` that goes into a `variable`, and may have functions anywhere in it.
    pub(super) fn store(&mut self, role: Role, variable: Option<&str>, value: Value) {
        let variable = variable.unwrap_or_default();
        let is_mode_list = variable.contains("mode-") || variable.ends_with("-handler-alist");
        if is_mode_list && forms::is_in(forms::MODE_LISTS, variable) {
            self.mode_entries(variable, value);
        }
        let holder = self.holder(variable);
        self.optional(Op::Install(role), holder, |this| this.form(value));
    }

    /// Finds each `(PATTERN . MODE)` in a `value` for one of the lists that choose a mode.
    fn mode_entries(&mut self, list: &str, value: Value) {
        let (list, mut pending) = (self.spelled(list), vec![value]);
        while let Some(part) = pending.pop() {
            let is_computed = part.car().is("cons");
            let (test, mode) = match part.nth(2).quoted_symbol() {
                Some(mode) if is_computed => (part.nth(1), Some(mode)),
                _ => (part.car(), part.cdr().symbol()),
            };
            let Some(mode) = mode else {
                pending.extend(part.iter().filter(|inner| inner.is_cons()));
                continue;
            };
            self.block(Op::Install(Role::ModeEntry), list, |this| {
                this.spelled(mode);
                this.reference(Op::Function, mode);
                if let Some(pattern) = test.str() {
                    this.push(Op::Pattern, Symbol::of(pattern));
                }
            });
        }
    }

    /// `pairs` has keys with their commands, and keywords with their values.
    pub(super) fn keymap(&mut self, pairs: Value) {
        for (key, value) in pairs.pairs() {
            if key.is(":prefix")
                && let Some(name) = value.quoted_symbol()
            {
                self.implied(name, Kind::Keymap);
            } else if key.is_keyword() {
                self.form(value);
            } else {
                self.install(Role::Key, Some(""), value);
            }
        }
    }

    /// `(easy-menu-define NAME KEYMAP DOCSTRING MENU)`.
    pub(super) fn menu(&mut self, form: Value) {
        self.form(form.nth(2));
        if let Some(name) = form.nth(1).symbol() {
            self.implied(name, Kind::Keymap);
            self.implied(name, Kind::Variable);
        }
        let keymap = self.holder(form.nth(2).symbol().or(form.nth(1).symbol()).unwrap_or_default());
        self.optional(Op::Install(Role::Setting), keymap, |this| this.form(form.nth(4)));
    }

    /// Walks a `define-advice` or a `defadvice`.
    pub(super) fn advice(&mut self, head: &str, form: Value) {
        let advised = self.holder(form.nth(1).symbol().unwrap_or_default());
        let parameters = form.nth(2).iter().find(|part| part.is_cons()).unwrap_or_default();
        self.optional(Op::Install(Role::Advice), advised, |this| {
            this.block(Op::Lambda, advised, |this| {
                // The old kind sees the advised function's parameters, whose names are not known.
                if head == "defadvice" {
                    this.push(Op::Load, Symbol::NONE);
                }
                this.destructure(parameters, Value::Nil, form.nthcdr(3));
            })
        });
    }

    /// Walks constant data, or a backquote's template.
    pub(super) fn data(&mut self, data: Value) {
        self.datum(data, false);
    }

    /// Menu items and suffixes that are `is_guarded` by a test are only data.
    fn datum(&mut self, data: Value, is_guarded: bool) {
        match data {
            Value::Symbol(name) => self.quoted(name, false),
            Value::String(string) if matches!(string.bytes, [.., b'l' | b's']) => {
                if let Some(name) =
                    data.str().filter(|text| text.ends_with(".el") || is_autoloads_file(text))
                {
                    self.file_name(name);
                }
            }
            Value::Cons(_) => self.nested(|this| match data.head() {
                Some("," | ",@") => this.form(data.nth(1)),
                Some("lambda") => this.caught(|this| this.function(data)),
                _ => {
                    // `(A . ,B)` reads as `(A \, B)`.
                    let end = data.tails().find(|tail| tail.operand_of(",").is_some());
                    let items = data.iter().take_while(|item| !item.is(","));
                    let last = end.unwrap_or(data.last_cdr());
                    this.items(items.chain(last.non_nil()), is_guarded);
                }
            }),
            _ if let Some(items) = data.vector() => {
                // The third item of `[LABEL COMMAND TEST]` says whether it is enabled.
                let has_test = matches!(items, [label, command, test]
                    if label.is_string() && command.is_symbol() && !test.is("t"));
                self.nested(|this| this.items(items.iter().copied(), is_guarded || has_test));
            }
            _ => {}
        }
    }

    /// A name that comes right after the strings at the start of a list may be a key's command.
    fn items<'v>(&mut self, items: impl Iterator<Item = Value<'v>> + Clone, is_guarded: bool) {
        let is_guarded =
            is_guarded || items.clone().filter_map(Value::symbol).any(forms::is_menu_guard);
        let mut follows_label = false;
        for (position, item) in items.enumerate() {
            match item.symbol() {
                Some(name) if follows_label && !is_guarded => {
                    self.optional(Op::Install(Role::Key), Symbol::LOCAL, |this| {
                        this.quoted(name, false)
                    })
                }
                Some(name) => self.quoted(name, position == 0),
                None => self.datum(item, is_guarded),
            }
            follows_label = item.is_string() && (position == 0 || follows_label);
        }
    }

    pub(super) fn quoted(&mut self, name: &str, is_first: bool) {
        let is_emacs_name = || {
            let meaning = meaning_of(Symbol::of(name));
            meaning.is_loaded_function || meaning.is_bound_variable
        };
        if !name.starts_with(':') && name != "t" && (self.is_in_autoloads_file || !is_emacs_name())
        {
            self.reference(Op::Quoted { is_first }, name);
        }
    }
}
