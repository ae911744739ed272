//! The layout of `make-directory-autoloads`, in Emacs 28 and earlier.

use bumpalo::Bump;
use md5::{Digest, Md5};

use super::{Page, Part, as_comment, with_doc_on_new_line};
use crate::analyze::docstring::fill::width_of;
use crate::emacs::dialect::Dialect;
use crate::emacs::facts::{self, DOC_POSITIONS};
use crate::emacs::texts;
use crate::lisp::{Flaw, Heap, Printer, Value, text};

/// A section's header is broken at the first space from this column on.
const HEADER_COLUMN: usize = 64;
/// In place of a modification time.
const NO_TIME: &str = "(0 0 0 0)";

pub fn page(page: &Page, dialect: &Dialect) -> Vec<u8> {
    let name = page.file_name();
    let out = page.start(&texts::old_heading(&name), page.extra_data.filter(|_| page.is_main));
    let mut writer = Writer { page, printer: Printer::new(dialect.print_style), out };
    page.parts.iter().for_each(|part| writer.part(part));
    if !page.parts.is_empty() && !page.idle_sources.is_empty() {
        let mut names: Vec<_> =
            page.idle_sources.iter().map(|file| page.source_name(file)).collect();
        names.sort_unstable();
        let names: Vec<_> = names.iter().map(|name| writer.quoted(name)).collect();
        writer.header(&format!("nil nil ({}) {NO_TIME}", names.join(" ")));
        writer.out.extend(texts::OLD_SECTION_END.bytes());
    }
    writer.out.extend(texts::old_trailer(&name, page.feature().as_deref()).bytes());
    writer.out
}

struct Writer<'w> {
    page: &'w Page<'w>,
    printer: Printer,
    out: Vec<u8>,
}

impl Writer<'_> {
    fn part(&mut self, part: &Part) {
        let (text, prefixes) = (&part.section.text, &part.section.prefixes);
        let checksum = part.extracted.checksum.as_ref().filter(|_| !self.page.is_main);
        let Some(checksum) = checksum else {
            return self.section(part, "nil", NO_TIME, |writer| {
                writer.out.extend([&text[..], prefixes].concat())
            });
        };
        // In a secondary file the prefixes have a section of their own, inside the other.
        let add_prefixes = |writer: &mut Self| {
            if !prefixes.is_empty() {
                let note = writer.quoted(texts::OLD_ELSEWHERE);
                writer.section(part, &note, NO_TIME, |writer| writer.out.extend(prefixes));
            }
        };
        if text.is_empty() {
            return add_prefixes(self);
        }
        self.section(part, "nil", &self.quoted(checksum), |writer| {
            writer.out.extend(text);
            add_prefixes(writer);
        });
    }

    fn section(&mut self, part: &Part, note: &str, stamp: &str, fill: impl FnOnce(&mut Self)) {
        let source = self.page.source_name(part.file);
        self.header(&format!(
            "{note} {} {} {stamp}",
            self.quoted(&part.extracted.load_name),
            self.quoted(&source)
        ));
        self.out.extend(format!("{}{}\n", texts::SECTION_TITLE, as_comment(&source)).bytes());
        fill(self);
        self.out.extend(texts::OLD_SECTION_END.bytes());
    }

    fn header(&mut self, fields: &str) {
        let mut header = format!("\x0c\n{}", texts::OLD_SECTION_START);
        let mut column = texts::OLD_SECTION_START.len();
        for char in format!("(autoloads {fields})\n").chars() {
            if char == ' ' && column >= HEADER_COLUMN {
                header.extend(["\n", texts::OLD_SECTION_CONTINUATION]);
                column = texts::OLD_SECTION_CONTINUATION.len();
            }
            header.push(char);
            column = if char == '\t' {
                (column + 1).next_multiple_of(8)
            } else {
                column + width_of(char)
            };
        }
        self.out.extend(header.bytes());
    }

    fn quoted(&self, text: &str) -> String {
        let arena = Bump::new();
        let printed =
            self.printer.escaping_newlines().to_text(Heap(&arena).borrowed_string(text.as_bytes()));
        printed.unwrap_or_default().replace('\r', "\\r")
    }
}

pub fn form(form: Value, printer: Printer, out: &mut Vec<u8>) -> Result<(), Flaw> {
    if form.is_nil() {
        return Ok(());
    }
    out.push(b'\n');
    let position = form.head().and_then(|head| DOC_POSITIONS.get(head)?.parse().ok());
    match position.filter(|&position| form.nth(position).is_string() && form.is_proper_list()) {
        None => printer.escaping_controls().print(form, out)?,
        Some(position) => {
            let doc = with_doc_on_new_line(
                form,
                position,
                [printer.escaping_controls(), printer, printer],
                out,
            )?;
            // A bracket at the start of a line would pass for the start of a form.
            let tail = out.split_off(doc.start);
            let (doc, rest) = tail.split_at(doc.len());
            for (index, line) in doc.split_inclusive(|&byte| byte == b'\n').enumerate() {
                out.extend((index > 0 && matches!(line, [b'(' | b'[', ..])).then_some(b'\\'));
                out.extend_from_slice(line);
            }
            out.extend_from_slice(rest);
        }
    }
    out.push(b'\n');
    Ok(())
}

/// The MD5 of the text in the `emacs-mule` coding.
pub fn checksum(mut text: &[u8]) -> String {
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
