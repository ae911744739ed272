//! The walker: goes through Lisp forms in the order of evaluation, and makes [`Code`] of them.
//!
//! It is the only part of `lint` that knows which arguments of a form are code, and it takes that
//! from the tables in `emacs/forms.rs` and `emacs/definers.rs`.

mod control;
mod definitions;
mod installs;

use std::sync::LazyLock;

use super::code::{Code, Node, Op};
use super::{Symbol, SymbolMap, SymbolSet};
use crate::emacs::definers::{self, Definer};
use crate::emacs::dialect::{Dialect, Emacs, Major};
use crate::emacs::facts::LIBRARY_FUNCTIONS;
use crate::emacs::forms::{self, Guard, Role, Shape};
use crate::lisp::{Value, descend};

/// All that is known of Emacs's names, in one table, since each name in the sources is looked up.
static MEANINGS: LazyLock<SymbolMap<Meaning>> =
    LazyLock::new(|| meanings(Emacs::default().dialect()));

#[derive(Clone, Copy, Default)]
struct Meaning {
    shape: Option<Shape>,
    definer: Option<&'static Definer>,
    is_loaded_function: bool,
    /// Whether it has a shape, but is void until a utility library is loaded, as `case` is.
    is_utility_macro: bool,
    is_bound_variable: bool,
    is_environment: bool,
}

fn meanings(dialect: &Dialect) -> SymbolMap<Meaning> {
    let mut table: SymbolMap<Meaning> = SymbolMap::default();
    let mut learn = |name, set: &dyn Fn(&mut Meaning)| {
        set(table.entry(Symbol::of(name)).or_default());
    };
    for name in dialect.startup.arities.keys() {
        learn(name, &|meaning| meaning.is_loaded_function = true);
    }
    for name in dialect.startup.variables.keys() {
        learn(name, &|meaning| meaning.is_bound_variable = true);
    }
    for name in forms::ENVIRONMENT_VARIABLES.split(' ') {
        learn(name, &|meaning| meaning.is_environment = true);
    }
    for (name, shape) in forms::all() {
        let is_utility_macro =
            LIBRARY_FUNCTIONS.get(name).is_some() && !dialect.startup.functions.has(name);
        learn(name, &|meaning| {
            *meaning = Meaning { shape: Some(shape), is_utility_macro, ..*meaning }
        });
    }
    for definer in definers::all() {
        learn(definer.name, &|meaning| meaning.definer = Some(definer));
    }
    table
}

fn meaning_of(symbol: Symbol) -> Meaning {
    MEANINGS.get(&symbol).copied().unwrap_or_default()
}

/// The local variables, or the local functions, that are in scope.
#[derive(Default)]
struct LocalNames {
    /// The names in the order of their outermost bindings.
    stack: Vec<Symbol>,
    set: SymbolSet,
}

impl LocalNames {
    fn push(&mut self, symbol: Symbol) {
        if self.set.insert(symbol) {
            self.stack.push(symbol);
        }
    }

    fn truncate(&mut self, length: usize) {
        for symbol in self.stack.drain(length..) {
            self.set.remove(&symbol);
        }
    }
}

pub struct Walker<'w> {
    dialect: &'static Dialect,
    oldest: Major,
    text: &'w [u8],
    /// In an autoloads file every name matters. In a library, those that Emacs always has do not.
    is_in_autoloads_file: bool,
    code: Code,
    variables: LocalNames,
    functions: LocalNames,
    /// The variables that `(defvar NAME)` has made dynamic.
    dynamic: SymbolSet,
    form_start: u32,
    depth: usize,
    /// Whether the code at hand runs whenever the file is loaded.
    is_unconditional: bool,
    /// Whether it is in a macro, whose templates are code.
    is_in_macro: bool,
    /// The minor mode whose body it is in.
    mode: Symbol,
}

