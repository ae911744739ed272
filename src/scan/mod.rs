//! Finds what matters in the text of one file: cookies, defined names, local variables, headers.

mod cookie;
pub mod headers;
mod lines;
pub mod locals;
pub mod prefixes;
mod top_level;

use std::sync::LazyLock;

use memchr::memmem::Finder;
use memchr::{memchr, memrchr};

pub use cookie::{Cookie, MARK, Marked};

use crate::diagnostic::Problem;
use crate::dialect::Dialect;
use crate::lisp::Reader;

pub struct Scan<'a> {
    text: &'a [u8],
    reader: Reader<'a>,
    dialect: &'static Dialect,
    pub cookies: Vec<(Cookie<'a>, Marked<'a>)>,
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
    let mut scan = Scan {
        text,
        reader,
        dialect,
        cookies: Vec::new(),
        names: Vec::new(),
        problems: Vec::new(),
    };
    static MARKS: LazyLock<Finder> = LazyLock::new(|| Finder::new(MARK));
    let marks = MARKS.find_iter(text);
    if dialect.scans_top_level {
        scan.walk_top_level(marks);
    } else {
        let marked_lines = scan.find_cookies(marks);
        if wants_names {
            scan.find_names(&marked_lines);
        }
    }
    scan
}

pub fn line_start(text: &[u8], offset: usize) -> usize {
    memrchr(b'\n', &text[..offset]).map_or(0, |end| end + 1)
}

pub fn line_end(text: &[u8], offset: usize) -> usize {
    memchr(b'\n', &text[offset..]).map_or(text.len(), |length| offset + length)
}

fn starts_with_any_case(text: &[u8], prefix: &str) -> bool {
    text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix.as_bytes()))
}
