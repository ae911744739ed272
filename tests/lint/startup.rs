//! What happens through the forms of an autoloads file, at start-up and later.

use crate::common::Sandbox;
use crate::{rules_in, with_cookies};

/// Each case is a source, with `@` for a cookie, and the rules that it breaks.
#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let found = |source| rules_in(&[("a.el", &with_cookies(source))], "");
    let wrong = cases.iter().map(|&(source, expected)| (source, expected, found(source)));
    let wrong: Vec<_> = wrong.filter(|(_, expected, found)| expected != found).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn evaluated_positions_are_followed_in_order() {
    check(&[
        ("@(setq a (b))", "void-function"),
        ("(defun f ())@(add-hook 'text-mode-hook #'f absent)", "void-variable"),
        ("@(let ((a 1) (b a)) b)", "void-variable"),
        ("@(let* ((a 1) (b a)) b)", ""),
        ("@(if-let* ((a (getenv \"A\"))) a (absent))", "void-function"),
        ("@(if-let* ((a (getenv \"A\"))) a a)@(if-let* ((d load-file-name)) d (absent))", ""),
        ("@(let ((x 1)) (list x `(,y)))", "void-variable"),
        ("@(define-key dired-mode-map \"a\" #'ignore)", "void-variable"),
        ("@(when (boundp 'auto-mode-alist) (push 1 absent))", "void-variable"),
        ("@(list later)@(defvar later 1)", "void-variable"),
        ("@(define-globalized-minor-mode g-mode m-mode on :predicate my-modes)", "void-variable"),
        ("@(cl-defmethod f ((a my-class)) a)", "method-on-unloaded-type"),
        ("@(when-let* ((d load-file-name)) (add-to-list 'absent d))", "void-variable"),
        ("@(if (version< emacs-version \"27\") nil (absent))", "void-function"),
        ("@(mapc (lambda (x) (absent x)) '(1))", "void-function"),
        (
            "@(defcustom o 1 \"D.\" :set #'absent :initialize #'custom-initialize-set)",
            "void-function",
        ),
        ("@(with-eval-after-load 'simple (absent))", "void-function"),
        ("@(condition-case nil (absent) (file-error nil))", "void-function"),
        ("@(easy-menu-define menu absent-map \"D.\" nil)", "void-variable"),
        ("@(define-prefix-command 'p 'p-map)@(define-key p-map \"a\" nil)", ""),
        ("@(when (< emacs-major-version 25) (old))", ""),
        ("@(defvar early 1)@(list early '(a b) (lambda () (c d)) #'e)", ""),
        ("@(when (and (boundp 'x) x) (y))@(if (fboundp 'z) (z))", ""),
        ("@(unless (boundp 'l) (setq l nil))@(push 1 l)", ""),
        (
            "@(with-eval-after-load 'dired (x y))@(eval-after-load 'dired '(x y))@(ignore-errors (x))",
            "",
        ),
        ("@(when (eq system-type 'darwin) (ns-thing))", ""),
        ("@(defclass my-class () ())@(cl-defmethod f ((a my-class) (b string) (c (eql 1))) a)", ""),
    ]);
}

#[test]
fn nothing_is_guessed_from_a_part_of_a_name() {
    check(&[
        ("@(defvar a-conversion t)@(when a-conversion (a-missing))", "void-function"),
        ("@(setup-default-keys a-map)", "void-function"),
        ("@(make-thing a-thing () \"D.\")", "copied-definer"),
        ("(defmacro m (name) name)@(m a-thing)", "copied-definer"),
    ]);
}

#[test]
fn a_library_is_reported_once_and_defines_all_but_the_own_names() {
    check(&[
        ("@(defun f ())@(f)@(f)@(require 'a)", "loads-library"),
        ("@(require 'calendar)@(calendar-thing)", "loads-library"),
        ("(defun own ())@(require 'calendar)@(own)", "loads-library void-function"),
    ]);
}

