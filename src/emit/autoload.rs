//! The layout of `make-directory-autoloads`, in Emacs 28 and earlier.

use std::cmp::Ordering;

use bumpalo::Bump;
use md5::{Digest, Md5};

use super::pages::Page;
use super::{DocOnNewLine, Layout, SectionOrigin, SortKey, add_extra_data, as_comment};
use crate::emacs::dialect::Dialect;
use crate::emacs::facts::{self, DOC_POSITIONS, width_of};
use crate::emacs::texts;
use crate::lisp::{Heap, PrintError, Printer, Value, text};

/// A section's header is broken at the first space from this column on.
const HEADER_COLUMN: usize = 64;
/// What a section's header has in place of a modification time.
const NO_TIME: &str = "(0 0 0 0)";

/// Named after Emacs's autoload.el, which writes this layout.
pub struct AutoloadLayout;

impl Layout for AutoloadLayout {
    fn form(&self, form: Value, dialect: &Dialect, out: &mut Vec<u8>) -> Result<(), PrintError> {
        if form.is_nil() {
            return Ok(());
        }
        out.push(b'\n');
        let printer = Printer::new(dialect.print_style);
        let position = form.head().and_then(|head| DOC_POSITIONS.get(head)?.parse().ok());
        match position.filter(|&position| form.nth(position).is_string() && form.is_proper_list()) {
            None => printer.escaping_controls().print(form, out)?,
            Some(position) => {
                let style = DocOnNewLine {
                    breaks_before_quote: false,
                    position,
                    before: printer.escaping_controls(),
                    doc: printer,
                    after: printer,
                };
                let doc = style.print(form, out)?;
                let rest = out.split_off(doc.start);
                escape_opening_brackets(&rest[..doc.len()], out);
                out.extend_from_slice(&rest[doc.len()..]);
            }
        }
        out.push(b'\n');
        Ok(())
    }

    fn cookie_text(&self, line: &[u8], has_line_end: bool, out: &mut Vec<u8>) {
        let has_two_blanks = matches!(line, [b' ' | b'\t', b' ', ..]);
        out.extend_from_slice(if has_two_blanks { &line[1..] } else { line });
        if has_line_end {
            out.push(b'\n');
        }
    }

    fn section(&self, origin: &SectionOrigin, entries: &[u8], prefixes: &[u8]) -> Vec<u8> {
        if origin.is_in_main_output {
            return wrap_in_section(origin, "nil", NO_TIME, &[entries, prefixes].concat());
        }
        // In a secondary output the prefixes have their own section, nested in that of the entries.
        let mut inner = Vec::new();
        if !prefixes.is_empty() {
            inner = wrap_in_section(origin, &quoted(texts::OLD_ELSEWHERE), NO_TIME, prefixes);
        }
        if entries.is_empty() {
            return inner;
        }
        let stamp = quoted(&checksum(origin.source_text));
        wrap_in_section(origin, "nil", &stamp, &[entries, &inner].concat())
    }

    fn order(&self, a: &SortKey, b: &SortKey) -> Ordering {
        a.load_name.cmp(b.load_name).then(a.id.cmp(&b.id))
    }

    fn keeps_frame(&self) -> bool {
        true
    }

    fn page(&self, page: &Page) -> Vec<u8> {
        let name = page.file_name();
        let mut head = texts::old_heading(&name).into_bytes();
        add_extra_data(page.options.extra_data.as_deref().filter(|_| page.is_main), &mut head);
        add_extra_data(page.load_path_forms.as_deref(), &mut head);
        let tail = texts::old_trailer(&name, page.feature().as_deref());
        page.framed(&head, &[section_without_autoloads(page), tail.into_bytes()].concat())
    }
}

/// Escapes each bracket at the start of a line, which Emacs would take for the start of a form.
fn escape_opening_brackets(doc: &[u8], out: &mut Vec<u8>) {
    for (index, line) in doc.split_inclusive(|&byte| byte == b'\n').enumerate() {
        if index > 0 && matches!(line, [b'(' | b'[', ..]) {
            out.push(b'\\');
        }
        out.extend_from_slice(line);
    }
}

/// The list of the sources that add nothing to this output.
fn section_without_autoloads(page: &Page) -> Vec<u8> {
    if page.parts.is_empty() || page.sources_without_autoloads.is_empty() {
        return Vec::new();
    }
    let mut names: Vec<_> = page
        .sources_without_autoloads
        .iter()
        .map(|file| file.name_from(page.directory()))
        .collect();
    names.sort_unstable();
    let names: Vec<_> = names.iter().map(|name| quoted(name)).collect();
    (header(&format!("nil nil ({}) {NO_TIME}", names.join(" "))) + texts::OLD_SECTION_END)
        .into_bytes()
}

/// `text` with a section's header, title and end line. `stamp` is `NO_TIME` or a checksum.
fn wrap_in_section(origin: &SectionOrigin, note: &str, stamp: &str, text: &[u8]) -> Vec<u8> {
    let [load_name, source] = [origin.load_name, &origin.source_name].map(quoted);
    let header = header(&format!("{note} {load_name} {source} {stamp}"));
    let title = format!("{}{}\n", texts::SECTION_TITLE, as_comment(&origin.source_name));
    [header.as_bytes(), title.as_bytes(), text, texts::OLD_SECTION_END.as_bytes()].concat()
}

fn header(fields: &str) -> String {
    let mut header = format!("\x0c\n{}", texts::OLD_SECTION_START);
    let mut column = texts::OLD_SECTION_START.len();
    for char in format!("(autoloads {fields})\n").chars() {
        if char == ' ' && column >= HEADER_COLUMN {
            header.extend(["\n", texts::OLD_SECTION_CONTINUATION]);
            column = texts::OLD_SECTION_CONTINUATION.len();
        }
        header.push(char);
        column =
            if char == '\t' { (column + 1).next_multiple_of(8) } else { column + width_of(char) };
    }
    header
}

/// `text` as a Lisp string that stays on one line of a comment.
fn quoted(text: &str) -> String {
    let arena = Bump::new();
    let string = Heap(&arena).borrowed_string(text.as_bytes());
    let printed = Printer::DEFAULT.escaping_newlines().to_text(string);
    printed.unwrap_or_default().replace('\r', "\\r")
}

/// The MD5 of the text in the `emacs-mule` coding.
fn checksum(mut text: &[u8]) -> String {
    let mut hasher = Md5::new();
    while !text.is_empty() {
        let (ascii, rest) = text.split_at(encoding_rs::Encoding::ascii_valid_up_to(text));
        hasher.update(ascii);
        let (bytes, length) = match text::first_source_char(rest) {
            Some((char, length)) => (facts::mule_bytes(char), length),
            None => (rest.iter().take(1).copied().collect(), rest.len().min(1)),
        };
        hasher.update(bytes);
        text = &rest[length..];
    }
    hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}
