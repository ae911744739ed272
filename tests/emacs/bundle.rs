//! Bundles, in each version of Emacs. The judges are package.el and Emacs's own search.

#[path = "../bundle/packages.rs"]
mod packages;

use std::fs;

use crate::Version::{self, V30};
use crate::common::{Outcome, Sandbox, command_named, real_input, repository};
use packages::install;

const FOLDERS: &str = r#"
  (setq package-user-dir (expand-file-name "elpa")
        package-directory-list (list (expand-file-name "site")))"#;

/// Prints what activation leaves behind, and then what package.el knows.
const STATE: &str = r#"
  (dolist (value (list load-path
                       package-activated-list
                       (bound-and-true-p Info-directory-list)
                       (bound-and-true-p Info-default-directory-list)
                       auto-mode-alist
                       (get 'test 'log)
                       (seq-filter (lambda (entry) (string-search "-autoloads" (or (car entry) "")))
                                   load-history)
                       (list package--activated)
                       (progn (require 'package) package-alist)))
    (mapc #'print value))"#;

const LOG: &str =
    "(push (list load-file-name load-true-file-name #$ lexical-binding) (get 'test 'log))";

/// The output of `form` after `file` is loaded.
fn after_loading(version: Version, sandbox: &Sandbox, file: &str, form: &str) -> Outcome {
    version.eval(sandbox, &format!("(progn (load-file {file:?}) {form})")).exits(0)
}

/// Writes out.el, and compiles it, which must be silent. Returns the two.
fn bundles(version: Version, sandbox: &Sandbox, folders: &str) -> [&'static str; 2] {
    sandbox.run(&format!("bundle {folders} out.el")).exits(0);
    Outcome::of(version.command(sandbox).args(["-f", "batch-byte-compile", "out.el"]))
        .exits(0)
        .never_says("out.el:");
    ["out.el", "out.elc"]
}

fn assert_like_package_el(version: Version, sandbox: &Sandbox, folders: &str, settings: &str) {
    let state = |activate: &str| {
        let form = format!("(progn {FOLDERS} {settings} {activate} {STATE})");
        version.eval(sandbox, &form).exits(0).stdout
    };
    // Emacs 31 no longer loads cl-lib first, and so fails on autoloads that use it.
    let library = if version == Version::V31 { "(require 'cl-lib)" } else { "" };
    let expected = state(&format!("{library} (package-activate-all)"));
    for bundle in bundles(version, sandbox, folders) {
        let actual = state(&format!("(load-file {bundle:?})"));
        let difference = actual.lines().zip(expected.lines()).find(|(ours, theirs)| ours != theirs);
        assert_eq!(difference, None, "{bundle} in Emacs {}", version as u8);
        assert_eq!(actual.len(), expected.len());
    }
}

#[test]
fn random_packages_are_chosen_and_ordered_as_by_package_el() {
    const NAMES: [&str; 9] = ["ant", "bee", "Cat", "dog+", "elk", "fox", "gnu", "seq", "org"];
    const NUMBERS: [&str; 6] = ["1.0", "1.0.0", "1.0pre1", "1.10", "1.9", "99"];
    let versions = Version::available();
    for seed in 0..12 {
        let mut random = fastrand::Rng::with_seed(seed);
        let sandbox = Sandbox::with(&[("elpa/archives/x", ""), ("site/archives/x", "")]);
        for _ in 0..16 {
            let index = random.usize(..NAMES.len());
            let directory = format!(
                "{}/{}-{}",
                random.choice(["elpa", "site"]).unwrap(),
                NAMES[index],
                random.choice(NUMBERS).unwrap()
            );
            let others = NAMES[index + 1..].iter().chain(&["emacs", "cl-lib", "absent"]);
            let requires: Vec<_> = others.copied().filter(|_| random.u8(..7) == 0).collect();
            install(&sandbox, &directory, &requires, LOG);
            if random.bool() {
                sandbox.write(format!("{directory}/dir"), "");
            }
        }
        let rules = ["(all)", "((bee nil) (fox \"1.0\") all)", "((ant t) (gnu t) (org \"99\"))"];
        let settings = format!("(setq package-load-list '{})", rules[seed as usize % 3]);
        let version = versions[seed as usize % versions.len()];
        assert_like_package_el(version, &sandbox, "elpa site", &settings);
    }
}

#[test]
fn the_corpus_is_activated_as_by_package_el_and_found_as_by_emacs() {
    // Every name that any directory offers, with its suffix and without.
    const SEARCH: &str = r#"
      (let ((own (copy-sequence load-path)) (names 0))
        (dolist (directory (seq-filter #'file-directory-p own))
          (dolist (file (directory-files directory nil "\\.el"))
            (dolist (name (list file (substring file 0 (string-match "\\.el" file))))
              (when (zerop (% (setq names (1+ names)) 7))
                ;; The index serves only `load-path' itself, not a copy.
                (unless (equal (locate-library name) (locate-library name nil own))
                  (error "Wrong file for %s" name))))))
        (princ (length= loaddefs-gen-fast-load--index (length own))))"#;
    let sandbox = real_input("corpus", "elpa");
    let directories = fs::read_dir(sandbox.path("elpa")).unwrap();
    let directories = directories.map(|entry| entry.unwrap().path());
    let mut generate = sandbox.command(crate::common::PROGRAM);
    Outcome::of(generate.args(["package", "--emacs=28"]).args(directories)).exits(0);
    for version in Version::available() {
        assert_like_package_el(version, &sandbox, "elpa", "");
    }
    assert_eq!(after_loading(V30, &sandbox, "out.el", SEARCH).stdout, "t");
}

#[test]
fn a_faulty_package_is_named_and_the_others_go_on() {
    let sandbox = Sandbox::new();
    install(&sandbox, "elpa/angry-1.0", &[], "(error \"No\")");
    install(&sandbox, "elpa/open-1.0", &[], "(progn \"");
    install(&sandbox, "elpa/shut-1.0", &[], "))");
    install(&sandbox, "elpa/odd-1.0", &[], "(setq odd) (let ((1 2)) (quote)) (car)");
    install(&sandbox, "elpa/needy-1.0", &["absent"], "");
    install(&sandbox, "elpa/calm-1.0", &["angry", "open", "shut", "odd"], "");
    let form = "(princ (list (calm-version) (open-version) (fboundp 'needy-version)))";
    for version in Version::available() {
        for bundle in bundles(version, &sandbox, "elpa") {
            let mut outcome = after_loading(version, &sandbox, bundle, form).says("(1.0 1.0 nil)");
            for name in ["angry", "open", "shut", "odd"] {
                outcome = outcome.says(&format!("autoloads of ‘{name}’"));
            }
            outcome.says("‘needy’ is left out");
        }
    }
}

#[test]
fn autoloads_mean_the_same_when_compiled() {
    let sandbox = Sandbox::new();
    install(&sandbox, "elpa/maker-1.0", &[], "(autoload 'maker-define \"maker\" nil nil t)");
    sandbox.write("elpa/maker-1.0/maker.el", "(defmacro maker-define (name) `(defvar ,name 1))");
    install(&sandbox, "elpa/user-1.0", &["maker"], "(maker-define user-value)");
    install(&sandbox, "elpa/quoter-1.0", &[], "(defvar quoter-value '(#$))");
    install(&sandbox, "elpa/late-1.0", &[], "(defun late-file () #$)");
    install(&sandbox, "elpa/ring-1.0", &[], "(defvar ring-value '#1=(3 . #1#))");
    install(
        &sandbox,
        "elpa/pusher-1.0",
        &[],
        "(defvar pushed nil) (cl-pushnew 4 pushed) (pusher-version)",
    );
    install(&sandbox, "el\"pä/text-1.0", &[], "(defvar text-value \"é\\\\\\\"\\351\")\r");
    let form = r#"(princ (list user-value (file-name-base (car quoter-value))
                               (file-name-base (late-file)) (nth 5 ring-value) pushed
                               (equal text-value "é\\\"\351") (text-version)))"#;
    for version in Version::available() {
        for bundle in bundles(version, &sandbox, "elpa el\"pä") {
            after_loading(version, &sandbox, bundle, form)
                .says("(1 quoter-autoloads late-autoloads 3 (4) t 1.0)");
        }
    }
}

#[test]
fn the_folders_of_other_managers_need_no_descriptions() {
    let log = |name: &str| format!("(push '{name} (get 'test 'log))");
    let sandbox = Sandbox::with(&[
        ("build/zoo/zoo.el", ";; Package-Requires: ((emacs \"24\")\n;;   (ape \"1\"))\n"),
        ("build/zoo/zoo-autoloads.el", &format!("(require 'ape) {}", log("zoo"))),
        ("build/ape/ape.el", "(provide 'ape)"),
        ("build/ape/ape-autoloads.el", &log("ape")),
        ("build/org/org.el", &command_named("org-mine")),
        ("build/org/org-pkg.el", "(define-package \"org\" \"0.1\")"),
        ("build/iso-639/iso-639.el", ""),
        ("build/yak-1.0/yak.el", "(error \"Old\")"),
        ("build/yak-1.1/yak.el", &command_named("yak-go")),
    ]);
    let form = "(princ (list (get 'test 'log) (org-mine) (yak-go) package-activated-list))";
    for bundle in bundles(V30, &sandbox, "build") {
        after_loading(V30, &sandbox, bundle, form)
            .says("((zoo ape) 42 42 (iso-639 org yak zoo ape))");
    }
}

#[test]
fn autoloads_may_be_there_only_compiled() {
    let sandbox = Sandbox::new();
    install(&sandbox, "elpa/pot-1.0", &[], "");
    let source = "elpa/pot-1.0/pot-autoloads.el";
    sandbox.write(source, "(defun pot-made-by-hand () 7)");
    Outcome::of(V30.command(&sandbox).args(["-f", "batch-byte-compile", source])).exits(0);
    fs::remove_file(sandbox.path(source)).unwrap();
    for bundle in bundles(V30, &sandbox, "elpa") {
        assert_eq!(after_loading(V30, &sandbox, bundle, "(princ (pot-made-by-hand))").stdout, "7");
    }
}

#[test]
fn a_bundle_moves_with_its_packages_and_loads_twice() {
    let sandbox = Sandbox::new();
    install(&sandbox, "old/elpa/pot-1.0", &[], "(push 'pot (get 'test 'log))");
    sandbox.run("bundle old/elpa old/out.el").exits(0);
    fs::rename(sandbox.path("old"), sandbox.path("new")).unwrap();
    let form = r#"(load-file "new/out.el") (princ (list (pot-version) (get 'test 'log)))"#;
    after_loading(V30, &sandbox, "new/out.el", form).says("(1.0 (pot))");
}

#[test]
fn autoloads_run_as_if_they_were_loaded() {
    let sandbox = Sandbox::new();
    install(&sandbox, "elpa/pot-1.0", &[], "(defvar pot-size 1) (defun pot-size () pot-size)");
    let log = "(push (let ((pot-size 2)) (list (pot-size) (cl-remove 1 '(1)))) (get 'test 'log))";
    install(&sandbox, "elpa/lid-1.0", &["pot"], log);
    // This one has no lexical binding, and leaves `load-path` alone.
    install(&sandbox, "elpa/cup-1.0", &[], "");
    sandbox.write("elpa/cup-1.0/cup-autoloads.el", LOG);
    let waiting = r#"(with-eval-after-load "pot-autoloads" (push 'waited (get 'test 'log)))"#;
    for version in Version::available() {
        assert_like_package_el(version, &sandbox, "elpa", waiting);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_folder_may_have_any_encoding() {
    use std::os::unix::ffi::OsStrExt;
    let utf8 = "café".as_bytes();
    for (folder, coding) in [(&b"caf\xe9"[..], "latin-1"), (utf8, "latin-1"), (utf8, "utf-8")] {
        let sandbox = Sandbox::new();
        install(&sandbox, "elpa/pot-1.0", &[], "");
        let folder = std::ffi::OsStr::from_bytes(folder);
        fs::rename(sandbox.path("elpa"), sandbox.path("").join(folder)).unwrap();
        let mut write = sandbox.command(crate::common::PROGRAM);
        Outcome::of(write.arg("bundle").arg(folder).arg("out.el")).exits(0);
        Outcome::of(V30.command(&sandbox).args(["-f", "batch-byte-compile", "out.el"])).exits(0);
        for bundle in ["out.el", "out.elc"] {
            let form = format!(
                "(progn (setq file-name-coding-system '{coding}) (load-file {bundle:?})
                        (princ (pot-version)))"
            );
            assert_eq!(V30.eval(&sandbox, &form).exits(0).stdout, "1.0");
        }
    }
}

#[test]
fn package_el_knows_the_packages_of_any_folder_once() {
    let sandbox = Sandbox::new();
    install(&sandbox, "image/pot-1.0", &["subr-x"], "");
    install(&sandbox, "image/cup-1.0", &[], "");
    install(&sandbox, "elpa/lid-1.0", &[], "");
    sandbox.run("bundle --exclude cup-* elpa image out.el").is_silent();
    let known =
        "(princ (mapcar (lambda (name) (length (alist-get name package-alist))) '(pot lid cup)))";
    let form = format!(
        "(progn {FOLDERS} (load-file \"out.el\") (princ (list (pot-version) (featurep 'package)))
                (require 'package) {known} (package-initialize) {known})"
    );
    for version in Version::available() {
        version.eval(&sandbox, &form).exits(0).says("(1.0 nil)(1 1 0)(1 1 0)");
    }
}

#[test]
fn clones_and_numbered_names_are_activated() {
    let sandbox = Sandbox::with(&[
        ("lib/tea/lisp/tea.el", &command_named("tea-go")),
        ("lib/tea/setup.el", ""),
        ("lib/emacs-pot/src/pot.el", &command_named("pot-go")),
    ]);
    install(&sandbox, "elpa/cup-2-20260101.5", &[], "");
    for bundle in bundles(V30, &sandbox, "lib elpa") {
        after_loading(V30, &sandbox, bundle, "(princ (list (tea-go) (pot-go) (cup-2-version)))")
            .says("(42 42 20260101.5)");
    }
}

/// testdata/stored/bundle.el is what version 0.2.0 wrote for the package pot-1.0.
#[test]
fn a_bundle_of_the_last_release_loads_and_is_replaced() {
    let sandbox = Sandbox::new();
    install(&sandbox, "elpa/pot-1.0", &[], "");
    install(&sandbox, "site/lid-1.0", &[], "");
    fs::copy(repository("testdata/stored/bundle.el"), sandbox.path("old.el")).unwrap();
    sandbox.run("bundle site new.el").exits(0);
    let search = "(loaddefs-gen-index-first) (dotimes (_ 50) (load \"pot\" nil t))
                  (princ (list (pot-version) (lid-version) (> loaddefs-gen-fast-load--answers 9)))";
    for version in Version::available() {
        Outcome::of(version.command(&sandbox).args(["-f", "batch-byte-compile", "old.el"]))
            .exits(0);
        after_loading(version, &sandbox, "old.elc", "(princ (pot-version))").says("1.0");
        for (first, second) in [("old.el", "new.el"), ("new.el", "old.elc")] {
            after_loading(version, &sandbox, first, &format!("(load-file {second:?}) {search}"))
                .says("(1.0 1.0 t)");
        }
    }
    sandbox.run("bundle --check elpa old.el").exits(1);
    sandbox.run("bundle elpa old.el").is_silent();
    assert!(sandbox.read("old.el").contains("loaddefs-gen-fast-load-mode"));
}

#[test]
fn activate_all_leaves_activation_to_the_manager() {
    let sandbox = Sandbox::new();
    install(&sandbox, "elpa/pot-1.0", &[], "");
    for version in Version::available() {
        for (folders, expected) in [("", "(t (pot) t)"), ("\"elpa\"", "(nil nil t)")] {
            let form = format!(
                "(progn {FOLDERS} (loaddefs-gen-native-activate-all {folders})
                   (princ (list (fboundp 'pot-version) (mapcar #'car (bound-and-true-p package-alist))
                                loaddefs-gen-fast-load-mode)))"
            );
            let mut emacs = version.command(&sandbox);
            emacs.arg("-L").arg(repository("lisp")).args(["-l", "loaddefs-gen-native-activate"]);
            let written = sandbox.changes(|| {
                drop(Outcome::of(emacs.args(["--eval", &form])).exits(0).says(expected))
            });
            assert!(written.is_empty());
        }
    }
}
