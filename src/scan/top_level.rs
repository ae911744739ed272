//! The scan of Emacs 28: cookies and definitions count between top-level forms.

use super::cookie::marks;
use super::{Scan, line_end, prefixes};
use crate::lisp::skim::{Context, Skimmer};
use crate::lisp::{ReadError, ReadErrorKind};

impl Scan<'_> {
    pub(super) fn walk_top_level(&mut self) {
        let text = self.text;
        let mut skimmer = Skimmer::new(text);
        let mut position = 0;
        while let Some(&byte) = text.get(position) {
            let end = match byte {
                0..=b' ' => {
                    position += 1;
                    continue;
                }
                b';' => self.cookie_at(position).map_or(position, |cookie| self.take(cookie)),
                _ => self.pass_form(position, &mut skimmer),
            };
            // Emacs skips what shares a line with the end of a form, but a form there is still a form.
            position = self.pass_rest_of_line(end, &mut skimmer);
        }
    }

    fn pass_form(&mut self, start: usize, skimmer: &mut Skimmer) -> usize {
        if let Some((definer, name)) = prefixes::definition(self.text, start, b" ")
            && !self.ignores(definer)
        {
            self.names.push(&self.text[name]);
        }
        self.end_of_form(start, skimmer)
    }

    fn pass_rest_of_line(&mut self, mut position: usize, skimmer: &mut Skimmer) -> usize {
        loop {
            position = match self.text.get(position) {
                None | Some(b'\n') => return position + 1,
                Some(b';') => line_end(self.text, position),
                Some(b'(') => self.end_of_form(position, skimmer),
                Some(_) => position + 1,
            };
        }
    }

    fn end_of_form(&mut self, start: usize, skimmer: &mut Skimmer) -> usize {
        let end = match self.text[start] {
            b'(' => skimmer
                .end_of_list(start)
                .ok_or(ReadError { offset: start, kind: ReadErrorKind::EndOfInput }),
            b'#' if self.text[start..].starts_with(b"#!") => Ok(line_end(self.text, start)),
            _ => self.reader.read_at(start).map(|_| self.reader.position),
        };
        match end {
            Ok(end) => {
                self.report_cookies_inside(start, end, skimmer);
                end
            }
            Err(error) => {
                self.report_unreadable(&error);
                self.text.len()
            }
        }
    }

    fn report_cookies_inside(&mut self, start: usize, end: usize, skimmer: &mut Skimmer) {
        skimmer.resume_at(start);
        for offset in marks(&self.text[start..end]).map(|at| start + at) {
            if let Some(cookie) = self.indentation_start(offset).and(self.cookie_at(offset))
                && skimmer.context_at(offset) == Context::Code
            {
                self.report_misplaced(cookie, false);
            }
        }
    }
}
