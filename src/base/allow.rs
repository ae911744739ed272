//! The comments that silence a warning: `loaddefs-gen: allow RULE` for the code on their line or
//! just below them, and `loaddefs-gen: allow-file RULE` for the whole file.

use std::collections::HashSet;

use memchr::memmem;

use super::diagnostic::Rule;
use super::lines::{line_end, line_start};

const MARK: &str = "loaddefs-gen: allow";
/// How many lines down a comment reaches, through other comment lines.
const REACH: usize = 8;

#[derive(Default)]
pub struct Allowed<'t> {
    in_file: HashSet<&'t [u8]>,
    /// The start of a line, with a rule that is allowed on it.
    on_line: HashSet<(usize, &'t [u8])>,
}

impl<'t> Allowed<'t> {
    pub fn in_text(text: &'t [u8]) -> Self {
        let (mut allowed, mut passed) = (Allowed::default(), 0);
        for mark in memmem::find_iter(text, MARK) {
            if mark < passed {
                continue;
            }
            passed = line_end(text, mark);
            let rest = &text[mark + MARK.len()..passed];
            if let Some(list) = rest.strip_prefix(b"-file ") {
                allowed.in_file.extend(names(list));
            } else if let Some(list) = rest.strip_prefix(b" ") {
                for line in lines_reached(text, line_start(text, mark)) {
                    allowed.on_line.extend(names(list).map(|name| (line, name)));
                }
            }
        }
        allowed
    }

    /// `line` is the start of the line that the warning is about, if it has one.
    pub fn has(&self, rule: &Rule, line: Option<usize>) -> bool {
        let name = rule.name.as_bytes();
        self.in_file.contains(name) || line.is_some_and(|line| self.on_line.contains(&(line, name)))
    }
}

fn names(list: &[u8]) -> impl Iterator<Item = &[u8]> {
    list.split(|&byte| byte == b',' || byte.is_ascii_whitespace())
}

/// The line that starts at `first`, and each that has only comment lines between it and that one.
fn lines_reached(text: &[u8], first: usize) -> impl Iterator<Item = usize> {
    let next = move |&start: &usize| {
        let end = line_end(text, start);
        (end < text.len() && text[start..end].trim_ascii_start().starts_with(b";"))
            .then_some(end + 1)
    };
    std::iter::successors(Some(first), next).take(REACH + 1)
}
