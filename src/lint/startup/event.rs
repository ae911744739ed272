//! One thing that goes wrong, or is loaded, through an autoloads file.

use memchr::memmem;

use super::calls::Arity;
use crate::base::diagnostic::Span;
use crate::lint::package::{LintedPackage, Site, Statement};
use crate::lisp::ends_symbol;
use crate::lisp::skim::{Context, Skimmer};
use crate::model::Marked;

#[derive(Clone, Copy)]
pub struct Event<'a> {
    pub fault: Fault<'a>,
    /// The function, variable or type that it is about.
    pub name: &'a str,
    pub moment: Moment<'a>,
    /// The form that has the name in it.
    pub statement: Statement<'a>,
    /// The copied function in whose body it happens.
    pub inside: Option<&'a str>,
    /// The option whose `:initialize` function leads to it.
    pub initializing: Option<&'a str>,
    /// Whether it depends on a test whose outcome is not known.
    pub is_conditional: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fault<'a> {
    VoidFunction,
    /// A void function that is installed, with what it is installed as.
    VoidTarget(&'static str),
    VoidVariable,
    UnknownType,
    /// With the name of the library.
    Loads(&'a str),
    ArgumentCount {
        given: usize,
        arity: Arity,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Moment<'a> {
    /// While the autoloads file is loaded.
    Startup,
    /// When a hook runs that every session runs.
    EverySession(&'a str),
    /// When a library is loaded, or through something that was installed then.
    AfterLoad(&'a str),
    /// When the user does something.
    Later,
}

/// Where a void name is, if it is not in a form that start-up evaluates.
#[derive(Clone, Copy, PartialEq)]
pub enum Concern {
    /// In the body of a copied function.
    Body,
    /// In `eval-after-load`.
    Deferred,
    /// On a hook, a key or the like.
    Target,
}

impl<'a> Event<'a> {
    pub fn is_error(&self) -> bool {
        !matches!(self.fault, Fault::Loads(_))
    }

    pub fn concern(&self) -> Option<Concern> {
        match self.moment {
            _ if !self.is_void() || self.is_immediate() => None,
            _ if self.inside.is_some() => Some(Concern::Body),
            Moment::AfterLoad(_) => Some(Concern::Deferred),
            _ if self.fault == Fault::VoidVariable => Some(Concern::Body),
            _ => Some(Concern::Target),
        }
    }

    /// The end of a message about an error.
    pub fn consequence(&self) -> &'static str {
        if self.moment == Moment::Startup {
            "which stops the autoloads file at start-up"
        } else {
            "so this fails when it is run"
        }
    }

    pub fn runs_initialized_mode(&self) -> bool {
        self.initializing == Some(self.name)
    }

    pub fn is_head_of_marked_form(&self) -> bool {
        self.is_immediate()
            && matches!(self.statement.entry.marked, Marked::Form(form) if form.car().is(self.name))
    }

    /// Whether it is about a macro's use that has the shape of a definition: a name that is no
    /// variable, and then more.
    pub fn seems_to_define(&self, package: &LintedPackage) -> bool {
        let form = self.statement.form;
        let is_variable = |name| {
            package.dialect.startup.variables.has(name) || package.variables(name).next().is_some()
        };
        let has_name =
            form.nth(1).symbol().is_some_and(|name| !is_variable(name) && !name.starts_with(':'));
        let is_macro = package.own_macro(self.name).is_some();
        let is_function = !is_macro && package.functions(self.name).next().is_some();
        self.is_head_of_marked_form()
            && has_name
            && !is_function
            && (form.nthcdr(2).is_cons() || is_macro)
    }

    /// Where the package defines the name.
    pub fn site<'p>(&self, package: &'p LintedPackage<'a>) -> Option<&'p Site<'a>> {
        if self.fault == Fault::VoidVariable {
            package.variables(self.name).next()
        } else {
            package.likely_functions(self.name).next()
        }
    }

    /// What to do about a void name.
    pub fn advice(&self, package: &LintedPackage<'a>) -> String {
        match self.site(package) {
            Some(site) => package.cookie_advice(site),
            None => format!("check the name, or require the library that defines `{}`", self.name),
        }
    }

    pub fn is_void(&self) -> bool {
        matches!(self.fault, Fault::VoidFunction | Fault::VoidTarget(_) | Fault::VoidVariable)
    }

    /// Whether it is the form itself that does this at start-up, and not a function that it calls.
    pub fn is_immediate(&self) -> bool {
        self.moment == Moment::Startup && self.inside.is_none()
    }

    /// Where the name is in the source, or else the start of the form.
    pub fn span(&self, package: &LintedPackage) -> Span {
        let span = &self.statement.entry.span;
        let form = &package.files[self.statement.file].text[span.clone()];
        let mut skimmer = Skimmer::new(form);
        let is_edge = |byte: Option<&u8>| byte.is_none_or(|&byte| ends_symbol(byte));
        let found = memmem::find_iter(form, self.name).find(|&at| {
            is_edge(form[..at].last())
                && is_edge(form.get(at + self.name.len()))
                && skimmer.context_at(at) == Context::Code
        });
        found
            .map_or(span.start..span.start, |at| span.start + at..span.start + at + self.name.len())
    }
}
