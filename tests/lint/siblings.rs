//! Which files each way into a package loads, and what is void there.

use crate::common::Sandbox;
use crate::{rules_in, with_cookies};

fn in_package(main: &str) -> String {
    format!(";; Package-Requires: ((emacs \"30.1\"))\n{}", with_cookies(main))
}

/// Whether `main`, with `@` for a cookie, can come to use `b-f` while b.el is not loaded.
#[track_caller]
fn is_reported(main: &str) -> bool {
    let sibling = "(require 'a)(defun b-f () (interactive))(define-minor-mode b-mode \"D.\")@(defun b-start ())(provide 'a-b)";
    let files = [
        ("a.el", &*in_package(main)),
        ("a-b.el", &with_cookies(sibling)),
        ("a-c.el", "(require 'a-b)"),
    ];
    let rules = rules_in(&files, "");
    std::assert_matches!(&*rules, "" | "sibling-not-loaded", "{main}: {rules}");
    !rules.is_empty()
}

#[test]
fn every_kind_of_use_counts() {
    for main in [
        "@(defun a () (b-f))",
        "(defun helper () (b-f))@(defun a () (helper))",
        "(eval-when-compile (require 'a-b))@(defun a () (b-f))",
        "(defun other () (require 'a-b))@(defun a () (b-f))",
        "@(defun a () (require 'seq) (mapc #'b-f nil))",
        "@(defun a () (add-hook 'after-save-hook 'b-f))",
        "(add-hook 'after-save-hook #'b-f)@(defun a ())",
        "(defvar-keymap a-mode-map \"x\" #'b-f)@(define-minor-mode a-mode \"D.\")",
        "(defvar a-map (make-keymap))(define-key a-map \"x\" 'b-f)@(defun a () a-map)",
        "(easy-menu-define menu global-map \"D.\" '(\"A\" [\"B\" b-f t]))@(defun a ())",
        "(defcustom o nil \"D.\" :type '(choice (function-item b-f)))@(defun a () (funcall o))",
        "(defcustom a-hook '(b-f) \"D.\" :type 'hook)@(defun a () (run-hooks 'a-hook))",
        "(defcustom o 'b-f \"D.\" :type 'function)@(defun a () (funcall o))",
        "@(transient-define-prefix a () [(\"x\" \"B\" b-f)])",
        "(defun a-command () (interactive) (b-f))@(defun a ())",
        "@(defun a () (b-mode 1))",
        "(when noninteractive (lwarn '(a-b) :error \"Odd\"))@(defun a () (b-f))",
        "(defun note (topic) topic)@(defun a () (note 'a-b) (b-f))",
        "@(defun a () (add-hook 'text-mode-hook 'b-mode))",
    ] {
        assert!(is_reported(main), "{main}");
    }
}

#[test]
fn what_loads_the_file_or_tests_for_it_is_an_excuse() {
    for main in [
        "(require 'a-c)@(defun a () (b-f))",
        "(dolist (feature '(seq a-b)) (require feature))@(defun a () (b-f))",
        "(defvar modules '(a-c))(mapc #'require modules)@(defun a () (b-f))",
        "(load \"a-b\")@(defun a () (b-f))",
        "(autoload 'b-f \"a-b\")@(defun a () (b-f))",
        "@(defun a () (require 'a-b) (b-f))",
        "(defun helper () (b-f))@(defun a () (require 'a-c) (helper))",
        "(defun ensure () (require 'a-b))@(defun a () (ensure) (b-f))",
        "@(defun a () (b-start) (b-f))",
        "(defmacro a-require (name) `(require ,name))(a-require 'a-b)@(defun a () (b-f))",
        "(defun a-require (name) (require name))@(defun a () (a-require 'a-b) (b-f))",
        "(dolist (name '(b-f)) (autoload name \"a-b\"))@(defun a () (b-f))",
        "(defvar lazy '(b-f))(mapc (lambda (name) (autoload name \"a-b\")) lazy)@(defun a () (b-f))",
        "@(defun a () (when (fboundp 'b-f) (b-f)))",
        "@(defun a () (when (featurep 'a-b) (b-f)))",
        "@(defun a () (when (bound-and-true-p b-mode) (b-f)))",
        "(with-eval-after-load 'a-b (b-f))@(defun a ())",
        "(declare-function b-f \"a-b\")(defun unused () (b-f))@(defun a ())",
        "@(defun a () (eq this-command 'b-f) (remove-hook 'h #'b-f) (let ((b-f 1)) b-f)) ; (b-f)",
        "@(defun a () (advice-add 'b-f :after #'ignore))",
    ] {
        assert!(!is_reported(main), "{main}");
    }
}

