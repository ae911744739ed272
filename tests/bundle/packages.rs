//! Makes installed packages.

use crate::common::Sandbox;

/// Fills `directory`, whose name is `NAME-VERSION`, as package.el would. `code` ends its autoloads.
pub fn install(sandbox: &Sandbox, directory: &str, requires: &[&str], code: &str) {
    let (_, full_name) = directory.rsplit_once('/').unwrap();
    let (name, version) = full_name.rsplit_once('-').unwrap();
    let requires: Vec<_> = requires.iter().map(|name| format!("({name} \"0\")")).collect();
    sandbox.write(
        format!("{directory}/{name}-pkg.el"),
        format!("(define-package {name:?} {version:?} \"A test.\" '({}))", requires.join(" ")),
    );
    sandbox.write(
        format!("{directory}/{name}.el"),
        format!(
            ";; -*- lexical-binding: t -*-\n(defun {name}-version () {version:?}) (provide '{name})"
        ),
    );
    sandbox.write(
        format!("{directory}/{name}-autoloads.el"),
        format!(
            ";;; {name}-autoloads.el --- automatically extracted autoloads -*- lexical-binding: t -*-
(add-to-list 'load-path (directory-file-name (file-name-directory #$)))
(autoload '{name}-version {name:?})
{code}
;; Local Variables:
;; no-byte-compile: t
;; End:
"
        ),
    );
}
