//! One test for each fixture folder in `testdata`, and each version of Emacs that it has.

mod common;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use common::{Files, Sandbox, assert_same, files_in, repository};
use libtest_mimic::{Arguments, Trial};

/// The fixtures that have no right result for some versions, because that Emacs fails on them, is
/// wrong, or lacks the feature. Any other fixture must have every golden.
const NOT_FOR: &[(&str, &[u8])] = &[
    ("parity/cl-defgeneric-options", &[28]),
    ("parity/compressed-sources", &[28]),
    ("parity/cookie-at-file-edges", &[28]),
    ("parity/cookie-named", &[28]),
    ("parity/declare-function-specs", &[31]),
    ("parity/encoding-utf-8-emacs", &[28]),
    ("parity/letter-case", &[31]),
    ("parity/macro-alias-of-macro-call", &[28, 29, 30]),
    ("parity/macro-cl-lambda-list", &[28, 30]),
    ("parity/macro-computed-names", &[28, 30]),
    ("parity/macro-in-sibling-file", &[28, 30]),
    ("parity/macro-pcase-and-body", &[28, 30]),
    ("parity/macro-template", &[28, 30]),
    ("parity/minor-mode-filling-wide", &[28, 29]),
    ("parity/prefix-scanning", &[28]),
    ("parity/read-bool-vectors-and-bytecode", &[28, 29]),
    ("parity/read-characters", &[28]),
    ("parity/read-raw-bytes", &[28]),
    ("parity/skeleton-overloadable", &[28, 30]),
    ("parity/skeleton-overloadable-transient", &[29, 31]),
    ("parity/top-level-scan", &[29, 31]),
    ("parity/tree-sitter-generic-mode", &[28, 29, 30]),
    ("repaired/load-file-name-lost", &[28]),
    ("refused/eval-defgroup-parent", &[28]),
    ("refused/output-named-cookie-overwrites", &[28]),
];

/// The fixtures that get no warning with one version.
const SILENT_FOR: &[(&str, u8)] = &[
    ("repaired/cookie-trailing-space", 28),
    ("repaired/local-block-in-string", 28),
    ("repaired/local-file-not-string", 28),
];

struct Fixture {
    /// Such as `parity/defun-basics`.
    name: String,
    folder: PathBuf,
    version: u8,
}

fn main() {
    let mut trials = Vec::new();
    for group in ["parity", "repaired", "warned", "refused"] {
        for entry in fs::read_dir(repository("testdata").join(group)).unwrap() {
            let folder = entry.unwrap().path();
            let name = format!("{group}/{}", folder.file_name().unwrap().display());
            let not_for = NOT_FOR.iter().find(|row| row.0 == name).map_or_default(|row| row.1);
            for version in (28..=31).filter(|version| !not_for.contains(version)) {
                let fixture = Fixture { name: name.clone(), folder: folder.clone(), version };
                let test = if group == "refused" { Fixture::is_refused } else { Fixture::matches };
                trials.push(Trial::test(format!("{name}/{version}"), move || {
                    test(&fixture);
                    Ok(())
                }));
            }
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

impl Fixture {
    fn goldens(&self) -> PathBuf {
        self.folder.join(format!("expected-{}", self.version))
    }

    fn arguments(&self) -> String {
        format!("--emacs {} --format json --no-recurse . out.el", self.version)
    }

    fn matches(&self) {
        let sandbox = Sandbox::copy_of(&self.folder.join("input"));
        let run = || sandbox.run(&self.arguments()).exits(0).stderr;
        let written = sandbox.changes(|| {
            let warnings = run();
            if !self.name.starts_with("parity/") {
                assert_eq!(findings(&warnings), self.expected_findings());
            }
        });
        assert_same(&files_in(&self.goldens()), &written);
        // Earlier output has no bearing on a run.
        assert_same(&Files::new(), &sandbox.changes(|| drop(run())));
        sandbox.run(&format!("--check {}", self.arguments())).exits(0);
    }

    fn is_refused(&self) {
        let sandbox = Sandbox::copy_of(&self.folder.join("input"));
        let before = sandbox.all_files();
        let errors = sandbox.run(&self.arguments()).exits(2).stderr;
        let (found, expected) = (findings(&errors), self.expected_findings());
        if self.version == 28 {
            // It walks the top level, and so may meet the fault at the start of the form.
            let rules = |findings: &BTreeSet<String>| {
                findings
                    .iter()
                    .map(|finding| finding.split('\t').nth(1).unwrap().to_owned())
                    .collect::<Vec<_>>()
            };
            assert_eq!(rules(&found), rules(&expected));
        } else {
            assert_eq!(found, expected);
        }
        assert_same(&before, &sandbox.all_files());
    }

    fn expected_findings(&self) -> BTreeSet<String> {
        if SILENT_FOR.contains(&(&self.name, self.version)) {
            return BTreeSet::new();
        }
        let table = fs::read_to_string(repository("testdata/findings.tsv")).unwrap();
        let rows = table.lines().filter_map(|row| row.strip_prefix(&format!("{}\t", self.name)));
        rows.map(str::to_owned).collect()
    }
}

/// The place and the rule of each diagnostic, as findings.tsv has them.
fn findings(json: &str) -> BTreeSet<String> {
    let describe = |line: &str| {
        let found: serde_json::Value = line.parse().unwrap();
        let file = Path::new(found["file"].as_str().unwrap()).file_name().unwrap().display();
        let line = found["line"].as_u64().map_or_default(|line| format!(":{line}"));
        format!("{file}{line}\t{}", found["rule"].as_str().unwrap())
    };
    json.lines().map(describe).collect()
}
