//! What a file defines and loads, found by skimming it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use super::sieve::Sieve;
use crate::emacs::definers::{self, Definer, Kind};
use crate::lisp::skim::Tokens;
use crate::lisp::{Heap, Reader, Shorthand, Value};

/// The functions that load a library.
pub const LOADERS: [&str; 4] = ["require", "load", "load-library", "load-file"];
/// These name things without using them.
pub const DECLARATIONS: [&str; 4] = ["autoload", "declare-function", "provide", "require"];
/// Macros of other packages that define a function whose name is the given one with a suffix. They
/// are not in the table of definers, because no Emacs knows them.
const NAME_MAKERS: [(&str, &str); 1] = [("defhydra", "/body")];
const METHOD_DEFINERS: [&str; 2] = ["cl-defmethod", "defmethod"];

/// How a form gives its first argument a meaning.
#[derive(Clone, Copy)]
pub enum Role {
    Definer(&'static Definer),
    Autoload,
    Method,
    /// One of the [`NAME_MAKERS`].
    MadeName,
    /// A top-level form of any other kind. If it is a macro's, it may define the name.
    Subject,
}

#[derive(Clone, Copy)]
pub struct Definition<'a> {
    pub name: &'a str,
    pub head: &'a str,
    pub role: Role,
    /// Of its `(`.
    pub offset: usize,
    pub is_top_level: bool,
}

impl Definition<'_> {
    pub fn definer(&self) -> Option<&'static Definer> {
        match self.role {
            Role::Definer(definer) => Some(definer),
            _ => None,
        }
    }

    pub fn kind(&self) -> Option<Kind> {
        match self.role {
            Role::Definer(definer) => Some(definer.kind),
            Role::MadeName => Some(Kind::Function),
            _ => None,
        }
    }
}

pub struct Outline<'a> {
    heap: Heap<'a>,
    text: &'a [u8],
    tokens: Tokens,
    reader: RefCell<Reader<'a>>,
    has_shorthands: bool,
    forms_read: RefCell<HashMap<usize, Value<'a>>>,
    /// In the order of the file.
    pub definitions: Vec<Definition<'a>>,
    /// The offset of each mention of one of the [`LOADERS`].
    pub loaders: Vec<usize>,
    /// The offset of each call of `autoload` whose name is computed.
    pub computed_autoloads: Vec<usize>,
}

impl<'a> Outline<'a> {
    pub fn new(text: &'a [u8], heap: Heap<'a>, shorthands: Vec<Shorthand>) -> Self {
        let mut outline = Outline {
            heap,
            text,
            tokens: Tokens::of(text),
            has_shorthands: !shorthands.is_empty(),
            reader: RefCell::new(Reader::new(heap, text).with_shorthands(shorthands)),
            forms_read: RefCell::default(),
            definitions: Vec::new(),
            loaders: Vec::new(),
            computed_autoloads: Vec::new(),
        };
        outline.find_definitions();
        outline
    }

    fn find_definitions(&mut self) {
        static KEYWORDS: LazyLock<Sieve> = LazyLock::new(|| {
            let others = LOADERS.into_iter().chain(METHOD_DEFINERS).chain(["autoload"]);
            Sieve::new(definers::names().chain(others).map(str::as_bytes))
        });
        let (mut definitions, mut loaders, mut computed) = (Vec::new(), Vec::new(), Vec::new());
        let mut forms = self.tokens.top_level.iter().map(|&start| start as usize);
        let mut next_form = forms.next().unwrap_or(usize::MAX);
        for (index, range) in self.symbols().enumerate() {
            let mut is_top_level = false;
            while next_form < range.start {
                is_top_level = next_form + 1 == range.start;
                next_form = forms.next().unwrap_or(usize::MAX);
            }
            if !is_top_level && !KEYWORDS.passes(self.text, range.clone()) {
                continue;
            }
            let head = self.name(range.clone());
            if LOADERS.contains(&head) {
                loaders.push(range.start);
            } else if self.is_called(range.start) {
                match self.definition(index, head, is_top_level) {
                    Some(definition) => definitions.push(definition),
                    None if head == "autoload" => computed.push(range.start),
                    None => {}
                }
            }
        }
        (self.definitions, self.loaders, self.computed_autoloads) =
            (definitions, loaders, computed);
    }

