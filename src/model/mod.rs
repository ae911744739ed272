//! What one source file adds to the autoloads: values with their places, not yet printed.
//!
//! `analyze` makes it. The layouts, `lint` and `index` read it.

mod names;

pub use names::{Defined, defined_by, defined_in};

use crate::base::diagnostic::{Problem, Span};
use crate::emacs::dialect::Major;
use crate::emacs::forms::subforms;
use crate::lisp::Value;
use crate::workspace::{FileId, ResolvedPath};

pub struct FileAutoloads<'a> {
    pub file: FileId,
    /// The name that is given to `load`.
    pub load_name: String,
    /// There is one section for each output that the file adds to.
    pub sections: Vec<Section<'a>>,
    /// Where `no-update-autoloads` is set.
    pub skipped_at: Option<usize>,
    pub problems: Vec<Problem>,
}

/// What one source adds to one output, in the order of the fields.
#[derive(Default)]
pub struct Section<'a> {
    /// The secondary output that it goes to, or `None` for the main output.
    pub destination: Option<Destination>,
    /// The form that records the file's version.
    pub version: Option<Value<'a>>,
    pub entries: Vec<Entry<'a>>,
    /// The `register-definition-prefixes` form.
    pub prefixes: Option<Value<'a>>,
}

/// A secondary output.
#[derive(Clone)]
pub struct Destination {
    pub place: ResolvedPath,
    /// The offset of the cookie or the setting that chose it.
    pub chosen_at: usize,
}

/// What one cookie adds.
pub struct Entry<'a> {
    /// The cookie, up to the end of the word `autoload`.
    pub cookie: Span,
    /// The place of the form or the text that the cookie marks.
    pub span: Span,
    pub marked: Marked<'a>,
    /// What Emacs evaluates when it loads the output. For text, the forms that start on its line.
    pub forms: Vec<Value<'a>>,
    /// The first version of Emacs that knows the form's definer, if that is a recent one.
    pub known_since: Option<Major>,
}

#[derive(Clone, Copy)]
pub enum Marked<'a> {
    /// The form below the cookie, as it was read. That may be without the forms of its body.
    Form(Value<'a>),
    /// The rest of the cookie's line, which goes into the output as it stands.
    Text { line: &'a [u8], has_line_end: bool },
}

impl Entry<'_> {
    pub fn is_text(&self) -> bool {
        matches!(self.marked, Marked::Text { .. })
    }

    /// Whether any `autoload` form in it was written by hand.
    pub fn is_by_hand(&self) -> bool {
        match self.marked {
            Marked::Form(form) => form.car().is("autoload") || !subforms(form).is_empty(),
            Marked::Text { .. } => true,
        }
    }
}
