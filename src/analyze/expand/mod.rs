//! Turns the form after a cookie into the forms that go into the output.
//!
//! Each definer is rewritten to simpler ones, until only `defalias`, `progn` and plain forms are
//! left. Function bodies are never looked into.

mod cl;
mod custom;
mod declare;
mod function;
mod major_mode;
mod minor_mode;
mod structure;

use std::cell::Cell;
use std::mem;

use super::Analyzer;
use super::docstring::Columns;
use super::eval::MarkedMacros;
use super::library::{Mark, SymbolIndex};
use crate::base::diagnostic::Problem;
use crate::base::rules;
use crate::emacs::definers::{self, Definer, Expansion, Kind};
use crate::emacs::dialect::{Dialect, Major};
use crate::lisp::{Heap, Printer, Value};
use crate::model::defined_by;
use crate::workspace::FileId;

/// How many expansions and `progn`s may lie inside one another.
const MAX_NESTING: usize = 200;

type Result<T> = std::result::Result<T, Problem>;

/// Expands the forms of one file.
pub struct Expander<'a> {
    pub heap: Heap<'a>,
    pub load_name: Value<'a>,
    dialect: &'static Dialect,
    columns: Columns,
    library: &'a SymbolIndex<'a>,
    file: FileId,
    macros: MarkedMacros<'a>,
    is_put_off: Option<&'a Cell<bool>>,
    last_macro: Option<&'a str>,
    notes: ExpansionNotes,
}

/// What expanding one form found, besides the result.
#[derive(Default)]
pub struct ExpansionNotes {
    pub warnings: Vec<Problem>,
    /// The first version of Emacs that knows the form's definer, if that is a recent one.
    pub known_since: Option<Major>,
}

enum Step<'a> {
    /// Go on with this simpler form.
    Rewritten(Value<'a>),
    /// This goes into the output.
    Done(Value<'a>),
}

fn malformed(message: impl ToString) -> Problem {
    Problem::new(&rules::MALFORMED_DEFINER, message)
}

fn cannot_expand(name: &str, cause: &str) -> Problem {
    Problem::new(&rules::CANNOT_EXPAND, format!("cannot expand the macro `{name}`: {cause}"))
}

/// The name that `form` defines.
fn defined_name<'a>(form: Value<'a>) -> Result<&'a str> {
    let name = form.nth(1).non_nil().and_then(Value::symbol_name);
    let definer = form.head().unwrap_or_default();
    name.ok_or_else(|| {
        malformed(format!("`{definer}` needs a symbol for a name"))
            .help("name it with a plain symbol")
    })
}

/// The cookie line that autoloads what `form` seems to define, in any version of Emacs.
pub fn hand_written_cookie<'a>(
    form: Value<'a>,
    load_name: Value<'a>,
    printer: Printer,
) -> Option<String> {
    let argument = form.nth(1).without_quote();
    let name = [argument, argument.car()].into_iter().find(|name| name.symbol().is_some())?;
    let shown = |value| printer.escaping_controls().to_text(value).ok();
    let flags = match defined_by(form) {
        Some(defined) if defined.kind == Kind::Macro => " nil nil t",
        Some(defined) if defined.kind != Kind::Function => return None,
        Some(defined) if !defined.is_command => "",
        None if form.car().is("cl-defmethod") => "",
        // What a package's own macro defines is most often a command.
        _ => " nil t",
    };
    Some(format!(";;;###autoload (autoload '{} {}{flags})", shown(name)?, shown(load_name)?))
}

impl<'a> Expander<'a> {
    pub fn new(
        heap: Heap<'a>,
        Analyzer { library, dialect, .. }: Analyzer<'a>,
        file: FileId,
        load_name: &str,
        columns: Columns,
        is_put_off: Option<&'a Cell<bool>>,
    ) -> Self {
        Expander {
            heap,
            load_name: heap.string(load_name),
            dialect,
            columns,
            library,
            file,
            macros: MarkedMacros::new(library, file),
            is_put_off,
            last_macro: None,
            notes: ExpansionNotes::default(),
        }
    }

    pub fn expand(&mut self, form: Value<'a>) -> (Result<Vec<Value<'a>>>, ExpansionNotes) {
        self.macros.start_cookie();
        self.last_macro = None;
        let mut forms = Vec::new();
        let mut result = self.reduce(form, 0, &mut forms);
        if result.is_ok() && forms.is_empty() {
            result = flatten(form, &mut forms);
        }
        (result.map(|()| forms), mem::take(&mut self.notes))
    }

    pub fn printer(&self) -> Printer {
        Printer::new(self.dialect.print_style)
    }

    fn reduce(&mut self, form: Value<'a>, nesting: usize, out: &mut Vec<Value<'a>>) -> Result<()> {
        let is_inner = nesting > 0;
        let is_sequence = |head| {
            matches!(head, "progn" | "prog1")
                || head == "eval-and-compile" && self.dialect.unwraps_eval_and_compile
        };
        match form.head().unwrap_or_default() {
            _ if nesting > MAX_NESTING => {
                let cause = format!("expansions nest past the limit of {MAX_NESTING} levels");
                return Err(cannot_expand(self.last_macro.unwrap_or("progn"), &cause));
            }
            "defalias" if is_inner => out.push(self.autoload_for_alias(form)?),
            head if is_inner && is_sequence(head) => {
                for part in form.cdr().iter().take_while(|part| !part.is(":autoload-end")) {
                    self.reduce(part, nesting + 1, out)?;
                }
            }
            head => match self.step(head, form)? {
                Some(Step::Rewritten(simpler)) => self.reduce(simpler, nesting + 1, out)?,
                Some(Step::Done(result)) => flatten(result, out)?,
                None if is_inner && form.is_cons() => out.push(form),
                None => {}
            },
        }
        Ok(())
    }