    /// The definition whose `head` is the symbol with this `index`.
    fn definition(
        &self,
        index: usize,
        head: &'a str,
        is_top_level: bool,
    ) -> Option<Definition<'a>> {
        let role = match definers::find(head) {
            Some(definer) => Role::Definer(definer),
            None if head == "autoload" => Role::Autoload,
            None if METHOD_DEFINERS.contains(&head) => Role::Method,
            None if is_top_level => Role::Subject,
            None => return None,
        };
        let (call, name) = (self.symbol(index)?, self.symbol(index + 1)?);
        let has_name = match (self.text[call.end..name.start].trim_ascii(), role) {
            (b"", Role::Autoload) => false,
            (b"", Role::Definer(definer)) => !definer.quotes_name,
            (b"(", Role::Definer(definer)) => definer.kind == Kind::Class,
            (gap, _) => matches!(gap, b"" | b"'" | b"#'"),
        };
        let only_declares = head == "declare-function"
            || head == "defvar" && self.text[name.end..].trim_ascii_start().starts_with(b")");
        if !has_name || only_declares {
            return None;
        }
        let (name, offset) = (self.name(name), call.start - 1);
        if let Some((_, suffix)) = NAME_MAKERS.into_iter().find(|&(maker, _)| maker == head) {
            let name = self.heap.0.alloc_str(&[name, suffix].concat());
            return Some(Definition { name, head, role: Role::MadeName, offset, is_top_level });
        }
        Some(Definition { name, head, role, offset, is_top_level })
    }

    fn symbol(&self, index: usize) -> Option<Range<usize>> {
        let [start, end] = self.tokens.symbol_edges.as_chunks().0.get(index)?;
        Some(*start as usize..*end as usize)
    }

    fn symbols(&self) -> impl Iterator<Item = Range<usize>> {
        self.symbols_in(0..self.text.len())
    }

    pub fn symbols_in(&self, span: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let all: &[[u32; 2]] = self.tokens.symbol_edges.as_chunks().0;
        let before = |offset| all.partition_point(|[start, _]| (*start as usize) < offset);
        let within = &all[before(span.start)..before(span.end)];
        within.iter().map(|&[start, end]| start as usize..end as usize)
    }

    /// The symbol that starts at `offset`, or an empty span there.
    pub fn symbol_at(&self, offset: usize) -> Range<usize> {
        self.symbols_in(offset..offset + 1).next().unwrap_or(offset..offset)
    }

    /// The symbols that may be among the names in `sieve`.
    pub fn sifted(&self, sieve: &Sieve) -> impl Iterator<Item = Range<usize>> {
        self.symbols().filter(|range| {
            if self.has_shorthands {
                let name = self.name_bytes(range.clone());
                sieve.passes(name, 0..name.len())
            } else {
                sieve.passes(self.text, range.clone())
            }
        })
    }

    pub fn name(&self, range: Range<usize>) -> &'a str {
        str::from_utf8(self.name_bytes(range)).unwrap_or_default()
    }

    pub fn name_bytes(&self, range: Range<usize>) -> &'a [u8] {
        if self.has_shorthands {
            self.reader.borrow_mut().symbol_name_in(range).unwrap_or_default()
        } else {
            &self.text[range]
        }
    }

    /// Whether the symbol at `offset` starts a list.
    pub fn is_called(&self, offset: usize) -> bool {
        self.text[..offset].ends_with(b"(")
    }

    /// The start of each top-level form.
    pub fn forms(&self) -> impl Iterator<Item = usize> {
        self.tokens.top_level.iter().map(|&start| start as usize)
    }

    /// From the start of the top-level form around `offset` to that of the next.
    pub fn form_around(&self, offset: usize) -> Range<usize> {
        let starts = &self.tokens.top_level;
        let next = starts.partition_point(|&start| start as usize <= offset);
        let start = starts[..next].last().map_or(0, |&start| start as usize);
        start..starts.get(next).map_or(self.text.len(), |&start| start as usize)
    }

    /// The first symbol from `offset` on, which for a form is its head.
    pub fn head_at(&self, offset: usize) -> &'a str {
        self.symbols_in(offset..self.text.len()).next().map_or_default(|range| self.name(range))
    }

    pub fn definitions_in(&self, span: Range<usize>) -> &[Definition<'a>] {
        let before = |offset| self.definitions.partition_point(|found| found.offset < offset);
        &self.definitions[before(span.start)..before(span.end)]
    }

    pub fn loaders_in(&self, span: Range<usize>) -> &[usize] {
        let before = |offset| self.loaders.partition_point(|&found| found < offset);
        &self.loaders[before(span.start)..before(span.end)]
    }

    /// The library that the loader at `offset` is called with, if that is a constant.
    pub fn loaded_name(&self, loader: usize) -> Option<&'a str> {
        let end = self.symbol_at(loader).end;
        if !self.is_called(loader)
            || !matches!(self.text[end..].trim_ascii_start(), [b'\'' | b'"', ..])
        {
            return None;
        }
        let argument = self.read(end);
        argument.quoted_symbol().or(argument.str())
    }

    /// The form at `offset`, or nil if it cannot be read.
    pub fn read(&self, offset: usize) -> Value<'a> {
        let read = || self.reader.borrow_mut().read_at(offset).unwrap_or_default();
        *self.forms_read.borrow_mut().entry(offset).or_insert_with(read)
    }
}