#[test]
fn installed_functions_must_be_autoloaded() {
    let target = "target-not-autoloaded";
    check(&[
        ("(defun f ())@(advice-add 'find-file :around #'f)", target),
        ("(defun f ())@(add-hook 'text-mode-hook (lambda () (f)))", target),
        ("(defun f ())@(define-key global-map \"a\" #'f)", target),
        ("(defun f ())@(setq auto-mode-alist (append '((\"x\" . f)) auto-mode-alist))", target),
        ("(defun f (_))@(put 'v 'safe-local-variable #'f)", target),
        ("(defun f ())@(run-with-idle-timer 1 nil 'f)", target),
        ("@(add-to-list 'auto-mode-alist '(\"x\" . misspelt-mode))", target),
        ("(require 'other)@(add-to-list 'auto-mode-alist '(\"x\" . other-mode))", ""),
        ("(defun f ())@(dolist (n '(f)) (autoload n \"a\"))@(add-hook 'text-mode-hook #'f)", ""),
        ("(defun f ())@(define-derived-mode a-mode nil \"A\")@(add-hook 'a-mode-hook #'f)", ""),
    ]);
}

#[test]
fn copied_bodies_are_followed() {
    let body = "copied-body-void";
    check(&[
        ("(defun f ())@(defsubst g () (f))", body),
        ("(defvar v 1)@(progn (defun g () (interactive) v))", body),
        ("(defun f ())@(define-advice find-file (:before (&rest _)) (f))", body),
        ("(defun f ())@(progn (defun g () (require 'calendar) (f)))", body),
        (
            "(defun f ())@(progn (define-minor-mode m \"D.\" :global t (f)))",
            "loads-library copied-body-void",
        ),
        ("@(progn (defun g () (cl-evenp 1)) (add-hook 'find-file-hook #'g))", body),
        ("(defun f ())@(progn (defun g () (f)) (g))", body),
        ("(defun f ())@(progn (defun g () (require 'a) (f)))", ""),
        ("(defun f ())@(defun h ())@(progn (defun g () (h) (f)))", ""),
        ("(defun f ())@(progn (defun g () (when (featurep 'a) (f))))", ""),
        (
            "(defun f ())@(define-minor-mode m \"D.\" :global t)@(progn (defun g () (when m (f))))",
            "",
        ),
        ("@(progn (defun g () (org-at-table-p)) (add-hook 'org-mode-hook #'g))", ""),
        ("@(progn (defun g (x) (g x)) (g 1))", ""),
    ]);
}

#[test]
fn deferred_forms_are_followed() {
    let deferred = "deferred-target";
    check(&[
        ("(defun f ())@(with-eval-after-load 'dired (f))", deferred),
        ("(defun f ())@(eval-after-load 'dired `(funcall ',(lambda () (f))))", deferred),
        (
            "(defvar m nil)@(with-eval-after-load 'dired (define-key dired-mode-map \"a\" m))",
            deferred,
        ),
        (
            "(defvar m nil)@(eval-after-load \"dired\" (lambda () (define-key m \"a\" nil)))",
            deferred,
        ),
        (
            "(defun f ())@(with-eval-after-load 'dired (require 'seq) (add-hook 'dired-mode-hook 'f))",
            deferred,
        ),
        (
            "(defun f ())@(with-eval-after-load 'company (add-to-list 'company-backends 'f))",
            deferred,
        ),
        (
            "(defun f ())@(with-eval-after-load 'magit (transient-append-suffix 'm \"a\" '(\"b\" \"B\" f)))",
            deferred,
        ),
        (
            "(define-prefix-command 'm)@(with-eval-after-load 'dired (define-key dired-mode-map \"a\" m))",
            deferred,
        ),
        (
            "(define-prefix-command 'm)@(with-eval-after-load 'dired (define-key dired-mode-map \"a\" 'm))",
            deferred,
        ),
        ("(defun f ())@(with-eval-after-load 'dired (require 'a) (f))", ""),
        ("(defun f ())@(with-eval-after-load 'a (f))", ""),
        (";; Package-Requires: ()\n(defun f ())@(with-eval-after-load 'a-merged (f))", ""),
        (
            "(defun f ())@(define-derived-mode a-mode nil \"A\")@(with-eval-after-load 'x (x-add 'a-mode #'f))",
            "",
        ),
    ]);
}

