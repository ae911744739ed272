//! The diagnostics for cookies that are not written quite right, with their repairs.
//!
//! A repair is a `fix` only if the author can have meant nothing else, and otherwise a suggestion.

use super::Cookie;
use crate::base::diagnostic::Problem;
use crate::base::lines::line_end;
use crate::base::rules;
use crate::model::Entry;

pub fn undecodable(offset: usize) -> Problem {
    let problem =
        Problem::new(&rules::UNDECODABLE, "these bytes are not text in the file's encoding");
    problem.at(offset).help("save the file as UTF-8, or name its encoding: -*- coding: latin-1 -*-")
}

pub fn may_hide_cookie(offset: usize) -> Problem {
    let message = "these bytes are not text in the file's encoding, and may hide a cookie";
    let help = "save the file as UTF-8, or name its encoding: -*- coding: shift_jis -*-";
    Problem::new(&rules::UNDECODABLE, message).at(offset).help(help)
}

fn spelling(cookie: Cookie, text: &[u8]) -> String {
    String::from_utf8_lossy(&text[cookie.offset..cookie.end]).into_owned()
}

/// Whether a form starts on the line after that of `offset`.
fn is_right_above_form(offset: usize, text: &[u8]) -> bool {
    let next_line = text.get(line_end(text, offset) + 1..).unwrap_or_default();
    next_line.iter().find(|byte| !b" \t".contains(byte)) == Some(&b'(')
}

pub fn trailing_space(cookie: Cookie, text: &[u8]) -> Problem {
    let message = "white space after this cookie makes Emacs skip the form below";
    Problem::new(&rules::COOKIE_TRAILING_SPACE, message).at(cookie.end).fix(spelling(cookie, text))
}

/// The warning for a cookie with a comment on its line, and a form below it.
pub fn trailing_comment(cookie: Cookie, text: &[u8]) -> Problem {
    let message = "the comment after this cookie keeps the form below from being autoloaded";
    let comment = String::from_utf8_lossy(&text[cookie.end..line_end(text, cookie.end)]);
    let moved = format!(";;{}\n{}", comment.trim().trim_start_matches(';'), spelling(cookie, text));
    let problem = Problem::new(&rules::COOKIE_TRAILING_TEXT, message).at(cookie.offset);
    // If the comment holds a form, the cookie may have been meant for that one.
    if is_right_above_form(cookie.end, text) && !comment.contains('(') {
        problem.fix(moved)
    } else {
        problem.suggest(moved)
    }
}

/// The warning for a cookie that has only white space before it, but is where Emacs does not look.
pub fn misplaced(cookie: Cookie, text: &[u8], is_top_level: bool) -> Problem {
    let place = if is_top_level { "an indented cookie" } else { "a cookie inside another form" };
    let problem =
        Problem::new(&rules::COOKIE_INDENTED, format!("Emacs skips {place}")).at(cookie.offset);
    match str::from_utf8(&text[cookie.offset..line_end(text, cookie.offset)]) {
        Ok(line) if is_top_level => {
            let rest = line[cookie.end - cookie.offset..].trim();
            let marks_form = if rest.is_empty() {
                is_right_above_form(cookie.end, text)
            } else {
                rest.starts_with('(')
            };
            let line = line.trim_end().to_owned();
            if marks_form { problem.fix(line) } else { problem.suggest(line) }
        }
        _ => problem.help("move the definition and its cookie to the top level"),
    }
}

/// The error for a cookie whose line has bare words.
pub fn stray_words(entry: &Entry, text: &[u8]) -> Problem {
    let message = "Emacs copies these words as Lisp, where they stop the autoloads from loading";
    let problem = Problem::new(&rules::COOKIE_SUFFIX, message).at(entry.span.start);
    // Any other ending, such as `-disabled`, may be there to switch the cookie off.
    if text[entry.span.clone()].trim_ascii_end() == b"s"
        && is_right_above_form(entry.span.start, text)
    {
        problem.fix(String::from_utf8_lossy(&text[entry.cookie.clone()]).into_owned())
    } else {
        problem.help("end the line after `autoload`, or switch the cookie off with `;; ` before it")
    }
}
