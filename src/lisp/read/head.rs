//! Reads a definition without the forms of its body, which the skimmer crosses much faster.

use super::{Reader, Result};
use crate::lisp::skim::Skimmer;
use crate::lisp::{MAX_FORM_BYTES, Value};

/// Which parts of a definition are read.
#[derive(Clone, Copy)]
pub struct Head {
    /// How many elements are read whatever they are.
    pub length: usize,
    /// After those, a list is read only if it starts with one of these, or follows a keyword.
    pub forms: &'static [&'static str],
}

impl<'a> Reader<'a> {
    /// Like `read`, but if `head_of` knows the symbol that the form starts with, each call that is
    /// no part of that head is read as `(ignore)`.
    pub fn read_head(&mut self, head_of: impl Fn(&str) -> Option<Head>) -> Result<Value<'a>> {
        self.skip_blank();
        let start = self.position;
        self.start_form(&[]);
        let head = self.first_symbol().and_then(head_of).filter(|_| self.skips_bodies);
        // If the head does not read, reading the whole form gives the error its place.
        match head.and_then(|head| self.list_without_body(head)) {
            Some(form) => Ok(form),
            None => self.read_at(start),
        }
    }

    fn list_without_body(&mut self, head: Head) -> Option<Value<'a>> {
        let (start, mut elements) = (self.position, Vec::with_capacity(16));
        self.position += 1;
        self.depth = 1;
        while self.next_significant()? != b')' {
            let is_body = elements.len() >= head.length
                && !elements.last().is_some_and(|last: &Value| last.is_keyword())
                && self.first_symbol().is_some_and(|name| !head.forms.contains(&name));
            if is_body {
                self.position = Skimmer::end_of_list(self.text, self.position)?;
                elements.push(self.heap.call("ignore", []));
            } else {
                elements.push(self.form_within_limit().ok()?);
            }
            if self.position > start + MAX_FORM_BYTES {
                return None;
            }
        }
        self.position += 1;
        Some(self.heap.list(elements))
    }

    /// The symbol that the list at this position starts with. The position stays.
    fn first_symbol(&mut self) -> Option<&'a str> {
        let (start, undecodable) = (self.position, self.undecodable);
        let is_list = self.eat(b"(") && self.skip_blank();
        let name = is_list.then(|| self.token().ok()).flatten();
        (self.position, self.undecodable) = (start, undecodable);
        self.longhand_if_any(name.filter(|(name, _)| !name.is_empty())?.0)
    }

    fn longhand_if_any(&self, name: &'a str) -> Option<&'a str> {
        if self.shorthands.is_empty() { Some(name) } else { self.longhand(name).symbol() }
    }
}
