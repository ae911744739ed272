//! The model of sources in memory. Fixtures check the bytes; these check what they cannot show.

use std::sync::Arc;

use super::*;
use crate::emacs::dialect::Emacs;
use crate::lisp::Printer;
use crate::model::{Entry, defined_in};
use crate::workspace::{Sources, discover};

fn with_model(text: &str, check: impl FnOnce(&FileAutoloads)) {
    let mut sources = Sources::default();
    let found = discover::in_memory(
        [("a.el".into(), Arc::from(text.as_bytes()))].into_iter(),
        "/top".as_ref(),
    );
    let file = sources.add(found.files)[0];
    let dialect = Emacs::V30.dialect();
    let analyzer = Analyzer {
        library: &SymbolIndex::new(&sources, &[], dialect),
        dialect,
        main: "/top/out.el".as_ref(),
        wants_prefixes: true,
        wants_versions: false,
        reads_bodies: false,
    };
    check(&file::analyze(analyzer, file, sources.text(file).unwrap(), Heap(&Bump::new()), None));
}

fn printed(entry: &Entry) -> Vec<String> {
    entry.forms.iter().map(|&form| Printer::DEFAULT.to_text(form).unwrap()).collect()
}

#[test]
fn an_entry_has_the_spans_of_its_cookie_and_its_form() {
    let text = "(one)\n;;;###autoload\n;; Why.\n(defun f ()\n  (g \")\"))\n;;;###autoload (h)\n";
    with_model(text, |model| {
        let entries = &model.sections[0].entries;
        let spans: Vec<_> = entries
            .iter()
            .map(|entry| [&text[entry.cookie.clone()], &text[entry.span.clone()]])
            .collect();
        assert_eq!(
            spans,
            [[";;;###autoload", "(defun f ()\n  (g \")\"))"], [";;;###autoload", " (h)"]]
        );
    });
}

#[test]
fn a_form_on_several_cookie_lines_belongs_to_the_first() {
    with_model(";;;###autoload (a) (b\n;;;###autoload c)\n;;;###autoload (d)\n", |model| {
        let forms: Vec<_> = model.sections[0].entries.iter().map(printed).collect();
        assert_eq!(forms, [vec!["(a)", "(b c)"], vec![], vec!["(d)"]]);
    });
}

#[test]
fn a_string_may_not_stay_open_across_an_expanded_form() {
    let around = |open: &str, close: &str| {
        format!(";;;###autoload {open}\n;;;###autoload\n(defun f ())\n;;;###autoload {close}\n")
    };
    with_model(&around("(when t", ")"), |model| assert!(model.problems.is_empty()));
    with_model(&around("(list \"", "\")"), |model| assert!(model.problems[0].is_error()));
}

#[test]
fn a_cookie_to_write_by_hand_fits_what_is_defined() {
    let arena = Bump::new();
    let by_hand = |form| {
        let heap = Heap(&arena);
        expand::hand_written_cookie(heap.template(form, &[]), heap.string("a"), Printer::DEFAULT)
    };
    assert_eq!(by_hand("(deftheme dusk)"), None);
    assert_eq!(by_hand("(iter-defun f ())").unwrap(), ";;;###autoload (autoload 'f \"a\")");
    assert_eq!(
        by_hand("(transient-define-prefix f ())").unwrap(),
        ";;;###autoload (autoload 'f \"a\" nil t)"
    );
}

#[test]
fn copied_definitions_are_known_from_the_table_of_definers() {
    let text = ";;;###autoload\n(progn (define-minor-mode a nil) (define-minor-mode b nil :interactive nil)
        (defalias 'c (lambda () (interactive))) (defvar d) (default-thing e))";
    with_model(text, |model| {
        let defined = model.sections[0].entries[0].forms.iter().copied().flat_map(defined_in);
        let commands: Vec<_> = defined.map(|defined| (defined.name, defined.is_command)).collect();
        assert_eq!(commands, [("a", true), ("b", false), ("c", true)]);
    });
}
