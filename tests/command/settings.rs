//! `loaddefs-gen.toml`.

use std::io::Write;
use std::process::Stdio;

use crate::common::{Outcome, PROGRAM, Sandbox, command_named};

const INDENTED: &str = " ;;;###autoload\n(defun a ())\n";

fn project(settings: &str) -> Sandbox {
    Sandbox::with(&[("loaddefs-gen.toml", settings), ("lisp/a.el", &command_named("kept"))])
}

fn run_in_lisp(sandbox: &Sandbox, arguments: &str) -> Outcome {
    Outcome::of(
        sandbox.command(PROGRAM).current_dir(sandbox.path("lisp")).args(arguments.split(' ')),
    )
}

#[test]
fn it_is_found_from_below_and_flags_override_it() {
    for settings in ["emacs = 28", "emacs = 28.2", "\u{FEFF}emacs = \"28\"\r\n"] {
        let sandbox = project(settings);
        run_in_lisp(&sandbox, ". -").exits(0).says(";;;***");
        run_in_lisp(&sandbox, "package --stdout .").exits(0).says(";;;***");
        run_in_lisp(&sandbox, "--emacs 30 . -").exits(0).never_says(";;;***");
        run_in_lisp(&sandbox, "--no-config . -").exits(0).never_says(";;;***");
    }
}

#[test]
fn the_nearest_file_wins() {
    let sandbox = project("not TOML");
    sandbox.write("lisp/loaddefs-gen.toml", "");
    run_in_lisp(&sandbox, ". out.el").is_silent();
}

#[test]
fn patterns_start_at_its_folder() {
    let sandbox = project("exclude = ['lisp/old/', '/a.el', '*-test.el']");
    sandbox.write("lisp/old/b.el", command_named("dropped"));
    sandbox.write("lisp/a-test.el", command_named("dropped"));
    sandbox.run("lisp -").exits(0).says("kept").never_says("dropped");
    run_in_lisp(&sandbox, ". -").exits(0).says("kept").never_says("dropped");
    run_in_lisp(&sandbox, "index .").exits(0).says("kept").never_says("dropped");
    run_in_lisp(&sandbox, "--exclude /a.el . -").exits(0).says("dropped").never_says("kept");
}

#[test]
fn the_load_path_starts_at_its_folder() {
    let sandbox = project("load-path = ['vendor']");
    sandbox.write("vendor/base.el", "(cl-defstruct base slot)\n");
    sandbox.write(
        "lisp/b.el",
        "(require 'base)\n;;;###autoload\n(cl-defstruct (b (:include base)))\n",
    );
    run_in_lisp(&sandbox, ". -").exits(0).says("b-slot");
    run_in_lisp(&sandbox, "-L . . -").never_says("b-slot");
}

#[test]
fn rules_are_allowed_by_path() {
    let sandbox = project("[allow]\n'./lisp/old/' = ['cookie-indented']\n'*' = ['encoding']");
    sandbox.write("lisp/old/b.el", INDENTED);
    run_in_lisp(&sandbox, "--deny-warnings . out.el").is_silent();
    run_in_lisp(&sandbox, "lint ../lisp/old").never_says("cookie-indented");
    sandbox.write("lisp/c.el", INDENTED);
    run_in_lisp(&sandbox, "--deny-warnings . out.el").exits(1).says("c.el").never_says("b.el");
    run_in_lisp(&sandbox, "lint .").exits(1).says("cookie-indented");
}

#[test]
fn a_mistake_is_an_error_with_its_line() {
    for (line, message) in [
        ("exlude = []", "unknown key `exlude`"),
        ("emacs = 12", "28"),
        ("emacs = []", "28"),
        ("exclude = 'test'", "expected a sequence"),
        ("exclude = ['{a']", "{a"),
        ("allow = { '*' = ['é'] }", "no such rule"),
        ("load-path = [", "]"),
    ] {
        let sandbox = project(&format!("# Settings\n{line}"));
        for arguments in [". out.el", "lint .", "index .", "package ."] {
            let said = run_in_lisp(&sandbox, &format!("--format short {arguments}")).exits(2);
            said.says("../loaddefs-gen.toml:2:").says(message);
        }
    }
}

#[test]
fn a_mistake_does_not_break_an_editors_pipe() {
    let sandbox = project("not TOML");
    let mut command = sandbox.command(PROGRAM);
    command.args(["lint", "--stdin-filename", "lisp/a.el"]);
    let mut child = command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let sent = child.stdin.take().unwrap().write_all(&vec![b' '; 1 << 20]);
    assert_eq!(child.wait().unwrap().code(), Some(2));
    sent.unwrap();
}

#[test]
fn it_sets_the_layout_and_obeys_ignore_files() {
    let sandbox = project("gitignore = true\nadd-to-load-path = true\nrelative-to = 'lisp'");
    sandbox.write(".gitignore", "b.el");
    sandbox.write("lisp/b.el", command_named("dropped"));
    sandbox.write("lisp/sub/c.el", command_named("c"));
    run_in_lisp(&sandbox, ". ../build/out.el").is_silent();
    let output = sandbox.read("build/out.el");
    assert!(
        output.contains("(expand-file-name \"sub\"") && output.contains("'c \"c\""),
        "{output}"
    );
    assert!(!output.contains("dropped"));
    sandbox.run("--relative-to . --stdout lisp out.el").exits(0).says("\"lisp/sub\"");

    let package = sandbox.run("package --stdout lisp").exits(0).stdout;
    assert_eq!(package, sandbox.run("package --no-config --gitignore --stdout lisp").stdout);
}

#[test]
fn the_search_ends_at_the_top_of_the_repository() {
    let sandbox = project("exclude = ['a.el']");
    sandbox.write(".git/HEAD", "");
    run_in_lisp(&sandbox, ". -").exits(0).never_says("kept");
    sandbox.write("lisp/.git", "gitdir: ../.git/modules/lisp");
    run_in_lisp(&sandbox, ". -").exits(0).says("kept").says("ignoring ../loaddefs-gen.toml");
}

#[cfg(unix)]
#[test]
fn another_users_file_counts_only_within_the_repository() {
    let sandbox = project("exclude = ['a.el']");
    // Only root can give a file away.
    if std::os::unix::fs::chown(sandbox.path("loaddefs-gen.toml"), Some(4321), None).is_ok() {
        run_in_lisp(&sandbox, ". -").exits(0).says("kept").says("another user");
        sandbox.write(".git/HEAD", "");
        run_in_lisp(&sandbox, ". -").exits(0).never_says("kept");
    }
}
