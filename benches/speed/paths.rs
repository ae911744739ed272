//! Every other way through the program, on a large input, on many packages and on a small one.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use loaddefs_gen::{Options, generate, generate_package};

use crate::common::{PROGRAM, command_named};
use crate::timing::{Watcher, median, medians, peak_memory, process, time};
use crate::work::{Work, command};

const EDITED_FILE: &str = "magit-3.3.0/magit-status.el";

pub fn table() {
    println!("\n| Path | The tree | The corpus | One small package |\n|---|---|---|---|");
    let works = [Work::tree("tree"), Work::corpus(), Work::small_package()];
    let print = |path: &str, times: [f64; 3]| {
        println!("| {path} | {:.1} ms | {:.1} ms | {:.1} ms |", times[0], times[1], times[2]);
    };
    let row =
        |path: &str, measure: &dyn Fn(&Work) -> f64| print(path, works.each_ref().map(measure));

    // These take turns, since they are compared with one another.
    let in_turn = works.each_ref().map(|work| {
        let looking = |verb: &str| command(&work.sandbox, PROGRAM, &format!("{verb} {}", work.top));
        let commands = [
            work.ours(""),
            looking("lint"),
            looking("index"),
            command(&work.sandbox, PROGRAM, &format!("--quiet --add-to-load-path {} -", work.top)),
        ];
        medians(commands.map(|command| work.fresh(command)))
    });
    let paths = ["Generate", "`lint`", "`index`", "`--add-to-load-path`, printed"];
    for (index, path) in paths.iter().enumerate() {
        print(path, in_turn.map(|times| times[index]));
    }
    row("`--relative-to`, into an empty directory", &out_of_tree);
    row("`--check`, current", &|work| check_after(work, ""));
    row("`--check`, all differs", &|work| check_after(work, "--emacs=28 "));
    row("The library, without writing", &in_process);
    row("The mode, inside Emacs", &|work| medians([work.inside_emacs(true)])[0]);
    row("`--watch`, from save to output", &watch_delay);
    let unsaved = lint_unsaved(&works[1]);
    let lint_memory = peak_memory(&works[0].sandbox, &format!("lint {}", works[0].top));
    row("ASCII files marked as Latin-1", &|work| {
        converted(work, |text| [b";; -*- coding: latin-1 -*-\n", text].concat())
    });
    row("The same with CRLF", &|work| {
        converted(work, |text| {
            text.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..])
        })
    });
    println!("\n`lint --stdin-filename {EDITED_FILE}`: {unsaved:.1} ms");
    println!("Peak memory of `lint` on the tree: {lint_memory:.0} MiB");
}

fn out_of_tree(work: &Work) -> f64 {
    work.remove_outputs();
    let arguments = format!("--quiet --relative-to {0} {0} ../build/out.el", work.top);
    let empty = || {
        let _ = fs::remove_dir_all(work.sandbox.path("../build"));
        fs::create_dir(work.sandbox.path("../build")).unwrap();
    };
    medians([process(command(&work.sandbox, PROGRAM, &arguments), empty)])[0]
}

fn check_after(work: &Work, earlier_options: &str) -> f64 {
    work.remove_outputs();
    work.ours(earlier_options).output().unwrap();
    let [time] = medians([process(work.ours("--check "), || ())]);
    work.remove_outputs();
    time
}

fn in_process(work: &Work) -> f64 {
    let options = Options::default();
    let packages = work.arguments.strip_prefix("package --quiet ");
    let run = || match packages {
        None => drop(generate(
            &[work.sandbox.path(work.top)],
            work.sandbox.path(&work.output),
            &options,
        )),
        Some(names) => {
            for name in names.split(' ') {
                drop(generate_package(work.sandbox.path(name), None, &options));
            }
        }
    };
    medians([Box::new(|| time(run))])[0]
}

fn watch_delay(work: &Work) -> f64 {
    let _watcher = Watcher::start(work.ours("--watch "));
    let source = format!("{}/saved.el", work.scanned);
    let delays = (0..11).map(|round| {
        sleep(Duration::from_millis(400));
        let before = work.sandbox.modified(&work.output);
        time(|| {
            work.sandbox.write(&source, command_named(&format!("saved-{round}")));
            while work.sandbox.modified(&work.output) == before {
                sleep(Duration::from_millis(1));
            }
        })
    });
    let delay = median(delays.collect());
    fs::remove_file(work.sandbox.path(source)).unwrap();
    delay
}

fn lint_unsaved(corpus: &Work) -> f64 {
    let mut lint = command(
        &corpus.sandbox,
        PROGRAM,
        &format!("lint --format json --stdin-filename {EDITED_FILE}"),
    );
    medians([Box::new(|| {
        lint.stdin(fs::File::open(corpus.sandbox.path(EDITED_FILE)).unwrap());
        time(|| std::assert_matches!(lint.output().unwrap().status.code(), Some(0 | 1)))
    })])[0]
}

/// Rewrites the sources that are ASCII, and times generation.
fn converted(work: &Work, convert: fn(&[u8]) -> Vec<u8>) -> f64 {
    work.remove_outputs();
    for (name, text) in work.sandbox.files() {
        if name.extension() == Some("el".as_ref()) && text.is_ascii() {
            work.sandbox.write(name, convert(&text));
        }
    }
    medians([work.fresh(work.ours(""))])[0]
}
