//! What a file is judged with: its package, its dependencies, and an editor's unsaved text.

use std::fs::File;

use crate::common::{Outcome, PROGRAM, Sandbox};
use crate::{rules_in, rules_of};

const MAIN: &str = ";; Package-Requires: ((emacs \"29.1\"))\n;;;###autoload\n(defvar pot-kinds nil)\n;;;###autoload\n(absent)\n";
const USER: &str = ";;;###autoload\n(add-to-list 'pot-kinds 1)\n";

fn lint_unsaved(sandbox: &Sandbox, file: &str, text: &str) -> Outcome {
    sandbox.write("../input", text);
    let mut command = sandbox.command(PROGRAM);
    command.args(["lint", "--format", "json", "--stdin-filename", file]);
    Outcome::of(command.stdin(File::open(sandbox.path("../input")).unwrap()))
}

#[test]
fn one_file_is_judged_within_its_package_and_reported_alone() {
    let sandbox = Sandbox::with(&[("pot.el", MAIN), ("pot2.el", USER), ("extra/lid.el", USER)]);
    sandbox.lint("pot2.el").is_silent();
    assert_eq!(rules_of(sandbox.lint("--format json pot2.el pot.el")), "void-function");
    assert_eq!(rules_of(sandbox.lint("--format json extra/lid.el")), "cookie-in-subdirectory");
    sandbox.lint("absent.el").exits(2);
}

#[test]
fn standard_input_takes_the_place_of_the_file() {
    let sandbox = Sandbox::with(&[("pot.el", MAIN), ("pot2.el", ";;;###autoloads\n")]);
    lint_unsaved(&sandbox, "pot2.el", USER).is_silent();
    lint_unsaved(&sandbox, "pot3.el", USER).is_silent();
    assert_eq!(rules_of(lint_unsaved(&sandbox, "pan.el", USER)), "void-variable");
    assert_eq!(rules_of(lint_unsaved(&sandbox, "new/folder/pot.el", USER)), "void-variable");
    assert_eq!(
        rules_of(lint_unsaved(&sandbox, "pot2.el", ";;;###autoload\n(defun f (")),
        "unreadable-form"
    );
    let labelled = ";; -*- coding: euc-jp -*-\n;;;###autoload\n(defun f () \"€\" 1)";
    lint_unsaved(&sandbox, "pot2.el", labelled).is_silent();
    lint_unsaved(&sandbox, "pot4.el.gz", USER).is_silent();
}

#[test]
fn a_clone_with_a_lisp_folder_has_that_on_the_load_path() {
    let source = ";;;###autoload (autoload 'on \"old\" nil t)\n(defun on () (interactive))\n";
    let sandbox = Sandbox::with(&[("lisp/kettle.el", source)]);
    sandbox.lint(".").exits(1).says("\"kettle\"");
    sandbox.write("lisp/kettle.el", source.replace("old", "kettle"));
    sandbox.lint(".").is_silent();
}

#[test]
fn the_load_path_defines_names() {
    let files = [
        (".dep/d.el", ";;;###autoload\n(defvar d-list nil)"),
        ("a.el", ";;;###autoload\n(push 1 d-list)"),
    ];
    assert_eq!(rules_in(&files, ""), "void-variable");
    assert_eq!(rules_in(&files, "--load-path .dep "), "");
}

#[test]
fn a_corrupt_dependency_is_one_more_finding() {
    let files = [(".dep/d.el.gz", "plain"), ("a.el", USER)];
    assert_eq!(rules_in(&files, "--load-path .dep "), "void-variable unreadable-source");
}

#[test]
fn a_description_beside_a_lisp_folder_is_about_that_folder() {
    let sandbox = Sandbox::with(&[
        ("pot-pkg.el", "(define-package \"pot\" \"1\" \"Pot\" '((emacs \"28.1\")))"),
        ("lisp/pot.el", ";;;###autoload\n(transient-define-prefix pot ())"),
    ]);
    for source in [".", "lisp/pot.el"] {
        assert_eq!(rules_of(sandbox.lint(&format!("--format json {source}"))), "definer-too-new");
    }
}

#[test]
fn packages_in_one_run_see_one_another() {
    let command = crate::common::command_named("shared");
    let user = format!("{USER}{command}");
    let files = [
        ("a-1.0/a.el", &*user),
        ("b-1.0/b.el", &format!(";;;###autoload\n(defvar pot-kinds nil)\n{command}")),
    ];
    assert_eq!(rules_in(&files[..1], ""), "void-variable");
    assert_eq!(rules_in(&files, ""), "duplicate-autoload");
}

#[test]
fn index_too_takes_a_clones_folder_of_lisp_to_be_on_the_load_path() {
    for folder in ["lisp", "src"] {
        let sandbox =
            Sandbox::with(&[(&format!("{folder}/pot.el"), ";;;###autoload\n(defun on ())")]);
        sandbox.run("index --format json .").exits(0).says(r#""load_name":"pot""#);
    }
}

#[test]
fn a_project_can_allow_warnings_but_not_errors() {
    let settings = "[allow]\n\"*.el\" = [\"cookie-at-end\", \"void-function\"]\n";
    let files =
        [("loaddefs-gen.toml", settings), ("a.el", ";;;###autoload\n(absent)\n;;;###autoload\n")];
    assert_eq!(rules_in(&files, ""), "cookie-at-end");
}

#[test]
fn an_init_file_is_checked_whatever_its_name() {
    let sandbox = Sandbox::with(&[(".emacs", "")]);
    lint_unsaved(&sandbox, ".emacs", "(setq fill-column 80)").is_silent();
    assert_eq!(rules_of(lint_unsaved(&sandbox, ".emacs", USER)), "void-variable");
}

#[test]
fn a_file_in_a_new_directory_belongs_to_the_package_above() {
    let sandbox = Sandbox::with(&[("pot.el", MAIN)]);
    assert_eq!(rules_of(lint_unsaved(&sandbox, "new/lid.el", USER)), "cookie-in-subdirectory");
}

#[cfg(unix)]
#[test]
fn a_dead_symlink_beside_a_file_is_no_fault_of_that_file() {
    let sandbox = Sandbox::new();
    std::os::unix::fs::symlink("gone.el", sandbox.path("other.el")).unwrap();
    assert_eq!(rules_of(lint_unsaved(&sandbox, "pot.el", USER)), "void-variable");
}

#[test]
fn cookies_in_a_folder_for_maintainers_are_not_missed() {
    let main = ("a.el", ";; Package-Requires: ((emacs \"30.1\"))\n");
    let rules = |path| crate::rules_in(&[main, (path, ";;;###autoload\n(defun b ())")], "");
    assert_eq!([rules("tests/b.el"), rules("admin/b.el"), rules("scripts/b.el")], ["", "", ""]);
    assert_eq!(rules("extras/b.el"), "cookie-in-subdirectory");
}