impl<'w> Walker<'w> {
    /// `text` is the source, and `oldest` the oldest Emacs that it is for.
    pub fn new(
        dialect: &'static Dialect,
        oldest: Major,
        text: &'w [u8],
        is_in_autoloads_file: bool,
    ) -> Self {
        Walker {
            dialect,
            oldest,
            text,
            is_in_autoloads_file,
            code: Code::default(),
            variables: LocalNames::default(),
            functions: LocalNames::default(),
            dynamic: SymbolSet::default(),
            form_start: 0,
            depth: 0,
            is_unconditional: true,
            is_in_macro: false,
            mode: Symbol::NONE,
        }
    }

    /// Adds the top-level form that starts at `offset`.
    pub fn add(&mut self, form: Value, offset: usize) {
        self.form_start = offset as u32;
        self.code.forms.push(self.code.nodes.len());
        let head = form.head().map_or(Symbol::NONE, Symbol::of);
        self.block(Op::Form, head, |this| this.top_level(form));
    }

    pub fn finish(mut self) -> Code {
        self.code.nodes.shrink_to_fit();
        self.code.definitions.shrink_to_fit();
        self.code
    }

    /// The reader's symbols point into the text, unless they have escapes or shorthands.
    fn offset_of(&self, name: &str) -> u32 {
        let offset = name.as_bytes().first().and_then(|first| self.text.element_offset(first));
        offset.map_or(self.form_start, |offset| offset as u32)
    }

    fn push(&mut self, op: Op, symbol: Symbol) {
        self.code.nodes.push(Node { op, symbol, offset: self.form_start, size: 0 });
    }

    /// Adds a node for a use of `name`.
    fn reference(&mut self, op: Op, name: &str) {
        let symbol = if self.is_in_autoloads_file { self.spelled(name) } else { Symbol::of(name) };
        self.code.nodes.push(Node { op, symbol, offset: self.offset_of(name), size: 0 });
    }

    /// The symbol for `name`, whose spelling is kept.
    fn spelled(&mut self, name: &str) -> Symbol {
        let symbol = Symbol::of(name);
        self.code.spellings.entry(symbol).or_insert_with(|| name.into());
        symbol
    }

    /// Puts the nodes that `inside` adds into the last one.
    fn fill_last(&mut self, inside: impl FnOnce(&mut Self)) {
        let end = self.code.nodes.len();
        inside(self);
        self.code.nodes[end - 1].size = (self.code.nodes.len() - end) as u32;
    }

    fn block(&mut self, op: Op, symbol: Symbol, inside: impl FnOnce(&mut Self)) {
        self.push(op, symbol);
        self.fill_last(inside);
    }

    /// A block whose code may not run. It is left out if it uses no name.
    fn optional(&mut self, op: Op, symbol: Symbol, inside: impl FnOnce(&mut Self)) {
        let start = self.code.nodes.len();
        let was_unconditional = std::mem::replace(&mut self.is_unconditional, false);
        self.block(op, symbol, inside);
        self.is_unconditional = was_unconditional;
        let is_structure = |node: &Node| matches!(node.op, Op::Test { .. } | Op::Then);
        if self.code.nodes[start + 1..].iter().all(is_structure) {
            self.code.nodes.truncate(start);
        }
    }

    fn nested(&mut self, step: impl FnOnce(&mut Self)) {
        self.depth += 1;
        descend(self.depth, || step(self));
        self.depth -= 1;
    }

    fn body(&mut self, forms: Value) {
        for form in forms.iter() {
            self.form(form);
        }
    }

    fn form(&mut self, form: Value) {
        match form {
            Value::Symbol(name) => self.variable(name),
            Value::Cons(_) => self.nested(|this| this.list(form)),
            _ => self.data(form),
        }
    }

    fn variable(&mut self, name: &str) {
        let symbol = Symbol::of(name);
        if self.variables.set.contains(&symbol) || name == "t" || name.starts_with(':') {
            return;
        }
        let meaning = meaning_of(symbol);
        if meaning.is_environment {
            self.push(Op::Guard(Guard::Environment), Symbol::NONE);
        } else if self.is_in_autoloads_file || !meaning.is_bound_variable {
            self.reference(Op::Variable, name);
        }
    }

