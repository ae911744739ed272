//! Cookies that are misspelt, misplaced or missing.

use crate::common::Sandbox;
use crate::{rules_in, with_cookies};

#[test]
fn cookies_are_checked_in_every_spelling() {
    for (above, expected) in [
        (";;;###autoload ; Why.\n\n;; More.", "cookie-trailing-text"),
        (";;;###autoload\u{A0}", "cookie-trailing-space"),
        ("(defvar x 1) ;;;###autoload", "cookie-misspelt"),
        (";;;autoload", "cookie-misspelt"),
        (";;;###auto", "cookie-misspelt"),
        (";;;;###autoload", "cookie-misspelt"),
        (";;;###autoload\n(provide 'a)", "cookie-wrong-form"),
        (";;;###autoload\n(declare-function g \"g\")", "cookie-wrong-form"),
        (";;;###autoload\n;; (defun old ())\n", "cookie-wrong-form"),
        (";;;###autoload\n;; (setup-default-keys)\n", ""),
        (";;;###autoload\n(defcustom o 1 \"D.\")", "cookie-on-variable"),
        (";;;###autoload (autoload 'gone \"a\" nil t)", "autoload-stale-name"),
        (";;;###autoload (autoload 'gone \"a\" nil t)\n", "autoload-stale-name"),
        (";;;###autoload (autoload 'h/body \"a\" nil t)\n(defhydra h ())", ""),
        (";;;###autoload (autoload 'other \"elsewhere\")\n", ""),
        ("(defmacro m (_) (intern \"g\"))\n;;;###autoload (autoload 'g \"a\")\n(m x)", ""),
        (";;;###autoload\n(defun g ())\n;;;###autoload\n(defvar a--v 1)", "cookie-on-variable"),
        (";;;###autoload\n(defun g ())\n;;;###autoload\n(defcustom o 1 \"D.\")", ""),
        (";;; ### Autoloads", ""),
        (";; ;;;###autoload", ""),
        (";;;;;###autoload", ""),
    ] {
        let source = format!("{above}\n(defun f () (interactive))\n");
        assert_eq!(rules_in(&[("a.el", &source)], ""), expected, "{above}");
    }
}

#[test]
fn text_with_an_error_gets_no_second_finding() {
    for (above, expected) in [
        (";;;###autoloads", "cookie-suffix"),
        (";;;###autoload the entry point (see below)", "cookie-suffix"),
        (";;;###autoload we (require 'dired) here", "cookie-suffix"),
        (";;;###autoload see (below", "unreadable-form"),
        (
            ";;;###autoload (autoload 'f \"a\" nil t) why\n;;;###autoload (ignore #'f)",
            "cookie-suffix",
        ),
        (";;;###autoloads\n;;;###autoload (list absent)", "cookie-suffix void-variable"),
    ] {
        let source = format!("{above}\n(defun f () (interactive))\n");
        assert_eq!(rules_in(&[("a.el", &source)], ""), expected, "{above}");
    }
}

#[test]
fn what_emacs_looks_up_by_name_needs_a_cookie() {
    let mode = "@(define-derived-mode a-mode nil \"A\")";
    for (source, expected) in [
        ("(defun j (_))(defun a-bookmark () `((handler . ,#'j)))", "bookmark-handler"),
        ("(defun j (_))(defun a-bookmark () (list (cons 'handler 'j)))", "bookmark-handler"),
        ("(defun j (_))(defun r (b) (bookmark-prop-set b 'handler #'j))", "bookmark-handler"),
        ("(defun j (_))(defvar routes '((handler . j)))\n(defun a-bookmark ())", ""),
        ("@(defun f ())(defalias 'org-dblock-write:a #'f)", "dblock-writer"),
        (&format!("{mode}(push '(\"a\" . a-mode) interpreter-mode-alist)"), "mode-entry-no-cookie"),
        (
            &format!("{mode}(dolist (e '(\"a\")) (add-to-list 'auto-mode-alist (cons e 'a-mode)))"),
            "mode-entry-no-cookie",
        ),
        (&format!("{mode}(when a-wanted (push '(\"a\" . a-mode) auto-mode-alist))"), ""),
    ] {
        assert_eq!(rules_in(&[("a.el", &with_cookies(source))], ""), expected, "{source}");
    }
}

