//! What happens to the disk.

use crate::common::{Sandbox, assert_same, command_named};

fn sandbox() -> Sandbox {
    Sandbox::with(&[("a.el", &command_named("greet"))])
}

fn sent_to(file: &str) -> String {
    format!(
        "{};; Local Variables:\n;; generated-autoload-file: {file:?}\n;; End:\n",
        command_named("greet")
    )
}

#[track_caller]
fn changes_nothing(sandbox: &Sandbox, arguments: &str, status: i32) -> crate::common::Outcome {
    let before = sandbox.all_files();
    let outcome = sandbox.run(arguments).exits(status);
    assert_same(&before, &sandbox.all_files());
    outcome
}

#[test]
fn a_deleted_source_leaves_the_output() {
    let sandbox = sandbox();
    sandbox.run(". out.el").is_silent();
    std::fs::remove_file(sandbox.path("a.el")).unwrap();
    sandbox.run(". out.el").is_silent();
    assert!(!sandbox.read("out.el").contains("greet"));
}

#[test]
fn an_unchanged_output_is_touched_only_if_it_is_older_than_a_source() {
    let sandbox = sandbox();
    sandbox.run(". out.el").is_silent();
    sandbox.age("a.el", 200);
    sandbox.age("out.el", 100);
    let before = sandbox.modified("out.el");
    sandbox.run(". out.el").is_silent();
    assert_eq!(sandbox.modified("out.el"), before);
    sandbox.age("a.el", 50);
    sandbox.run(". out.el").is_silent();
    assert!(sandbox.modified("out.el") > sandbox.modified("a.el"));
}

#[test]
fn force_replaces_the_main_output_alone() {
    let sandbox = sandbox();
    sandbox.write("out.el", command_named("precious"));
    changes_nothing(&sandbox, ". out.el", 2).says("--force");
    sandbox.write("side.el", ";; Mine.");
    sandbox.write("b.el", sent_to("side.el"));
    changes_nothing(&sandbox, "--force . out.el", 2).says("side.el");
    sandbox.write("side.el", "");
    sandbox.run("--force . out.el").is_silent();
    assert!(!sandbox.read("out.el").contains("precious"));
}

#[test]
fn either_layout_replaces_the_other() {
    let sandbox = sandbox();
    for (version, mark) in [(28, ";;;***"), (30, "End of scraped"), (28, ";;;***")] {
        sandbox.run(&format!("--emacs {version} . out.el")).is_silent();
        assert!(sandbox.read("out.el").contains(mark));
    }
}

#[test]
fn check_golden_and_stdout_write_nothing() {
    let sandbox = sandbox();
    changes_nothing(&sandbox, "--check . out.el", 1).says("--- /dev/null\n+++ out.el\n@@ -0,0 +1,");
    changes_nothing(&sandbox, "--check package .", 1).says("work-autoloads.el");
    sandbox.write("golden.txt", changes_nothing(&sandbox, "--stdout . out.el", 0).stdout);
    changes_nothing(&sandbox, "--golden golden.txt . out.el", 0).is_silent();
    sandbox.write("a.el", command_named("wave"));
    changes_nothing(&sandbox, "--golden golden.txt . out.el", 1)
        .says("-(autoload 'greet")
        .says("+(autoload 'wave");
}

#[test]
fn one_run_reports_every_error_and_writes_nothing() {
    let sandbox = sandbox();
    sandbox.write(
        "b.el",
        ";;;###autoload\n(defun b (1))\n;;;###autoload\n(list #<x>)\n;;;###autoload\n",
    );
    sandbox.write("c.el", sent_to("side.el") + ";;;###autoload\n\"text\"");
    let errors = changes_nothing(&sandbox, "--format short --depfile out.d . out.el", 2).stderr;
    let places: Vec<_> = errors.lines().map(|line| line.split(": ").next().unwrap()).collect();
    assert_eq!(places, ["b.el:2:1", "b.el:4:8", "b.el:5:1", "c.el:7:1"]);
}

#[test]
fn a_failure_to_write_one_file_leaves_the_others() {
    let sandbox = sandbox();
    sandbox.write("b.el", sent_to("side.el"));
    changes_nothing(&sandbox, ". absent/out.el", 2);
    changes_nothing(&sandbox, "--depfile absent/out.d . out.el", 2);
    changes_nothing(&sandbox, "--depfile a.el . out.el", 2);
    changes_nothing(&sandbox, ". .", 2);
    changes_nothing(&sandbox, ". out.el.gz", 2);
    changes_nothing(&sandbox, "--depfile out . out", 2);
    sandbox.write("Makefile", "all: precious\n");
    changes_nothing(&sandbox, "--depfile Makefile . out.el", 2);
}

#[test]
fn a_failed_package_does_not_stop_the_others() {
    let sandbox =
        Sandbox::with(&[("good/a.el", &command_named("a")), ("bad/b.el", ";;;###autoload\n(")]);
    let written = sandbox.changes(|| {
        drop(sandbox.run("package bad absent good").exits(2).says("bad/b.el:2").says("absent"))
    });
    assert!(written.keys().eq(["good/good-autoloads.el"]));
}

#[test]
fn a_depfile_takes_no_name_that_would_be_a_command() {
    let sandbox = sandbox();
    sandbox.write("x;echo run.el", "");
    changes_nothing(&sandbox, "--depfile out.d . out.el", 2).says("cannot be written in a depfile");
}

#[test]
fn a_destination_in_the_home_directory_is_outside() {
    let sandbox = Sandbox::with(&[("a.el", &sent_to("~/x.el")), ("~/keep", "")]);
    changes_nothing(&sandbox, ". out.el", 2);
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_link_and_a_mode_are_kept() {
        let sandbox = sandbox();
        sandbox.write("store/real", "");
        let mode = |name| fs::metadata(sandbox.path(name)).unwrap().permissions().mode();
        fs::set_permissions(sandbox.path("store/real"), Permissions::from_mode(0o440)).unwrap();
        symlink("store/real", sandbox.path("out.el")).unwrap();
        sandbox.run(". out.el").is_silent();
        assert!(
            sandbox.path("out.el").is_symlink() && sandbox.read("store/real").contains("greet")
        );
        assert_eq!(mode("store/real") & 0o777, 0o440);
        sandbox.run(". new.el").is_silent();
        assert_eq!(mode("new.el"), mode("a.el"));
    }

    #[test]
    fn a_link_does_not_lead_a_destination_outside() {
        for (link, target, destination) in [("door", "..", "door/x.el"), ("x.el", "out.el", "x.el")]
        {
            let sandbox = Sandbox::with(&[("a.el", &sent_to(destination))]);
            symlink(target, sandbox.path(link)).unwrap();
            changes_nothing(&sandbox, "a.el out.el", 2).says("unsafe-output");
        }
    }
}
