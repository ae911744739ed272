//! Follows what Emacs does with a package's autoloads file, without evaluating anything.
//!
//! First come the file's forms, in order. Then comes what they left for later: hooks, keys, the
//! bodies of copied functions and the forms in `eval-after-load`. The rules pick from the events.

mod environment;
mod installs;
mod session;

use std::collections::HashSet;

use super::code::Arity;
use super::{CookieSummary, DefinitionSite, PackageIndex, Symbol};
use crate::emacs::dialect::Dialect;
use crate::emacs::forms::Role;
use session::Session;

/// One thing that goes wrong, or is loaded, through an autoloads file.
#[derive(Clone, Copy)]
pub struct Event<'a> {
    pub fault: Fault<'a>,
    /// The function, variable or type that it is about.
    pub name: &'a str,
    /// Where that name is, or else the start of the form.
    pub offset: usize,
    pub context: Context<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fault<'a> {
    VoidFunction,
    /// A void function is installed.
    VoidTarget(Role),
    VoidVariable,
    UnknownType,
    /// A library of this name is loaded.
    Loads(&'a str),
    ArgumentCount {
        given: u16,
        arity: Arity,
    },
}

/// The circumstances in which a form is evaluated.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub phase: Phase<'a>,
    /// The file and the cookie that the form comes from.
    pub file: usize,
    pub cookie: &'a CookieSummary,
    /// The copied function in whose body it is.
    pub inside: Option<&'a str>,
    /// The option whose `:initialize` function leads to it.
    pub initializing: Option<Symbol>,
    /// Whether it depends on a test whose outcome is not known.
    pub is_conditional: bool,
    /// Whether a guard or a handler keeps it from doing harm.
    is_guarded: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Phase<'a> {
    /// While the autoloads file is loaded.
    Startup,
    /// When this hook runs, as it does in every session.
    EverySession(&'a str),
    /// When this library is loaded, or through something that was installed then.
    AfterLoad(&'a str),
    /// When the user does something.
    Later,
}

/// Where a void name is, if it is not in a form that start-up itself evaluates.
#[derive(Clone, Copy, PartialEq)]
pub enum VoidLocation {
    CopiedBody,
    AfterLoad,
    /// It is on a hook, a key or the like.
    Target,
}

impl<'a> Event<'a> {
    pub fn is_error(&self) -> bool {
        !matches!(self.fault, Fault::Loads(_))
    }

    pub fn is_void(&self) -> bool {
        matches!(self.fault, Fault::VoidFunction | Fault::VoidTarget(_) | Fault::VoidVariable)
    }

    /// Whether the form itself does this at start-up, and not a function that it calls.
    pub fn is_immediate(&self) -> bool {
        self.context.phase == Phase::Startup && self.context.inside.is_none()
    }

    /// Whether it is about the very option or mode that is being initialized.
    pub fn is_own_initializer(&self) -> bool {
        self.context.initializing == Some(Symbol::of(self.name))
    }

    /// Where the package defines the name.
    pub fn site(&self, package: &PackageIndex<'a>) -> Option<DefinitionSite<'a>> {
        match self.fault {
            Fault::VoidVariable => package.variables(Symbol::of(self.name)).next(),
            _ => package.possible_functions(Symbol::of(self.name)).next(),
        }
    }

    fn void_location(&self) -> Option<VoidLocation> {
        match self.context.phase {
            _ if !self.is_void() || self.is_immediate() => None,
            _ if self.context.inside.is_some() => Some(VoidLocation::CopiedBody),
            Phase::AfterLoad(_) => Some(VoidLocation::AfterLoad),
            _ if self.fault == Fault::VoidVariable => Some(VoidLocation::CopiedBody),
            _ => Some(VoidLocation::Target),
        }
    }
}

impl<'a> PackageIndex<'a> {
    pub fn events(&self) -> &[Event<'a>] {
        self.events.get_or_init(|| self.events_in(self.dialect))
    }

    /// `dialect` is that of the package, or of the oldest Emacs that it supports.
    pub fn events_in(&self, dialect: &'static Dialect) -> Vec<Event<'a>> {
        Session::run(self, dialect)
    }

    /// The void names in such a `location`, once for each form.
    pub fn void_events(&self, location: VoidLocation) -> impl Iterator<Item = &Event<'a>> {
        let mut seen = HashSet::new();
        // The autoloads of a dependency that is not at hand may define any name but the package's.
        let sees_all = self.files_with_unknown_library().is_clear();
        self.events().iter().filter(move |event| {
            let Context { file, cookie, phase, .. } = event.context;
            event.void_location() == Some(location)
                && seen.insert((file, cookie.span.start, event.name))
                && (sees_all || phase == Phase::Startup || event.site(self).is_some())
        })
    }

    /// For each library that every session loads, the first event that does so.
    pub fn needless_loads(&self) -> impl Iterator<Item = (&Event<'a>, &'a str)> {
        let mut seen = HashSet::new();
        self.events().iter().filter_map(move |event| {
            let Fault::Loads(library) = event.fault else { return None };
            let is_always = match event.context.phase {
                Phase::Startup => true,
                Phase::EverySession(_) => {
                    !event.context.is_conditional || event.is_own_initializer()
                }
                Phase::AfterLoad(_) | Phase::Later => false,
            };
            (is_always && seen.insert(library)).then_some((event, library))
        })
    }
}
