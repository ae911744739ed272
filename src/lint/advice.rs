//! The parts of findings that several rules share. Text is read again here, to show a finding.

use std::collections::HashSet;

use bumpalo::Bump;

use crate::analyze::expand::hand_written_cookie;
use crate::base::diagnostic::{Problem, Span};
use crate::lisp::{Heap, Printer, Reader, Value};
use crate::semantic::code::Origin;
use crate::semantic::startup::{Event, Phase};
use crate::semantic::{CookieSummary, DefinitionSite, PackageIndex, Symbol};

/// A message lists so many names, and counts the rest.
const NAMES_SHOWN: usize = 6;

/// The text of `file`. It is empty if the file cannot be read a second time.
pub fn text<'a>(package: &PackageIndex<'a>, file: usize) -> &'a [u8] {
    package.project.sources.text(package.files[file].id).map_or_default(|source| &*source.text)
}

/// Gives what `work` makes of the form at `offset` in `file`.
pub fn with_form<T>(
    package: &PackageIndex,
    file: usize,
    offset: usize,
    work: impl for<'h> FnOnce(Value<'h>, Heap<'h>) -> T,
) -> T {
    let arena = Bump::new();
    let form = Reader::new(Heap(&arena), text(package, file)).read_at(offset);
    work(form.unwrap_or_default(), Heap(&arena))
}

/// Where `name` is at `offset`. If it is spelled otherwise there, this is the rest of the line.
pub fn name_span(package: &PackageIndex, file: usize, offset: usize, name: &str) -> Span {
    let span = offset..offset + name.len();
    if text(package, file).get(span.clone()) == Some(name.as_bytes()) {
        span
    } else {
        offset..offset
    }
}

/// The end of a message about the first of `names`, which lists the rest.
pub fn other_names<'n>(names: impl Iterator<Item = &'n str>) -> String {
    let mut seen = HashSet::new();
    let others = names.filter(|&name| seen.insert(name)).skip(1);
    let mut others: Vec<_> = others.map(|name| format!("`{name}`")).collect();
    if others.is_empty() {
        return String::new();
    } else if others.len() > NAMES_SHOWN {
        let rest = others.split_off(NAMES_SHOWN - 1);
        others.push(format!("{} more", rest.len()));
    }
    format!("; this file also needs its {}", others.join(", "))
}

pub fn printer(package: &PackageIndex) -> Printer {
    Printer::new(package.dialect.print_style).escaping_controls()
}

/// A cookie with an `autoload` form on its line, for the definition at `offset` in `file`.
fn cookie_with_autoload(package: &PackageIndex, file: usize, offset: usize) -> Option<String> {
    with_form(package, file, offset, |form, heap| {
        hand_written_cookie(form, heap.string(&package.files[file].load_name), printer(package))
    })
}

/// Points `problem` at `cookie`, and suggests an `autoload` form for that line.
pub fn suggest_autoload(
    package: &PackageIndex,
    problem: Problem,
    file: usize,
    cookie: &CookieSummary,
) -> Problem {
    match cookie_with_autoload(package, file, cookie.marked.start).filter(|_| !cookie.is_text) {
        Some(line) => problem.at(cookie.span.start).suggest(line),
        None => problem.at(cookie.span.start),
    }
}

/// The advice for a definition that should be autoloaded.
pub fn add_cookie(
    package: &PackageIndex,
    DefinitionSite { file, definition }: DefinitionSite,
) -> String {
    // Emacs would copy the use of a macro that it does not know, and run it at start-up.
    let by_hand = matches!(definition.origin, Origin::Unknown(_))
        .then(|| cookie_with_autoload(package, file, definition.offset as usize));
    let cookie = by_hand.flatten().unwrap_or_else(|| ";;;###autoload".to_owned());
    let (name, file) = (&definition.name, &package.files[file].source.name);
    format!("put `{cookie}` before the definition of `{name}` in {file}")
}

impl<'a> Event<'a> {
    /// The end of a message about an error.
    pub(super) fn consequence(&self) -> &'static str {
        if self.context.phase == Phase::Startup {
            "which stops the autoloads file at start-up"
        } else {
            "so this fails when it is run"
        }
    }

    /// What to do about a void name.
    pub(super) fn advice(&self, package: &PackageIndex<'a>) -> String {
        match self.site(package) {
            Some(site) => add_cookie(package, site),
            None => format!("check the name, or require the library that defines `{}`", self.name),
        }
    }

    pub(super) fn span(&self, package: &PackageIndex) -> Span {
        name_span(package, self.context.file, self.offset, self.name)
    }

    /// The start of the form that the cookie marks.
    pub(super) fn form_start(&self) -> usize {
        self.context.cookie.marked.start
    }

    pub(super) fn is_head_of_marked_form(&self) -> bool {
        self.is_immediate() && !self.context.cookie.is_text && self.offset == self.form_start() + 1
    }

    /// Whether it is about a macro's use that has the shape of a definition: a name that is no
    /// variable, and then more.
    pub(super) fn seems_to_define(&self, package: &PackageIndex) -> bool {
        let head = Symbol::of(self.name);
        let is_new_name = |name: &str| {
            !name.starts_with(':')
                && !package.dialect.startup.variables.has(name)
                && package.variables(Symbol::of(name)).next().is_none()
        };
        self.is_head_of_marked_form()
            && package.may_be_macro(head)
            && with_form(package, self.context.file, self.form_start(), |form, _| {
                form.nth(1).symbol().is_some_and(is_new_name)
                    && (form.nthcdr(2).is_cons() || package.own_macro(head).is_some())
            })
    }
}
