//! Lays out the output, with one module for each of Emacs's two generators.

pub mod assemble;
mod autoload;
pub mod existing;
mod loaddefs;

use std::cmp::Reverse;
use std::path::Path;

use crate::analyze::docstring;
use crate::analyze::extract::{Extracted, Section};
use crate::base::paths;
use crate::emacs::dialect::{Dialect, Layout};
use crate::lisp::{Flaw, MAX_FORM_BYTES, PrintStyle, Printer, Value};
use crate::workspace::discover::SourceFile;

/// All that goes into one output file.
pub struct Page<'p> {
    pub absolute: &'p Path,
    pub is_main: bool,
    pub parts: Vec<Part<'p>>,
    /// The sources that add nothing to it.
    pub idle_sources: Vec<&'p SourceFile>,
    pub extra_data: Option<&'p str>,
    pub provides_feature: bool,
    pub has_versions: bool,
}

#[derive(Clone, Copy)]
pub struct Part<'p> {
    /// The file's place among those that were found.
    pub number: usize,
    pub file: &'p SourceFile,
    pub extracted: &'p Extracted,
    pub section: &'p Section,
}

impl Page<'_> {
    fn file_name(&self) -> String {
        paths::file_name(self.absolute)
    }

    fn source_name(&self, file: &SourceFile) -> String {
        file.name_from(paths::parent(self.absolute))
    }

    fn feature(&self) -> Option<String> {
        let printed = Printer::new(PrintStyle::default())
            .to_text(Value::Symbol(paths::stem(&self.file_name())));
        printed.ok().filter(|_| self.provides_feature)
    }

    /// A buffer with room for the page, which starts with `heading` and any extra data.
    fn start(&self, heading: &str, extra_data: Option<&str>) -> Vec<u8> {
        let size: usize = self.parts.iter().map(|part| part.section.text.len() + 300).sum();
        let mut out = Vec::with_capacity(size + 1000);
        out.extend(heading.bytes());
        if let Some(extra_data) = extra_data {
            out.extend(extra_data.bytes());
            docstring::end_paragraph(&mut out);
        }
        out
    }
}

/// A line end in a file's name must not end the comment that it is in.
fn as_comment(name: &str) -> String {
    name.replace('\n', "\\n").replace('\r', "\\r")
}

/// Puts parts into the order in which they are written.
pub fn sort(parts: &mut [Part], dialect: &Dialect) {
    match dialect.layout {
        // Of files with the same name, the one that was found last comes first.
        Layout::Loaddefs => {
            parts.sort_by_cached_key(|part| (paths::stem(&part.file.name), Reverse(part.number)))
        }
        Layout::Autoload => parts.sort_by_key(|part| &part.extracted.load_name),
    }
}

pub fn page(page: &Page, dialect: &Dialect) -> Vec<u8> {
    match dialect.layout {
        Layout::Loaddefs => loaddefs::page(page),
        Layout::Autoload => autoload::page(page, dialect),
    }
}

/// Prints the forms that one cookie gave.
pub fn forms(forms: &[Value], dialect: &Dialect, out: &mut Vec<u8>) -> Result<(), Flaw> {
    let printer = Printer::new(dialect.print_style);
    let limit = out.len() + MAX_FORM_BYTES + "\n".len();
    forms.iter().try_for_each(|&form| {
        match dialect.layout {
            Layout::Loaddefs => loaddefs::form(form, printer, out)?,
            Layout::Autoload => autoload::form(form, printer, out)?,
        }
        if out.len() > limit { Err(Flaw::TooLarge) } else { Ok(()) }
    })
}

/// Copies the rest of a cookie's line. Both generators drop the first of two blanks.
pub fn cookie_text(line: &[u8], has_line_end: bool, dialect: &Dialect, out: &mut Vec<u8>) {
    let kept = match (dialect.layout, line) {
        (Layout::Loaddefs, [b' ', b' ' | b'\t', ..])
        | (Layout::Autoload, [b' ' | b'\t', b' ', ..]) => &line[1..],
        _ => line,
    };
    out.extend_from_slice(kept);
    if has_line_end || dialect.layout == Layout::Loaddefs {
        out.push(b'\n');
    }
}

/// Whether a section is written at all.
pub fn shows(section: &Section, dialect: &Dialect) -> bool {
    dialect.layout == Layout::Autoload || !section.text.is_empty() || !section.prefixes.is_empty()
}

/// The checksum of a source, if the layout records one for secondary outputs.
pub fn checksum(text: &[u8], dialect: &Dialect) -> Option<String> {
    (dialect.layout == Layout::Autoload).then(|| autoload::checksum(text))
}

/// Prints a proper list whose string at `doc_position` starts on a line of its own.
fn with_doc_on_new_line(
    form: Value,
    doc_position: usize,
    [before, at, after]: [Printer; 3],
    out: &mut Vec<u8>,
) -> Result<std::ops::Range<usize>, Flaw> {
    let mut doc = 0..0;
    for (position, part) in form.iter().enumerate() {
        out.push(if position == 0 { b'(' } else { b' ' });
        let start = out.len();
        if position != doc_position {
            if position < doc_position { before } else { after }.print(part, out)?;
            continue;
        }
        at.print(part, out)?;
        // A string with properties does not start with its quote.
        let inside = start + memchr::memchr(b'"', &out[start..]).map_or(0, |quote| quote + 1);
        out.splice(inside..inside, *b"\\\n");
        doc = inside + 2..out.len();
    }
    out.push(b')');
    Ok(doc)
}
