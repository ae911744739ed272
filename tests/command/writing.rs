//! What happens to the disk.

use crate::common::{Outcome, Sandbox, assert_same, command_named};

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
fn changes_nothing(sandbox: &Sandbox, arguments: &str, status: i32) -> Outcome {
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
fn a_source_from_the_future_causes_no_touch() {
    let sandbox = sandbox();
    let source = std::fs::File::options().write(true).open(sandbox.path("a.el")).unwrap();
    source.set_modified(sandbox.modified("a.el") + std::time::Duration::from_secs(3600)).unwrap();
    sandbox.run(". out.el").is_silent();
    sandbox.age("out.el", 100);
    let before = sandbox.modified("out.el");
    sandbox.run("--depfile out.d . out.el").is_silent();
    assert_eq!(sandbox.modified("out.el"), before);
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
        drop(sandbox.run("package bad absent good").exits(2).says("b.el:2").says("absent"))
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

#[test]
fn a_path_that_cannot_be_written_gets_its_cause() {
    let sandbox = sandbox();
    sandbox.write("folder/keep", "");
    changes_nothing(&sandbox, ". absent/out.el", 2).says("the directory absent does not exist");
    changes_nothing(&sandbox, ". new/", 2).says("names a directory");
    changes_nothing(&sandbox, ". new/.", 2).says("names a directory");
    changes_nothing(&sandbox, ". folder", 2).says("is a directory").never_says("--force");
    changes_nothing(&sandbox, "--depfile folder . out.el", 2).says("is a directory");
    changes_nothing(&sandbox, "--depfile new/ . out.el", 2).says("a directory");
}

#[test]
fn force_works_for_a_package() {
    let sandbox = Sandbox::with(&[("p/p.el", &command_named("p")), ("p/p-autoloads.el", "(mine)")]);
    changes_nothing(&sandbox, "package p", 2).says("--force");
    sandbox.run("package --force p").is_silent();
    assert!(sandbox.read("p/p-autoloads.el").contains("(autoload 'p "));
}

#[test]
fn check_takes_a_checkout_with_crlf() {
    let sandbox = sandbox();
    sandbox.run(". out.el").is_silent();
    sandbox.write("out.el", sandbox.read("out.el").replace('\n', "\r\n"));
    sandbox.run("--check . out.el").is_silent();
    sandbox.run("--golden out.el . out.el").is_silent();
    sandbox.write("a.el", command_named("wave"));
    sandbox.run("--check . out.el").exits(1).says("+(autoload 'wave").never_says("\n+;;; Code");
}

#[test]
fn a_diff_names_an_absolute_output_from_here() {
    let sandbox = sandbox();
    let output = sandbox.path("out.el");
    sandbox.run_with(&["--check", ".", output.to_str().unwrap()]).exits(1).says("+++ out.el\n");
}

#[test]
fn the_temporary_file_of_a_killed_run_is_removed() {
    let sandbox = sandbox();
    sandbox.write(".loaddefs-gen-0123456789abcdefAbCdEf.tmp", ";;; half");
    sandbox.write(".loaddefs-gen-config", "mine");
    sandbox.run(". out.el").is_silent();
    assert!(sandbox.files().keys().eq([".loaddefs-gen-config", "a.el", "out.el"]));
}

#[test]
fn runs_at_the_same_time_do_not_disturb_each_other() {
    let sandbox = sandbox();
    std::thread::scope(|scope| {
        for number in 0..8 {
            let sandbox = &sandbox;
            scope.spawn(move || sandbox.run(&format!("a.el out{number}.el")).is_silent());
        }
    });
    assert_eq!(sandbox.files().len(), 9);
}

#[test]
fn names_that_differ_in_case_are_two_outputs_or_an_error() {
    let sandbox = Sandbox::with(&[("a.el", &sent_to("Side.el")), ("b.el", &sent_to("side.el"))]);
    if sandbox.path("A.EL").exists() {
        changes_nothing(&sandbox, ". out.el", 2).says("the same file");
    } else {
        assert_eq!(sandbox.changes(|| sandbox.run(". out.el").is_silent()).len(), 3);
    }
}

#[test]
fn a_depfile_of_the_first_release_is_replaced() {
    let sandbox = sandbox();
    sandbox.write("out.d", "out.el: \\\n  . \\\n  5%.el\n.:\n5%.el: ;\n");
    sandbox.run("--depfile out.d . out.el").is_silent();
    assert_eq!(sandbox.read("out.d"), "out.el: \\\n  ./. \\\n  a.el\n./.:\na.el:\n");
}

/// Only Windows refuses to replace a file because it is open.
#[cfg(windows)]
#[test]
fn an_output_that_is_held_open_leaves_the_others() {
    use std::os::windows::fs::OpenOptionsExt;
    const SHARE_READ: u32 = 1;

    let sandbox = sandbox();
    sandbox.write("b.el", sent_to("side.el"));
    sandbox.write("side.el", "");
    let mut options = std::fs::File::options();
    let _held = options.read(true).share_mode(SHARE_READ).open(sandbox.path("side.el")).unwrap();
    changes_nothing(&sandbox, ". out.el", 2).says("side.el");
}

/// Making a link takes a privilege on Windows, and modes and owners are Unix's.
#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
    use std::os::unix::process::CommandExt;

    use super::*;
    use crate::common::PROGRAM;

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

    #[test]
    fn a_link_out_of_a_package_is_replaced_and_never_shown() {
        for outside in
            [None, Some("(secret)"), Some(";;; other --- automatically extracted autoloads")]
        {
            let sandbox =
                Sandbox::with(&[("p/p.el", &(command_named("p") + ";;;###x-autoload (x)"))]);
            if let Some(text) = outside {
                sandbox.write("outside.el", text);
                symlink("../outside.el", sandbox.path("p/x-loaddefs.el")).unwrap();
            }
            symlink("../outside.el", sandbox.path("p/p-autoloads.el")).unwrap();
            sandbox.run("package --check p").never_says("secret");
            sandbox.run("package p").is_silent();
            assert_eq!(sandbox.read("outside.el"), outside.unwrap_or_default());
            assert!(sandbox.read("p/p-autoloads.el").contains("(autoload 'p "));
            assert!(sandbox.read("p/x-loaddefs.el").contains("(x)"));
        }
    }

    #[test]
    fn a_link_to_a_hand_written_namesake_is_kept() {
        let sandbox =
            Sandbox::with(&[("repo/side.el", "(mine)"), ("build/a.el", &sent_to("side.el"))]);
        symlink("../repo/side.el", sandbox.path("build/side.el")).unwrap();
        changes_nothing(&sandbox, "package build", 2).says("not generated");
    }

    #[test]
    fn two_names_for_one_file_are_refused_and_all_is_put_back() {
        let sandbox =
            Sandbox::with(&[("a.el", &sent_to("d/x.el")), ("d/keep", ""), ("../y.el", "")]);
        sandbox.run("a.el out.el").is_silent();
        sandbox.age("d/x.el", 100);
        let before = sandbox.modified("d/x.el");
        sandbox.write("a.el", command_named("more") + &sent_to("d/x.el"));
        sandbox.write("b.el", sent_to("alias/x.el"));
        sandbox.write("c.el", sent_to("y.el"));
        symlink("d", sandbox.path("alias")).unwrap();
        symlink("../y.el", sandbox.path("y.el")).unwrap();
        changes_nothing(&sandbox, "a.el b.el c.el out.el", 2).says("the same file");
        assert!(sandbox.modified("d/x.el") == before && sandbox.path("y.el").is_symlink());
    }

    #[test]
    fn a_pipe_is_no_output() {
        changes_nothing(&sandbox(), ". /dev/stdout", 2).says("not a regular file").says("--stdout");
    }

    const OTHER_USER: u32 = 65533;

    /// A sandbox with `out.el`, open to a second user. It takes root to act as two.
    fn shared_sandbox() -> Option<Sandbox> {
        let sandbox = sandbox();
        if fs::metadata(sandbox.path("a.el")).unwrap().uid() != 0 {
            return None;
        }
        sandbox.write("b.el", sent_to("side.el"));
        sandbox.run(". out.el").is_silent();
        set_mode(&sandbox, "..", 0o755);
        set_mode(&sandbox, ".", 0o1777);
        Some(sandbox)
    }

    fn set_mode(sandbox: &Sandbox, name: &str, mode: u32) {
        fs::set_permissions(sandbox.path(name), Permissions::from_mode(mode)).unwrap();
    }

    /// The build directory may be closed to that user, so the program is copied.
    fn as_other_user(sandbox: &Sandbox, script: &str) -> Outcome {
        Outcome::of(sandbox.command("cp").args([PROGRAM, "../program"])).is_silent();
        Outcome::of(sandbox.command("bash").uid(OTHER_USER).gid(OTHER_USER).args(["-c", script]))
    }

    #[test]
    fn the_owner_is_kept() {
        let Some(sandbox) = shared_sandbox() else { return };
        chown(sandbox.path("out.el"), Some(OTHER_USER), Some(OTHER_USER)).unwrap();
        sandbox.write("a.el", command_named("wave"));
        sandbox.run(". out.el").is_silent();
        let metadata = fs::metadata(sandbox.path("out.el")).unwrap();
        assert_eq!((metadata.uid(), metadata.gid()), (OTHER_USER, OTHER_USER));
        assert!(sandbox.read("out.el").contains("wave"));
    }

    #[test]
    fn a_later_failure_puts_the_earlier_output_back() {
        let Some(sandbox) = shared_sandbox() else { return };
        chown(sandbox.path("out.el"), Some(OTHER_USER), None).unwrap();
        sandbox.write("a.el", command_named("wave"));
        sandbox.write("b.el", command_named("more") + &sent_to("side.el"));
        let before = sandbox.files();
        as_other_user(&sandbox, "../program . out.el").exits(2).says("side.el");
        assert_same(&before, &sandbox.files());
    }

    #[test]
    fn another_users_output_is_touched_if_it_may_be() {
        let Some(sandbox) = shared_sandbox() else { return };
        set_mode(&sandbox, "out.el", 0o666);
        sandbox.age("out.el", 100);
        sandbox.age("side.el", 100);
        as_other_user(&sandbox, "../program . out.el").is_silent();
        assert!(sandbox.modified("out.el") >= sandbox.modified("a.el"));
    }

    #[test]
    fn it_runs_without_threads() {
        let Some(sandbox) = shared_sandbox() else { return };
        for number in 0..30 {
            sandbox.write(format!("f{number}.el"), command_named("f"));
        }
        as_other_user(&sandbox, "ulimit -u 1; exec ../program -j2 . -").exits(0).says("\"f29\"");
    }
}
