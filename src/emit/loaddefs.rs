//! The layout of `loaddefs-generate`, in Emacs 29 and later.

use std::cmp::Ordering;

use super::pages::Page;
use super::{DocOnNewLine, Layout, SectionOrigin, SortKey, add_extra_data, as_comment};
use crate::base::paths;
use crate::emacs::dialect::Dialect;
use crate::emacs::texts;
use crate::lisp::{PrintError, Printer, Value};

const DOC_POSITION: usize = 3;

/// Named after Emacs's loaddefs-gen.el, which writes this layout.
pub struct LoaddefsLayout;

impl Layout for LoaddefsLayout {
    fn form(&self, form: Value, dialect: &Dialect, out: &mut Vec<u8>) -> Result<(), PrintError> {
        let printer = Printer::new(dialect.print_style);
        let has_doc = form.car().is_symbol()
            && !matches!(form.head(), Some("make-obsolete" | "define-obsolete-function-alias"))
            && form.nth(DOC_POSITION).is_string()
            && form.is_proper_list();
        if has_doc {
            let escaping = printer.escaping_controls();
            DocOnNewLine {
                position: DOC_POSITION,
                breaks_before_quote: dialect.starts_line_with_docstring,
                before: escaping,
                doc: printer,
                after: escaping,
            }
            .print(form, out)?;
        } else {
            printer.print(form, out)?;
        }
        out.push(b'\n');
        Ok(())
    }

    fn cookie_text(&self, line: &[u8], _has_line_end: bool, out: &mut Vec<u8>) {
        let has_two_blanks = matches!(line, [b' ', b' ' | b'\t', ..]);
        out.extend_from_slice(if has_two_blanks { &line[1..] } else { line });
        out.push(b'\n');
    }

    fn section(&self, origin: &SectionOrigin, entries: &[u8], prefixes: &[u8]) -> Vec<u8> {
        if entries.is_empty() && prefixes.is_empty() {
            return Vec::new();
        }
        let (title, source) = (texts::SECTION_TITLE.as_bytes(), as_comment(&origin.source_name));
        [b"\n\x0c\n", title, source.as_bytes(), b"\n\n", entries, prefixes].concat()
    }

    /// Of files with the same name, the one that was found last comes first.
    fn order(&self, a: &SortKey, b: &SortKey) -> Ordering {
        paths::stem(&a.file.name).cmp(paths::stem(&b.file.name)).then(b.id.cmp(&a.id))
    }

    fn keeps_frame(&self) -> bool {
        false
    }

    fn page(&self, page: &Page) -> Vec<u8> {
        let name = page.file_name();
        let is_emacs_own = name.eq_ignore_ascii_case("loaddefs.el")
            && paths::file_name(page.directory()).eq_ignore_ascii_case("lisp");
        let commentary = is_emacs_own
            .then(|| texts::own_commentary(page.options.emacs.dialect().notes_how_to_commit));
        let mut head = texts::heading(&name, commentary.unwrap_or_default()).into_bytes();
        add_extra_data(page.options.extra_data.as_deref(), &mut head);
        add_extra_data(page.load_path_forms.as_deref(), &mut head);
        let may_compile = page.options.package_versions && !page.parts.is_empty();
        let tail = texts::trailer(&name, page.feature().as_deref(), may_compile);
        page.framed(&head, tail.as_bytes())
    }
}
