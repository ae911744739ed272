//! The scan of Emacs 29 and later: cookies and definitions count at the start of any line.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::cookie::marks;
use super::{Scan, line_start, prefixes, starts_with_any_case};
use crate::lisp::skim::{Context, Skimmer};
use crate::rules;

impl Scan<'_> {
    pub(super) fn find_cookies(&mut self) {
        let text = self.text;
        let (mut skimmer, mut as_emacs) = (Skimmer::new(text), Skimmer::like_syntax_table(text));
        let (mut taken, mut first_in_string) = (0, None);
        let mut top_level = TopLevel { skimmer: Skimmer::new(text), passed: 0 };
        for offset in marks(text) {
            let start = self.indentation_start(offset).filter(|_| offset >= taken);
            let Some((start, cookie)) = start.zip(self.cookie_at(offset)) else { continue };
            if let Context::String(quote) = skimmer.context_at(offset) {
                first_in_string.get_or_insert(quote);
            } else if start < offset {
                self.report_misplaced(cookie, top_level.includes(text, offset));
            } else {
                if skimmer.has_passed_bare_character && as_emacs.context_at(offset) != Context::Code
                {
                    let message = "Emacs takes this cookie for part of a string, and skips it";
                    let help = "escape the character literals above it: write ?\\\" and ?\\;";
                    self.report(&rules::COOKIE_HIDDEN, offset, message, help);
                }
                taken = self.take(cookie);
            }
        }
        if let Some(quote) = first_in_string
            && matches!(skimmer.context_at(text.len()), Context::String(_))
        {
            let message = "this string hides a cookie, and the file's quotes do not pair up";
            self.report(&rules::UNREADABLE_FORM, quote, message, "look for a missing `\"`");
        }
    }

    pub(super) fn find_names(&mut self) {
        static LINE_OPENING: LazyLock<Finder> = LazyLock::new(|| Finder::new("\n("));
        let text = self.text;
        let mut passed = 0;
        for start in [0].into_iter().chain(LINE_OPENING.find_iter(text).map(|end| end + 1)) {
            let Some((definer, name)) = prefixes::definition(text, start, b" \t\n") else {
                continue;
            };
            if start < passed {
                continue;
            }
            passed = name.end;
            let previous_line = &text[line_start(text, start.saturating_sub(1))..start];
            if !self.ignores(definer) && !starts_with_any_case(previous_line, ";;;###autoload") {
                let name = self.reader.symbol_name_in(name);
                self.names.extend(name);
            }
        }
    }

    pub(super) fn ignores(&self, definer: &[u8]) -> bool {
        self.dialect
            .ignored_definers
            .iter()
            .copied()
            .flatten()
            .any(|name| name.as_bytes() == definer)
    }
}

/// Tells whether rising offsets lie outside every list.
struct TopLevel<'t> {
    skimmer: Skimmer<'t>,
    passed: usize,
}

impl TopLevel<'_> {
    fn includes(&mut self, text: &[u8], offset: usize) -> bool {
        while self.passed < offset {
            self.passed = match text[self.passed] {
                b'(' => self.skimmer.end_of_list(self.passed).unwrap_or(text.len()),
                b';' => super::line_end(text, self.passed),
                _ => self.passed + 1,
            };
        }
        self.passed == offset
    }
}
