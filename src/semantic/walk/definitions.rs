//! The forms that define a name.

use super::{Walker, constant_truth, meaning_of};
use crate::emacs::definers::{Definer, Expansion, Kind};
use crate::emacs::forms::Shape;
use crate::lisp::Value;
use crate::model::defined_by;
use crate::semantic::Symbol;
use crate::semantic::code::{Arity, Definition, Op, Origin};

impl Walker<'_> {
    /// In a library, a top-level form whose head is not known may define its first argument.
    pub(super) fn top_level(&mut self, form: Value) {
        let (Some(head), false) = (form.head(), self.is_in_autoloads_file) else {
            return self.form(form);
        };
        let meaning = meaning_of(Symbol::of(head));
        if let Some(Shape::Body(start)) = meaning.shape
            && head != "defface"
        {
            return form
                .nthcdr(start.into())
                .iter()
                .for_each(|part| self.nested(|this| this.top_level(part)));
        }
        let is_unknown = || {
            meaning.shape.is_none()
                && meaning.definer.is_none()
                && self.dialect.startup.functions.get(head) != Some("f")
        };
        let name = form.nth(1).without_quote().symbol().filter(|name| !name.starts_with(':'));
        let Some(name) = name.filter(|_| is_unknown()) else { return self.form(form) };
        // Hydra is no part of Emacs, but many packages bind the command that it names so.
        let definition = if head == "defhydra" {
            self.new_definition(&format!("{name}/body"), Kind::Function, Origin::Implied, form)
        } else {
            self.new_definition(name, Kind::Function, Origin::Unknown(Symbol::of(head)), form)
        };
        self.define(definition, |this| this.body(form.nthcdr(2)));
        self.reference(Op::Call { arguments: 0 }, head);
        self.fill_last(|this| this.data(form.nth(1).without_quote()));
    }

    fn new_definition(&self, name: &str, kind: Kind, origin: Origin, form: Value) -> Definition {
        let head = form.head().map_or(self.form_start, |head| self.offset_of(head));
        Definition {
            symbol: Symbol::of(name),
            name: name.into(),
            kind,
            origin,
            node: self.code.nodes.len() as u32,
            offset: head.saturating_sub(1).max(self.form_start),
            is_command: false,
            is_unconditional: self.is_unconditional,
            initial: None,
            arity: None,
        }
    }

    fn define(&mut self, definition: Definition, inside: impl FnOnce(&mut Self)) {
        let (symbol, outer) = (definition.symbol, (self.is_unconditional, self.is_in_macro));
        if self.is_in_autoloads_file {
            self.spelled(&definition.name);
        }
        (self.is_unconditional, self.is_in_macro) = (false, definition.kind == Kind::Macro);
        self.code.definitions.push(definition);
        self.block(Op::Define, symbol, inside);
        (self.is_unconditional, self.is_in_macro) = outer;
    }

    pub(super) fn implied(&mut self, name: &str, kind: Kind) {
        self.define(self.new_definition(name, kind, Origin::Implied, Value::Nil), |_| {});
    }

    pub(super) fn definition(&mut self, definer: &'static Definer, form: Value) {
        let Some(defined) = defined_by(form) else {
            if definer.name == "defvar" {
                self.dynamic.extend(form.nth(1).symbol().map(Symbol::of));
            } else if definer.kind == Kind::Alias {
                self.push(Op::DefineComputed, Symbol::NONE);
            }
            return;
        };
        let (name, value) = (defined.name, form.nth(2));
        let mut definition =
            self.new_definition(name, defined.kind, Origin::Definer(definer), form);
        definition.is_command = defined.is_command;
        if definer.is_function_like() {
            definition.arity = arity_of(value);
        } else if defined.kind.has_value() && !definer.quotes_name {
            definition.initial = constant_truth(value);
        }
        self.define(definition, |this| match definer.kind {
            _ if definer.is_mode() => this.mode_body(definer, name, form),
            _ if definer.is_function_like() || definer.expansion == Expansion::Generic => {
                this.lambda(form.nthcdr(2))
            }
            // A transient has its keys in vectors, and then a body.
            Kind::Function if definer.expansion == Expansion::Plain => this.lambda(form.nthcdr(2)),
            Kind::Alias if let Some(lambda) = value.lambda() => this.lambda(lambda.cdr()),
            Kind::Alias if defined.alias_of.is_some() => this.funcall(value),
            Kind::Variable if definer.name == "defvar-keymap" => this.keymap(form.nthcdr(2)),
            Kind::Variable if !definer.quotes_name => this.form(value),
            Kind::Option => this.option(name, form),
            _ => {}
        });
        if definer.kind == Kind::Alias && defined.kind == Kind::Alias && defined.alias_of.is_none()
        {
            self.form(value);
        }
        if definer.is_mode() {
            self.implied(&format!("{name}-hook"), Kind::Variable);
            self.implied(&format!("{name}-map"), Kind::Variable);
        }
        if definer.is_minor_mode() {
            self.implied(name, Kind::Variable);
        } else if definer.is_mode() {
            self.implied(&format!("{name}-syntax-table"), Kind::Variable);
            self.implied(&format!("{name}-abbrev-table"), Kind::Variable);
        }
    }

    fn option(&mut self, name: &str, form: Value) {
        let keywords = form.nthcdr(4);
        let setter = keywords.plist_get(":set");
        if !self.is_in_autoloads_file {
            self.form(form.nth(2));
            self.caught(|this| this.funcall(setter));
            // The type offers other values, any of which a user may choose.
            return self.conditional(None, |this| {
                this.test(Value::T, false);
                this.form(keywords.plist_get(":type"));
            });
        }
        self.body(form.nthcdr(2));
        self.block(Op::Initialize, Symbol::of(name), |this| {
            this.block(Op::Funcall, Symbol::NONE, |this| match keywords.plist_get(":initialize") {
                Value::Nil => this.reference(Op::Function, "custom-initialize-reset"),
                initializer => this.function(initializer),
            });
            this.funcall(setter);
        });
    }

    fn mode_body(&mut self, definer: &Definer, name: &str, form: Value) {
        let call = |this: &mut Self, function: Value| {
            if let Some(function) = function.without_quote().symbol() {
                this.block(Op::Funcall, Symbol::NONE, |this| {
                    this.reference(Op::Function, function)
                });
            }
        };
        let mut body = match definer.expansion {
            Expansion::MinorMode | Expansion::CompilationMode => form.nthcdr(3),
            Expansion::DerivedMode | Expansion::GlobalizedMode => form.nthcdr(4),
            _ => Value::Nil,
        };
        // This is the parent of a major mode, or the minor mode that a global one turns on.
        if matches!(definer.expansion, Expansion::DerivedMode | Expansion::GlobalizedMode) {
            call(self, form.nth(2));
        }
        if definer.expansion == Expansion::GlobalizedMode {
            call(self, form.nth(3));
        }
        while body.car().is_keyword() || body.car().is_string() {
            match body.pop().symbol() {
                Some(":keymap" | ":after-hook") => self.form(body.pop()),
                Some(":interactive") => self.command_modes(body.pop()),
                Some(_) => body = body.cdr(),
                None => {}
            }
        }
        self.reference(Op::Variable, &format!("{name}-map"));
        let outer = std::mem::replace(&mut self.mode, Symbol::of(name));
        self.destructure(Value::Symbol("arg"), Value::Nil, body);
        self.mode = outer;
        self.reference(Op::RunHook, &format!("{name}-hook"));
    }

    /// `(define-prefix-command COMMAND VARIABLE)`, where the variable is the command by default.
    pub(super) fn prefix_command(&mut self, form: Value) {
        if let Some(name) = form.nth(1).quoted_symbol() {
            self.implied(name, Kind::Keymap);
            self.implied(form.nth(2).quoted_symbol().unwrap_or(name), Kind::Variable);
        }
    }

    pub(super) fn method(&mut self, form: Value) {
        let Some(code) = form.nthcdr(2).tails().find(|rest| rest.car().is_list()) else { return };
        let is_required =
            |argument: &Value| !argument.symbol().is_some_and(|name| name.starts_with('&'));
        let types = code.car().iter().take_while(is_required).map(|argument| argument.nth(1));
        let name = form.nth(1).symbol().unwrap_or_default();
        self.define(self.new_definition(name, Kind::Function, Origin::Method, form), |this| {
            for specializer in types {
                match specializer.operand_of("subclass").unwrap_or(specializer) {
                    Value::Nil | Value::Symbol("t") => {}
                    Value::Symbol(name) => this.reference(Op::Specializer, name),
                    _ => this.push(Op::Specializer, Symbol::NONE),
                }
            }
            this.lambda(code);
        });
    }

    pub(super) fn autoload(&mut self, form: Value) {
        let Some(defined) = defined_by(form) else {
            self.body(form.cdr());
            return self.push(Op::DefineComputed, Symbol::NONE);
        };
        let origin = Origin::Autoload(defined.loads.map_or_default(|name| self.spelled(name)));
        let definition = self.new_definition(defined.name, defined.kind, origin, form);
        self.define(Definition { is_command: defined.is_command, ..definition }, |_| {});
    }
}

fn arity_of(parameters: Value) -> Option<Arity> {
    let (mut least, mut optional, mut is_optional) = (0u16, 0u16, false);
    for parameter in parameters.iter() {
        match parameter.symbol()? {
            "&optional" => is_optional = true,
            marker if marker.starts_with('&') => return Some(Arity { least, most: None }),
            _ if is_optional => optional = optional.checked_add(1)?,
            _ => least = least.checked_add(1)?,
        }
    }
    Some(Arity { least, most: least.checked_add(optional) })
}
