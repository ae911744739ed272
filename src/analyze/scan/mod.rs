//! Finds what matters in the text of one file: cookies, defined names, local variables.

mod cookie;
mod landmarks;
mod lines;
pub mod locals;
pub mod prefixes;
pub mod slips;
mod top_level;

pub use cookie::{Cookie, MARK, Scanned};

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
    pub cookies: Vec<Scanned<'a>>,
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
    let landmarks = landmarks::find(text);
    let marks = landmarks.marks.into_iter();
    let doubtful_byte =
        landmarks.before_backslash.filter(|_| text::first_undecodable(text).is_some());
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
        scan.walk_top_level(marks);
    } else {
        let marked_lines = scan.find_cookies(marks);
        if wants_names {
            scan.find_names(&landmarks.definitions, &marked_lines);
        }
    }
    scan
}