    fn list(&mut self, form: Value) {
        let Some(head) = form.head() else {
            self.funcall(form.car());
            return self.body(form.cdr());
        };
        let symbol = Symbol::of(head);
        let meaning = meaning_of(symbol);
        let is_plain = meaning.shape.is_none() && meaning.definer.is_none();
        let may_be_void = is_plain && !meaning.is_loaded_function || meaning.is_utility_macro;
        let is_recorded = (self.is_in_autoloads_file || may_be_void)
            && !matches!(head, "," | ",@" | "quote" | "function" | "lambda")
            && !self.functions.set.contains(&symbol);
        if is_recorded {
            let arguments = form.cdr().iter().count().try_into().unwrap_or(u16::MAX);
            self.reference(Op::Call { arguments }, head);
        }
        match (meaning.shape, meaning.definer) {
            (Some(shape), _) => self.shaped(shape, head, form),
            (_, Some(definer)) => self.definition(definer, form),
            _ if is_recorded => self.fill_last(|this| this.body(form.cdr())),
            _ => self.body(form.cdr()),
        }
    }

    fn shaped(&mut self, shape: Shape, head: &str, form: Value) {
        let (first, arguments) = (form.nth(1), form.cdr());
        match shape {
            Shape::Body(start) => self.body(form.nthcdr(start.into())),
            Shape::IgnoreErrors(start) => self.caught(|this| this.body(form.nthcdr(start.into()))),
            Shape::Declaration => {}
            Shape::Quote if form.operand_of("function").is_some() => self.function(form),
            Shape::Quote if first.car().is("lambda") => self.function(first),
            Shape::Backquote if self.is_in_macro => self.form(first),
            Shape::Quote | Shape::Backquote => self.data(first),
            Shape::Lambda => self.function(form),
            Shape::Interactive => {
                self.command_modes(form.nthcdr(2));
                self.form(first);
            }
            Shape::CompileTime => {
                self.optional(Op::CompileTime, Symbol::NONE, |this| this.body(arguments))
            }
            Shape::ConditionCase => self.condition_case(form),

            Shape::Let => self.bind_at_once(first, form.nthcdr(2)),
            Shape::LetInOrder => self.bind_in_order(first, form.nthcdr(2)),
            Shape::LetFunctions => self.bind_functions(first, form.nthcdr(2)),
            Shape::NamedLet => self.scoped(|this| {
                this.functions.push(first.symbol().map_or_default(Symbol::of));
                this.bind_at_once(form.nth(2), form.nthcdr(3));
            }),
            Shape::Loop => self.destructure(first.car(), first.nth(1), form.nthcdr(2)),
            Shape::Destructure => self.destructure(first, form.nth(2), form.nthcdr(3)),
            Shape::ClLoop => self.cl_loop(arguments),
            Shape::Assign => arguments.pairs().for_each(|(place, value)| self.assign(place, value)),
            Shape::Push => {
                self.form(form.nth(2));
                self.store(Role::ListEntry, form.nth(2).symbol(), first);
            }

            Shape::If | Shape::When | Shape::Unless => self.branch(shape, first, form.nthcdr(2)),
            Shape::IfLet | Shape::WhenLet => self.branch_on_bindings(shape, first, form.nthcdr(2)),
            Shape::And | Shape::Or => self.short_circuit(shape == Shape::Or, arguments),
            Shape::Cond => self.cond(arguments),
            Shape::Case => self.case(first, form.nthcdr(2)),
            Shape::Exit => {
                self.body(if head == "cl-return-from" { form.nthcdr(2) } else { arguments });
                self.push(Op::Exit, Symbol::NONE);
            }
            Shape::Guard(guard) => self.guard(guard, arguments),

            Shape::Load => self.load(first),
            Shape::AfterLoad => self.after_load(head, form),
            Shape::Funcall => {
                self.body(form.nthcdr(2));
                self.funcall(first);
            }
            Shape::RunHook => {
                self.body(form.nthcdr(2));
                match first.quoted_symbol() {
                    Some(hook) => self.reference(Op::RunHook, hook),
                    None => self.form(first),
                }
            }
            Shape::Put if form.nth(2).quoted_symbol() == Some("safe-local-variable") => {
                self.install(Role::SafetyTest, None, form.nth(3))
            }
            Shape::Compare | Shape::Put => {
                for argument in arguments.iter() {
                    match argument.unquoted() {
                        Some(constant) => self.data(constant),
                        None => self.form(argument),
                    }
                }
            }
            Shape::ReadVariable => self.form(first.without_quote()),
            Shape::SetVariable => {
                self.body(form.nthcdr(2));
                match first.quoted_symbol() {
                    Some(name) => self.reference(Op::Set { to_nil: false }, name),
                    None => self.push(Op::Set { to_nil: false }, Symbol::NONE),
                }
            }
            Shape::Install { role, holder, function } => {
                self.installer(role, holder.map(usize::from), function.into(), form)
            }
            Shape::Keymap => self.keymap(arguments),
            Shape::Menu => self.menu(form),
            Shape::PrefixCommand => self.prefix_command(form),
            Shape::Advice => self.advice(head, form),
            Shape::Method => self.method(form),
            Shape::Autoload => self.autoload(form),
        }
    }

