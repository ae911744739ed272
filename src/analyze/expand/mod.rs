//! Turns the form after a cookie into the forms that go into the output.
//!
//! Each definer is rewritten to simpler ones, until only `defalias`, `progn` and plain forms are
//! left. Function bodies are never looked into.

mod cl;
mod custom;
mod declare;
pub mod function;
mod major_mode;
mod minor_mode;
mod structure;

use crate::analyze::docstring::Columns;
use crate::analyze::eval::Evaluator;
use crate::base::diagnostic::Problem;
use crate::base::rules;
use crate::emacs::dialect::{Dialect, Major};
use crate::lisp::{Flaw, Heap, Printer, Value};

/// How many expansions and `progn`s may lie inside one another.
const MAX_NESTING: usize = 200;

type Result<T> = std::result::Result<T, Problem>;

pub struct Expander<'a, 'e> {
    pub heap: Heap<'a>,
    pub dialect: &'static Dialect,
    pub load_name: Value<'a>,
    pub columns: Columns,
    /// Reaches definitions in other files. Most files need none, and are expanded without it.
    pub evaluator: Option<&'e mut Evaluator<'a>>,
    pub notes: Notes,
}

/// What expanding one form found, besides the result.
#[derive(Default)]
pub struct Notes {
    pub warnings: Vec<Problem>,
    /// The first version of Emacs that knows the form's definer, if that is a recent one.
    pub known_since: Option<Major>,
    /// The form was copied for want of the evaluator, but its head may be a marked macro.
    pub may_be_marked: Option<String>,
    pub needs_parent_structure: bool,
    last_macro: Option<String>,
}

enum Step<'a> {
    /// Go on with this simpler form.
    Rewritten(Value<'a>),
    /// This goes into the output.
    Done(Value<'a>),
}

impl From<Flaw> for Problem {
    fn from(flaw: Flaw) -> Self {
        Problem::new(&rules::UNREADABLE_FORM, flaw)
            .help("Emacs could not load it; simplify the form")
    }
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
    let argument = form.nth(1).unquoted().unwrap_or(form.nth(1));
    let name = [argument, argument.car()].into_iter().find(|name| name.symbol().is_some())?;
    let shown = |value| printer.escaping_controls().to_text(value).ok();
    let is_plain = matches!(form.head(), Some("iter-defun" | "cl-iter-defun" | "cl-defmethod"));
    let flags = if is_plain { "" } else { " nil t" };
    Some(format!(";;;###autoload (autoload '{} {}{flags})", shown(name)?, shown(load_name)?))
}

impl<'a> Expander<'a, '_> {
    pub fn expand(&mut self, form: Value<'a>) -> Result<Vec<Value<'a>>> {
        let mut forms = Vec::new();
        if let Some(evaluator) = &mut self.evaluator {
            evaluator.renew_budget();
        }
        self.reduce(form, 0, &mut forms)?;
        if forms.is_empty() {
            flatten(form, &mut forms)?;
        }
        Ok(forms)
    }

    fn printer(&self) -> Printer {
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
                return Err(cannot_expand(
                    self.notes.last_macro.as_deref().unwrap_or("progn"),
                    &cause,
                ));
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
        use Step::{Done, Rewritten};
        let is_expanded = self.dialect.expands_major_modes;
        Ok(Some(match head {
            "defun" | "defmacro" => Rewritten(self.function(form)?),
            _ if self.dialect.unknown_definers.contains(&head) => return Ok(None),
            "cl-defun" => Rewritten(self.cl_function("defun", form)?),
            "cl-defmacro" => Rewritten(self.cl_function("defmacro", form)?),
            "cl-iter-defun" | "iter-defun" => Rewritten(self.generator(form)?),
            "cl-defgeneric" => Rewritten(self.generic_function(form)?),
            "cl-defstruct" => Rewritten(self.structure(form)?),
            "define-inline" => Rewritten(self.inline_function(form)?),
            "pcase-defmacro" => Rewritten(self.pcase_pattern(form)?),
            "define-minor-mode" | "easy-mmode-define-minor-mode" => {
                Rewritten(self.minor_mode(form)?)
            }
            "define-globalized-minor-mode"
            | "define-global-minor-mode"
            | "easy-mmode-define-global-mode" => Rewritten(self.globalized_mode(form)?),
            "define-derived-mode" if is_expanded => Rewritten(self.derived_mode(form)?),
            "define-compilation-mode" if is_expanded => Rewritten(self.compilation_mode(form)),
            "define-generic-mode" if is_expanded => Rewritten(self.generic_mode(form)?),
            "define-skeleton" if is_expanded => Rewritten(self.skeleton(form)),
            "define-overloadable-function" if is_expanded => {
                Rewritten(self.heap.cons(Value::Symbol("defun"), form.cdr()))
            }
            "defclass" => Done(self.class(form)),
            "defcustom" => Done(self.option(form)),
            "defgroup" => Done(self.group(form)?),
            "deftheme" => Done(self.theme(form)),
            _ => match self.function_like(head, form)? {
                Some(autoload) => Done(autoload),
                None => return Ok(self.marked_macro(head, form)?.map(Rewritten)),
            },
        }))
    }

    fn marked_macro(&mut self, head: &'a str, form: Value<'a>) -> Result<Option<Value<'a>>> {
        if !self.dialect.expands_marked_macros
            || head.is_empty()
            || self.dialect.startup.functions.has(head)
        {
            return Ok(None);
        }
        let Some(evaluator) = &mut self.evaluator else {
            self.notes.may_be_marked = Some(head.to_owned());
            return Ok(None);
        };
        let expansion =
            evaluator.expand_if_marked(head, form).map_err(|cause| cannot_expand(head, &cause))?;
        if expansion.is_some() {
            self.notes.last_macro = Some(head.to_owned());
            self.notes.known_since = Some(Major::FIRST_WITH_MARKED_MACROS);
        }
        // Emacs takes a macro that expands to itself for a plain form.
        Ok(expansion.filter(|expansion| !expansion.car().is(head)))
    }

    /// `(autoload NAME FILE DOC INTERACTIVE TYPE)`.
    fn autoload(&self, name: Value<'a>, optional: [Value<'a>; 3]) -> Value<'a> {
        let unused = optional
            .iter()
            .rev()
            .take_while(|part| part.is_nil() && self.dialect.trims_trailing_nils);
        let kept = &optional[..optional.len() - unused.count()];
        self.heap.call("autoload", [name, self.load_name].into_iter().chain(kept.iter().copied()))
    }

    fn warn_of_copy(&mut self, form: Value<'a>, cookie: Option<String>) {
        if !self.dialect.expands_marked_macros {
            let definer = form.head().unwrap_or_default();
            let message =
                format!("Emacs copies this `{definer}` into the autoloads, where it fails to load");
            let warning = Problem::new(&rules::COPIED_DEFINER, message);
            self.notes.warnings.push(cookie.into_iter().fold(warning, Problem::suggest));
        }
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
