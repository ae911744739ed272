//! Has Emacs write the goldens in `testdata` again. With `$REWRITE_GOLDENS` they are replaced;
//! without, they must be as they are.

use std::path::Path;
use std::{env, fs};

use crate::Version::{self, V28, V30};
use crate::common::{Files, Sandbox, assert_same, files_in, repository};

fn settle(folder: &Path, written: &Files) {
    if env::var_os("REWRITE_GOLDENS").is_some() {
        for (name, bytes) in written {
            fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
            fs::write(folder.join(name), bytes).unwrap();
        }
    }
    assert_same(written, &files_in(folder));
}

#[test]
fn parity_fixtures() {
    settle_group("parity", "input");
}

#[test]
fn warned_and_repaired_fixtures() {
    settle_group("warned", "input");
    settle_group("repaired", "twin");
}

/// Runs each Emacs on the folder `sources` of each fixture. Add a golden by making its folder, empty.
fn settle_group(group: &str, sources: &str) {
    for entry in fs::read_dir(repository("testdata").join(group)).unwrap() {
        let fixture = entry.unwrap().path();
        for version in Version::available() {
            let folder = fixture.join(format!("expected-{}", version as u8));
            if folder.exists() {
                settle(&folder, &written_by(version, &fixture.join(sources)));
            }
        }
    }
}

/// Without any cookie Emacs writes no file, so it is then asked for its empty one.
fn written_by(version: Version, sources: &Path) -> Files {
    let sandbox = Sandbox::copy_of(sources);
    let rubric = if version == V28 { "autoload-rubric" } else { "loaddefs-generate--rubric" };
    let form = format!(
        r#"(let ((out (expand-file-name "out.el")))
             ({} default-directory out)
             (unless (file-exists-p out) (write-region ({rubric} out nil t) nil out)))"#,
        version.generator()
    );
    sandbox.changes(|| version.reference(&sandbox, &form))
}

#[test]
fn values_of_the_evaluator_cases() {
    let sandbox = Sandbox::copy_of(&repository("testdata/eval/input"));
    let form = r#"(with-temp-file "values.txt"
      (mapc #'require '(subr-x map))
      (set-syntax-table emacs-lisp-mode-syntax-table)
      (dolist (line (cdr (split-string (with-temp-buffer (insert-file-contents "cases.el") (buffer-string)) "\n" t)))
        (prin1 (eval (read line) t) (current-buffer))
        (insert "\n")))"#;
    settle(
        &repository("testdata/eval/expected"),
        &sandbox.changes(|| V30.reference(&sandbox, form)),
    );
}

#[test]
fn emacs_28_fills_in_a_frame_of_comments() {
    for frame in [
        ";;; out.el --- autoloads\n\n;; Made by the build\n\x0c\n;;; out.el ends here\n",
        ";; One.\n\x0c\n;; Two.\n\x0c\n;; Three.\n",
        ";; No page break.\n",
    ] {
        let source = ";;;###autoload\n(defun a ())\n";
        let [theirs, ours] =
            [(); 2].map(|()| Sandbox::with(&[("a.el", source), ("out.el", frame)]));
        V28.reference(&theirs, r#"(make-directory-autoloads "." (expand-file-name "out.el"))"#);
        for _ in 0..2 {
            ours.run("--emacs 28 . out.el").is_silent();
            assert_eq!(ours.read("out.el"), theirs.read("out.el"));
        }
    }
}
