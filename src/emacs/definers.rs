//! The table of definers: the forms that give a name a meaning.
//!
//! To add a definer, add its row. If it needs a new [`Expansion`], write that in
//! `analyze/expand/`, where the compiler will ask for it.

use std::fmt;

use super::dialect::Major;
use crate::lisp::Value;

/// What an autoloaded name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Kind {
    Function,
    Macro,
    Keymap,
    Alias,
    Variable,
    Option,
    Face,
    Group,
    Theme,
    Class,
}

impl Kind {
    pub(crate) fn is_callable(self) -> bool {
        matches!(self, Kind::Function | Kind::Macro | Kind::Keymap | Kind::Alias | Kind::Class)
    }

    pub(crate) fn has_value(self) -> bool {
        matches!(self, Kind::Variable | Kind::Option)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// What a cookie makes of a definition. Those after the first three are named for their definers.
#[derive(Clone, Copy, PartialEq)]
pub enum Expansion {
    /// The whole form goes into the output.
    Copy,
    /// An `autoload` from `(DEFINER NAME ARGUMENTS DOCSTRING ...)` as it stands. This is the one for
    /// a macro that Emacs does not expand. It is a command if the row says so.
    Plain,
    /// As for `defun`: an `autoload`, and the forms that `declare` gives. It is a command only if
    /// the body has `interactive`.
    Function,
    ClFunction,
    Generator,
    ClGenerator,
    Generic,
    Inline,
    Overloadable,
    Skeleton,
    PcasePattern,
    MinorMode,
    GlobalizedMode,
    DerivedMode,
    CompilationMode,
    GenericMode,
    TreeSitterMode,
    Structure,
    Class,
    Option,
    Group,
    Theme,
}

pub struct Definer {
    pub name: &'static str,
    pub kind: Kind,
    pub expansion: Expansion,
    /// Whether the defined name is evaluated, and so written with a quote.
    pub quotes_name: bool,
    /// The position of the first form of a function's body, which is where its docstring goes. The
    /// definer itself is at 0, so in `(defun NAME ARGUMENTS ...)` that is 3.
    pub body: Option<usize>,
    /// Whether it defines a command without an `interactive` form.
    pub makes_command: bool,
    /// The first version of Emacs that makes a working autoload of it, if that is a recent one.
    pub since: Option<Major>,
}

const fn row(name: &'static str, kind: Kind, expansion: Expansion) -> Definer {
    Definer {
        name,
        kind,
        expansion,
        quotes_name: false,
        body: None,
        makes_command: false,
        since: None,
    }
}

impl Definer {
    const fn quoted(self) -> Self {
        Definer { quotes_name: true, ..self }
    }

    const fn body_at(self, position: usize) -> Self {
        Definer { body: Some(position), ..self }
    }

    const fn command(self) -> Self {
        Definer { makes_command: true, ..self }
    }

    const fn since(self, major: i64) -> Self {
        Definer { since: Some(Major(major)), ..self }
    }
}

#[rustfmt::skip]
static DEFINERS: &[Definer] = {
    use {Expansion as E, Kind as K};
    &[
        row("defun",                          K::Function, E::Function).body_at(3),
        row("defmacro",                       K::Macro,    E::Function).body_at(3),
        row("cl-defun",                       K::Function, E::ClFunction).body_at(3),
        row("cl-defmacro",                    K::Macro,    E::ClFunction).body_at(3),
        row("defun*",                         K::Function, E::Plain).body_at(3),
        row("defmacro*",                      K::Macro,    E::Plain).body_at(3),
        row("iter-defun",                     K::Function, E::Generator).body_at(3),
        row("cl-iter-defun",                  K::Function, E::ClGenerator).body_at(3),
        row("cl-defgeneric",                  K::Function, E::Generic),
        row("define-inline",                  K::Function, E::Inline).body_at(3),
        row("define-overloadable-function",   K::Function, E::Overloadable).body_at(3),
        row("define-skeleton",                K::Function, E::Skeleton).body_at(2).command(),
        row("pcase-defmacro",                 K::Macro,    E::PcasePattern),
        row("transient-define-prefix",        K::Function, E::Plain).body_at(3).command().since(30),
        row("transient-define-suffix",        K::Function, E::Plain).body_at(3).command().since(30),
        row("transient-define-infix",         K::Function, E::Plain).body_at(3).command().since(30),
        row("transient-define-argument",      K::Function, E::Plain).body_at(3).command().since(30),
        row("defsubst",                       K::Function, E::Copy).body_at(3),
        row("cl-defsubst",                    K::Function, E::Copy).body_at(3),
        row("defalias",                       K::Alias,    E::Copy).quoted(),
        row("fset",                           K::Alias,    E::Copy).quoted(),
        row("define-obsolete-function-alias", K::Alias,    E::Copy).quoted(),

        row("define-minor-mode",              K::Function, E::MinorMode).command(),
        row("easy-mmode-define-minor-mode",   K::Function, E::MinorMode).command(),
        row("define-globalized-minor-mode",   K::Function, E::GlobalizedMode).command(),
        row("define-global-minor-mode",       K::Function, E::GlobalizedMode).command(),
        row("easy-mmode-define-global-mode",  K::Function, E::GlobalizedMode).command(),
        row("define-derived-mode",            K::Function, E::DerivedMode).body_at(4).command(),
        row("define-generic-mode",            K::Function, E::GenericMode).body_at(7).command(),
        row("define-compilation-mode",        K::Function, E::CompilationMode).body_at(3),
        row("define-treesit-generic-mode",    K::Function, E::TreeSitterMode).command().since(31),

        row("defvar",                         K::Variable, E::Copy),
        row("defvar-local",                   K::Variable, E::Copy),
        row("defvar-keymap",                  K::Variable, E::Copy),
        row("defconst",                       K::Variable, E::Copy),
        row("defvaralias",                    K::Variable, E::Copy).quoted(),
        row("define-obsolete-variable-alias", K::Variable, E::Copy).quoted(),
        row("defcustom",                      K::Option,   E::Option),
        row("defgroup",                       K::Group,    E::Group),
        row("defface",                        K::Face,     E::Copy),
        row("deftheme",                       K::Theme,    E::Theme).since(29),
        row("defclass",                       K::Class,    E::Class),
        row("cl-defstruct",                   K::Class,    E::Structure),
    ]
};

pub fn find(name: &str) -> Option<&'static Definer> {
    DEFINERS.iter().find(|definer| definer.name == name)
}

pub fn all() -> &'static [Definer] {
    DEFINERS
}

