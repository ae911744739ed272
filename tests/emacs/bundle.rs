//! Bundles, in each version of Emacs. The judges are package.el and Emacs's own search.

#[path = "../bundle/packages.rs"]
mod packages;

use std::fs;

use crate::Version::{self, V30};
use crate::common::{Outcome, Sandbox, command_named, real_input, repository};
use packages::install;

const FOLDERS: &str = r#"
  (setq user-emacs-directory (expand-file-name "home/")
        package-user-dir (expand-file-name "elpa")
        package-directory-list (list (expand-file-name "site"))
        package-quickstart-file (expand-file-name "quickstart.el"))"#;

/// Prints what activation leaves behind.
const STATE: &str = r#"
  (dolist (value (list (remove (bound-and-true-p loaddefs-gen-index--entry) load-path)
                       package-activated-list
                       (bound-and-true-p Info-directory-list)
                       auto-mode-alist
                       (get 'test 'log)))
    (mapc #'print value))"#;

const LOG: &str = "(push (list load-file-name load-true-file-name #$) (get 'test 'log))";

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

fn assert_like_quickstart(version: Version, sandbox: &Sandbox, folders: &str, settings: &str) {
    version
        .reference(sandbox, &format!("(progn {FOLDERS} {settings} (package-quickstart-refresh))"));
    let state = |file: &str| {
        let form = format!(
            "(progn (require 'cl-lib) (setq package-activated-list nil) {settings} (load-file {file:?}) {STATE})"
        );
        version.eval(sandbox, &form).exits(0).stdout
    };
    let expected = state("quickstart.el");
    for bundle in bundles(version, sandbox, folders) {
        assert_eq!(state(bundle), expected, "{bundle} in Emacs {}", version as u8);
    }
}

#[test]
fn the_index_passes_its_tests() {
    for version in Version::available() {
        let sandbox = Sandbox::new();
        let index = "loaddefs-gen-index.el";
        fs::copy(repository("src/commands/bundle").join(index), sandbox.path(index)).unwrap();
        // The index looks at its caller, so it is tried both as source and compiled.
        if version == V30 {
            Outcome::of(version.command(&sandbox).args(["-f", "batch-byte-compile", index]))
                .exits(0);
        }
        let mut emacs = version.command(&sandbox);
        emacs.args(["-L", "."]);
        emacs.arg("-l").arg(repository("tests/lisp/loaddefs-gen-index-tests.el"));
        Outcome::of(emacs.args(["-f", "ert-run-tests-batch-and-exit"]))
            .exits(0)
            .says(" 0 unexpected");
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
            let others = NAMES[index + 1..].iter().chain(&["emacs", "tetris", "absent"]);
            let requires: Vec<_> = others.copied().filter(|_| random.u8(..7) == 0).collect();
            install(&sandbox, &directory, &requires, LOG);
            if random.bool() {
                sandbox.write(format!("{directory}/dir"), "");
            }
        }
        let rules = ["(all)", "((bee nil) (fox \"1.0\") all)", "((ant t) (gnu t) (org \"99\"))"];
        let settings = format!("(setq package-load-list '{})", rules[seed as usize % 3]);
        let version = versions[seed as usize % versions.len()];
        assert_like_quickstart(version, &sandbox, "elpa site", &settings);
    }
}

#[test]
fn the_corpus_is_activated_as_by_package_el_and_found_as_by_emacs() {
    // Every name that any directory offers, with its suffix and without.
    const SEARCH: &str = r#"
      (let ((own (remove loaddefs-gen-index--entry load-path)) (names 0))
        (dolist (directory (seq-filter #'file-directory-p own))
          (dolist (file (directory-files directory nil "\\.el"))
            (dolist (name (list file (substring file 0 (string-match "\\.el" file))))
              (when (zerop (% (setq names (1+ names)) 7))
                (unless (equal (locate-library name)
                               (let (file-name-handler-alist) (locate-library name nil own)))
                  (error "Wrong file for %s" name))))))
        (princ (> (hash-table-count loaddefs-gen-index--answers) 1000)))"#;
    let sandbox = real_input("corpus", "elpa");
    let directories = fs::read_dir(sandbox.path("elpa")).unwrap();
    let directories = directories.map(|entry| entry.unwrap().path());
    let mut generate = sandbox.command(crate::common::PROGRAM);
    Outcome::of(generate.args(["package", "--emacs=28"]).args(directories)).exits(0);
    for version in Version::available() {
        assert_like_quickstart(version, &sandbox, "elpa", "");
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
            .says("((zoo ape) 42 42 (ape zoo yak org iso-639))");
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

/// Starts Emacs with `settings`, and prints the versions of pot and lid and if a bundle was used.
fn start(version: Version, sandbox: &Sandbox, settings: &str) -> Outcome {
    let form = format!(
        "(progn {FOLDERS} {settings} (require 'loaddefs-gen-native-activate)
           (loaddefs-gen-native-activate-all)
           (princ (list (ignore-errors (pot-version)) (ignore-errors (lid-version))
                        (boundp 'loaddefs-gen-index--entry))))"
    );
    let mut emacs = version.command(sandbox);
    Outcome::of(emacs.arg("-L").arg(repository("lisp")).args(["--eval", &form])).exits(0)
}

#[test]
fn activate_all_is_never_stale() {
    for version in Version::available() {
        let sandbox = Sandbox::new();
        install(&sandbox, "elpa/pot-1.0", &[], "");
        start(version, &sandbox, "").says("(1.0 nil t)");
        let unchanged = sandbox.changes(|| drop(start(version, &sandbox, "").says("(1.0 nil t)")));
        assert!(unchanged.is_empty());
        install(&sandbox, "elpa/pot-2.0", &[], "");
        start(version, &sandbox, "").says("(2.0 nil t)");
        install(&sandbox, "site/lid-1.0", &[], "");
        start(version, &sandbox, "").says("(2.0 1.0 t)");
        install(&sandbox, "site/lid-1.0", &[], "(defun lid-version () 'edited)");
        start(version, &sandbox, "").says("(2.0 edited t)");
        start(version, &sandbox, "(setq package-load-list '((pot \"1.0\")))").says("(1.0 nil t)");
        fs::remove_dir_all(sandbox.path("elpa/pot-2.0")).unwrap();
        start(version, &sandbox, "").says("(1.0 edited t)");
    }
}

#[test]
fn activate_all_leaves_it_to_emacs_if_it_must() {
    let sandbox = Sandbox::with(&[("file", "")]);
    install(&sandbox, "elpa/pot-1.0", &[], "");
    let missing = start(V30, &sandbox, "(setq loaddefs-gen-native-program \"no-such-program\")");
    missing.says("(1.0 nil nil)").never_says("Warning");
    let unwritable = "(setq loaddefs-gen-native-bundle-directory \"file/below\")";
    start(V30, &sandbox, unwritable).says("(1.0 nil nil)").says("Warning");
}
