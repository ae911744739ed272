//! The scan of Emacs 29 and later: cookies and definitions count at the start of any line.

use memchr::memchr_iter;

use super::{Scan, cookie_diagnostics, prefixes};
use crate::base::lines::{line_end, starts_with_any_case};
use crate::base::rules;
use crate::lisp::skim::{Skimmer, SyntaxContext};

impl Scan<'_> {
    /// Returns the starts of the lines that follow a line with a plain cookie.
    pub(super) fn find_cookies(
        &mut self,
        cookie_starts: impl Iterator<Item = usize>,
    ) -> Vec<usize> {
        let mut lines_after_cookies = Vec::new();
        let text = self.text;
        let (mut skimmer, mut as_emacs) = (Skimmer::new(text), Skimmer::like_syntax_table(text));
        let (mut taken, mut first_in_string) = (0, None);
        let mut passed = 0;
        for offset in cookie_starts {
            let start = self.indentation_start(offset);
            if start == Some(offset) && starts_with_any_case(&text[offset..], ";;;###autoload") {
                lines_after_cookies.push(line_end(text, offset) + 1);
            }
            let Some((start, cookie)) = start.zip(self.cookie_at(offset)) else { continue };
            let context = skimmer.context_at(offset);
            let is_in_form = self.cookies.last().is_some_and(|last| last.span.contains(&offset));
            if (is_in_form || context == SyntaxContext::String)
                && let Some(byte) = self.doubtful_byte.filter(|&byte| byte < offset)
            {
                self.problems.push(cookie_diagnostics::may_hide_cookie(byte));
                return lines_after_cookies;
            } else if offset < taken {
                continue;
            } else if context == SyntaxContext::String {
                first_in_string.get_or_insert(offset);
            } else if start < offset {
                let is_top_level = is_top_level(text, &mut passed, offset);
                self.problems.push(cookie_diagnostics::misplaced(cookie, text, is_top_level));
            } else {
                if skimmer.has_passed_bare_character
                    && as_emacs.context_at(offset) != SyntaxContext::Code
                {
                    let message = "Emacs takes this cookie for part of a string, and skips it";
                    let help = "escape the character literals above it: write ?\\\" and ?\\;";
                    self.report(&rules::COOKIE_HIDDEN, offset, message, help);
                }
                taken = self.take(cookie);
            }
        }
        if let Some(cookie) = first_in_string
            && skimmer.context_at(text.len()) == SyntaxContext::String
        {
            let mut skimmer = Skimmer::new(text);
            let quotes = memchr_iter(b'"', &text[..cookie]);
            let quote = quotes
                .filter(|&at| skimmer.context_at(at) == SyntaxContext::Code)
                .last()
                .unwrap_or(0);
            let message = "this string hides a cookie, and the file's quotes do not pair up";
            self.report(&rules::UNREADABLE_FORM, quote, message, "look for a missing `\"`");
        }
        lines_after_cookies
    }

    pub(super) fn find_names(&mut self, starts: &[usize], lines_after_cookies: &[usize]) {
        let text = self.text;
        let (mut passed, mut lines_after_cookies) = (0, lines_after_cookies.iter().peekable());
        self.names.reserve(starts.len());
        for &start in starts {
            let Some((definer, name)) = prefixes::definition(text, start, b" \t\n") else {
                continue;
            };
            if start < passed {
                continue;
            }
            passed = name.end;
            while lines_after_cookies.next_if(|&&line| line < start).is_some() {}
            if !self.ignores(definer) && lines_after_cookies.peek() != Some(&&start) {
                let name = if self.dialect.reads_defined_names {
                    self.reader.symbol_name_in(name)
                } else {
                    Some(&text[name])
                };
                self.names.extend(name);
            }
        }
    }

    pub(super) fn ignores(&self, definer: &[u8]) -> bool {
        // Nearly all definitions use one of these four, so the lists are seldom searched.
        !matches!(definer, b"defun" | b"defvar" | b"defcustom" | b"defconst")
            && self
                .dialect
                .ignored_definers
                .iter()
                .copied()
                .flatten()
                .any(|name| name.as_bytes() == definer)
    }
}

/// Whether `offset` lies outside every list. `passed` is how far earlier calls have come.
fn is_top_level(text: &[u8], passed: &mut usize, offset: usize) -> bool {
    while *passed < offset {
        *passed = match text[*passed] {
            b'(' => Skimmer::end_of_list(text, *passed).unwrap_or(text.len()),
            b';' => line_end(text, *passed),
            _ => *passed + 1,
        };
    }
    *passed == offset
}
