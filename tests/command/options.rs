//! Options, and what the command says.

use serde_json::{Value, json};

use crate::common::{Outcome, PROGRAM, Sandbox, command_named, repository};

fn with_warning() -> Sandbox {
    Sandbox::with(&[("a,\"é.el", "\n ;;;###autoload\n(defun a ())\n")])
}

#[test]
fn the_example_is_up_to_date() {
    Sandbox::copy_of(&repository("testdata/example"))
        .run("--golden expected.txt . greet-autoloads.el")
        .is_silent();
}

#[test]
fn a_warning_shows_its_place_its_line_and_what_to_do() {
    let sandbox = with_warning();
    let expected = "a,\"é.el:2:2: warning: Emacs skips an indented cookie [cookie-indented]
    2 |  ;;;###autoload
      |  ^
  fix:  ;;;###autoload
";
    assert_eq!(sandbox.run(". out.el").exits(0).stderr, expected);
    sandbox.run("--quiet . out.el").is_silent();
    sandbox.run("--color always . out.el").says("\x1b[");
    Outcome::of(
        sandbox
            .command(PROGRAM)
            .args([".", "out.el"])
            .env("NO_COLOR", "1")
            .env("CLICOLOR_FORCE", "1"),
    )
    .never_says("\x1b");
}

#[test]
fn a_denied_warning_writes_nothing() {
    let sandbox = with_warning();
    sandbox.run("--deny-warnings --quiet . out.el").exits(1).says("cookie-indented");
    assert_eq!(sandbox.read("out.el"), "");
}

#[test]
fn machine_formats_keep_names_as_text() {
    let sandbox = with_warning();
    let object: Value =
        serde_json::from_str(&sandbox.run("--format json . out.el").stderr).unwrap();
    let expected = json!({
        "file": "a,\"é.el", "line": 2, "column": 2, "severity": "warning", "rule": "cookie-indented",
        "message": "Emacs skips an indented cookie", "help": null, "fix": ";;;###autoload",
    });
    assert_eq!(object, expected);
    sandbox.run("--format github . out.el").says("::warning file=a%2C\"é.el,line=2,col=2,title=cookie-indented::Emacs skips an indented cookie%0Afix");
}

#[test]
fn extra_data_must_be_complete_lisp() {
    let sandbox = Sandbox::new();
    sandbox
        .run_with(&["--stdout", "--extra-data", "(a)\n\n\n", ".", "out.el"])
        .says(";;; Code:\n\n(a)\n\n\x0c\n");
    sandbox.run("--extra-data (a . out.el").exits(2).says("extra data");
}

#[test]
fn the_number_of_threads_does_not_matter() {
    let sandbox = Sandbox::new();
    (0..200).for_each(|n| {
        sandbox.write(format!("d{}/f{}.el", n % 7, n % 31), command_named(&format!("f{n}")))
    });
    let outputs = [1, 2, 9]
        .map(|jobs| sandbox.run(&format!("--jobs {jobs} --stdout . out.el")).exits(0).stdout);
    assert!(
        outputs[0].matches("(autoload").count() == 200
            && outputs.iter().all(|output| *output == outputs[0])
    );
}

#[test]
fn an_unknown_version_lists_the_known_ones() {
    Sandbox::new().run("--emacs 29 . out.el").exits(2).says("28, 30, 31");
}

#[test]
fn help_fits_a_screen_and_the_other_documents_are_there() {
    let sandbox = Sandbox::new();
    let help = sandbox.run("--help").exits(0).says("Examples:").stdout;
    assert!(help.lines().count() <= 40 && help.lines().all(|line| line.len() <= 80), "{help}");
    sandbox.run("completions bash").exits(0).says("--no-recurse");
    sandbox.run("man").exits(0).says(".TH loaddefs-gen 1").says("\\-\\-explain");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::with(&[("a.el", &command_named("a").repeat(10_000))]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    Outcome::of(sandbox.command(PROGRAM).args(["--stdout", ".", "out.el"]).stdout(writer))
        .is_silent();
}