#[test]
fn a_library_that_is_a_mode_needs_cookies_on_both_the_mode_and_its_entry() {
    let source = "(define-derived-mode a-mode nil \"A\")(push '(\"a\" . a-mode) auto-mode-alist)";
    assert_eq!(rules_in(&[("a-mode.el", source)], ""), "mode-entry-no-cookie");
    assert_eq!(rules_in(&[("a.el", source)], ""), "");
}

#[test]
fn a_subdirectory_may_have_an_autoloads_file_of_its_own() {
    let rules = |code: &str| {
        let main = format!(";; Package-Requires: ((emacs \"29.1\"))\n{code}");
        rules_in(&[("a.el", &main), ("sub/b.el", &with_cookies("@(defun b ())"))], "")
    };
    assert_eq!(rules("(load \"a-autoloads\")"), "cookie-in-subdirectory");
    assert_eq!(rules("(require 'sub-autoloads)"), "");
    assert_eq!(rules("(load (expand-file-name \"sub/loaddefs.el\" a-directory))"), "");
}

#[test]
fn a_secondary_output_does_not_load_itself() {
    let sandbox =
        Sandbox::with(&[("a.el", ";;;###x-autoload\n(defun a ())\n;; (require 'x-loaddefs)\n")]);
    sandbox.run(". out.el").exits(0);
    sandbox.lint(".").exits(1).says("output-never-loaded");
    sandbox.write("b.el", "(require 'x-loaddefs)");
    sandbox.lint(".").is_silent();
}

#[test]
fn a_finding_can_be_allowed() {
    let source =
        ";; loaddefs-gen: allow void-function\n;;;###autoload\n(a)\n\n;;;###autoload\n(b)\n";
    assert_eq!(rules_in(&[("a.el", source)], ""), "void-function");
    assert_eq!(rules_in(&[("a.el", source)], "--allow void-function "), "");
    Sandbox::new().lint("--allow nonsense .").exits(2).says("void-function");
}

#[test]
fn a_comment_can_allow_a_rule_for_its_whole_file() {
    let source = ";;;###autoload\n(a)\n  ;;;###autoload\n(b)\n;; loaddefs-gen: allow-file io, void-function\n";
    let files = [("a.el", source), ("b.el", ";;;###autoload\n(c)")];
    assert_eq!(rules_in(&files, ""), "cookie-indented void-function");
}

#[test]
fn an_allowing_comment_counts_at_the_end_of_a_long_line() {
    let source =
        format!(";;;###autoload\n(a {:?}) ; loaddefs-gen: allow void-function\n", "x".repeat(500));
    assert_eq!(rules_in(&[("a.el", &source)], ""), "");
    assert_eq!(rules_in(&[("a.el", &format!("{source};;;###autoload (b)"))], ""), "void-function");
}

#[test]
fn an_allow_comment_that_does_nothing_is_reported() {
    for (source, expected) in [
        (";; loaddefs-gen: allow void-funtion\n@(a)", "unused-allow void-function"),
        (";; loaddefs-gen: allow void-function\n(a)", "unused-allow"),
        (";; loaddefs-gen: allow-file loads-library\n", "unused-allow"),
        (";; loaddefs-gen: allow void-function since it is there\n;;;###autoload\n(a)", ""),
        (";; loaddefs-gen: allow-file stale-output\n", ""),
        ("(message \"loaddefs-gen: allow RULE\")", ""),
    ] {
        assert_eq!(rules_in(&[("a.el", &with_cookies(source))], ""), expected, "{source}");
    }
    let needed = ";; loaddefs-gen: allow void-function\n;;;###autoload\n(a)";
    assert_eq!(rules_in(&[("a.el", needed)], "--allow void-function "), "");
}

#[test]
fn a_writer_needs_a_cookie_in_a_file_that_has_none() {
    let writer = ("a-org.el", "(cl-defun org-dblock-write:a (&key _))");
    assert_eq!(rules_in(&[writer, ("a.el", &with_cookies("@(defun a ())"))], ""), "dblock-writer");
}

#[test]
fn a_fix_changes_only_the_arguments_that_are_wrong() {
    let source = ";;;###autoload  (autoload (quote a)  \"old\" \"caf\\u00e9\") ; Why.\n(defun a () (interactive))\n";
    let sandbox = Sandbox::with(&[("a.el", source)]);
    sandbox.lint("--fix .").exits(0);
    assert_eq!(sandbox.read("a.el"), source.replace("old", "a").replace("e9\"", "e9\" t"));
}
