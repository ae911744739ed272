//! One test for each fixture folder in `testdata`, and each version of Emacs that it has.

mod common;

use std::fs;
use std::path::Path;

use common::{Sandbox, assert_same, files_in, repository};
use libtest_mimic::{Arguments, Trial};

/// The repaired fixtures whose autoloads a user's own Emacs would not lose.
const REPAIRED_SILENTLY: [&str; 3] =
    ["directory-named-el", "eval-define-inline-body", "no-cookies"];

/// Emacs 28 has no named cookies, and takes no notice of a group's parent.
const SOUND_FOR_28: [&str; 2] = ["eval-defgroup-parent", "output-named-cookie-overwrites"];

fn main() {
    let mut trials = Vec::new();
    let mut add = |name: String, test: Box<dyn FnOnce() + Send>| {
        trials.push(Trial::test(name, || {
            test();
            Ok(())
        }));
    };
    for group in ["parity", "repaired", "warned", "refused", "lint"] {
        for entry in fs::read_dir(repository("testdata").join(group)).unwrap() {
            let folder = entry.unwrap().path();
            let name = format!("{group}/{}", folder.file_name().unwrap().display());
            for version in ["28", "29", "30", "31"] {
                let folder = folder.clone();
                let test: Box<dyn FnOnce() + Send> = match group {
                    "refused"
                        if version != "28"
                            || !SOUND_FOR_28.iter().any(|name| folder.ends_with(name)) =>
                    {
                        Box::new(move || is_refused(&folder, version))
                    }
                    "lint" if version == "30" && folder.is_dir() => {
                        Box::new(move || is_found(&folder))
                    }
                    _ if folder.join(format!("expected-{version}")).exists() => {
                        Box::new(move || matches(&folder, group, version))
                    }
                    _ => continue,
                };
                add(format!("{name}/{version}"), test);
            }
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn matches(folder: &Path, group: &str, version: &str) {
    let sandbox = Sandbox::copy_of(&folder.join("input"));
    let arguments = format!("--emacs {version} --format short --no-recurse . out.el");
    let written = sandbox.changes(|| {
        let warnings = sandbox.run(&arguments).exits(0).stderr;
        let has_placed_warning = warnings
            .lines()
            .any(|line| line.contains(": warning: ") && line.split(':').count() > 4);
        match group {
            "warned" => assert!(has_placed_warning, "{warnings}"),
            "repaired" => assert_eq!(
                has_placed_warning,
                !REPAIRED_SILENTLY.iter().any(|name| folder.ends_with(name)),
                "{warnings}"
            ),
            _ => {}
        }
    });
    assert_same(&files_in(&folder.join(format!("expected-{version}"))), &written);
    // Earlier output has no bearing on a run.
    assert_same(&Default::default(), &sandbox.changes(|| drop(sandbox.run(&arguments).exits(0))));
    sandbox.run(&format!("--check {arguments}")).exits(0);
}

fn is_refused(folder: &Path, version: &str) {
    let sandbox = Sandbox::copy_of(&folder.join("input"));
    let before = sandbox.all_files();
    let errors = sandbox
        .run(&format!("--emacs {version} --format short --no-recurse . out.el"))
        .exits(2)
        .stderr;
    assert!(
        errors.lines().any(|line| line.contains(".el") && line.contains(": error: ")),
        "{errors}"
    );
    assert!(!errors.contains("b.el"), "a sound file is blamed: {errors}");
    assert_same(&before, &sandbox.all_files());
}

fn is_found(folder: &Path) {
    let table = fs::read_to_string(folder.with_file_name("mistakes.tsv")).unwrap();
    let row = table.lines().find(|row| folder.ends_with(row.split('\t').next().unwrap())).unwrap();
    let place = row.split('\t').nth(1).unwrap();
    Sandbox::copy_of(&folder.join("bad"))
        .run("lint --format short .")
        .exits(1)
        .says(&format!("{place}:"));
    Sandbox::copy_of(&folder.join("good")).run("lint .").is_silent();
}
