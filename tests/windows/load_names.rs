//! However a directory is spelled, its files get the names that Emacs can load.

use std::fs;
use std::path;

use crate::common::{Outcome, PROGRAM, Sandbox, command_named};
use crate::{text, verbatim};

fn sandbox() -> Sandbox {
    Sandbox::with(&[("Lisp/Sub/a.el", &command_named("a"))])
}

#[track_caller]
fn assert_loads(sandbox: &Sandbox, source: &str, output: &str, name: &str) {
    let outcome = sandbox.run_with(&["--stdout", source, output]).exits(0);
    outcome.says(&format!("(autoload 'a \"{name}\""));
}

#[test]
fn steps_are_joined_with_slashes() {
    let sandbox = sandbox();
    assert_loads(&sandbox, r".\Lisp\", "out.el", "Lisp/Sub/a");
    assert_loads(&sandbox, r"Lisp\Sub\a.el", r"Lisp\out.el", "Sub/a");
    sandbox.write("other/keep", "");
    assert_loads(&sandbox, "Lisp", r"other\out.el", "../Lisp/Sub/a");
}

#[test]
fn a_source_on_another_drive_goes_by_its_full_name() {
    let sandbox = sandbox();
    let elsewhere = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let elsewhere = path::absolute(elsewhere.path()).unwrap();
    if elsewhere.components().next() == sandbox.path("").components().next() {
        eprintln!("not run: the build and the temporary directory are on one drive");
        return;
    }
    fs::write(elsewhere.join("a.el"), command_named("a")).unwrap();
    let directory = text(&elsewhere).replace('\\', "/");
    for source in [text(&elsewhere), verbatim(&elsewhere)] {
        assert_loads(&sandbox, &source, "out.el", &format!("{directory}/a"));
    }
    let outcome = sandbox.run_with(&["--stdout", "--add-to-load-path", &directory, "out.el"]);
    outcome.exits(0).says(&format!("(expand-file-name \"{directory}\" "));
}

#[test]
fn a_verbatim_prefix_changes_nothing() {
    let sandbox = sandbox();
    let [source, output] = ["Lisp", r"Lisp\out.el"].map(|name| verbatim(sandbox.path(name)));
    assert_loads(&sandbox, &source, r"Lisp\out.el", "Sub/a");
    assert_loads(&sandbox, "Lisp", &output, "Sub/a");
    assert_loads(&sandbox, &source, &output, "Sub/a");

    let mut command = sandbox.command(PROGRAM);
    command.current_dir(&source).args(["--stdout", &text(sandbox.path("Lisp")), "out.el"]);
    Outcome::of(&mut command).exits(0).says("(autoload 'a \"Sub/a\"");
}

/// Past 260 characters, the prefix is part of a path's real name and cannot just be dropped.
#[test]
fn a_long_verbatim_path_is_named_from_the_output() {
    let deep = vec!["d".repeat(60); 5].join("/");
    let sandbox = Sandbox::with(&[(&format!("{deep}/a.el"), &command_named("a"))]);
    for source in [verbatim(sandbox.path(&deep)), text(sandbox.path(&deep)), deep.clone()] {
        assert_loads(&sandbox, &source, "out.el", &format!("{deep}/a"));
    }
    assert_loads(&sandbox, &deep, &verbatim(sandbox.path(&deep).join("out.el")), "a");
}

#[test]
fn a_directory_in_another_case_is_the_same_one() {
    let sandbox = sandbox();
    assert_loads(&sandbox, r"LISP\sub", "out.el", "Lisp/Sub/a");
    assert_loads(&sandbox, "LISP", r"Lisp\out.el", "Sub/a");
    assert_loads(&sandbox, "Lisp", r"lisp\out.el", "Sub/a");
    assert_loads(&sandbox, r"lisp\sub\a.el", r"LISP\SUB\out.el", "a");
    assert_loads(&sandbox, &text(sandbox.path("Lisp")).to_lowercase(), r"Lisp\out.el", "Sub/a");
}

#[test]
fn a_directory_given_in_two_cases_is_scanned_once() {
    let output = sandbox().run("--stdout Lisp LISP out.el").exits(0).stdout;
    assert_eq!(output.matches("(autoload 'a ").count(), 1, "{output}");
}

#[test]
fn a_path_without_its_drive_or_root_is_completed() {
    let sandbox = sandbox();
    let full = text(sandbox.path("Lisp"));
    let (drive, rooted) = full.split_at("C:".len());
    assert_loads(&sandbox, rooted, r"Lisp\out.el", "Sub/a");
    assert_loads(&sandbox, &format!("{drive}Lisp"), r"Lisp\out.el", "Sub/a");
    assert_loads(&sandbox, "Lisp", &format!("{drive}out.el"), "Lisp/Sub/a");
}

#[test]
fn a_bundle_names_its_packages_with_slashes() {
    let sandbox = Sandbox::with(&[("site/a/a.el", &command_named("a"))]);
    for folder in ["site".to_owned(), verbatim(sandbox.path("site"))] {
        let bundle = sandbox.run_with(&["bundle", "--stdout", &folder, "bundle.el"]).exits(0);
        bundle.says("\"./site/a\"").never_says(r"site\\a");
    }
}
