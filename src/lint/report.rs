//! Decides for every command which warnings are allowed, by a comment or by the options.

use std::collections::BTreeMap;
use std::slice;

use crate::base::allow::AllowComments;
use crate::base::diagnostic::{Diagnostic, Problem, Rule};
use crate::options::Options;
use crate::workspace::patterns::Patterns;

/// What one rule finds in a package, except where a comment allows it.
pub struct Report<'r> {
    /// The allow comments of each file, by its number.
    comments: &'r [&'r AllowComments],
    /// The problems found, each with the number of its file.
    pub problems: Vec<(usize, Problem)>,
}

impl<'r> Report<'r> {
    pub fn new(comments: &'r [&'r AllowComments]) -> Self {
        Report { comments, problems: Vec::new() }
    }

    pub fn add(&mut self, file: usize, problem: Problem) {
        self.add_first([(file, problem)]);
    }

    /// Of several problems with one cause, adds the first that no comment allows.
    pub fn add_first(&mut self, problems: impl IntoIterator<Item = (usize, Problem)>) {
        let mut wanted = Vec::from_iter(problems);
        wanted.retain(|(file, problem)| !is_allowed(self.comments[*file], problem));
        self.problems.extend(wanted.into_iter().next());
    }

    /// Adds one problem for each cause. An item has a key for the cause, a file and a problem.
    pub fn add_by_cause<K: Ord>(&mut self, problems: impl Iterator<Item = (K, usize, Problem)>) {
        let mut by_cause: BTreeMap<K, Vec<_>> = BTreeMap::new();
        for (cause, file, problem) in problems {
            by_cause.entry(cause).or_default().push((file, problem));
        }
        for problems in by_cause.into_values() {
            self.add_first(problems);
        }
    }

    pub fn is_allowed(&self, rule: &Rule, file: usize, offset: usize) -> bool {
        allows(self.comments[file], rule, Some(offset))
    }
}

pub fn is_allowed(comments: &AllowComments, problem: &Problem) -> bool {
    !problem.is_error() && allows(comments, problem.rule(), problem.offset())
}

fn allows(comments: &AllowComments, rule: &Rule, offset: Option<usize>) -> bool {
    comments.allow(rule.name, offset)
        | rule.split_from().is_some_and(|older| comments.allow(older.name, offset))
}

impl AllowComments {
    /// Drops the warnings that a comment in `text` allows.
    pub fn drop_allowed(problems: &mut Vec<Problem>, text: &[u8]) {
        if !problems.is_empty() {
            let comments = AllowComments::in_text(text);
            problems.retain(|problem| !is_allowed(&comments, problem));
        }
    }
}

impl Options {
    /// Drops the warnings that `allow` and `allow_in` allow.
    pub(crate) fn drop_allowed(&self, diagnostics: &mut Vec<Diagnostic>) {
        let is_named =
            |found: &Diagnostic, rules| !found.is_error() && found.rule.is_covered_by(rules);
        diagnostics.retain(|found| !is_named(found, &self.allow));
        for allowed in &self.allow_in {
            if diagnostics.iter().any(|found| is_named(found, &allowed.rules))
                && let Ok(files) = Patterns::new(slice::from_ref(&allowed.pattern))
            {
                let is_inside =
                    |found: &Diagnostic| files.covers_in(&allowed.directory, &found.file);
                diagnostics.retain(|found| !(is_named(found, &allowed.rules) && is_inside(found)));
            }
        }
    }
}
