//! Marked macros, with `--emacs 31`.

use std::fs;

use crate::common::{Outcome, Sandbox, assert_same, repository};

fn marked(body: &str) -> String {
    format!(
        "(defmacro m (name) (declare (autoload-macro expand)) {body})\n;;;###autoload\n(m made)\n"
    )
}

fn expand(source: &str) -> Outcome {
    Sandbox::with(&[("a.el", source)]).run("--emacs 31 --no-prefixes --stdout . out.el")
}

#[test]
fn every_case_has_the_value_that_emacs_gives() {
    let read = |name| fs::read_to_string(repository("testdata/eval").join(name)).unwrap();
    let values = read("expected/values.txt");
    let mut expected = values.as_str();
    for case in read("input/cases.el").lines().skip(1) {
        let output = expand(&marked(&format!("(list 'value {case})"))).exits(0).stdout;
        let value = output.split_once("\n(value ").unwrap().1.split_once(")\n\x0c").unwrap().0;
        expected = expected
            .strip_prefix(&format!("{value}\n"))
            .unwrap_or_else(|| panic!("{case}\ngave\n{value}\nnot\n{expected:.0$}", value.len()));
    }
    assert_eq!(expected, "");
}

#[test]
fn effects_and_runaways_are_refused_with_nothing_written() {
    for (body, cause) in [
        ("(write-region \"x\" nil \"made.txt\")", "calls `write-region`"),
        (
            "(funcall (intern \"call-process\") \"touch\" nil nil nil \"made.txt\")",
            "calls `call-process`",
        ),
        ("(eval '(getenv \"HOME\"))", "calls `getenv`"),
        ("(ignore-errors (load \"x\"))", "calls `load`"),
        ("(macroexpand-1 '(prog2 1 2))", "the expansion of `prog2`"),
        ("emacs-version", "reads `emacs-version`"),
        ("(setq global 1)", "sets the global variable"),
        ("(error \"No %s\" name)", "No made"),
        ("(while t)", "1,000,000 steps"),
        ("(let ((s \"x\")) (while t (setq s (concat s s))))", "limit of"),
        ("(make-string 99999999999 ?x)", "64 MiB"),
        ("(cl-labels ((f () (f))) (f))", "nested calls"),
        ("(let ((l (list 1))) (dotimes (_ 99) (setq l (list l l))) l)", "16 MiB"),
        ("(let ((l (list 1))) (setcdr l l))", "circular"),
        ("(let ((l (list 1))) (setcar l l))", "1,000 levels"),
        ("`(progn (m ,name))", "nest past"),
    ] {
        let sandbox = Sandbox::with(&[("a.el", &marked(body))]);
        let before = sandbox.all_files();
        let outcome = sandbox
            .run("--emacs 31 . out.el")
            .exits(2)
            .says("a.el:2:1: error")
            .says("`m`")
            .says(cause);
        outcome.says(";;;###autoload (autoload 'made \"a\" nil t)");
        assert_same(&before, &sandbox.all_files());
    }
}

#[test]
fn helpers_constants_and_special_variables_come_from_any_file() {
    let sandbox = Sandbox::with(&[
        (
            "dep/macs.el",
            "(defmacro m (name) (declare (autoload-macro expand)) (let ((style \"!\")) `(defun ,name () ,(doc) 1)))",
        ),
        (
            "dep/util.el",
            "(defvar style \".\")\n(eval-and-compile\n  (defconst word (upcase \"doc\"))\n  (defun doc () (concat word style)))",
        ),
        ("src/a.el", ";;;###autoload\n(m made)"),
    ]);
    sandbox.run("--emacs 31 --stdout src src/out.el").says("\n(m made)\n");
    sandbox
        .run("--emacs 31 --load-path dep --stdout src src/out.el")
        .says("(autoload 'made \"a\"\n\"DOC!\")");
    sandbox.run("index --emacs 31 --load-path dep src").says("made");
    sandbox.run("--load-path dep --stdout src src/out.el").says("\n(m made)\n");
}

#[test]
fn what_loading_could_change_is_not_guessed() {
    expand(&format!("(defvar l nil)\n(push 1 l)\n{}", marked("`(list ,@l)")))
        .exits(2)
        .says("may change");
    let sandbox = Sandbox::with(&[
        ("a.el", &marked("(helper)")),
        ("b.el", "(defun helper () 1)"),
        ("c.el", "(defun helper () 2)"),
    ]);
    sandbox.run("--emacs 31 . out.el").exits(2).says("both b.el and c.el");
}

#[test]
fn a_mark_that_depends_on_running_code_is_not_overlooked() {
    let with = |mark: &str| {
        expand(&format!("(defmacro m (n) `(defun ,n ()))\n{mark}\n;;;###autoload\n(m made)"))
    };
    with("(when (>= emacs-major-version 31) (function-put 'm 'autoload-macro 'expand))")
        .says("(autoload 'made");
    with("(setf (get 'm 'autoload-macro) 'expand)").says("(autoload 'made");
    with("(dolist (name '(m)) (put name 'autoload-macro 'expand))")
        .exits(2)
        .says("would have to be run");
}

#[test]
fn an_unmarked_macro_is_copied() {
    expand("(defmacro m (name) (while t))\n;; autoload-macro\n;;;###autoload\n(m made)")
        .exits(0)
        .says("\n(m made)\n");
}
