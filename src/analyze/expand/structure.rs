//! `cl-defstruct`: an autoload for each function that it defines.

use super::{Expander, Result, malformed};
use crate::analyze::library::{LookupError, Namespace};
use crate::base::diagnostic::{Problem, Remedy};
use crate::base::rules;
use crate::lisp::Value;

const MAX_ANCESTORS: usize = 100;

/// The option called `name`, as `(NAME . ARGUMENTS)` or as the bare name.
fn options<'a>(form: Value<'a>, name: &str) -> impl Iterator<Item = Value<'a>> {
    form.nth(1).cdr().iter().filter(move |option| option.is(name) || option.car().is(name))
}

fn first_symbol<'a>(value: Value<'a>) -> Option<&'a str> {
    value.symbol().or(value.head())
}

impl<'a> Expander<'a> {
    pub(super) fn structure(&mut self, form: Value<'a>) -> Result<Value<'a>> {
        let heap = self.heap;
        let name = first_symbol(form.nth(1))
            .ok_or_else(|| malformed("`cl-defstruct` needs a name").help("give it one"))?;
        let ancestry = self.ancestry(form)?;
        let inherits = |option| ancestry.iter().any(|&form| options(form, option).next().is_some());
        let renamed = |option, default: String| {
            let renaming =
                options(form, option).filter(|option| option.cdr().iter().count() == 1).last();
            renaming.map_or(heap.intern(&default), |option| option.nth(1))
        };

        let mut functions = vec![renamed(":constructor", format!("make-{name}"))];
        functions.extend(options(form, ":constructor").map(|option| option.nth(1)));
        functions.push(renamed(":copier", format!("copy-{name}")));
        if !inherits(":type") || inherits(":named") {
            functions.push(renamed(":predicate", format!("{name}-p")));
        }
        let prefix = renamed(":conc-name", format!("{name}-"));
        let prefix = prefix.symbol().or(prefix.str()).unwrap_or_default();
        let slots =
            ancestry.iter().rev().flat_map(|form| form.nthcdr(2).iter()).filter_map(first_symbol);
        functions.extend(slots.map(|slot| heap.intern(&format!("{prefix}{slot}"))));

        let mut seen = std::collections::HashSet::new();
        functions.retain(|function| function.symbol().is_some_and(|name| seen.insert(name)));
        let first = heap.call("defun", functions.first().copied());
        if !self.dialect.expands_marked_macros {
            self.warn_of_copy(form, first);
        }
        let aliases =
            functions.into_iter().map(|function| heap.call("defalias", [heap.quote(function)]));
        // The last form keeps a structure without functions from being copied whole.
        Ok(heap.call("progn", aliases.chain(seen.is_empty().then(|| heap.call("ignore", [])))))
    }

    /// `form`, the structure that it includes, and so on.
    fn ancestry(&mut self, form: Value<'a>) -> Result<Vec<Value<'a>>> {
        let parent_of = |form| options(form, ":include").find_map(|option| option.nth(1).symbol());
        let mut ancestry = vec![form];
        while let Some(parent) = parent_of(ancestry[ancestry.len() - 1]) {
            match self.library.find(Namespace::Structure, parent, &[self.file], self.heap) {
                Ok(Some(found)) if ancestry.len() < MAX_ANCESTORS => ancestry.push(found.form),
                Err(LookupError::Unreadable(reason)) => {
                    let message = format!("cannot find the structure `{parent}`: {reason}");
                    return Err(Problem::new(&rules::UNREADABLE_SOURCE, message));
                }
                _ => {
                    let message = format!(
                        "the slots that come from `{parent}` get no autoloads, since it was not found"
                    );
                    let warning = Problem::new(&rules::COPIED_DEFINER, message);
                    self.notes.warnings.push(
                        warning.help("put its directory on the load path").remedy(Remedy::LoadPath),
                    );
                    break;
                }
            }
        }
        Ok(ancestry)
    }
}
