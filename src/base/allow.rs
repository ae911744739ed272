//! The comments that silence a warning: `loaddefs-gen: allow RULE` for the code on their line or
//! just below them, and `loaddefs-gen: allow-file RULE` for the whole file.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};

use memchr::memmem;

use super::diagnostic::Span;
use super::lines::{line_end, line_start};

const MARK: &str = "loaddefs-gen: allow";

#[derive(Default)]
pub struct AllowComments {
    for_file: Vec<AllowComment>,
    /// For each word, the first of those that has it.
    first_for_file: HashMap<String, usize>,
    /// In the order of the text.
    for_lines: Vec<AllowComment>,
}

pub struct AllowComment {
    pub offset: usize,
    /// The names of rules, and any other words after them.
    pub words: Vec<String>,
    /// Its own line, any comment lines after that, and the first line of code.
    lines: Span,
    is_used: AtomicBool,
}

impl AllowComments {
    pub fn in_text(text: &[u8]) -> Self {
        let (mut comments, mut passed, mut reach) = (AllowComments::default(), 0, 0);
        for offset in memmem::find_iter(text, MARK) {
            if offset < passed {
                continue;
            }
            passed = line_end(text, offset);
            let start = line_start(text, offset);
            let rest = String::from_utf8_lossy(&text[offset + MARK.len()..passed]);
            let (list, rest) = match rest.strip_prefix("-file") {
                Some(rest) => (&mut comments.for_file, rest),
                None => (&mut comments.for_lines, &*rest),
            };
            if !rest.is_empty() && !rest.starts_with(' ') {
                continue;
            }
            reach = reach.max(passed);
            while reach < text.len()
                && text[line_start(text, reach)..reach].trim_ascii_start().starts_with(b";")
            {
                reach = line_end(text, reach + 1);
            }
            let words = rest.replace(',', " ").split_whitespace().map(str::to_owned).collect();
            list.push(AllowComment {
                offset,
                words,
                lines: start..reach + 1,
                is_used: false.into(),
            });
        }
        for (place, comment) in comments.for_file.iter().enumerate().rev() {
            comments.first_for_file.extend(comment.words.iter().map(|word| (word.clone(), place)));
        }
        comments
    }

    pub fn all(&self) -> impl Iterator<Item = &AllowComment> {
        self.for_file.iter().chain(&self.for_lines)
    }

    /// Whether the rule of this name is allowed at `offset`. The comments that say so count as used.
    pub fn allow(&self, rule: &str, offset: Option<usize>) -> bool {
        let nearby = offset.map_or_default(|offset| {
            let first = self.for_lines.partition_point(|comment| comment.lines.end <= offset);
            let end = self.for_lines.partition_point(|comment| comment.lines.start <= offset);
            &self.for_lines[first..end]
        });
        let for_file = self.first_for_file.get(rule).map(|&place| &self.for_file[place]);
        let matching = for_file.into_iter().chain(nearby).filter(|comment| comment.names(rule));
        matching.inspect(|comment| comment.is_used.store(true, Ordering::Relaxed)).count() > 0
    }
}

impl AllowComment {
    pub fn names(&self, rule: &str) -> bool {
        self.words.iter().any(|word| word == rule)
    }

    pub fn is_used(&self) -> bool {
        self.is_used.load(Ordering::Relaxed)
    }
}
