//! Turns the model into bytes, with one layout for each of Emacs's two generators.
//!
//! To add a layout, implement [`Layout`] in a file of its own, and name it in [`layout`].

mod autoload;
pub mod existing;
pub mod load_path;
mod loaddefs;
pub mod pages;

use std::cmp::Ordering;
use std::ops::Range;
use std::path::Path;

use crate::base::diagnostic::Problem;
use crate::base::lines::end_paragraph;
use crate::base::paths;
use crate::emacs::dialect::{Dialect, LayoutKind};
use crate::lisp::{MAX_FORM_BYTES, PrintError, Printer, Value};
use crate::model::{FileAutoloads, Marked, Section};
use crate::workspace::{FileId, SourceFile};
use pages::Page;

pub trait Layout: Sync {
    /// Prints one form of an entry.
    fn form(&self, form: Value, dialect: &Dialect, out: &mut Vec<u8>) -> Result<(), PrintError>;

    /// Copies the rest of a cookie's line.
    fn cookie_text(&self, line: &[u8], has_line_end: bool, out: &mut Vec<u8>);

    /// Puts a section's printed parts together, with all that marks it off. It may give nothing.
    fn section(&self, origin: &SectionOrigin, entries: &[u8], prefixes: &[u8]) -> Vec<u8>;

    /// The order in which sections are written, and so loaded.
    fn order(&self, a: &SortKey, b: &SortKey) -> Ordering;

    /// Whether an output keeps the header and trailer (the frame) of the file that it replaces.
    fn keeps_frame(&self) -> bool;

    fn page(&self, page: &Page) -> Vec<u8>;
}

pub fn layout(dialect: &Dialect) -> &'static dyn Layout {
    match dialect.layout {
        LayoutKind::Loaddefs => &loaddefs::LoaddefsLayout,
        LayoutKind::Autoload => &autoload::AutoloadLayout,
    }
}

/// What the place of a file's section depends on.
pub struct SortKey<'r> {
    pub id: FileId,
    pub file: &'r SourceFile,
    pub load_name: &'r str,
}

/// Where a section comes from.
pub struct SectionOrigin<'o> {
    /// The source's name as seen from the output.
    source_name: String,
    load_name: &'o str,
    source_text: &'o [u8],
    is_in_main_output: bool,
}

/// Prints the sections of one source.
pub struct SectionPrinter<'p> {
    pub dialect: &'p Dialect,
    /// The absolute path of the main output.
    pub main: &'p Path,
    pub file: &'p SourceFile,
    pub source_text: &'p [u8],
}

impl SectionPrinter<'_> {
    pub fn print(&self, autoloads: &FileAutoloads, section: &Section) -> Result<Vec<u8>, Problem> {
        let mut entries = Vec::with_capacity(400 * section.entries.len());
        if let Some(version) = section.version {
            Printer::DEFAULT.print(version, &mut entries)?;
            entries.push(b'\n');
        }
        for entry in &section.entries {
            match entry.marked {
                Marked::Text { line, has_line_end } => {
                    layout(self.dialect).cookie_text(line, has_line_end, &mut entries);
                }
                Marked::Form(_) => {
                    self.forms(&entry.forms, &mut entries)
                        .map_err(|problem| problem.at(entry.span.start))?;
                }
            }
        }
        let mut prefixes = Vec::new();
        self.forms(section.prefixes.as_slice(), &mut prefixes)
            .map_err(|problem| problem.help("leave the definition prefixes out"))?;

        let output =
            section.destination.as_ref().map_or(self.main, |chosen| &chosen.place.absolute);
        let origin = SectionOrigin {
            source_name: self.file.name_from(paths::parent(output)),
            load_name: &autoloads.load_name,
            source_text: self.source_text,
            is_in_main_output: section.destination.is_none(),
        };
        Ok(layout(self.dialect).section(&origin, &entries, &prefixes))
    }

    /// Prints the forms that one cookie gave.
    fn forms(&self, forms: &[Value], out: &mut Vec<u8>) -> Result<(), Problem> {
        let limit = out.len() + MAX_FORM_BYTES + "\n".len();
        for &form in forms {
            layout(self.dialect).form(form, self.dialect, out)?;
            if out.len() > limit {
                return Err(PrintError::TooLarge.into());
            }
        }
        Ok(())
    }
}

/// Adds `extra_data`, if there is any, as a paragraph of its own.
fn add_extra_data(extra_data: Option<&str>, out: &mut Vec<u8>) {
    if let Some(extra_data) = extra_data {
        out.extend(extra_data.bytes());
        end_paragraph(out);
    }
}

/// Escapes the line ends in a file's name, so that they cannot end the comment that it is in.
fn as_comment(name: &str) -> String {
    name.replace('\n', "\\n").replace('\r', "\\r")
}

/// How a definition is printed when its docstring starts on a line of its own.
struct DocOnNewLine {
    position: usize,
    /// Whether the line end goes before the string, not escaped into it.
    breaks_before_quote: bool,
    before: Printer,
    doc: Printer,
    after: Printer,
}

impl DocOnNewLine {
    /// Prints a proper list, and says where the text of the docstring went.
    fn print(&self, form: Value, out: &mut Vec<u8>) -> Result<Range<usize>, PrintError> {
        let mut doc = 0..0;
        for (position, part) in form.iter().enumerate() {
            out.push(if position == 0 { b'(' } else { b' ' });
            let start = out.len();
            match position.cmp(&self.position) {
                Ordering::Less => self.before.print(part, out)?,
                Ordering::Greater => self.after.print(part, out)?,
                Ordering::Equal if self.breaks_before_quote => {
                    out[start - 1] = b'\n';
                    self.doc.print(part, out)?;
                    doc = start..out.len();
                }
                Ordering::Equal => {
                    self.doc.print(part, out)?;
                    // A string with properties does not start with its quote.
                    let inside =
                        start + memchr::memchr(b'"', &out[start..]).map_or(0, |quote| quote + 1);
                    out.splice(inside..inside, *b"\\\n");
                    doc = inside + 2..out.len();
                }
            }
        }
        out.push(b')');
        Ok(doc)
    }
}
