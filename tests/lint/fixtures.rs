//! The pairs in `testdata/lint`: each `bad` breaks one rule at one place, and each `good` none.
//! The packages in `testdata/lint-clean` are sound, though they look faulty.

use std::fs;

use crate::common::{Sandbox, repository};

#[test]
fn each_fixture_gets_its_rule_at_its_place() {
    let top = repository("testdata/lint");
    let table = fs::read_to_string(top.join("mistakes.tsv")).unwrap();
    // The table is one more entry of the folder, and its heading one more line.
    assert_eq!(table.lines().count(), fs::read_dir(&top).unwrap().count());
    let mut failures = Vec::new();
    for row in table.lines().skip(1) {
        let [kind, place, rule, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let lint = |side| Sandbox::copy_of(&top.join(kind).join(side)).lint("--format short .");
        let (bad, good) = (lint("bad"), lint("good"));
        let is_expected = |line: &str| {
            line.replace('\\', "/").starts_with(&format!("{place}:"))
                && line.ends_with(&format!("[{rule}]"))
        };
        let findings: Vec<_> = bad.stdout.lines().collect();
        if bad.status != 1
            || !matches!(findings[..], [only] if is_expected(only))
            || good.status != 0
        {
            failures.push(format!("{kind}: {bad:?} {good:?}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn sound_packages_get_no_finding() {
    let packages: Vec<_> = fs::read_dir(repository("testdata/lint-clean")).unwrap().collect();
    assert!(packages.len() >= 7);
    for package in packages {
        Sandbox::copy_of(&package.unwrap().path()).lint("--format short .").is_silent();
    }
}
