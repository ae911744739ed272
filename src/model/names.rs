//! The names that forms in an autoloads file define.

use crate::emacs::definers::{self, Kind};
use crate::emacs::forms::subforms;
use crate::lisp::Value;

#[derive(Clone, Copy)]
pub struct Defined<'a> {
    pub name: &'a str,
    pub kind: Kind,
    pub is_command: bool,
    /// The file that an `autoload` form names. Other forms are the definition itself.
    pub loads: Option<&'a str>,
    pub alias_of: Option<&'a str>,
}

impl<'a> Defined<'a> {
    fn new(name: &'a str, kind: Kind) -> Self {
        Defined { name, kind, is_command: false, loads: None, alias_of: None }
    }
}

/// What `form` defines, inside any `progn` or condition too.
pub fn defined_in(form: Value<'_>) -> Vec<Defined<'_>> {
    let (mut defined, mut pending) = (Vec::new(), vec![form]);
    while let Some(form) = pending.pop() {
        match defined_by(form) {
            Some(found) => defined.push(found),
            None => pending.extend(subforms(form)),
        }
    }
    defined.reverse();
    defined
}

/// What `form` itself defines. It is a definition, or what a cookie makes of one.
pub fn defined_by(form: Value<'_>) -> Option<Defined<'_>> {
    let quoted = form.nth(1).quoted_symbol();
    match form.head()? {
        "autoload" => Some(autoload(quoted?, form)),
        "custom-autoload" => Some(Defined::new(quoted?, Kind::Option)),
        "eieio-defclass-autoload" => Some(Defined::new(quoted?, Kind::Class)),
        "put" if form.nth(2).quoted_symbol() == Some("theme-properties") => {
            Some(Defined::new(quoted?, Kind::Theme))
        }
        "let" => group(form),
        // Without a value it only declares the variable.
        "defvar" if form.nthcdr(2).is_nil() => None,
        _ => definition(form),
    }
}

/// `(autoload NAME FILE DOC INTERACTIVE TYPE)`.
fn autoload<'a>(name: &'a str, form: Value<'a>) -> Defined<'a> {
    let kind = match form.nth(5).without_quote() {
        Value::Nil => Kind::Function,
        Value::Symbol("keymap") => Kind::Keymap,
        _ => Kind::Macro,
    };
    Defined {
        is_command: !form.nth(4).is_nil(),
        loads: form.nth(2).str(),
        ..Defined::new(name, kind)
    }
}

/// `(let ((loads (get 'GROUP 'custom-loads))) ...)`.
fn group(form: Value<'_>) -> Option<Defined<'_>> {
    let lookup = form.nth(1).car().nth(1);
    let is_group = lookup.car().is("get") && lookup.nth(2).quoted_symbol() == Some("custom-loads");
    let name = lookup.nth(1).quoted_symbol().filter(|_| is_group)?;
    Some(Defined::new(name, Kind::Group))
}

fn definition(form: Value<'_>) -> Option<Defined<'_>> {
    let definer = definers::of(form)?;
    let mut defined = Defined::new(definer.defined_name(form)?, definer.kind);
    let mut body = definer.body.map(|position| form.nthcdr(position));
    if definer.kind == Kind::Alias {
        defined.alias_of = form.nth(2).quoted_symbol();
        if let Some(lambda) = form.nth(2).lambda() {
            defined.kind = Kind::Function;
            body = Some(lambda.nthcdr(2));
        }
    }
    let header = definers::header(body.unwrap_or_default(), true);
    let is_interactive = header.iter().any(|part| part.car().is("interactive"));
    let is_switched_off =
        form.tails().any(|rest| rest.car().is(":interactive") && rest.nth(1).is_nil());
    defined.is_command = defined.kind == Kind::Function
        && (is_interactive || definer.makes_command && !is_switched_off);
    Some(defined)
}
