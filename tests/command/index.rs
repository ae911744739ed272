//! `index`.

use std::path::MAIN_SEPARATOR_STR;

use serde_json::{Value, json};

use crate::common::{Sandbox, command_named};

#[test]
fn index_names_the_file_that_load_would_pick() {
    let source = format!(
        "{};;;###autoload\n(defalias 'hi #'greet)\n;;;###autoload\n(defcustom level 1 \"Doc.\")\n",
        command_named("greet")
    );
    let sandbox = Sandbox::with(&[("one/a.el", &source), ("one/a.elc", ""), ("first/a.el", "")]);
    sandbox.age("one/a.elc", 100);
    let listed = |arguments: &str| -> Vec<Value> {
        sandbox
            .run(&format!("index --format json {arguments}"))
            .exits(0)
            .stdout
            .lines()
            .map(|line| line.parse().unwrap())
            .collect()
    };
    let native = |text: &str| text.replace('/', MAIN_SEPARATOR_STR);
    let row = |name, kind, command, line| json!({"name": name, "kind": kind, "command": command, "file": native("one/a.el"), "line": line, "load_name": "a", "loads": native("one/a.elc"), "stale": true});
    assert_eq!(
        listed("one"),
        [
            row("greet", "function", true, 2),
            row("hi", "alias", true, 4),
            row("level", "option", false, 6)
        ]
    );
    assert_eq!(listed("first one")[0]["loads"], native("first/a.el"));
    sandbox
        .run("index one")
        .says(&native("greet  function  yes      one/a.el:2  a          one/a.elc (stale"));
}