#[test]
fn what_loads_in_every_session_is_found() {
    let mode = |initializer| {
        format!("@(define-minor-mode m \"D.\" :global t :init-value t :initialize {initializer})")
    };
    check(&[
        ("@(defun f ())@(add-hook 'after-init-hook #'f)", "hook-loads-library"),
        ("@(defun f ())@(add-hook 'find-file-hook (lambda () (f)))", "hook-loads-library"),
        ("@(defun f ())@(add-to-list 'magic-mode-alist '(f . text-mode))", "hook-loads-library"),
        ("@(defun f ())@(add-hook 'find-file-hook (lambda () (when buffer-read-only (f))))", ""),
        ("@(defun f ())@(add-hook 'c-mode-hook #'f)", ""),
        (&mode("#'custom-initialize-set"), "initializer-runs-mode"),
        (&mode("#'custom-initialize-delay"), "initializer-runs-mode"),
        (
            &mode("(lambda (s v) (custom-initialize-default s v) (when m (m 1)))"),
            "initializer-runs-mode",
        ),
        (&mode("(lambda (s v) (set-default s (eval v)) (when m (message \"On\")))"), ""),
    ]);
}

#[test]
fn arguments_are_counted() {
    check(&[
        ("@(make-obsolete 'a 'b)", "copied-call-arity"),
        ("@(put 'a 'b 'c 'd)", "copied-call-arity"),
        ("@(define-obsolete-variable-alias 'a 'fill-column)", "copied-call-arity"),
        ("@(progn (defun g (a &optional b) a) (g))", "copied-call-arity"),
        ("@(with-eval-after-load 'dired (add-hook 'dired-mode-hook))", "copied-call-arity"),
        ("@(progn (defun g (a &rest b) a) (g 1 2 3))", ""),
    ]);
}

#[test]
fn names_are_judged_by_the_oldest_emacs_too() {
    let requiring =
        |version, source| format!(";; Package-Requires: ((emacs \"{version}\"))\n{source}");
    let marked = "(defmacro m (n) (declare (autoload-macro expand)) `(defun ,n ()))@(m x)";
    let keys =
        "@(progn (defun g () (keymap-set global-map \"a\" nil)) (add-hook 'after-init-hook #'g))";
    check(&[
        (&requiring("27.1", "@(defvar-keymap m)"), "definer-too-new"),
        (&requiring("28.1", keys), "definer-too-new"),
        (&requiring("29.1", keys), ""),
        (&requiring("29.1", "@(static-if t 1)"), "definer-too-new"),
        (&requiring("30.1", "@(static-when t 1)"), "void-function"),
        (&requiring("31.1", "@(static-when t 1)"), ""),
        (&requiring("29.1", marked), "definer-too-new"),
        (&requiring("31.1", marked), ""),
    ]);
    let source = with_cookies(&requiring("29.1", marked));
    assert_eq!(rules_in(&[("a.el", &source)], "--emacs 31 "), "definer-too-new");
}

#[test]
fn the_advice_for_an_unknown_definer_leaves_no_finding() {
    let entry = with_cookies("@(add-to-list 'auto-mode-alist '(\"x\" . a-mode))");
    let (cookie, mode) =
        (";;;###autoload (autoload 'a-mode \"a\" nil t)", "(define-polymode a-mode)");
    let sandbox = Sandbox::with(&[("a.el", &format!("{mode}{entry}"))]);
    sandbox.lint(".").exits(1).says(&format!("put `{cookie}` before"));
    assert_eq!(rules_in(&[("a.el", &format!("{cookie}\n{mode}{entry}"))], ""), "");
}
