//! `--watch`.

use std::fs;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::common::{PROGRAM, Sandbox, command_named};

struct Running(Child);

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
    let log = fs::File::create(sandbox.path("log")).unwrap();
    let mut command = sandbox.command(PROGRAM);
    let _running = Running(
        command.args(["--watch", "src", "src/out.el"]).stderr(Stdio::from(log)).spawn().unwrap(),
    );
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
        fs::remove_dir_all(sandbox.path("src/new")).unwrap();
        eventually(|| !has(name));
    }
    fs::remove_file(sandbox.path("src/out.el")).unwrap();
    eventually(|| has("provide"));

    // Each run repeats the warning, so a run that its own output caused would show in the log.
    sandbox.write("src/c.el", ";;;###autoload \n(defun last ())");
    eventually(|| has("last"));
    sleep(Duration::from_millis(500));
    let log = sandbox.read("log");
    sleep(Duration::from_millis(300));
    assert_eq!(sandbox.read("log"), log);
}
