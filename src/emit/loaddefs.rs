//! The layout of `loaddefs-generate`, in Emacs 29 and later.

use super::{Page, as_comment, with_doc_on_new_line};
use crate::base::paths;
use crate::emacs::texts;
use crate::lisp::{Flaw, Printer, Value};

const DOC_POSITION: usize = 3;

pub fn page(page: &Page) -> Vec<u8> {
    let name = page.file_name();
    let is_emacs_own = name.eq_ignore_ascii_case("loaddefs.el")
        && paths::file_name(paths::parent(page.absolute)).eq_ignore_ascii_case("lisp");
    let mut out = page.start(&texts::heading(&name, is_emacs_own), page.extra_data);
    for part in &page.parts {
        let source = as_comment(&page.source_name(part.file));
        for piece in [b"\n\x0c\n", texts::SECTION_TITLE.as_bytes(), source.as_bytes(), b"\n\n"] {
            out.extend_from_slice(piece);
        }
        out.extend_from_slice(&part.section.text);
        out.extend_from_slice(&part.section.prefixes);
    }
    let may_compile = page.has_versions && !page.parts.is_empty();
    out.extend(texts::trailer(&name, page.feature().as_deref(), may_compile).bytes());
    out
}

pub fn form(form: Value, printer: Printer, out: &mut Vec<u8>) -> Result<(), Flaw> {
    let has_doc = form.car().is_symbol()
        && !matches!(form.head(), Some("make-obsolete" | "define-obsolete-function-alias"))
        && form.nth(DOC_POSITION).is_string()
        && form.is_proper_list();
    if has_doc {
        let escaping = printer.escaping_controls();
        with_doc_on_new_line(form, DOC_POSITION, [escaping, printer, escaping], out)?;
    } else {
        printer.print(form, out)?;
    }
    out.push(b'\n');
    Ok(())
}
