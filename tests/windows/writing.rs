//! A run replaces all of its outputs or none, although names have no case and files have locks.

use std::fs::{self, File};
use std::os::windows::fs::OpenOptionsExt;
use std::thread;
use std::time::Duration;

use crate::common::{Sandbox, assert_same, command_named};
use crate::verbatim;

/// A source whose autoload goes to `output`.
fn sent_to(output: &str, name: &str) -> String {
    let variables =
        format!(";; Local Variables:\n;; generated-autoload-file: \"{output}\"\n;; End:\n");
    command_named(name) + &variables
}

#[track_caller]
fn assert_refused(sandbox: &Sandbox, arguments: &str, cause: &str) {
    let before = sandbox.all_files();
    sandbox.run(arguments).exits(2).says(cause);
    assert_same(&before, &sandbox.all_files());
}

#[test]
fn outputs_that_differ_only_in_case_are_refused() {
    let sandbox =
        Sandbox::with(&[("a.el", &sent_to("side.el", "a")), ("b.el", &sent_to("Side.el", "b"))]);
    assert_refused(&sandbox, ". out.el", "the same file");

    let sandbox = Sandbox::with(&[("a.el", &command_named("a"))]);
    sandbox.run(". out.el").is_silent();
    sandbox.write("b.el", sent_to("OUT.el", "b"));
    assert_refused(&sandbox, ". out.el", "the same file");
}

#[test]
fn an_output_in_another_case_does_not_replace_a_source() {
    let sandbox = Sandbox::with(&[("a.el", &command_named("a"))]);
    assert_refused(&sandbox, ". A.el", "A.el");
}

#[test]
fn an_output_in_another_case_is_up_to_date() {
    let sandbox = Sandbox::with(&[("a.el", &command_named("a"))]);
    sandbox.run(". out.el").is_silent();
    fs::rename(sandbox.path("out.el"), sandbox.path("Out.el")).unwrap();
    sandbox.run("--check . out.el").is_silent();
}

#[test]
fn whichever_output_is_held_open_the_others_stay() {
    const SHARE_NOTHING: u32 = 0;
    const SHARE_READ_AND_WRITE: u32 = 3;

    let sandbox = Sandbox::new();
    let write_sources = |suffix: &str| {
        sandbox.write("a.el", command_named(&format!("a{suffix}")));
        sandbox.write("b.el", sent_to("one.el", &format!("b{suffix}")));
        sandbox.write("c.el", sent_to("two.el", &format!("c{suffix}")));
    };
    write_sources("-old");
    sandbox.run(". out.el").is_silent();
    write_sources("-new");
    let before = sandbox.all_files();
    for output in ["out.el", "one.el", "two.el"] {
        for share in [SHARE_NOTHING, SHARE_READ_AND_WRITE] {
            let held = File::options().read(true).share_mode(share).open(sandbox.path(output));
            sandbox.run(". out.el").exits(2).says(output);
            drop(held.unwrap());
            assert_same(&before, &sandbox.all_files());
        }
    }
    sandbox.run(". out.el").is_silent();
    assert!(sandbox.read("two.el").contains("c-new"));
}

#[test]
fn an_output_that_is_open_for_a_moment_is_replaced() {
    let sandbox = Sandbox::with(&[("a.el", &command_named("a")), ("out.el", "")]);
    let held = File::open(sandbox.path("out.el")).unwrap();
    thread::scope(|scope| {
        let run = scope.spawn(|| sandbox.run(". out.el"));
        // The third file is the temporary one, whose renaming comes next.
        while !run.is_finished() && fs::read_dir(sandbox.path("")).unwrap().count() < 3 {
            thread::sleep(Duration::from_millis(1));
        }
        thread::sleep(Duration::from_millis(100));
        drop(held);
        run.join().unwrap().is_silent();
    });
    assert!(sandbox.read("out.el").contains("(autoload 'a "));
}

#[test]
fn a_read_only_output_leaves_no_temporary_file() {
    let sandbox = Sandbox::with(&[("a.el", &command_named("a")), ("out.el", "")]);
    let mut permissions = fs::metadata(sandbox.path("out.el")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(sandbox.path("out.el"), permissions).unwrap();
    let outcome = sandbox.run(". out.el");
    assert_eq!(outcome.status == 0, sandbox.read("out.el").contains("(autoload 'a "));
    assert_eq!(sandbox.files().len(), 2, "{outcome:?}");
}

#[test]
fn a_secondary_output_is_written_below_a_verbatim_path() {
    let sandbox = Sandbox::with(&[("lisp/sub/a.el", &sent_to("../side.el", "a"))]);
    let [source, output] = ["lisp", r"lisp\out.el"].map(|name| verbatim(sandbox.path(name)));
    sandbox.run_with(&[&source, &output]).is_silent();
    assert!(sandbox.read("lisp/side.el").contains("(autoload 'a \"sub/a\""));
}

#[test]
fn a_depfile_has_slashes() {
    let sandbox = Sandbox::with(&[("lisp/sub/a.el", &command_named("a"))]);
    sandbox.run(r"--depfile out.d lisp lisp\out.el").is_silent();
    let depfile = sandbox.read("out.d");
    assert!(depfile.starts_with("lisp/out.el:"), "{depfile}");
    assert!(depfile.contains("\nlisp/sub/a.el:\n"), "{depfile}");
}
