//! `--watch`.

use std::fs;
use std::process::Child;
use std::thread::sleep;
use std::time::Duration;

use crate::common::{PROGRAM, Sandbox, command_named};

struct Running(Child);

/// What it says goes to the file `log`.
fn watch(sandbox: &Sandbox, arguments: &str) -> Running {
    let log = fs::File::options().create(true).append(true).open(sandbox.path("log")).unwrap();
    let mut command = sandbox.command(PROGRAM);
    Running(command.arg("--watch").args(arguments.split(' ')).stderr(log).spawn().unwrap())
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[track_caller]
fn eventually(holds: impl Fn() -> bool) {
    assert!((0..2000).any(|_| holds() || {
        sleep(Duration::from_millis(10));
        false
    }));
}

#[test]
fn it_follows_every_kind_of_change_and_survives_errors() {
    let sandbox = Sandbox::with(&[("src/a.el", &command_named("first"))]);
    let _running = watch(&sandbox, "src src/out.el");
    let has = |name: &str| sandbox.read("src/out.el").contains(name);
    eventually(|| has("first"));

    for name in ["renamed", "again"] {
        sandbox.write("src/.a.el.swap", command_named(name));
        fs::rename(sandbox.path("src/.a.el.swap"), sandbox.path("src/a.el")).unwrap();
        eventually(|| has(name));
    }
    sandbox.write("src/a.el", ";;;###autoload\n(defun broken (");
    eventually(|| sandbox.read("log").contains("never closed"));
    assert!(has("again"));
    fs::remove_file(sandbox.path("src/a.el")).unwrap();
    eventually(|| !has("again"));
    for name in ["added", "back"] {
        sandbox.write("src/new/deep/b.el", command_named(name));
        eventually(|| has(name));
        // Windows removes no directory while the watcher is listing it.
        eventually(|| fs::remove_dir_all(sandbox.path("src/new")).is_ok());
        eventually(|| !has(name));
    }
    fs::remove_file(sandbox.path("src/out.el")).unwrap();
    eventually(|| has("provide"));

    // Each run repeats the warning, so a run that its own output caused would show in the log.
    sandbox.write("src/c.el", ";;;###autoload \n(defun last ())");
    eventually(|| has("last"));
    comes_to_rest(|| sandbox.read("log"));
}

#[track_caller]
fn comes_to_rest<T: PartialEq>(state: impl Fn() -> T) {
    let is_still = || {
        let before = state();
        sleep(Duration::from_millis(300));
        state() == before
    };
    assert!((0..20).any(|_| is_still()));
}

#[test]
fn it_restores_an_output_as_often_as_that_is_damaged() {
    let sandbox = Sandbox::with(&[("src/a.el", &command_named("first"))]);
    let _running = watch(&sandbox, "src out/o.el");
    eventually(|| sandbox.read("log").contains("does not exist"));
    fs::create_dir(sandbox.path("out")).unwrap();
    let is_whole = || sandbox.read("out/o.el").contains("first");
    eventually(is_whole);
    let older = sandbox.read("out/o.el").replace("first", "older");
    for damage in ["", "", &older] {
        sandbox.write("out/o.el", damage);
        eventually(is_whole);
    }
    fs::remove_file(sandbox.path("out/o.el")).unwrap();
    eventually(is_whole);
}

#[test]
fn it_comes_to_rest_beside_a_second_watcher() {
    let local = ";; Local Variables:\n;; generated-autoload-file: \"shared.el\"\n;; End:\n";
    let sandbox = Sandbox::with(&[("s/b.el", &(command_named("b") + local))]);
    let _running = [watch(&sandbox, "s s/one.el"), watch(&sandbox, "--emacs 28 s s/two.el")];
    sandbox.write("s/a.el", command_named("first"));
    eventually(|| ["s/one.el", "s/two.el"].iter().all(|name| sandbox.read(name).contains("first")));
    comes_to_rest(|| ["s/one.el", "s/two.el", "s/shared.el"].map(|name| sandbox.modified(name)));
}

#[test]
fn it_follows_the_settings_and_new_ignore_files() {
    let sandbox = Sandbox::with(&[("p/src/a.el", &command_named("first")), (".git/HEAD", "")]);
    let _running = watch(&sandbox, "--gitignore p/src out.el");
    let has = |text: &str| sandbox.read("out.el").contains(text);
    eventually(|| has("first"));
    sandbox.write(".gitignore", "a.el");
    eventually(|| !has("first"));
    sandbox.write(".gitignore", "");
    eventually(|| has("first"));
    sandbox.write("loaddefs-gen.toml", "emacs = ");
    eventually(|| sandbox.read("log").contains("loaddefs-gen.toml:1"));
    sandbox.write("loaddefs-gen.toml", "emacs = 28");
    eventually(|| has(";;;***"));
}

/// Windows lets no directory be moved while one below it is watched, and links take a privilege.
#[cfg(unix)]
#[test]
fn it_follows_a_replaced_parent_and_a_link_that_is_turned() {
    let sandbox = Sandbox::with(&[("p/q/s/a.el", &command_named("first"))]);
    let _running = watch(&sandbox, "p/q/s out.el");
    let has = |text: &str| sandbox.read("out.el").contains(text);
    eventually(|| has("first"));
    sandbox.write("new/q/s/a.el", command_named("second"));
    fs::rename(sandbox.path("p"), sandbox.path("old")).unwrap();
    std::os::unix::fs::symlink("new", sandbox.path("p")).unwrap();
    eventually(|| has("second"));
    fs::remove_file(sandbox.path("p")).unwrap();
    std::os::unix::fs::symlink("old", sandbox.path("p")).unwrap();
    eventually(|| has("first"));
}

#[test]
fn it_follows_the_sources_of_an_out_of_tree_build() {
    let sandbox = Sandbox::with(&[("src/a.el", &command_named("first"))]);
    let _running = watch(&sandbox, "--relative-to src src build/out.el");
    eventually(|| sandbox.read("build/out.el").contains("'first \"a\""));
    sandbox.write("src/sub/b.el", ";;;###side-autoload\n(defun second ())\n");
    eventually(|| sandbox.read("build/sub/side-loaddefs.el").contains("'second"));
    fs::remove_file(sandbox.path("build/sub/side-loaddefs.el")).unwrap();
    eventually(|| sandbox.read("build/sub/side-loaddefs.el").contains("'second"));
}
