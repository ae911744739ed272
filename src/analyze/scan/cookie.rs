//! One cookie, and the form or text that it marks.

use memchr::memchr_iter;

use super::{Scan, cookie_diagnostics};
use crate::base::diagnostic::{Problem, Rule, Span};
use crate::base::lines::{line_end, starts_with_any_case};
use crate::base::rules;
use crate::emacs::definers::{self, Expansion};
use crate::emacs::dialect::Dialect;
use crate::lisp::{Head, MAX_FORM_BYTES, ReadError, ReadErrorKind, text};
use crate::model::Marked;

pub const COOKIE_PREFIX: &str = ";;;###";
const WORD: &str = "autoload";
/// A cookie's name becomes part of a file name, which cannot be longer.
const MAX_NAME_BYTES: usize = 255;
const MAX_LINES_TO_FORM: usize = 6;

#[derive(Clone, Copy)]
pub struct Cookie<'a> {
    pub offset: usize,
    /// The `foo` of `;;;###foo-autoload`.
    pub name: Option<&'a str>,
    /// The offset after the word `autoload`.
    pub end: usize,
}

/// A cookie, with what it marks.
pub struct ScannedCookie<'a> {
    pub cookie: Cookie<'a>,
    pub span: Span,
    pub marked: Marked<'a>,
    /// Where the form has bytes that are not text.
    pub undecodable: Option<usize>,
    /// Whether the form has labels, `#$` or the like, which may not print as they were read.
    pub has_rare_syntax: bool,
}

impl<'a> Cookie<'a> {
    pub fn parse(text: &'a [u8], offset: usize, allows_name: bool) -> Option<Self> {
        let rest = text.get(offset..)?.strip_prefix(COOKIE_PREFIX.as_bytes())?;
        let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'-' || *byte >= 0x80;
        let run =
            rest.iter().take(MAX_NAME_BYTES).take_while(|byte| allows_name && is_in_name(byte));
        let name = (1..run.count())
            .find(|&length| rest[length] == b'-' && starts_with_any_case(&rest[length + 1..], WORD))
            .and_then(|length| str::from_utf8(&rest[..length]).ok())
            .filter(|name| name.chars().all(|char| char == '-' || char.is_alphanumeric()));
        let word = name.map_or(0, |name| name.len() + 1);
        let end = offset + COOKIE_PREFIX.len() + word + WORD.len();
        starts_with_any_case(&rest[word..], WORD).then_some(Cookie { offset, name, end })
    }
}

/// The part of a definition that its autoload is made from, if that is less than all.
fn needed_head(definer: &str, dialect: &Dialect) -> Option<Head> {
    let definer = definers::find(definer)?;
    let is_copied = definer.expansion == Expansion::Copy || !dialect.knows(definer);
    Some(Head { length: definer.body.filter(|_| !is_copied)?, forms: &definers::HEADER_FORMS })
}

