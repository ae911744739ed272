//! Collects what one rule finds in a package, except where a comment allows it.

use std::collections::BTreeMap;

use crate::base::allow::AllowComments;
use crate::base::diagnostic::{Problem, Rule};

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
