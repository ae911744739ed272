//! The tests of `lint`.

#[path = "../common/mod.rs"]
mod common;
mod examples;
mod fixing;
mod fixtures;
mod scope;
mod siblings;
mod sources;
mod startup;

use loaddefs_gen::{Rule, Severity, all_rules};
use serde_json::Value;

use common::{Outcome, Sandbox};

/// The rules that these tests are about. A new rule does not disturb them until it is listed.
const TESTED: &str = "\
    autoload-not-interactive autoload-stale-name autoload-wrong-file bookmark-handler cookie-at-end \
    cookie-in-subdirectory cookie-indented cookie-misspelt cookie-on-variable cookie-trailing-space \
    cookie-trailing-text cookie-wrong-form copied-body-void copied-call-arity copied-definer \
    dblock-writer deferred-target definer-too-new duplicate-autoload hook-loads-library \
    initializer-runs-mode loads-library method-on-unloaded-type mixed-line-ends mode-entry-no-cookie \
    no-update-autoloads output-never-loaded shadows-library sibling-not-loaded target-not-autoloaded \
    theme-not-on-path void-function void-variable";

/// The option that turns off every other warning.
fn only_tested() -> String {
    let is_other = |rule: &&Rule| {
        rule.severity == Severity::Warning && !TESTED.split(' ').any(|name| name == rule.name)
    };
    let others: Vec<_> = all_rules().filter(is_other).map(|rule| rule.name).collect();
    format!("--allow={}", others.join(","))
}

impl Sandbox {
    fn lint(&self, arguments: &str) -> Outcome {
        self.run(&format!("lint {} {arguments}", only_tested()))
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