/// The definer that `form` starts with.
pub fn of(form: Value) -> Option<&'static Definer> {
    find(form.head()?)
}

impl Definer {
    pub fn is_minor_mode(&self) -> bool {
        matches!(self.expansion, Expansion::MinorMode | Expansion::GlobalizedMode)
    }

    pub fn is_mode(&self) -> bool {
        use Expansion::{CompilationMode, DerivedMode, GenericMode, TreeSitterMode};
        self.is_minor_mode()
            || matches!(
                self.expansion,
                DerivedMode | GenericMode | CompilationMode | TreeSitterMode
            )
    }

    /// Whether its forms are `(DEFINER NAME ARGUMENTS . BODY)`, with code for a body.
    pub fn is_function_like(&self) -> bool {
        self.body == Some(3) && self.kind.is_callable() && !self.makes_command && !self.is_mode()
    }

    /// The name that `form`, a use of this definer, gives a meaning.
    pub fn defined_name<'a>(&self, form: Value<'a>) -> Option<&'a str> {
        let name = form.nth(1);
        match self.expansion {
            _ if self.quotes_name => name.quoted_symbol(),
            // A pattern is known to `pcase` alone.
            Expansion::PcasePattern => None,
            Expansion::Structure => name.symbol().or(name.head()),
            Expansion::GenericMode => name.symbol().or(name.quoted_symbol()),
            _ => name.symbol(),
        }
    }
}

/// The docstrings, declarations and `interactive` forms that a function's body starts with.
///
/// A final string is the function's value, not its docstring. A final `declare` or `interactive`
/// counts only if `may_end_body`.
pub fn header(body: Value<'_>, may_end_body: bool) -> Vec<Value<'_>> {
    let belongs = |rest: &Value| {
        let is_last = !rest.cdr().is_cons();
        match rest.car().head() {
            Some(head) if HEADER_FORMS.contains(&head) => may_end_body || !is_last,
            _ => rest.car().is_string() && !is_last,
        }
    };
    body.tails().take_while(belongs).map(Value::car).collect()
}

pub const HEADER_FORMS: [&str; 4] = [":documentation", "declare", "interactive", "cl-declare"];

#[cfg(test)]
#[test]
fn each_definer_has_one_row_that_says_enough() {
    for definer in DEFINERS {
        assert!(
            std::ptr::eq(find(definer.name).unwrap(), definer),
            "{} is there twice",
            definer.name
        );
        let needs_body = matches!(
            definer.expansion,
            Expansion::Plain | Expansion::Function | Expansion::ClFunction
        );
        assert!(!needs_body || definer.body.is_some(), "{} needs `body_at`", definer.name);
        let can_make_command = definer.is_mode()
            || matches!(definer.expansion, Expansion::Plain | Expansion::Skeleton);
        assert!(
            !definer.makes_command || can_make_command,
            "{}: `command` needs `Plain`",
            definer.name
        );
    }
}
