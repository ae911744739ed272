//! The Lisp in `lisp/`, in real Emacs.

use std::fs;

use crate::Version::{self, V28, V30};
use crate::common::{Outcome, Sandbox, command_named, repository};

/// Runs the ERT tests in `tests/lisp/FILE`, with `libraries` on `load-path`.
fn passes(version: Version, file: &str, libraries: &[&str]) {
    let sandbox = Sandbox::new();
    let mut emacs = version.command(&sandbox);
    for library in libraries {
        emacs.arg("-L").arg(repository(library));
    }
    emacs.arg("-l").arg(repository("tests/lisp").join(file));
    Outcome::of(emacs.args(["-f", "ert-run-tests-batch-and-exit"])).exits(0).says(" 0 unexpected");
}

/// A sandbox with `files`, and the mode's file alone as `native.el`.
fn with_mode_file(files: &[(&str, &str)]) -> Sandbox {
    let sandbox = Sandbox::with(files);
    fs::copy(repository("lisp/loaddefs-gen-native.el"), sandbox.path("native.el")).unwrap();
    sandbox
}

#[test]
fn the_mode_passes_its_tests() {
    for version in Version::available() {
        passes(version, "loaddefs-gen-native-tests.el", &["lisp"]);
    }
}

#[test]
fn the_fast_load_mode_passes_its_tests() {
    for version in Version::available() {
        passes(version, "fast-load-tests.el", &["lisp"]);
    }
}

#[test]
fn flymake_and_flycheck_show_findings() {
    let libraries =
        ["lisp", "target/inputs/corpus/flycheck-32snapshot", "target/inputs/corpus/dash-2.19.1"];
    for version in [V28, V30] {
        passes(version, "editor-tests.el", &libraries);
    }
}

#[test]
fn the_mode_loads_no_library_until_emacs_has_to_generate() {
    let typo = format!("{};;;###autoloads\n", command_named("b-go"));
    let sandbox = with_mode_file(&[("a/a.el", &command_named("a-go")), ("b/b.el", &typo)]);
    V30.eval(&sandbox, r#"(byte-compile-file "native.el")"#).exits(0);
    let form = r#"
      (let ((before features) (autoload (symbol-function 'loaddefs-generate)) (calls 0))
        (load-file "native.elc")
        (loaddefs-gen-native-mode 1)
        (loaddefs-gen-native-mode -1)
        (princ (list 'restored (eq autoload (symbol-function 'loaddefs-generate))))
        (advice-add 'loaddefs-generate :before (lambda (&rest _) (setq calls (1+ calls))))
        (loaddefs-gen-native-mode 1)
        (loaddefs-generate "a" "a/out.el")
        (princ (cons 'loaded (seq-difference features before)))
        (princ (list 'activates (fboundp 'loaddefs-gen-native-activate-all)))
        (loaddefs-generate "b" "b/out.el")
        (loaddefs-gen-native-mode -1)
        (loaddefs-generate "b" "b/plain.el")
        (princ (list 'calls calls)))"#;
    V30.eval(&sandbox, form)
        .exits(0)
        .says("(restored t)(loaded loaddefs-gen-native)(activates t)(calls 3)");
    assert!(sandbox.read("a/out.el").contains("(autoload 'a-go"));
    assert!(sandbox.read("b/out.el").contains("(autoload 'b-go"));
    assert!(sandbox.read("b/plain.el").contains("(autoload 'b-go"));
}

#[test]
fn package_el_installs_through_the_mode() {
    for version in Version::available() {
        let sandbox = with_mode_file(&[
            ("duo-1.0/duo-pkg.el", "(define-package \"duo\" \"1.0\" \"Two files.\" nil)"),
            ("duo-1.0/duo.el", "(provide 'duo)"),
            // Emacs 30 alone would lose this cookie, so a working command shows who wrote the file.
            ("duo-1.0/duo-extra.el", ";;;###autoload \n(defun duo-go () (interactive) 42)"),
        ]);
        Outcome::of(sandbox.command("tar").args(["cf", "duo-1.0.tar", "duo-1.0"])).exits(0);
        let setup = r#"(setq package-user-dir (expand-file-name "elpa") package-directory-list nil) (package-initialize)"#;
        let install = format!(
            r#"(progn (load-file "native.el") (loaddefs-gen-native-mode) {setup} (package-install-file "duo-1.0.tar"))"#
        );
        version.eval(&sandbox, &install).exits(0);
        sandbox.run(&format!("package --check {} elpa/duo-1.0", version.flag())).exits(0);
        version
            .eval(&sandbox, &format!("(progn {setup} (princ (call-interactively 'duo-go)))"))
            .exits(0)
            .says("42");
    }
}
