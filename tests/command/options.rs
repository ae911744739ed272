//! Options, and what the command says.

use serde_json::{Value, json};

use crate::common::{Outcome, PROGRAM, Sandbox, command_named, repository};

fn with_warning() -> Sandbox {
    Sandbox::with(&[("a,'é.el", "\n ;;;###autoload\n(defun a ())\n")])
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
    let expected = "a,'é.el:2:2: warning: Emacs skips an indented cookie [cookie-indented]
  |
2 |  ;;;###autoload
  |  ^^^^^^^^^^^^^^
  |
  = fix: ;;;###autoload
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
        "file": "a,'é.el", "line": 2, "column": 2, "severity": "warning", "rule": "cookie-indented",
        "message": "Emacs skips an indented cookie", "help": null, "fix": ";;;###autoload",
        "end_line": 2, "end_column": 16,
        "edit": {
            "line": 2, "column": 1, "end_line": 3, "end_column": 1,
            "text": ";;;###autoload\n", "safe": true,
        },
    });
    assert_eq!(object, expected);
    sandbox.run("--format github . out.el").says("::warning file=a%2C'é.el,line=2,col=2,title=cookie-indented::Emacs skips an indented cookie%0Afix");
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
    Sandbox::new().run("--emacs 27 . out.el").exits(2).says("28, ").says("31");
}

#[test]
fn help_fits_a_screen_and_the_other_documents_are_there() {
    let sandbox = Sandbox::new();
    let help = sandbox.run("--help").exits(0).says("Examples:").stdout;
    assert!(help.lines().count() <= 40 && help.lines().all(|line| line.len() <= 80), "{help}");
    sandbox.run("completions bash").exits(0).says("--no-recurse");
    sandbox.run("help lint").exits(0).says("--explain");
    let page = sandbox.run("man").exits(0).says(".TH loaddefs-gen 1").says("\\-\\-explain");
    page.says(".SH DESCRIPTION").says(".SH EXAMPLES");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let sandbox = Sandbox::with(&[("a.el", &command_named("a").repeat(10_000))]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    Outcome::of(sandbox.command(PROGRAM).args(["--stdout", ".", "out.el"]).stdout(writer))
        .is_silent();
}

#[test]
fn a_caret_stands_under_its_place_after_wide_text() {
    let sandbox = Sandbox::with(&[("a.el", ";;;###autoload\n(list \"日本語\" #<x>)\n")]);
    sandbox.run(". out.el").exits(2).says("2 | (list \"日本語\" #<x>)\n  |                 ^");
}

#[test]
fn a_message_without_a_place_has_every_key() {
    let said = Sandbox::new().run("--format json absent out.el").exits(2).stderr;
    let object: Value = serde_json::from_str(&said).unwrap();
    for key in ["line", "column", "end_line", "end_column", "fix", "edit"] {
        assert_eq!(object.get(key), Some(&Value::Null), "{key}");
    }
}

#[test]
fn control_characters_in_a_name_are_escaped_in_every_format() {
    let name = "a\x1b[2J\n\t\u{9b}\x7f";
    for format in ["human", "short", "json", "github"] {
        let said = Sandbox::new().run_with(&["--format", format, name, "out.el"]).exits(2).stderr;
        assert!(said.contains("[2J") && !said.trim_end().contains(char::is_control), "{said:?}");
        if format == "json" {
            assert_eq!(serde_json::from_str::<Value>(&said).unwrap()["file"], name);
        }
    }
}

#[test]
fn the_command_names_the_flag_that_helps() {
    let sandbox = Sandbox::with(&[("a.el", ";;;###autoload\n(cl-defstruct (a (:include b)))\n")]);
    sandbox.run(". out.el").says("--load-path");
}

#[test]
fn a_dash_is_standard_output_with_load_names_from_the_first_source() {
    let sandbox =
        Sandbox::with(&[("lisp/a.el", &command_named("a")), ("b.el", &command_named("b"))]);
    let written = sandbox.changes(|| {
        sandbox.run("lisp b.el -").exits(0).says("(autoload 'a \"a\"").says("'b \"../b\"");
        sandbox.run("lisp/a.el -").exits(0).says("(autoload 'a \"a\"");
    });
    assert!(written.is_empty());
}

#[test]
fn flags_that_ask_for_different_things_are_refused() {
    for arguments in [
        "--check --stdout . out.el",
        "--golden g --force . out.el",
        "--watch . -",
        "--depfile d . -",
        "--check package --watch .",
    ] {
        Sandbox::new().run(arguments).exits(2).says("cannot be used with");
    }
}

#[test]
fn options_before_a_subcommand_count_as_its_own() {
    let sandbox = Sandbox::new();
    for name in ["kept", "index/one", "lint/two"] {
        sandbox.write(format!("{name}.el"), command_named(name));
    }
    let listing = sandbox.run("--exclude index --format json index --exclude lint .").exits(0);
    listing.says("\"name\":\"kept\"").never_says("one").never_says("two");
    sandbox.run("--no-recurse index .").exits(0).never_says("one");
    sandbox.run("--emacs 28 --stdout package .").exits(0).says(";;;***");
    sandbox.run("--check lint .").exits(2).says("unexpected argument '--check'");
    sandbox.run(". --quiet index .").exits(2).says("./index");
}

#[test]
fn the_last_of_a_repeated_flag_wins() {
    let sandbox = with_warning();
    for arguments in [
        "--format json --format short --color always --color never lint .",
        "--format json --color always lint --format human --color auto .",
        "lint --no-recurse --format json --no-recurse --format short .",
    ] {
        assert!(sandbox.run(arguments).exits(1).never_says("\x1b").stdout.starts_with("a,'"));
    }
    sandbox.run("--emacs 28 --emacs 30 . -").exits(0).never_says(";;;***");
}

#[test]
fn printing_names_the_outputs_that_it_leaves_out() {
    let sandbox = Sandbox::with(&[("a.el", ";;;###pot-autoload\n(defun a ())\n")]);
    for (arguments, status) in [(". -", 0), ("--stdout . out.el", 0), ("--golden g . out.el", 1)] {
        assert!(sandbox.run(arguments).exits(status).stderr.contains("pot-loaddefs.el"));
    }
}

#[test]
fn a_file_that_is_out_of_date_gets_an_annotation() {
    let sandbox = Sandbox::with(&[("a.el", ";;;###pot-autoload\n(defun a ())\n")]);
    let check = sandbox.run("--check --format github . out.el").exits(1);
    check.says("::error file=out.el,").says("::error file=pot-loaddefs.el,").says("+++ out.el");
    sandbox.run("--golden g --format github . out.el").exits(1).says("::error file=g,");
    sandbox.run(". out.el").is_silent();
    sandbox.run("--check --format github . out.el").is_silent();
}
