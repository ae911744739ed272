//! The command line, and the paths in messages.

use std::os::windows::process::CommandExt;

use crate::common::{Outcome, PROGRAM, Sandbox, command_named};
use crate::text;

const LONGEST_COMMAND_LINE: usize = 32_767;
const INDENTED_COOKIE: &str = " ;;;###autoload\n(defun a () (interactive))\n";

/// Passes `line` on as cmd.exe does, with its own quotes and no others.
fn run_line(sandbox: &Sandbox, line: &str) -> Outcome {
    Outcome::of(sandbox.command(PROGRAM).raw_arg(line))
}

#[test]
fn wildcards_are_expanded() {
    for line in [r"package elpa\*-*", "package elpa/?-1.0", r"package elpa\*-[0-9]*\"] {
        let sandbox = Sandbox::with(&[
            ("elpa/a-1.0/a.el", &command_named("a")),
            ("elpa/b-1.0/b.el", &command_named("b")),
        ]);
        run_line(&sandbox, line).is_silent();
        assert!(sandbox.read("elpa/a-1.0/a-autoloads.el").contains("(autoload 'a "), "{line}");
        assert!(sandbox.read("elpa/b-1.0/b-autoloads.el").contains("(autoload 'b "), "{line}");
    }
}

#[test]
fn a_quoted_wildcard_is_kept() {
    let sandbox = Sandbox::with(&[
        ("a.el", &command_named("a")),
        ("a-test.el", &command_named("b")),
        ("sub/b-test.el", &command_named("b")),
    ]);
    for exclude in [r#"--exclude "*-test.el""#, "--exclude=*-test.el"] {
        let outcome = run_line(&sandbox, &format!("--stdout {exclude} . out.el"));
        outcome.exits(0).says("(autoload 'a ").never_says("(autoload 'b ");
    }
}

#[test]
fn a_file_holds_more_arguments_than_a_command_line() {
    let sandbox = Sandbox::with(&[("lisp/a.el", &command_named("a"))]);
    let mut lines = String::new();
    for number in 0..400 {
        let directory = format!(r"elpa\a-package-with-quite-a-long-name-{number}-20270104.1200");
        sandbox.write(format!(r"{directory}\p{number}.el"), "");
        lines += &format!("--load-path\r\n{}\r\n", text(sandbox.path(directory)));
    }
    assert!(lines.len() > LONGEST_COMMAND_LINE);
    sandbox.write("arguments", lines);
    let file = format!("@{}", text(sandbox.path("arguments")));
    sandbox.run_with(&[&file, "lisp", r"lisp\out.el"]).is_silent();
    assert!(sandbox.read("lisp/out.el").contains("(autoload 'a \"a\""));
}

#[test]
fn github_gets_slashes() {
    let sandbox = Sandbox::with(&[("lisp/sub/a.el", INDENTED_COOKIE)]);
    sandbox.run(r"lint --format github .\lisp").exits(1).says(" file=lisp/sub/a.el,line=1,");
}

#[test]
fn patterns_in_the_settings_match_with_slashes() {
    let settings = "exclude = ['lisp/old/*']\r\n[allow]\r\n'lisp/sub/*' = ['cookie-indented']\r\n";
    let sandbox =
        Sandbox::with(&[("lisp/old/b.el", INDENTED_COOKIE), ("lisp/sub/a.el", INDENTED_COOKIE)]);
    sandbox.run("lint lisp").exits(1);
    sandbox.write("loaddefs-gen.toml", settings);
    sandbox.run("lint lisp").is_silent();
    sandbox.run(r"lint lisp\sub\a.el lisp\old\b.el").is_silent();
}
