//! What one source file adds to one output.

use crate::base::diagnostic::Problem;
use crate::base::rules;
use crate::lisp::{Heap, ReadError, ReadErrorKind, Reader, Value, ends_symbol};
use crate::workspace::discover::Place;

#[derive(Default)]
pub struct Section {
    /// None for the main output.
    pub destination: Option<Place>,
    /// The offset of the cookie or setting that chose the destination.
    pub chosen_at: usize,
    pub text: Vec<u8>,
    pub entries: Vec<Entry>,
    /// The printed `register-definition-prefixes` form.
    pub prefixes: Vec<u8>,
}

/// What one cookie added to the text of a section.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// Offsets in the source.
    pub cookie: usize,
    pub form: usize,
    /// Offsets in the section.
    pub start: usize,
    pub end: usize,
    /// Whether it is the rest of the cookie's line, and so not known to be Lisp.
    pub is_text: bool,
    /// Whether any `autoload` form in it was written by hand.
    pub is_copied: bool,
    /// Whether there are comments between the cookie and its form.
    pub skips_comments: bool,
}

impl Section {
    /// Checks that the text that was copied from cookie lines will load.
    pub fn check_copied_text(&self, heap: Heap, source: &[u8]) -> Vec<Problem> {
        let (mut problems, mut last_cookie) = (Vec::new(), None);
        let result = self.read_back(
            Heap(heap.0),
            |entry| entry.is_text,
            |entry, form| {
                let is_word = form.symbol().is_some() && !form.is_keyword() && !form.is("t");
                if is_word && last_cookie.replace(entry.cookie) != Some(entry.cookie) {
                    problems.push(stray_word(entry, &self.text[entry.start..entry.end], source));
                }
            },
        );
        problems.extend(result.err());
        problems
    }

    /// Reads the forms that start in the entries that are `wanted`, as loading the output will.
    pub fn read_back<'a>(
        &'a self,
        heap: Heap<'a>,
        wanted: impl Fn(&Entry) -> bool,
        mut visit: impl FnMut(Entry, Value<'a>),
    ) -> Result<(), Problem> {
        let mut reader = Reader::new(heap, &self.text);
        for entry in self.entries.iter().filter(|entry| wanted(entry)) {
            reader.position = reader.position.max(entry.start);
            while reader.skip_blank() && reader.position < entry.end {
                let form = reader.read().map_err(|error| unreadable(entry, &error))?;
                // Ending within a later cookie's form would turn the rest of that inside out.
                let last = self.entries.partition_point(|other| other.end < reader.position);
                if entry.is_text && self.entries.get(last).is_some_and(|last| !last.is_text) {
                    return Err(unreadable(
                        entry,
                        &ReadError { offset: 0, kind: ReadErrorKind::EndOfInput },
                    ));
                }
                visit(*entry, form);
            }
        }
        Ok(())
    }
}

fn unreadable(entry: &Entry, error: &ReadError) -> Problem {
    Problem::new(&rules::UNREADABLE_FORM, error).at(entry.form).help(match error.kind {
        ReadErrorKind::EndOfInput => "close it, or start each of its lines with a cookie",
        _ => "correct the text after the cookie",
    })
}

fn stray_word(entry: Entry, text: &[u8], source: &[u8]) -> Problem {
    let message = "Emacs copies these words as Lisp, where they stop the autoloads from loading";
    let problem = Problem::new(&rules::COOKIE_SUFFIX, message).at(entry.form);
    match text.trim_ascii_end().iter().any(|&byte| ends_symbol(byte)) {
        true => {
            problem.help("end the line after `autoload`, and put any remark on a line of its own")
        }
        false => {
            problem.fix(String::from_utf8_lossy(&source[entry.cookie..entry.form]).into_owned())
        }
    }
}