    /// Walks a form whose value is used as a function.
    fn function(&mut self, form: Value) {
        let code = form.without_quote();
        if let Some(name) = form.quoted_symbol() {
            let symbol = Symbol::of(name);
            let meaning = meaning_of(symbol);
            if meaning.shape == Some(Shape::Load) {
                self.push(Op::LoadComputed, Symbol::NONE);
            } else if (self.is_in_autoloads_file || !meaning.is_loaded_function)
                && !self.functions.set.contains(&symbol)
            {
                self.reference(Op::Function, name);
            }
        } else if matches!(code.head(), Some("lambda" | "pcase-lambda")) {
            self.optional(Op::Lambda, Symbol::NONE, |this| this.lambda(code.cdr()));
        } else {
            self.form(if form.car().is("function") { code } else { form });
        }
    }

    fn funcall(&mut self, function: Value) {
        self.optional(Op::Funcall, Symbol::NONE, |this| this.function(function));
    }

    fn load(&mut self, argument: Value) {
        let Some(library) = argument.quoted_symbol().or(argument.str()) else {
            // The strings in it may name the file.
            for name in argument.leaves().filter_map(Value::str) {
                self.file_name(name);
            }
            self.form(argument);
            return self.push(Op::LoadComputed, Symbol::NONE);
        };
        let symbol = self.spelled(library.trim_suffix(".elc").trim_suffix(".el"));
        self.push(Op::Load, symbol);
    }

    /// Adds a node for a string that may be the name of a library.
    fn file_name(&mut self, path: &str) {
        let library = self.spelled(path.rsplit('/').next().unwrap_or(path).trim_suffix(".el"));
        self.push(Op::Quoted { is_first: false }, library);
    }

    fn after_load(&mut self, head: &str, form: Value) {
        let (library, code) = (form.nth(1), form.nth(2));
        self.form(library);
        let name = library.quoted_symbol().or(library.str());
        let symbol = name.map_or_default(|name| self.spelled(name.trim_suffix(".el")));
        self.optional(Op::AfterLoad, symbol, |this| {
            if head == "with-eval-after-load" {
                this.body(form.nthcdr(2));
            } else if let Some(lambda) = code.lambda() {
                this.lambda(lambda.cdr());
            } else if let Some(quoted) = code.operand_of("quote").or(code.operand_of("`")) {
                // `(funcall ',(lambda () ...))` is how code got compiled before Emacs 24.4.
                let function = quoted.operand_of("funcall").map(Value::without_quote);
                match function.and_then(|function| function.operand_of(",")) {
                    Some(function) => this.funcall(function),
                    None => this.form(quoted),
                }
            }
        });
    }
}

/// Whether `form` is non-nil, if it is a constant.
fn constant_truth(form: Value) -> Option<bool> {
    match form.unquoted() {
        Some(value) => Some(!value.is_nil()),
        None if form.is_cons() || form.symbol().is_some_and(|name| name != "t") => None,
        None => Some(!form.is_nil()),
    }
}
