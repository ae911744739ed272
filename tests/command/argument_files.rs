//! `@FILE`.

use crate::common::{Sandbox, command_named};

#[test]
fn each_line_is_one_argument() {
    let sandbox = Sandbox::with(&[("my lisp/é.el", &command_named("a"))]);
    sandbox.write("words", "\u{FEFF}--extra-data\r\n@words\r\n\r\nmy lisp\r\n");
    sandbox.run("@words out.el").is_silent();
    let output = sandbox.read("out.el");
    assert!(output.contains("\n@words\n") && output.contains("\"my lisp/é\""), "{output}");
}

#[test]
fn a_path_may_start_with_an_at_sign() {
    let sandbox = Sandbox::with(&[("@lisp/a.el", &command_named("a")), ("lisp", ""), ("o.el", "")]);
    sandbox.run("@lisp @o.el").is_silent();
    assert!(sandbox.read("@o.el").contains("(autoload 'a "));
}

#[test]
fn a_file_that_is_not_text_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("words", b"\xff\xfe");
    sandbox.run("@words").exits(2).says("cannot read \"words\"");
}

#[test]
fn a_missing_file_does_not_become_the_output() {
    let sandbox = Sandbox::new();
    sandbox.run(". @absent").exits(2).says("no such file of arguments");
    assert!(sandbox.files().is_empty());
}
