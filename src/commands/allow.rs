//! Drops the warnings that the options allow. Those that a comment allows are never made.

use std::slice;

use crate::base::diagnostic::{Diagnostic, Rule};
use crate::options::Options;
use crate::workspace::patterns::Patterns;

pub fn drop_allowed(diagnostics: &mut Vec<Diagnostic>, options: &Options) {
    diagnostics.retain(|found| !is_allowed(found, &options.allow));
    for allowed in &options.allow_in {
        let is_named = |found: &Diagnostic| is_allowed(found, &allowed.rules);
        if diagnostics.iter().any(is_named)
            && let Ok(files) = Patterns::new(slice::from_ref(&allowed.pattern))
        {
            diagnostics.retain(|found| {
                !(is_named(found) && files.covers_in(&allowed.directory, &found.file))
            });
        }
    }
}

fn is_allowed(found: &Diagnostic, rules: &[&Rule]) -> bool {
    !found.is_error() && found.rule.is_covered_by(rules)
}
