//! `lint`, beyond the fixtures.

#[path = "../common/mod.rs"]
mod common;
mod examples;

use serde_json::Value;

use common::Sandbox;

fn rules_in(files: &[(&str, &str)], options: &str) -> Vec<String> {
    let findings = Sandbox::with(files).run(&format!("lint --format json {options}.")).stdout;
    findings
        .lines()
        .map(|line| {
            serde_json::from_str::<Value>(line).unwrap()["rule"].as_str().unwrap().to_owned()
        })
        .collect()
}

#[test]
fn evaluated_positions_are_followed_in_order() {
    for (forms, expected) in [
        ("(setq a (b))", "void-function"),
        ("(let ((x 1)) (list x `(,y)))", "void-variable"),
        ("(define-key dired-mode-map \"a\" #'ignore)", "void-variable"),
        ("(when (boundp 'auto-mode-alist) (push 1 absent))", "void-variable"),
        ("(list later)|(defvar later 1)", "void-variable"),
        ("(define-globalized-minor-mode g-mode m-mode on :predicate my-modes)", "void-variable"),
        ("(cl-defmethod f ((a my-class)) a)", "method-on-unloaded-type"),
        ("(defun f ())|(f)", "loads-library"),
        ("(when-let* ((d load-file-name)) (add-to-list 'absent d))", "void-variable"),
        ("(if (version< emacs-version \"27\") nil (absent))", "void-function"),
        ("(mapc (lambda (x) (absent x)) '(1))", "void-function"),
        (
            "(defcustom o 1 \"D.\" :set #'absent :initialize #'custom-initialize-set)",
            "void-function",
        ),
        ("(with-eval-after-load 'simple (absent))", "void-function"),
        ("(condition-case nil (absent) (file-error nil))", "void-function"),
        ("(easy-menu-define menu absent-map \"D.\" nil)", "void-variable"),
        ("(define-prefix-command 'p 'p-map)|(define-key p-map \"a\" nil)", ""),
        ("(when (< emacs-major-version 25) (old))", ""),
        ("(provide 'a)", "cookie-wrong-form"),
        ("(defvar early 1)|(list early '(a b) (lambda () (c d)) #'e)", ""),
        (
            "(when (and (boundp 'x) x) (y))|(if (fboundp 'z) (z))|(unless (boundp 'l) (setq l nil))|(push 1 l)",
            "",
        ),
        (
            "(with-eval-after-load 'dired (x y))|(eval-after-load 'dired '(x y))|(ignore-errors (x))",
            "",
        ),
        ("(when (eq system-type 'darwin) (ns-thing))", ""),
        ("(defclass my-class () ())|(cl-defmethod f ((a my-class) (b string) (c (eql 1))) a)", ""),
    ] {
        let source: String =
            forms.split('|').map(|form| format!(";;;###autoload\n{form}\n")).collect();
        assert_eq!(rules_in(&[("a.el", &source)], "").join(" "), expected, "{forms}");
    }
}

#[test]
fn cookies_and_targets_are_checked_in_every_spelling() {
    for (above, expected) in [
        (";;;###autoload ; Why.\n\n;; More.", "cookie-trailing-text"),
        (";;;###autoload\u{A0}", "cookie-trailing-space"),
        ("(defvar x 1) ;;;###autoload", "cookie-misspelt"),
        (";;;autoload", "cookie-misspelt"),
        (";;;;###autoload", "cookie-misspelt"),
        (";;;###autoload\n(declare-function g \"g\")", "cookie-wrong-form"),
        (";;;###autoload\n;; (defun old ())\n", "cookie-wrong-form"),
        (";;;###autoload (autoload 'gone \"a\" nil t)", "autoload-wrong-file"),
        (";;;###autoload (advice-add 'find-file :around #'f)", "target-not-autoloaded"),
        (";;;###autoload (add-hook 'text-mode-hook (lambda () (f)))", "target-not-autoloaded"),
        (";;;###autoload (define-key global-map \"a\" #'f)", "target-not-autoloaded"),
        (
            ";;;###autoload (setq auto-mode-alist (append '((\"x\" . f)) auto-mode-alist))",
            "target-not-autoloaded",
        ),
        (
            ";; Package-Requires: ((emacs \"27.1\"))\n;;;###autoload (defvar-keymap m)",
            "definer-too-new",
        ),
        (
            ";;;###autoload (dolist (n '(f)) (autoload n \"a\"))\n;;;###autoload (add-hook 'text-mode-hook #'f)",
            "",
        ),
        (";; ;;;###autoload", ""),
        (";;;;;###autoload", ""),
    ] {
        assert_eq!(
            rules_in(&[("a.el", &format!("{above}\n(defun f () (interactive))\n"))], "").join(" "),
            expected,
            "{above}"
        );
    }
}

