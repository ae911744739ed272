//! `bundle`, as far as that can be seen without Emacs. tests/emacs/bundle.rs loads the result.

#[path = "../common/mod.rs"]
mod common;
mod packages;

use common::{Sandbox, command_named};
use packages::install;

const BUNDLE: &str = "bundle elpa out.el";

fn two_packages() -> Sandbox {
    let sandbox = Sandbox::new();
    install(&sandbox, "elpa/pot-1.0", &["lid"], "");
    install(&sandbox, "elpa/lid-2.0", &["emacs", "cl-lib"], "");
    sandbox
}

#[test]
fn only_the_bundle_is_written() {
    let sandbox = two_packages();
    sandbox.write("elpa/cup-1.0/cup-pkg.el", r#"(define-package "cup" "1.0")"#);
    sandbox.write("elpa/cup-1.0/cup.el", command_named("cup-fill"));
    let written = sandbox.changes(|| sandbox.run(BUNDLE).is_silent());
    assert_eq!(written.into_keys().collect::<Vec<_>>(), [std::path::Path::new("out.el")]);
    assert!(sandbox.read("out.el").contains("(autoload 'cup-fill"));
}

#[test]
fn check_sees_each_kind_of_change() {
    let changes: [fn(&Sandbox); 5] = [
        |sandbox| install(sandbox, "elpa/cup-1.0", &[], ""),
        |sandbox| install(sandbox, "elpa/pot-1.1", &["lid"], ""),
        |sandbox| install(sandbox, "elpa/pot-1.0", &["lid"], "(defvar pot-size 2)"),
        |sandbox| sandbox.write("elpa/pot-1.0/dir", ""),
        |sandbox| std::fs::remove_dir_all(sandbox.path("elpa/pot-1.0")).unwrap(),
    ];
    for change in changes {
        let sandbox = two_packages();
        sandbox.run(BUNDLE).exits(0);
        sandbox.write("elpa/pot-1.0/pot.elc", "");
        sandbox.run("bundle --check elpa out.el").exits(0);
        change(&sandbox);
        sandbox.run("bundle --check elpa out.el").exits(1);
        sandbox.run(BUNDLE).exits(0);
        sandbox.run("bundle --check elpa out.el").exits(0);
    }
}

#[test]
fn the_bytes_do_not_depend_on_the_place() {
    let bundles = [two_packages(), two_packages()].map(|sandbox| {
        sandbox.run(BUNDLE).exits(0);
        sandbox.read("out.el")
    });
    assert!(bundles[0] == bundles[1]);
}

#[test]
fn missing_requirements_are_named() {
    let sandbox = two_packages();
    install(&sandbox, "elpa/lid-3.0", &["hinge"], "");
    install(&sandbox, "elpa/hen-1.0", &["egg"], "");
    install(&sandbox, "elpa/egg-1.0", &["hen"], "");
    sandbox
        .run(BUNDLE)
        .exits(0)
        .says("`lid` is left out: it requires `hinge`, which is not installed")
        .says("`pot` is left out: it requires `lid`, which is left out too")
        .says("`hen` is left out");
    sandbox.run("bundle --deny-warnings elpa out.el").exits(1);
    install(&sandbox, "elpa/lid-3.0.1", &[], "");
    sandbox.run(BUNDLE).exits(0).never_says("`pot`");
}

#[test]
fn a_broken_package_costs_a_warning() {
    let sandbox = two_packages();
    sandbox.write("elpa/torn-1.0/torn-pkg.el", "(define-package \"torn\"");
    sandbox.write("elpa/stray-1.0/stray.el", command_named("stray-go"));
    sandbox.write("elpa/cut-1.0/cut-pkg.el", r#"(define-package "cut" "1.0")"#);
    sandbox.write("elpa/cut-1.0/cut.el", ";;;###autoload\n(defun cut (");
    sandbox.write("elpa/far-1.0/far-pkg.el", r#"(define-package "../pot-1.0/pot" "9")"#);
    sandbox.write("elpa/archives/gnu/archive-contents", "(1)");
    sandbox
        .run(BUNDLE)
        .exits(0)
        .says("torn-pkg.el")
        .says("name cannot hold a `/`")
        .says("package.el finds no stray-pkg.el")
        .says("`cut` has no autoloads")
        .never_says("archives");
    assert!(!sandbox.read("out.el").contains("stray-go"));
}

#[test]
fn nothing_is_passed_over_in_silence() {
    let sandbox = Sandbox::with(&[
        ("lib/tea/tea.el", ""),
        ("lib/spoon.el", ""),
        ("lib/notes.txt", ""),
        ("lib/deep/code/deep.el", ""),
    ]);
    let outcome = sandbox.run("bundle lib out.el").exits(0);
    outcome.says("spoon.el").says("no Lisp file").never_says("tea").never_says("notes");
    sandbox.run("bundle --exclude spoon.el --exclude deep/ lib out.el").is_silent();
}

#[test]
fn packages_can_be_excluded() {
    let sandbox = two_packages();
    sandbox.run("bundle --exclude pot-* elpa out.el").is_silent();
    let bundle = sandbox.read("out.el");
    assert!(bundle.contains("lid-version") && !bundle.contains("pot-version"));
}

#[test]
fn mistakes_are_refused() {
    let sandbox = two_packages();
    sandbox.write("init.el", "(setq mine t)");
    for (arguments, message) in [
        ("bundle elpa", "at least one folder"),
        ("bundle nowhere out.el", "not a folder of packages"),
        ("bundle init.el out.el", "init.el"),
        ("bundle elpa/pot-1.0 out.el", "one package"),
        ("bundle elpa site", "must end in .el"),
        ("bundle elpa init.el", "not generated"),
        ("bundle elpa elpa/pot-1.0/pot-autoloads.el", "inside one of its own packages"),
    ] {
        let written = sandbox.changes(|| drop(sandbox.run(arguments).exits(2).says(message)));
        assert!(written.is_empty(), "{arguments}");
    }
}

#[test]
fn an_empty_folder_makes_a_bundle_that_may_lie_in_it() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("elpa")).unwrap();
    sandbox.run("bundle elpa elpa/out.el").is_silent();
    sandbox.run("bundle --check elpa elpa/out.el").is_silent();
}

#[test]
fn a_bundle_is_no_source() {
    let sandbox = two_packages();
    install(&sandbox, "elpa/cup-1.0", &[], &command_named("cup-fill"));
    sandbox.write("lisp/mine.el", command_named("mine-go"));
    sandbox.run("bundle elpa lisp/bundle.el").exits(0);
    sandbox.run("lisp lisp/out.el").is_silent();
    assert!(!sandbox.read("lisp/out.el").contains("bundle"));
}

#[test]
fn the_depfile_names_what_was_read() {
    let sandbox = two_packages();
    sandbox.run("bundle --depfile out.d elpa out.el").exits(0);
    let depfile = sandbox.read("out.d").replace('\\', "/");
    for name in ["out.el:", "elpa/pot-1.0/pot-pkg.el", "elpa/lid-2.0/lid-autoloads.el"] {
        assert!(depfile.contains(name), "no {name} in {depfile}");
    }
}

#[test]
fn watch_follows_installs_and_edits() {
    let sandbox = two_packages();
    let mut command = sandbox.command(common::PROGRAM);
    let mut watcher = command.args(["bundle", "--watch", "-q", "elpa", "out.el"]).spawn().unwrap();
    let comes_to_hold = |text: &str| {
        (0..500).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(20));
            sandbox.read("out.el").contains(text)
        })
    };
    let started = comes_to_hold("pot-version");
    install(&sandbox, "elpa/cup-1.0", &[], "");
    let saw_install = comes_to_hold("cup-version");
    install(&sandbox, "elpa/cup-1.0", &[], "(defvar cup-size 2)");
    let saw_edit = comes_to_hold("cup-size");
    sandbox.write("elpa/cup-1.0/dir", "");
    let saw_manual = comes_to_hold(":info t");
    let saw_link = cfg!(not(unix)) || {
        install(&sandbox, "store/mug-1.0", &[], "");
        let mut link = sandbox.command("ln");
        common::Outcome::of(link.args(["-s", "../store/mug-1.0", "elpa"])).exits(0);
        comes_to_hold("mug-version")
    };
    watcher.kill().unwrap();
    watcher.wait().unwrap();
    assert_eq!([started, saw_install, saw_edit, saw_manual, saw_link], [true; 5]);
}
