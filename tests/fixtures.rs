//! One test for each fixture folder in `testdata`, and each version of Emacs that it has.

mod common;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use common::{Files, Sandbox, assert_same, files_in, repository};
use libtest_mimic::{Arguments, Trial};

/// Emacs 28 has no named cookies, and takes no notice of a group's parent.
const SOUND_FOR_28: [&str; 2] =
    ["refused/eval-defgroup-parent", "refused/output-named-cookie-overwrites"];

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
            for version in 28..=31 {
                let fixture = Fixture { name: name.clone(), folder: folder.clone(), version };
                let test = if fixture.goldens().exists() {
                    Fixture::matches
                } else if group == "refused" && !(version == 28 && SOUND_FOR_28.contains(&&*name)) {
                    Fixture::is_refused
                } else {
                    continue;
                };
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
