//! The scan of Emacs 28: cookies and definitions count between top-level forms.

use std::iter::Peekable;

use super::{Scan, cookie_diagnostics, prefixes};
use crate::base::lines::line_end;
use crate::base::rules;
use crate::lisp::skim::{Skimmer, SyntaxContext};
use crate::lisp::{ReadError, ReadErrorKind};

impl Scan<'_> {
    pub(super) fn walk_top_level(&mut self, cookie_starts: impl Iterator<Item = usize>) {
        let text = self.text;
        let mut cookie_starts = cookie_starts.peekable();
        // After a form, Emacs skips the rest of the line. A list there is skipped whole.
        let (mut position, mut is_line_taken) = (0, false);
        while let Some(&byte) = text.get(position) {
            position = match byte {
                b'\n' => position + 1,
                b';' => match self.cookie_at(position).filter(|_| !is_line_taken) {
                    Some(cookie) => self.take(cookie),
                    None => line_end(text, position),
                },
                b'(' if is_line_taken => self.end_of_form(position, &mut cookie_starts),
                _ if is_line_taken || byte <= b' ' => position + 1,
                _ => {
                    let definition = prefixes::definition(text, position, b" ");
                    let counted = definition.filter(|(definer, _)| !self.ignores(definer));
                    self.names.extend(counted.map(|(_, name)| &text[name]));
                    self.end_of_form(position, &mut cookie_starts)
                }
            };
            is_line_taken = byte != b'\n' && (is_line_taken || byte > b' ');
        }
    }

    fn end_of_form(
        &mut self,
        start: usize,
        cookie_starts: &mut Peekable<impl Iterator<Item = usize>>,
    ) -> usize {
        let mut skimmer = Skimmer::new(self.text);
        let end = match self.text[start..] {
            [b'(', ..] => skimmer
                .pass_list(start)
                .ok_or(ReadError { offset: start, kind: ReadErrorKind::EndOfInput }),
            [b'#', b'!', ..] => Ok(line_end(self.text, start)),
            _ => self.reader.read_at(start).map(|_| self.reader.position),
        };
        let Ok(end) = end.map_err(|error| self.report_unreadable(&error)) else {
            return self.text.len();
        };
        let has_bare_character = skimmer.has_passed_bare_character;
        skimmer.resume_at(start);
        while let Some(offset) = cookie_starts.next_if(|&offset| offset < end) {
            if offset > start
                && let Some(cookie) = self.indentation_start(offset).and(self.cookie_at(offset))
                && skimmer.context_at(offset) == SyntaxContext::Code
            {
                self.problems.push(cookie_diagnostics::misplaced(cookie, self.text, false));
            }
        }
        if has_bare_character && !self.is_emacs_misled {
            let emacs_end = Skimmer::like_syntax_table(self.text).pass_list(start);
            self.is_emacs_misled = emacs_end.is_none_or(|emacs_end| emacs_end > end);
            if self.is_emacs_misled {
                let message = "Emacs misses the end of a form here or above, and loses autoloads";
                let help = "escape the character literals in it: write ?\\\", ?\\; and ?\\(";
                self.report(
                    &rules::COOKIE_HIDDEN,
                    *cookie_starts.peek().unwrap_or(&start),
                    message,
                    help,
                );
            }
        }
        end
    }
}
