//! The manual's recipes for Meson and CMake, from the sources to a command in Emacs.

use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use crate::Version::V30;
use crate::common::{Outcome, Sandbox, command_named};
use crate::recipe;

fn builds_and_installs(build_file: &str, language: &str, configure: &str, install: &str) {
    let sandbox = Sandbox::with(&[
        (build_file, &recipe(language)),
        ("src/loaddefs-gen.toml", "exclude = ['demo.el']"),
        ("src/lisp/demo.el", &command_named("demo")),
        ("src/lisp/tea.el", &command_named("tea-brew")),
        ("src/lisp/extra/pot.el", ";;;###pot-autoload\n(defun pot-fill () 1)\n"),
    ]);
    let run = |script: &str| {
        let written = sandbox
            .changes(|| drop(Outcome::of(sandbox.command("sh").args(["-c", script])).exits(0)));
        assert_eq!(written.keys().find(|name| name.starts_with(Path::new("src"))), None);
    };
    run(configure);
    run(install);
    // File times advance in ticks of a few milliseconds.
    sleep(Duration::from_millis(30));
    sandbox.write("src/lisp/extra/cup.el", command_named("cup-fill"));
    run(install);
    let form = r#"(progn (push (expand-file-name "usr/share/emacs/site-lisp/tea") load-path)
                         (load "tea-autoloads")
                         (load "extra/pot-loaddefs")
                         (prin1 (list (tea-brew) (cup-fill) (pot-fill) (fboundp 'demo))))"#;
    assert_eq!(V30.eval(&sandbox, form).exits(0).stdout, "(42 42 1 nil)");
}

#[test]
fn meson() {
    let configure = r#"meson setup --prefix "$PWD/usr" build src"#;
    builds_and_installs("src/meson.build", "meson", configure, "meson install -C build");
}

#[test]
fn cmake() {
    let configure = r#"cmake -DCMAKE_INSTALL_PREFIX="$PWD/usr" -S src -B build"#;
    // CMake does not install a file whose time is within a second of the installed one's.
    let install = "CMAKE_INSTALL_ALWAYS=1 cmake --build build --target install";
    builds_and_installs("src/CMakeLists.txt", "cmake", configure, install);
}
