//! Finds what matters in the text of one file: cookies, defined names, local variables.

mod cookie;
pub mod cookie_diagnostics;
mod lines;
pub mod locals;
mod offsets;
pub mod prefixes;
mod top_level;

pub use cookie::{Cookie, ScannedCookie};

use crate::base::diagnostic::Problem;
use crate::emacs::dialect::Dialect;
use crate::lisp::{Reader, text};

pub struct Scan<'a> {
    text: &'a [u8],
    reader: Reader<'a>,
    dialect: &'static Dialect,
    /// Where a backslash may be the second byte of a character, as in Shift JIS, Big5 and GBK. Past
    /// it, the ends of strings and lists are in doubt.
    doubtful_byte: Option<usize>,
    /// Whether a character such as `?"` has made Emacs 28 miss the end of a form.
    is_emacs_misled: bool,
    pub cookies: Vec<ScannedCookie<'a>>,
    /// The names that definition prefixes are made from.
    pub names: Vec<&'a [u8]>,
    pub problems: Vec<Problem>,
}

pub fn scan<'a>(
    text: &'a [u8],
    reader: Reader<'a>,
    dialect: &'static Dialect,
    wants_names: bool,
) -> Scan<'a> {
    let offsets = offsets::find(text);
    let cookie_starts = offsets.cookie_starts.into_iter();
    let doubtful_byte =
        offsets.before_backslash.filter(|_| text::first_undecodable(text).is_some());
    let mut scan = Scan {
        text,
        reader,
        dialect,
        doubtful_byte,
        is_emacs_misled: false,
        cookies: Vec::new(),
        names: Vec::new(),
        problems: Vec::new(),
    };
    if dialect.scans_top_level && doubtful_byte.is_none() {
        scan.walk_top_level(cookie_starts);
    } else {
        let lines_after_cookies = scan.find_cookies(cookie_starts);
        if wants_names {
            scan.find_names(&offsets.definitions, &lines_after_cookies);
        }
    }
    scan
}