#[test]
fn a_variable_that_only_the_sibling_turns_on_is_a_test_for_it() {
    let rules = |main| {
        let sibling = "(defun b-f () (setq a-on t))(provide 'a-b)";
        rules_in(&[("a.el", &*in_package(main)), ("a-b.el", sibling)], "")
    };
    for main in [
        "(defvar a-on nil)@(defun a () (when a-on (b-f)))",
        "(defvar a-on nil)@(defun a () (cond (nil) (a-on (b-f) (setq a-on nil))))",
    ] {
        assert_eq!(rules(main), "", "{main}");
    }
    for main in [
        "(defvar a-on t)@(defun a () (when a-on (b-f)))",
        "(defcustom a-on nil \"D.\")@(defun a () (when a-on (b-f)))",
        "(defvar a-on nil)@(defun a () (setq a-on 1) (when a-on (b-f)))",
        "(defvar a-on nil)@(defun a () (unless a-on (b-f)))",
    ] {
        assert_eq!(rules(main), "sibling-not-loaded", "{main}");
    }
}

#[test]
fn shorthands_are_expanded() {
    let main = "@(defun a () (s-f))\n;; Local Variables:\n;; read-symbol-shorthands: ((\"s-\" . \"b-\"))\n;; End:\n";
    assert!(is_reported(main));
}

#[test]
fn a_macro_is_needed_only_by_the_compiler() {
    let rules = |main| {
        let files = [
            ("a.el", &*in_package(main)),
            ("a-b.el", "(defmacro b-m ())(defhydra b-h ())(provide 'a-b)"),
        ];
        rules_in(&files, "")
    };
    assert_eq!(rules("@(defun a () (b-m))"), "sibling-not-loaded");
    assert_eq!(rules("(eval-when-compile (require 'a-b))@(defun a () (b-m))"), "");
    assert_eq!(rules("@(defun a () (local-set-key \"h\" 'b-h/body))"), "sibling-not-loaded");
}

#[test]
fn outside_a_package_only_files_of_one_family_belong_together() {
    let main = with_cookies("@(defun a () (b-f))");
    assert_eq!(
        rules_in(&[("a.el", &main), ("a-b.el", "(defun b-f ())")], ""),
        "sibling-not-loaded"
    );
    assert_eq!(rules_in(&[("a.el", &main), ("b.el", "(defun b-f ())")], ""), "");
}

/// The rules that a helper file breaks, which uses `a-f` of the main file.
fn rules_of_helper(helper: &str, readme: &str, options: &str) -> String {
    let main = in_package("(defun a-f ())@(define-derived-mode a-mode nil \"A\")(provide 'a)");
    rules_in(&[("a.el", &main), ("a-b.el", &with_cookies(helper)), ("README.md", readme)], options)
}

#[test]
fn what_may_wait_for_the_package_to_be_in_use_is_off_by_default() {
    let warn = "--warn sibling-maybe-not-loaded ";
    let always = "@(defun a-b () (interactive) (a-f))";
    assert_eq!(rules_of_helper(always, "", warn), "sibling-not-loaded");
    assert_eq!(rules_of_helper(always, "(use-package a :defer t)", ""), "sibling-not-loaded");
    assert_eq!(rules_of_helper("@(defun a-b () (interactive nil a-mode) (a-f))", "", warn), "");
    for (helper, readme) in [
        ("@(defun a-b (x) (interactive \"P\") (when x (a-f)))", ""),
        ("@(defun a-b (x) (interactive \"P\") (unless x (user-error \"No\")) (a-f))", ""),
        (always, "Put `(require 'a)` in your init file."),
    ] {
        assert_eq!(rules_of_helper(helper, readme, ""), "", "{helper}");
        assert_eq!(rules_of_helper(helper, readme, warn), "sibling-maybe-not-loaded", "{helper}");
        // The two rules were once one.
        let allowed = format!(";; loaddefs-gen: allow-file sibling-not-loaded\n{helper}");
        assert_eq!(rules_of_helper(&allowed, readme, warn), "", "{helper}");
        assert_eq!(rules_of_helper(&allowed, readme, ""), "", "{helper}");
        assert_eq!(
            rules_of_helper(helper, readme, &format!("{warn}--allow sibling-not-loaded ")),
            ""
        );
    }
}

