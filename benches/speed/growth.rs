//! How time and memory follow the size of an input.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use crate::common::{PROGRAM, Sandbox, command_named};
use crate::timing::{Watcher, medians, peak_memory, process_with_status, time};
use crate::work::command;

const SCALES: [usize; 3] = [1, 10, 100];
const PRINT: &str = "--stdout . out.el";
const ALLOCATING_MACRO: &str = "(defmacro m (name) (declare (autoload-macro expand)) (make-list 100000 name) `(defun ,name ()))\n";

pub fn table() {
    println!("\n| Input | Usual size | 10 times | 100 times | Memory at 100 times |");
    println!("|---|---|---|---|---|");
    let helpers = "(defun helper () 1)\n".repeat(500);
    row("200 files of 10 kB", PRINT, 0, |sandbox, scale| {
        for number in 0..200 * scale {
            sandbox.write(format!("f{number}.el"), command_named("f") + &helpers);
        }
    });
    row(
        "1,000 cookies in a file",
        PRINT,
        0,
        one_file("", ";;;###autoload\n(defun f-N (a) \"Doc.\" a)\n", 1000, ""),
    );
    row(
        "10,000 definitions in a file",
        PRINT,
        0,
        one_file("", "(defun f-N (a) \"Doc.\" a)\n", 10_000, ""),
    );
    row(
        "A line of 10,000 symbols",
        PRINT,
        0,
        one_file(";;;###autoload\n(defvar a '(", "sN ", 10_000, "))"),
    );
    row(
        "A docstring of 10,000 words",
        PRINT,
        0,
        one_file(";;;###autoload\n(define-minor-mode a \"", "wN ", 10_000, "\")"),
    );
    row("1,000 warnings", PRINT, 0, one_file("", ";;;###autoload \n(defun f-N ())\n", 1000, ""));
    row(
        "`--emacs 31`, 2 uses of a macro that allocates 5 MB",
        "--emacs 31 --stdout . out.el",
        0,
        one_file(ALLOCATING_MACRO, ";;;###autoload\n(m f-N)\n", 2, ""),
    );
    for (name, start) in
        [("A form", ";;;###autoload\n(list "), ("A cookie's line", ";;;###autoload (list ")]
    {
        row(&format!("{name} 1 MB past the limit, refused"), PRINT, 2, |sandbox, scale| {
            sandbox.write("a.el", [start, &"a ".repeat(500_000 * (17 + scale)), ")"].concat());
        });
    }
    row(
        "`lint`, 1,000 hooks that name no autoload",
        "lint --format short .",
        1,
        one_file("", ";;;###autoload (add-hook 'text-mode-hook #'f-N)\n(defun f-N ())\n", 1000, ""),
    );
    row(
        "`lint`, a line that names a secondary output 3,000 times",
        "lint .",
        1,
        one_file(";;;###x-autoload\n(defun a ())\n; ", "'x-loaddefs ", 3000, ""),
    );
    row("`lint`, 200 files that require each other in a ring", "lint .", 0, |sandbox, scale| {
        let count = 200 * scale;
        for number in 0..count {
            let next = (number + 1) % count;
            sandbox.write(
                format!("ring-{number}.el"),
                format!(
                    "(require 'ring-{next})\n;;;###autoload\n\
                     (defun ring-{number}-run () (interactive) (ring-{next}-help))\n\
                     (defun ring-{number}-help ())\n(provide 'ring-{number})\n"
                ),
            );
        }
    });
    row("`index`, 10 packages that each have a subdirectory", "index .", 0, |sandbox, scale| {
        for number in 0..10 * scale {
            sandbox.write(format!("p{number}-1/p{number}.el"), command_named("f"));
            sandbox.write(format!("p{number}-1/sub{number}/more.el"), command_named("g"));
        }
    });
    let times = SCALES.map(|scale| watch_removal(50 * scale));
    println!(
        "| `--watch`, 50 directories removed | {:.1} ms | {:.1} ms | {:.1} ms | |",
        times[0], times[1], times[2]
    );
}

/// Writes `start`, then `each` with its number for `N`, `count` times the scale, and then `end`.
fn one_file(start: &str, each: &str, count: usize, end: &str) -> impl Fn(&Sandbox, usize) {
    move |sandbox, scale| {
        let middle: String =
            (0..count * scale).map(|number| each.replace('N', &number.to_string())).collect();
        sandbox.write("a.el", [start, &middle, end].concat());
    }
}

fn row(name: &str, arguments: &str, status: i32, write: impl Fn(&Sandbox, usize)) {
    let sandboxes = SCALES.map(|scale| {
        let sandbox = Sandbox::new();
        write(&sandbox, scale);
        sandbox
    });
    let times = medians(
        sandboxes
            .each_ref()
            .map(|sandbox| process_with_status(command(sandbox, PROGRAM, arguments), status)),
    );
    let memory = peak_memory(&sandboxes[2], arguments);
    println!(
        "| {name} | {:.1} ms | {:.1} ms | {:.1} ms | {memory:.0} MiB |",
        times[0], times[1], times[2]
    );
}

/// From the start of the removal until the output shows it.
fn watch_removal(count: usize) -> f64 {
    let sandbox = Sandbox::with(&[("lisp/a.el", "")]);
    for number in 0..count {
        sandbox.write(format!("lisp/gone/d{number}/b.el"), command_named("f"));
    }
    let _watcher = Watcher::start(command(&sandbox, PROGRAM, "--watch lisp out.el"));
    let wait_until = |has_autoloads: bool| {
        while sandbox.read("out.el").contains("(autoload") != has_autoloads {
            sleep(Duration::from_millis(2));
        }
    };
    wait_until(true);
    sleep(Duration::from_secs(1));
    time(|| {
        fs::remove_dir_all(sandbox.path("lisp/gone")).unwrap();
        wait_until(false);
    })
}
