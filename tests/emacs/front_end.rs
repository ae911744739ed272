//! The Lisp in `lisp/`, in real Emacs.

use std::fs;

use crate::Version::{V28, V30};
use crate::common::{Outcome, Sandbox, repository};

#[test]
fn the_front_end_passes_its_tests() {
    for version in [V28, V30] {
        let sandbox = Sandbox::new();
        let mut emacs = version.command(&sandbox);
        emacs.arg("-L").arg(repository("lisp"));
        emacs.arg("-l").arg(repository("tests/lisp/loaddefs-gen-native-tests.el"));
        Outcome::of(emacs.args(["-f", "ert-run-tests-batch-and-exit"]))
            .exits(0)
            .says(" 0 unexpected");
    }
}

#[test]
fn package_el_installs_through_the_front_end() {
    for version in [V28, V30] {
        let sandbox = Sandbox::with(&[
            ("duo-1.0/duo-pkg.el", "(define-package \"duo\" \"1.0\" \"Two files.\" nil)"),
            ("duo-1.0/duo.el", "(provide 'duo)"),
            // Emacs 30 alone would lose this cookie, so a working command shows who wrote the file.
            ("duo-1.0/duo-extra.el", ";;;###autoload \n(defun duo-go () (interactive) 42)"),
        ]);
        fs::copy(repository("lisp/loaddefs-gen-native.el"), sandbox.path("native.el")).unwrap();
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
