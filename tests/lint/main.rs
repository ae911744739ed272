//! The tests of `lint`.

#[path = "../common/mod.rs"]
mod common;
mod examples;
mod fixing;
mod fixtures;
mod libraries;
mod readme;
mod scope;
mod siblings;
mod sources;
mod startup;

use serde_json::Value;

use common::{Outcome, Sandbox};

impl Sandbox {
    fn lint(&self, arguments: &str) -> Outcome {
        self.run(&format!("lint {arguments}"))
    }
}

/// The rules that `lint` reports, with spaces between them. `options` ends in a space.
#[track_caller]
fn rules_in(files: &[(&str, &str)], options: &str) -> String {
    rules_of(Sandbox::with(files).lint(&format!("--format json {options}.")))
}

#[track_caller]
fn rules_of(outcome: Outcome) -> String {
    let status = if outcome.stdout.is_empty() { 0 } else { 1 };
    let findings = outcome.exits(status).stdout;
    let findings = findings.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    findings
        .map(|finding| finding["rule"].as_str().unwrap().to_owned())
        .collect::<Vec<_>>()
        .join(" ")
}

/// A source in which each `@` stands for a cookie on a line of its own.
fn with_cookies(source: &str) -> String {
    source.replace('@', "\n;;;###autoload\n")
}
