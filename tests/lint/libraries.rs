//! The calls of functions in Emacs's utility libraries.

use crate::{rules_in, with_cookies};

/// Whether a package whose main file is `main` calls a function that is void.
#[track_caller]
fn is_reported(main: &str) -> bool {
    let main = format!(";; Package-Requires: ((emacs \"30.1\"))\n{}", with_cookies(main));
    let rules = rules_in(&[("a.el", &main), ("a-dom.el", "(require 'dom)")], "");
    std::assert_matches!(&*rules, "" | "library-not-loaded", "{main}: {rules}");
    !rules.is_empty()
}

#[test]
fn a_call_needs_its_library() {
    for main in [
        "(defun a () (dom-text nil))",
        "(defun a () (dom-text nil) (dom-texts nil))",
        "(defun a () (mapc #'dom-text nil))",
        "(declare-function dom-text \"dom\")(defun a () (dom-text nil))",
        "(eval-when-compile (require 'dom))(defun a () (dom-text nil))",
        "(require 'comint)(defun a () (dom-text nil))",
        "(require 'dash)(defun a () (-each nil (dom-text nil)))",
        "(require 'cl-lib)(defun a () (count 1 nil))",
        "(defun a () (lexical-let ((b 1)) b))",
        "(defun a (b) (case b (first 1)))",
        "(require 'cl-lib)(defun a (b) (loop for c in b collect c))",
        "(with-eval-after-load 'other (message \"Hello\"))(defun a () (beginning-of-thing 'line))",
    ] {
        assert!(is_reported(main), "{main}");
    }
}

#[test]
fn whatever_may_load_the_library_is_an_excuse() {
    for main in [
        "(require 'dom)(defun a () (dom-text nil))",
        "(require 'shr)(defun a () (dom-text nil))",
        "(require 'a-dom)(defun a () (dom-text nil))",
        "(defun b () (require 'dom))(defun a () (dom-text nil))",
        "(autoload 'dom-text \"dom\")(defun a () (dom-text nil))",
        "(defun a () (thing-at-point 'line) (beginning-of-thing 'line))",
        "(require 'dash)(defun a () (ring-insert nil nil))",
        "(eval-when-compile (require 'cl))(defun a () (lexical-let ((b 1)) (first b)))",
        "(eval-when-compile (require 'cl))(defun a (b) (case b (first 1)))",
        "(require 'other)(other-indent (eval-when 1))",
        "(defun a () (named-let loop ((b 1)) (loop b)))",
        "(with-eval-after-load 'eww (dom-text nil))",
        "(defun a () (when (fboundp 'dom-text) (dom-text nil)))",
        "(require 'compat)(defun a (b) (incf b))",
    ] {
        assert!(!is_reported(main), "{main}");
    }
}

#[test]
fn a_word_that_is_no_call_is_left_alone() {
    for main in [
        "(evil-define-motion a (count) (forward-char count))",
        "(defun a () (cl-loop repeat 1 finally (return 1)))",
        "(defun a (b) (pcase b (`(,(map :key)) key)))",
        "(defmacro a (name) `(other-definer ,name (count)))",
    ] {
        assert!(!is_reported(main), "{main}");
    }
}
