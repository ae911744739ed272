//! The text and the examples of each rule.

use loaddefs_gen::{Rule, all_rules};

use crate::common::{Sandbox, repository};

/// All that `lint`, generation and `bundle` say about the files of an example.
fn messages(example: &str) -> String {
    let sandbox = Sandbox::new();
    let mut file = "";
    for line in example.split_inclusive('\n') {
        let first_word = line.strip_prefix(";;; ").and_then(|rest| rest.split_whitespace().next());
        file =
            first_word.filter(|word| word.contains(".el") || *word == "README.md").unwrap_or(file);
        sandbox.write(file, sandbox.read(file) + line);
    }
    let linted = sandbox.run("lint --format short --warn sibling-maybe-not-loaded .");
    let is_installed = file.contains("-1.0/");
    let bundled = if is_installed {
        sandbox.run("bundle --format short . ../bundle.el").stderr
    } else {
        String::new()
    };
    let generated = sandbox.run("--emacs 31 --format short . kettle-autoloads.el");
    [linted.stdout, linted.stderr, generated.stderr, bundled].concat()
}

#[test]
fn each_bad_example_breaks_its_rule() {
    let is_silent =
        |rule: &&Rule| !messages(rule.bad_example()).contains(&format!("[{}]", rule.name));
    let silent: Vec<_> = all_rules().filter(is_silent).map(|rule| rule.name).collect();
    assert!(silent.is_empty(), "these rules say nothing of their bad examples: {silent:?}");
}

#[test]
fn each_good_example_breaks_no_rule() {
    let said = all_rules().map(|rule| (rule.name, messages(rule.good_example())));
    let broken = said.filter(|(_, messages)| !messages.is_empty());
    let report: String = broken
        .map(|(name, messages)| format!("in the good example of {name}:\n{messages}"))
        .collect();
    assert!(report.is_empty(), "the rule at the end of each line objects\n{report}");
}

#[test]
fn no_text_names_a_flag() {
    for rule in all_rules() {
        for text in [rule.summary, rule.explanation] {
            assert!(!text.contains(" --") && !text.contains("`--"), "{}", rule.name);
        }
    }
}

#[test]
fn the_manual_has_the_text_of_every_rule() {
    let rows = all_rules().map(|rule| {
        let level = if rule.is_on_by_default() { rule.severity.to_string() } else { "off".into() };
        format!(
            "| `{}` | {level} | {} | {} |\n",
            rule.name,
            rule.commands().join(", "),
            rule.summary
        )
    });
    let table: String = rows.collect();
    let manual = std::fs::read_to_string(repository("docs/lint.md")).unwrap();
    assert!(manual.replace("\r\n", "\n").contains(&table), "docs/lint.md needs:\n{table}");
}

#[test]
fn explain_shows_the_text_and_both_examples() {
    let explained = Sandbox::new().run("lint --explain cookie-suffix").exits(0);
    explained
        .says("void variable")
        .says("    ;;;###autoloads\n")
        .says("Good:\n\n    ;;; kettle.el\n");
}
