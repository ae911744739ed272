//! The `autoload` forms that an author wrote, which three rules compare with the definitions.

use bumpalo::Bump;

use super::advice::{printer, text};
use crate::base::diagnostic::{Problem, Span};
use crate::base::lines::line_end;
use crate::lisp::{Heap, Reader, Value};
use crate::semantic::code::Definition;
use crate::semantic::{CookieSummary, PackageIndex, Symbol};

#[derive(Clone, Copy)]
pub struct HandWritten<'a> {
    pub file: usize,
    pub cookie: &'a CookieSummary,
    pub name: &'a str,
    pub load_name: &'a str,
    pub is_command: bool,
}

impl<'a> HandWritten<'a> {
    pub fn all(package: &PackageIndex<'a>) -> impl Iterator<Item = Self> {
        package.autoloads.iter().filter(|found| found.cookie.is_by_hand).filter_map(|found| {
            Some(HandWritten {
                file: found.file,
                cookie: found.cookie,
                name: &found.definition.name,
                load_name: found.loads?,
                is_command: found.definition.is_command,
            })
        })
    }

    pub fn symbol(&self) -> Symbol {
        Symbol::of(self.name)
    }

    /// The definition that starts on the line after a cookie with this form on it.
    pub fn definition_below(&self, package: &PackageIndex<'a>) -> Option<&'a Definition> {
        let below = package.files[self.file].summary.definition_after(self.cookie)?;
        (self.cookie.is_text && below.offset as usize == self.cookie.marked.end + 1)
            .then_some(below)
    }

    /// Points `problem` at the form as it was written, and offers this one in its place.
    ///
    /// Only the arguments that differ are replaced, so every other byte of the line stays.
    pub fn propose(&self, package: &PackageIndex<'a>, problem: Problem, is_safe: bool) -> Problem {
        let (arena, text) = (Bump::new(), text(package, self.file));
        let heap = Heap(&arena);
        let print = |value| printer(package).to_text(value).unwrap_or_default();
        let (name, load_name) =
            (print(heap.quote(Value::Symbol(self.name))), print(heap.string(self.load_name)));
        let start = self.cookie.span.start;
        let line = text.get(start..).map_or_default(|rest| &rest[..line_end(rest, 0)]);
        let written = arguments(line, self.cookie.span.len(), heap).filter(|_| self.cookie.is_text);
        let (Some(written), Ok(line)) = (written, str::from_utf8(line)) else {
            let flag = if self.is_command { " nil t" } else { "" };
            let help = format!("write `(autoload {name} {load_name}{flag})`");
            return problem.at(self.cookie.marked.start).help(help);
        };

        // The edits go from right to left, so that each leaves the other spans in place.
        let mut line = line.to_owned();
        match &written[2..] {
            _ if !self.is_command => {}
            [] => line.insert_str(written[1].1.end, " nil t"),
            [(_, docstring)] => line.insert_str(docstring.end, " t"),
            [_, (Value::Nil, flag), ..] => line.replace_range(flag.clone(), "t"),
            _ => {}
        }
        if written[1].0.str() != Some(self.load_name) {
            line.replace_range(written[1].1.clone(), &load_name);
        }
        if written[0].0.quoted_symbol() != Some(self.name) {
            line.replace_range(written[0].1.clone(), &name);
        }
        if is_safe { problem.at(start).fix(line) } else { problem.at(start).suggest(line) }
    }
}

/// The arguments and their spans, if `line` has an `autoload` form from `start` on, and no other.
fn arguments<'h>(line: &'h [u8], start: usize, heap: Heap<'h>) -> Option<Vec<(Value<'h>, Span)>> {
    let mut reader = Reader::new(heap, line);
    reader.position = start;
    reader.skip_blank();
    let open = reader.position;
    let form = reader.read().ok().filter(|form| form.car().is("autoload") && line[open] == b'(')?;
    if reader.skip_blank() || !form.nthcdr(2).is_cons() {
        return None;
    }
    reader.read_at(open + 1).ok()?;
    let argument = |_| {
        reader.skip_blank();
        let start = reader.position;
        Some((reader.read().ok()?, start..reader.position))
    };
    form.cdr().iter().map(argument).collect()
}