#[test]
fn a_guard_or_a_load_covers_only_what_comes_after_it() {
    for (body, expected) in [
        ("(b-f) (require 'a-b)", true),
        ("(if x (require 'a-b) (b-f))", true),
        ("(when (featurep 'a-b) (ignore)) (b-f)", true),
        ("(when x (require 'a-b)) (b-f)", false),
        ("(unless (featurep 'a-b) (user-error \"No\")) (b-f)", false),
        ("(condition-case nil (b-f) (void-function 1))", false),
        ("(dolist (b-f x) b-f) (cl-case x (b-f 2)) (cl-flet ((b-f () 2)) (b-f))", false),
        ("(let ((function x) (quote)) (function) ''(lambda) (function x x))", false),
    ] {
        assert_eq!(is_reported(&format!("@(defun a (x) {body})")), expected, "{body}");
    }
}

#[test]
fn one_finding_has_the_names_and_the_path_and_an_allow_comment_moves_it_on() {
    let main = "(defun a-inner ()\n(b-f)\n(b-g))\n@(defun a () (interactive) (a-inner))";
    let sandbox =
        Sandbox::with(&[("a.el", &in_package(main)), ("a-b.el", "(defun b-f ())(defun b-g ())")]);
    let said =
        sandbox.lint("--format short .").exits(1).says("from `a` to `a-inner`").says("`b-g`");
    assert_eq!(said.says("a.el:3:2").stdout.lines().count(), 1);
    sandbox.write(
        "a.el",
        in_package(&main.replace("(b-f)", "(b-f) ; loaddefs-gen: allow sibling-not-loaded")),
    );
    sandbox.lint("--format short .").exits(1).says("a.el:4:2").never_says("b-f");
}

#[test]
fn tests_define_nothing_and_hide_nothing() {
    let test = "(require 'a-b)(defun b-f ())(ert-deftest a-works () (a))";
    for name in ["test/helper.el", "a-tests.el"] {
        let main = in_package("@(defun a () (b-f))");
        let sandbox = Sandbox::with(&[("a.el", &main), ("a-b.el", "(defun b-f ())"), (name, test)]);
        assert_eq!(sandbox.lint(".").exits(1).stdout, sandbox.lint("a.el").stdout);
    }
}

#[test]
fn files_that_require_one_another_in_a_ring_are_all_loaded() {
    let sandbox = Sandbox::with(&[("a.el", &in_package("@(defun a () (a-f0))"))]);
    for number in 0..2_100 {
        let (next, far) = ((number + 1) % 2_100, (number + 1_000) % 2_100);
        let source = format!(
            "(require 'a-{next})@(defun a-c{number} () (interactive) (a-f{far}))(defun a-f{number} ())"
        );
        sandbox.write(format!("a-{number}.el"), with_cookies(&source));
    }
    assert_eq!(crate::rules_of(sandbox.lint("--format json .")), "sibling-not-loaded");
}

#[test]
fn a_file_that_the_autoloads_load_is_not_missing() {
    let main = in_package("@(require 'a-b)(provide 'a)");
    let helper = with_cookies("@(defun a-c () (interactive) (a-b-f))");
    let files =
        [("a.el", &*main), ("a-b.el", "(defun a-b-f ())(provide 'a-b)"), ("a-c.el", &helper)];
    let other = in_package("(provide 'a)");
    assert_eq!(rules_in(&[("a.el", &other), files[1], files[2]], ""), "sibling-not-loaded");
    assert_eq!(rules_in(&files, ""), "loads-library");
}

#[test]
fn a_package_that_loads_its_own_files_gets_one_finding() {
    let main = in_package("@(require 'a-b)@(require 'a-c)@(require 'calendar)");
    let files = [("a.el", &*main), ("a-b.el", ""), ("a-c.el", "")];
    assert_eq!(rules_in(&files, ""), "loads-library loads-library");
}

#[test]
fn a_copy_of_a_file_gets_one_finding() {
    let source = with_cookies("@(defun a-one ())@(defun a-two ())");
    assert_eq!(rules_in(&[("a.el", &source), ("a-old.el", &source)], ""), "duplicate-autoload");
}

#[test]
fn a_stand_in_for_a_function_of_emacs_is_not_missed() {
    let rules = |name| {
        let main = in_package(&format!("(require 'outline)@(defun a () ({name}))"));
        rules_in(&[("a.el", &main), ("a-old.el", &format!("(defun {name} ())"))], "")
    };
    assert_eq!(rules("outline-hide-subtree"), "");
    assert_eq!(rules("a-hide-subtree"), "sibling-not-loaded");
}
