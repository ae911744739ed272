//! Special forms, and the standard macros, which are interpreted without being expanded.

mod backquote;
mod binding;
mod cl_loop;
mod control;
mod pcase;
mod places;

use std::collections::HashMap;
use std::sync::LazyLock;

use super::scope::Scope;
use super::{Evaluator, Outcome};
use crate::lisp::Value;

/// The code of a special form. It gets the form without its first symbol.
pub type Form = for<'a> fn(&mut Evaluator<'a>, Value<'a>, Scope<'a>) -> Outcome<'a>;
/// Each row has names with spaces between them.
type FormTable = &'static [(&'static str, Form)];

static FORMS: LazyLock<HashMap<&str, Form>> = LazyLock::new(|| {
    let tables = [
        backquote::FORMS,
        binding::FORMS,
        cl_loop::FORMS,
        control::FORMS,
        pcase::FORMS,
        places::FORMS,
    ];
    tables
        .concat()
        .into_iter()
        .flat_map(|(names, form)| names.split(' ').map(move |name| (name, form)))
        .collect()
});

pub fn find(name: &str) -> Option<Form> {
    FORMS.get(name).copied()
}

#[cfg(test)]
pub fn names() -> impl Iterator<Item = &'static str> {
    FORMS.keys().copied()
}
