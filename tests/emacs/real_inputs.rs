//! Compares with Emacs on the corpus of packages and on Emacs's own tree.

use std::fs;
use std::path::PathBuf;

use crate::Version::{self, V28, V29, V30, V31};
use crate::common::{
    ALL_DIRECTORIES, EACH_PACKAGE, Files, Outcome, PROGRAM, Sandbox, assert_same, files_in,
    real_input,
};

const PACKAGES: usize = 386;
const TREE_OUTPUTS: usize = 19;

/// What Emacs and what we write, in the same place, each with no earlier output.
fn both(sandbox: &Sandbox, emacs: impl FnOnce(), ours: impl FnOnce()) -> (Files, Files) {
    let expected = sandbox.changes(emacs);
    for name in expected.keys() {
        fs::remove_file(sandbox.path(name)).unwrap();
    }
    (expected, sandbox.changes(ours))
}

fn compare_tree(name: &str, emacs_arguments: &str, our_arguments: &[&str]) {
    let sandbox = real_input(name, "lisp");
    let form = format!(
        r#"(loaddefs-generate {ALL_DIRECTORIES} (expand-file-name "lisp/loaddefs.el") {emacs_arguments})"#
    );
    let ours = || {
        drop(sandbox.run_with(&[our_arguments, &["lisp", "lisp/loaddefs.el"]].concat()).exits(0))
    };
    let (expected, actual) = both(&sandbox, || V30.reference(&sandbox, &form), ours);
    assert_same(&expected, &actual);
    assert_eq!(expected.len(), TREE_OUTPUTS);
}

#[test]
fn tree() {
    compare_tree("tree", "", &[]);
}

#[test]
fn tree_gzipped() {
    compare_tree("tree-gz", "", &[]);
}

#[test]
fn tree_with_versions_exclusions_and_extra_data() {
    let ours = [
        "--package-versions",
        "--exclude-file",
        "lisp/emacs-lisp/seq.el",
        "--exclude-file",
        "lisp/ldefs-boot.el",
        "--extra-data",
        "(setq a 1)",
    ];
    compare_tree(
        "tree",
        r#"(mapcar #'expand-file-name '("lisp/emacs-lisp/seq.el" "lisp/ldefs-boot.el")) "(setq a 1)" t"#,
        &ours,
    );
}

pub fn corpus() -> (Sandbox, Vec<String>) {
    let sandbox = real_input("corpus", "");
    let names: Vec<_> = fs::read_dir(sandbox.path(""))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    assert_eq!(names.len(), PACKAGES);
    (sandbox, names)
}

pub fn run_package(sandbox: &Sandbox, flag: &str, names: &[String]) {
    Outcome::of(sandbox.command(PROGRAM).args(["package", flag]).args(names)).exits(0);
}

fn compare_packages(version: Version) {
    let (sandbox, names) = corpus();
    let (expected, actual) = both(
        &sandbox,
        || version.reference(&sandbox, EACH_PACKAGE),
        || run_package(&sandbox, &version.flag(), &names),
    );
    assert_same(&expected, &actual);
    assert_eq!(
        expected.keys().filter(|name| name.to_string_lossy().ends_with("-autoloads.el")).count(),
        PACKAGES
    );
}

fn compare_directories(version: Version) {
    let (sandbox, names) = corpus();
    let form = format!(
        r#"(dolist (directory (directory-files "." t "\\`[^.]"))
             ({} directory (expand-file-name "out.el" directory)))"#,
        version.generator()
    );
    let ours = || {
        for name in &names {
            sandbox.run(&format!("{} --no-recurse {name} {name}/out.el", version.flag())).exits(0);
        }
    };
    let (expected, mut actual) = both(&sandbox, || version.reference(&sandbox, &form), ours);
    assert_eq!(actual.keys().filter(|name| name.ends_with("out.el")).count(), PACKAGES);
    // Emacs writes no file where there is nothing to put in it.
    actual.retain(|name, text| {
        expected.contains_key(name) || String::from_utf8_lossy(text).contains("Generated autoloads")
    });
    assert_same(&expected, &actual);
}

#[test]
fn corpus_as_packages() {
    compare_packages(V30);
}

#[test]
fn corpus_as_directories() {
    compare_directories(V30);
}

#[test]
fn corpus_as_packages_for_emacs_28() {
    compare_packages(V28);
}

#[test]
fn corpus_as_directories_for_emacs_28() {
    compare_directories(V28);
}

/// No package has Emacs 29 or 31, so this takes the files that they wrote from `$CORPUS_GOLDENS`.
#[test]
#[ignore = "needs $CORPUS_GOLDENS"]
fn corpus_as_stored_for_emacs_29_and_31() {
    let stored = PathBuf::from(std::env::var("CORPUS_GOLDENS").unwrap());
    for version in [V29, V31] {
        let goldens = files_in(&stored.join(format!("emacs-{}", version as u8)));
        let (sandbox, names) = corpus();
        let written = sandbox.changes(|| run_package(&sandbox, &version.flag(), &names));
        let main_outputs = written
            .into_iter()
            .filter(|(name, _)| name.to_string_lossy().ends_with("-autoloads.el"));
        let by_package = main_outputs
            .map(|(name, text)| (format!("{}.el", name.parent().unwrap().display()).into(), text));
        assert_same(&goldens, &by_package.collect());
        assert_eq!(goldens.len(), PACKAGES);
    }
}
