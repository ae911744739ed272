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
    sandbox.run("lint pot2.el").is_silent();
    assert_eq!(rules_of(sandbox.run("lint --format json pot2.el pot.el")), "void-function");
    assert_eq!(rules_of(sandbox.run("lint --format json extra/lid.el")), "cookie-in-subdirectory");
    sandbox.run("lint absent.el").exits(2);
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
    sandbox.run("lint .").exits(1).says("\"kettle\"");
    sandbox.write("lisp/kettle.el", source.replace("old", "kettle"));
    sandbox.run("lint .").is_silent();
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
fn a_dependency_that_cannot_be_read_is_an_error() {
    let sandbox = Sandbox::with(&[(".dep/d.el.gz", "plain"), ("a.el", "")]);
    sandbox.run("lint --load-path .dep .").exits(2).says("d.el.gz");
}

#[test]
fn a_description_beside_a_lisp_folder_is_about_that_folder() {
    let sandbox = Sandbox::with(&[
        ("pot-pkg.el", "(define-package \"pot\" \"1\" \"Pot\" '((emacs \"28.1\")))"),
        ("lisp/pot.el", ";;;###autoload\n(transient-define-prefix pot ())"),
    ]);
    for source in [".", "lisp/pot.el"] {
        assert_eq!(
            rules_of(sandbox.run(&format!("lint --format json {source}"))),
            "definer-too-new"
        );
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