impl<'a> Scan<'a> {
    pub(super) fn cookie_at(&self, offset: usize) -> Option<Cookie<'a>> {
        Cookie::parse(self.text, offset, self.dialect.has_named_cookies)
    }

    pub(super) fn report(&mut self, rule: &'static Rule, offset: usize, message: &str, help: &str) {
        self.problems.push(Problem::new(rule, message).at(offset).help(help));
    }

    pub(super) fn report_unreadable(&mut self, error: &ReadError) {
        if let Some(byte) = self.doubtful_byte {
            return self.problems.push(cookie_diagnostics::may_hide_cookie(byte));
        }
        let help = match error.kind {
            ReadErrorKind::EndOfInput => "look for a missing `)` or `\"`",
            ReadErrorKind::TooDeep => "flatten the form",
            ReadErrorKind::TooLong => "look for a missing `)`, or split the form",
            ReadErrorKind::Invalid(_) => "Emacs cannot load this form either; correct it",
        };
        self.report(&rules::UNREADABLE_FORM, error.offset, &error.to_string(), help);
    }

    /// Records what `cookie` marks, and returns the offset after it.
    pub(super) fn take(&mut self, cookie: Cookie<'a>) -> usize {
        let end = line_end(self.text, cookie.end);
        let rest = &self.text[cookie.end..end];
        if !str::from_utf8(rest).is_ok_and(|rest| rest.trim().is_empty()) {
            self.take_text(cookie, end);
            return end;
        } else if !rest.is_empty() && !self.dialect.scans_top_level {
            // This is an empty line of a form that is spread over cookie lines.
            if self.cookie_at(end + 1).is_some() {
                self.take_text(cookie, end);
                return end;
            }
            self.problems.push(cookie_diagnostics::trailing_space(cookie, self.text));
        }
        self.take_form(cookie, end)
    }

    fn take_form(&mut self, cookie: Cookie<'a>, end: usize) -> usize {
        self.reader.position = end;
        if !self.reader.skip_blank() {
            self.report(
                &rules::COOKIE_AT_END,
                cookie.offset,
                "no form follows this cookie",
                "remove it",
            );
            return self.text.len();
        }
        let offset = self.reader.position;
        self.take_skipped_cookies(end, offset);
        match self.reader.read_head(|definer| needed_head(definer, self.dialect)) {
            Ok(form) => {
                self.cookies.push(ScannedCookie {
                    cookie,
                    span: offset..self.reader.position,
                    marked: Marked::Form(form),
                    undecodable: self.reader.undecodable,
                    has_rare_syntax: self.reader.has_rare_syntax,
                });
                self.reader.position
            }
            Err(error) => {
                self.report_unreadable(&error);
                match error.kind {
                    ReadErrorKind::EndOfInput | ReadErrorKind::TooLong => self.text.len(),
                    _ => error.offset,
                }
            }
        }
    }

    /// Records the cookies between another one and its form, which Emacs skips as comments.
    fn take_skipped_cookies(&mut self, from: usize, to: usize) {
        let text = self.text;
        for offset in memchr_iter(b'\n', &text[from..to]).map(|end| from + end + 1) {
            let Some(cookie) = self.cookie_at(offset) else { continue };
            let end = line_end(text, offset);
            if !matches!(text[cookie.end..end].trim_ascii(), [] | [b';', ..]) {
                let message = "Emacs skips this line, which stands between a cookie and its form";
                self.report(&rules::COOKIE_HIDDEN, offset, message, "move it above that cookie");
                self.take_text(cookie, end);
            }
        }
    }

    fn take_text(&mut self, cookie: Cookie<'a>, end: usize) {
        let line = &self.text[cookie.end..end];
        if line.len() > MAX_FORM_BYTES {
            return self.report_unreadable(&ReadError {
                offset: cookie.end,
                kind: ReadErrorKind::TooLong,
            });
        } else if let Some(offset) = text::first_undecodable(line) {
            return self.problems.push(cookie_diagnostics::undecodable(cookie.end + offset));
        } else if line.trim_ascii().starts_with(b";") && self.is_before_form(end) {
            self.problems.push(cookie_diagnostics::trailing_comment(cookie, self.text));
        }
        self.cookies.push(ScannedCookie {
            cookie,
            span: cookie.end..end,
            marked: Marked::Text { line, has_line_end: end < self.text.len() },
            undecodable: None,
            has_rare_syntax: false,
        });
    }

    /// Whether a form comes within a few lines of `end`, with no cookie of its own.
    fn is_before_form(&self, end: usize) -> bool {
        let starts =
            memchr_iter(b'\n', &self.text[end..]).map(|at| end + at + 1).take(MAX_LINES_TO_FORM);
        let mut starts = starts
            .take_while(|&start| self.cookie_at(start).is_none())
            .map(|start| self.text.get(start));
        starts.find(|first| !matches!(first, Some(b'\n' | b';'))) == Some(Some(&b'('))
    }

    /// The start of the line, if only white space comes before `offset` on it.
    pub(super) fn indentation_start(&self, offset: usize) -> Option<usize> {
        let before = self.text[..offset].iter().rposition(|byte| !b" \t\x0c".contains(byte));
        before.map_or(Some(0), |at| (self.text[at] == b'\n').then_some(at + 1))
    }
}
