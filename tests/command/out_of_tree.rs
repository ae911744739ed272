//! `--relative-to`.

use std::fs;
use std::path::Path;

use loaddefs_gen::{Options, generate};

use crate::common::{Sandbox, assert_same, command_named, files_in};

const BUILD: &str = "--relative-to src/lisp src/lisp build/lisp/out.el";

fn project() -> Sandbox {
    Sandbox::with(&[
        ("src/lisp/tea.el", &command_named("tea-brew")),
        ("src/lisp/idle.el", ""),
        ("src/lisp/extra/cup.el", &command_named("cup-fill")),
        (
            "src/lisp/extra/pot.el",
            ";;;###autoload\n(defun pot-fill ())\n\
             ;; Local Variables:\n;; generated-autoload-file: \"pot-loaddefs.el\"\n;; End:\n",
        ),
    ])
}

#[test]
fn the_build_directory_gets_what_the_source_directory_would() {
    for flags in ["--emacs=28", "--emacs=30", "--add-to-load-path"] {
        let (in_tree, out_of_tree) = (project(), project());
        let wanted =
            in_tree.changes(|| drop(in_tree.run(&format!("{flags} src/lisp src/lisp/out.el"))));
        assert_eq!(wanted.len(), 2);
        let moved = wanted.into_iter().map(|(name, bytes)| {
            (Path::new("build").join(name.strip_prefix("src").unwrap()), bytes)
        });
        let written =
            out_of_tree.changes(|| out_of_tree.run(&format!("{flags} {BUILD}")).is_silent());
        assert_same(&moved.collect(), &written);
        out_of_tree.run(&format!("--check {flags} {BUILD}")).is_silent();
    }
}

#[test]
fn a_check_makes_no_directory() {
    let sandbox = project();
    sandbox.run(&format!("--check {BUILD}")).exits(1).says("+++ build/lisp/extra/pot-loaddefs.el");
    assert!(!sandbox.path("build").exists());
}

#[test]
fn a_build_directory_among_the_sources_does_not_feed_itself() {
    for emacs in ["28", "30"] {
        let (sandbox, build) =
            (project(), format!("--emacs {emacs} --relative-to src src src/_build/out.el"));
        sandbox.run(&build).is_silent();
        sandbox.run(&format!("--check {build}")).is_silent();
    }
}

#[test]
fn a_stale_output_is_looked_for_in_the_build_directory_alone() {
    let sandbox = project();
    sandbox.run("src/lisp src/lisp/out.el").is_silent();
    sandbox.run(BUILD).is_silent();
    fs::remove_file(sandbox.path("src/lisp/extra/pot.el")).unwrap();
    let said = sandbox.run(&format!("--format short {BUILD}")).exits(0).stderr.replace('\\', "/");
    assert!(
        said.starts_with("build/lisp/extra/pot-loaddefs.el: warning") && said.lines().count() == 1,
        "{said}"
    );
    sandbox.run(&format!("--check {BUILD}")).exits(1);
}

#[test]
fn what_has_no_place_in_the_build_directory_is_refused() {
    let sandbox = project();
    let written = sandbox.changes(|| {
        sandbox
            .run("--relative-to src/lsip src/lisp build/out.el")
            .exits(2)
            .says("not a directory");
        sandbox
            .run("--relative-to src/lisp src/lisp build/tea.el")
            .exits(2)
            .says("name of a source");
    });
    assert!(written.is_empty());
    sandbox.write("src/more/lid.el", ";;;###lid-autoload\n(defun lid-lift ())\n");
    let written = sandbox.changes(|| {
        sandbox
            .run("--relative-to src/lisp src build/out.el")
            .exits(2)
            .says("lid.el:1")
            .says("outside");
    });
    assert!(written.is_empty());
    // Where it changes nothing, the usual bounds hold.
    sandbox.run("--relative-to src/lisp src src/lisp/out.el").is_silent();
}

#[cfg(unix)]
#[test]
fn a_symlink_in_the_build_directory_does_not_lead_a_write_to_the_sources() {
    let sandbox = project();
    fs::create_dir_all(sandbox.path("build/lisp")).unwrap();
    std::os::unix::fs::symlink("../../src/lisp/extra", sandbox.path("build/lisp/extra")).unwrap();
    assert!(sandbox.changes(|| drop(sandbox.run(BUILD).exits(2).says("outside"))).is_empty());
}

#[test]
fn the_depfile_names_the_built_output_and_the_sources() {
    let sandbox = project();
    sandbox.run(&format!("--depfile build/out.d {BUILD}")).is_silent();
    let depfile = sandbox.read("build/out.d");
    assert!(depfile.starts_with("build/lisp/out.el:") && depfile.contains("  src/lisp/tea.el"));
}

#[test]
fn the_library_builds_out_of_tree() {
    let sandbox = project();
    let mut options = Options::default();
    options.relative_to = Some(sandbox.path("src/lisp"));
    generate(&[sandbox.path("src/lisp")], sandbox.path("out/out.el"), &options).write().unwrap();
    assert!(sandbox.read("out/out.el").contains("(autoload 'cup-fill \"extra/cup\""));
    assert_eq!(files_in(&sandbox.path("out/extra")).len(), 1);
}