#[test]
fn the_load_path_defines_names() {
    let files = [
        (".dep/d.el", ";;;###autoload\n(defvar d-list nil)"),
        ("a.el", ";;;###autoload\n(push 1 d-list)"),
    ];
    assert_eq!(rules_in(&files, ""), ["void-variable"]);
    assert!(rules_in(&files, "--load-path .dep ").is_empty());
}

#[test]
fn a_marked_macro_is_fine_only_from_emacs_31_on() {
    let requiring = |version| {
        format!(
            ";; Package-Requires: ((emacs \"{version}\"))\n(defmacro m (n) (declare (autoload-macro expand)) `(defun ,n ()))\n;;;###autoload\n(m x)"
        )
    };
    assert!(rules_in(&[("a.el", &requiring("31.1"))], "").is_empty());
    assert_eq!(rules_in(&[("a.el", &requiring("29.1"))], ""), ["definer-too-new"]);
    assert_eq!(rules_in(&[("a.el", &requiring("29.1"))], "--emacs 31 "), ["definer-too-new"]);
}

#[test]
fn a_finding_can_be_allowed() {
    let source =
        ";; loaddefs-gen: allow void-function\n;;;###autoload\n(a)\n\n;;;###autoload\n(b)\n";
    assert_eq!(rules_in(&[("a.el", source)], ""), ["void-function"]);
    assert!(rules_in(&[("a.el", source)], "--allow void-function ").is_empty());
    Sandbox::new().run("lint --allow nonsense .").exits(2).says("void-function");
    Sandbox::new().run("lint absent").exits(2);
}

#[test]
fn fix_repairs_only_what_is_certain_and_keeps_the_other_bytes() {
    let file = |cookies: [&str; 6]| {
        let forms = cookies
            .iter()
            .enumerate()
            .map(|(n, cookie)| format!("{cookie}\r\n(defun f{n} () (interactive))  \r\n"));
        [
            b"\xEF\xBB\xBF;; Zo\xE9\r\n",
            forms.collect::<String>().as_bytes(),
            b";;;###autoload\r\n(defthing x)",
        ]
        .concat()
    };
    let sandbox = Sandbox::new();
    let cookie = ";;;###autoload";
    let by_hand = ";;;###autoload (autoload 'f5 \"old\")";
    sandbox.write(
        "a.el",
        file([
            ";;###autolaod",
            "  ;;;###autoload",
            ";;;###autoload\t",
            ";;;###autoloads",
            ";;;###autoload ; Why.",
            by_hand,
        ]),
    );
    assert_eq!(
        sandbox
            .run("lint --fix --format short .")
            .exits(1)
            .says("copied-definer")
            .stdout
            .lines()
            .count(),
        1
    );
    let fixed = file([
        cookie,
        cookie,
        cookie,
        cookie,
        ";; Why.\r\n;;;###autoload",
        ";;;###autoload (autoload 'f5 \"a\" nil t)",
    ]);
    assert_eq!(sandbox.files().into_values().collect::<Vec<_>>(), [fixed]);

    let sandbox = Sandbox::with(&[("a.el", ";; One.\n;;;###autoload\r\n(defun f ())\r\n")]);
    sandbox.run("lint --fix .").is_silent();
    assert_eq!(sandbox.read("a.el"), ";; One.\r\n;;;###autoload\r\n(defun f ())\r\n");
}

#[test]
fn a_comment_can_allow_a_rule_for_its_whole_file() {
    let source = ";;;###autoload\n(a)\n  ;;;###autoload\n(b)\n";
    let allowing = format!("{source};; loaddefs-gen: allow-file io, void-function\n");
    assert_eq!(rules_in(&[("a.el", &allowing)], ""), ["cookie-indented"]);
    assert_eq!(rules_in(&[("a.el", &allowing), ("b.el", ";;;###autoload\n(c)")], "").len(), 2);
}