    fn step(&mut self, head: &'a str, form: Value<'a>) -> Result<Option<Step<'a>>> {
        match definers::find(head) {
            Some(definer) if self.dialect.knows(definer) => {
                self.notes.known_since = self.notes.known_since.or(definer.since);
                self.definition(definer, form)
            }
            Some(_) => Ok(None),
            None => Ok(self.marked_macro(head, form)?.map(Step::Rewritten)),
        }
    }

    fn definition(&mut self, definer: &Definer, form: Value<'a>) -> Result<Option<Step<'a>>> {
        use Step::{Done, Rewritten};
        let is_expanded = self.dialect.expands_major_modes;
        Ok(Some(match definer.expansion {
            Expansion::Copy => return Ok(None),
            Expansion::Function => Rewritten(self.function(definer, form)?),
            Expansion::ClFunction => Rewritten(self.cl_function(definer.kind, form)?),
            Expansion::Generator | Expansion::ClGenerator => {
                Rewritten(self.generator(definer, form)?)
            }
            Expansion::Generic => Rewritten(self.generic_function(form)?),
            Expansion::Structure => Rewritten(self.structure(form)?),
            Expansion::Inline => Rewritten(self.inline_function(form)?),
            Expansion::PcasePattern => Rewritten(self.pcase_pattern(form)?),
            Expansion::MinorMode => Rewritten(self.minor_mode(form)?),
            Expansion::GlobalizedMode => Rewritten(self.globalized_mode(form)?),
            Expansion::DerivedMode if is_expanded => Rewritten(self.derived_mode(form)?),
            Expansion::CompilationMode if is_expanded => Rewritten(self.compilation_mode(form)),
            Expansion::GenericMode if is_expanded => Rewritten(self.generic_mode(form)?),
            Expansion::Skeleton if is_expanded => Rewritten(self.skeleton(form)),
            Expansion::Overloadable if is_expanded => Rewritten(self.as_defun(form)),
            Expansion::Plain
            | Expansion::DerivedMode
            | Expansion::CompilationMode
            | Expansion::GenericMode
            | Expansion::Skeleton
            | Expansion::Overloadable => Done(self.plain_autoload(definer, form)?),
            Expansion::TreeSitterMode => Rewritten(self.tree_sitter_mode(form)?),
            Expansion::Class => Done(self.class(form)),
            Expansion::Option => Done(self.option(form)),
            Expansion::Group => Done(self.group(form)?),
            Expansion::Theme => Done(self.theme(form)),
        }))
    }

    /// Whether Emacs would look for a macro of this name among the sources.
    fn may_be_own_macro(&self, head: &str) -> bool {
        self.dialect.expands_marked_macros
            && !head.is_empty()
            && !self.dialect.startup.functions.has(head)
    }

    fn marked_macro(&mut self, head: &'a str, form: Value<'a>) -> Result<Option<Value<'a>>> {
        if !self.may_be_own_macro(head) {
            return Ok(None);
        } else if let Some(is_put_off) = self.is_put_off {
            is_put_off.set(true);
            return Ok(None);
        }
        let mark = self.library.mark(head).map_err(|cause| cannot_expand(head, &cause))?;
        if mark == Mark::None {
            return Ok(None);
        }
        let expansion = self
            .macros
            .expand(form, mark, self.heap)
            .map_err(|cause| cannot_expand(head, &cause))?;
        if expansion.is_some() {
            self.last_macro = Some(head);
            self.notes.known_since = Some(Major::FIRST_WITH_MARKED_MACROS);
        }
        // Emacs takes a macro that expands to itself for a plain form.
        Ok(expansion.filter(|expansion| !expansion.car().is(head)))
    }

    /// Makes the form `(autoload NAME FILE DOC INTERACTIVE TYPE)`.
    fn autoload(&self, name: Value<'a>, optional: [Value<'a>; 3]) -> Value<'a> {
        let unused = optional
            .iter()
            .rev()
            .take_while(|part| part.is_nil() && self.dialect.trims_trailing_nils);
        let kept = &optional[..optional.len() - unused.count()];
        self.heap.call("autoload", [name, self.load_name].into_iter().chain(kept.iter().copied()))
    }

    /// Suggests the cookie line that autoloads what `form` seems to define, if there is one.
    pub fn suggest_cookie(&self, problem: Problem, form: Value<'a>) -> Problem {
        match hand_written_cookie(form, self.load_name, self.printer()) {
            Some(cookie) => problem.suggest(cookie),
            None => problem,
        }
    }

    /// Warns that Emacs mishandles `form`, and suggests an autoload by hand for `function`.
    fn warn_of_copy(&mut self, form: Value<'a>, function: Value<'a>) {
        let definer = form.head().unwrap_or_default();
        let message = if self.dialect.expands_marked_macros {
            format!("Emacs makes no autoload of this `{definer}`, and may stop with an error")
        } else {
            format!("Emacs copies this `{definer}` into the autoloads, where it fails to load")
        };
        let warning = self.suggest_cookie(Problem::new(&rules::COPIED_DEFINER, message), function);
        self.notes.warnings.push(warning);
    }
}

/// Adds `form` to `out`, or the forms in it if it is a `progn`.
fn flatten<'a>(form: Value<'a>, out: &mut Vec<Value<'a>>) -> Result<()> {
    match form {
        Value::Unprintable(flaw) => Err(flaw.into()),
        _ if form.car().is("progn") => form.cdr().iter().try_for_each(|part| flatten(part, out)),
        _ if form.is_list() => {
            out.push(form);
            Ok(())
        }
        _ => {
            Err(malformed("only a list can be autoloaded")
                .help("put the cookie before a definition"))
        }
    }
}
