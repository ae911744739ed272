//! `cargo bench`: times the release build beside Emacs 30.2 (`$EMACS`) and ripgrep, and prints the
//! tables of docs/speed.md. `cargo bench -- targets`, `paths`, `growth` or `startup` prints one.

#[path = "../../tests/common/mod.rs"]
mod common;
mod startup;
mod timing;

use std::process::{Command, Stdio};
use std::{env, fs, thread, time::Duration};

use common::{
    ALL_DIRECTORIES, EACH_PACKAGE, PROGRAM, Sandbox, command_named, real_input, repository,
};
use timing::{Outputs, median, medians, peak_memory, process, time};

const TREE: &str = "--quiet lisp lisp/loaddefs.el";
const SMALL_PACKAGE: &str = "avy-0.5.0";

fn main() {
    let chosen = env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let tables: [(&str, fn()); 4] =
        [("targets", targets), ("paths", paths), ("growth", growth), ("startup", startup::table)];
    tables
        .iter()
        .filter(|(name, _)| chosen.as_ref().is_none_or(|chosen| chosen == name))
        .for_each(|(_, table)| table());
}

fn command(sandbox: &Sandbox, program: &str, arguments: &str) -> Command {
    let mut command = sandbox.command(program);
    command.args(arguments.split(' '));
    command
}

fn emacs(sandbox: &Sandbox, form: &str) -> Command {
    let mut emacs = command(
        sandbox,
        &env::var("EMACS").unwrap_or("emacs".into()),
        "-Q --batch -l package -l cl-macs -L",
    );
    emacs.arg(repository("lisp")).args(["--eval", form]).env("LC_ALL", "C.UTF-8");
    emacs
}

fn tree_form() -> String {
    format!(r#"(loaddefs-generate {ALL_DIRECTORIES} (expand-file-name "lisp/loaddefs.el"))"#)
}

fn small_form() -> String {
    format!(r#"(package-generate-autoloads "avy" "{SMALL_PACKAGE}")"#)
}

fn all_packages(sandbox: &Sandbox) -> String {
    let names = fs::read_dir(sandbox.path(""))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    format!("package --quiet {}", names.collect::<Vec<_>>().join(" "))
}

fn targets() {
    println!(
        "\n| Work | Emacs 30.2 | ripgrep | loaddefs-gen | Ratio | Target |\n|---|---|---|---|---|---|"
    );
    let row = |work: &str,
               sandbox: &Sandbox,
               form: &str,
               arguments: &str,
               searched: &str,
               target: u32| {
        let outputs = Outputs::of(sandbox, command(sandbox, PROGRAM, arguments));
        let floor = command(
            sandbox,
            "rg",
            &format!("--no-ignore --count --fixed-strings ;;;### {searched}"),
        );
        let commands = [emacs(sandbox, form), floor, command(sandbox, PROGRAM, arguments)];
        let [theirs, floor, ours] =
            medians(commands.map(|command| process(command, || outputs.remove())));
        println!(
            "| {work} | {theirs:.0} ms | {floor:.1} ms | {ours:.1} ms | {:.0}x | {target}x |",
            theirs / ours
        );
    };
    row("The tree", &real_input("tree", "lisp"), &tree_form(), TREE, "lisp", 100);
    row(
        "The tree, gzipped",
        &real_input("tree-gz", "lisp"),
        &tree_form(),
        TREE,
        "--search-zip lisp",
        50,
    );
    let corpus = real_input("corpus", "");
    row("The corpus, with `package`", &corpus, EACH_PACKAGE, &all_packages(&corpus), ".", 60);
    row(
        "One small package",
        &corpus,
        &small_form(),
        &format!("package {SMALL_PACKAGE}"),
        SMALL_PACKAGE,
        40,
    );
}

fn paths() {
    println!("\n| Path | The tree | The corpus | One small package |\n|---|---|---|---|");
    let (tree, corpus) = (real_input("tree", "lisp"), real_input("corpus", ""));
    let works = [
        (&tree, TREE.to_owned()),
        (&corpus, all_packages(&corpus)),
        (&corpus, format!("package {SMALL_PACKAGE}")),
    ];
    let outputs = works
        .each_ref()
        .map(|(sandbox, arguments)| Outputs::of(sandbox, command(sandbox, PROGRAM, arguments)));
    let print = |path: &str, times: &[f64]| {
        println!(
            "| {path} | {} |",
            times.iter().map(|time| format!("{time:.1} ms")).collect::<Vec<_>>().join(" | ")
        );
    };
    let fresh = |work: usize, options: &str| {
        let outputs = &outputs[work];
        process(
            command(works[work].0, PROGRAM, &format!("{options}{}", works[work].1)),
            move || outputs.remove(),
        )
    };
    let looking = |work: usize, verb: &str| {
        let outputs = &outputs[work];
        process(
            command(
                works[work].0,
                PROGRAM,
                &format!("{verb} {}", ["lisp", ".", SMALL_PACKAGE][work]),
            ),
            move || outputs.remove(),
        )
    };
    let by_work = [0, 1, 2].map(|work| {
        medians([
            fresh(work, ""),
            fresh(work, "--emacs=28 "),
            fresh(work, "--emacs=31 "),
            looking(work, "lint"),
            looking(work, "index"),
        ])
    });
    for (row, path) in
        ["Generate", "`--emacs 28`", "`--emacs 31`", "`lint`", "`index`"].iter().enumerate()
    {
        print(path, &by_work.map(|times| times[row]));
    }
    for (path, earlier) in
        [("`--check`, current", "--emacs=30"), ("`--check`, all differs", "--emacs=28")]
    {
        print(
            path,
            &works.each_ref().map(|(sandbox, arguments)| {
                sandbox.run(&format!("{earlier} {arguments}")).exits(0);
                medians([process(
                    command(sandbox, PROGRAM, &format!("--check {arguments}")),
                    || (),
                )])[0]
            }),
        );
    }
    outputs.iter().for_each(Outputs::remove);

    let options = loaddefs_gen::Options::default();
    let in_process = |work: usize| {
        let packages: Vec<_> = works[work]
            .1
            .split(' ')
            .skip(1)
            .filter(|word| !word.starts_with('-'))
            .map(|name| corpus.path(name))
            .collect();
        let generate = || match work {
            0 => drop(loaddefs_gen::generate(
                &[tree.path("lisp")],
                tree.path("lisp/loaddefs.el"),
                &options,
            )),
            _ => packages
                .iter()
                .for_each(|package| drop(loaddefs_gen::generate_package(package, None, &options))),
        };
        medians([Box::new(|| time(generate))])[0]
    };
    print("The library, without writing", &[0, 1, 2].map(in_process));
    let forms = [tree_form(), EACH_PACKAGE.to_owned(), small_form()];
    print(
        "Emacs with the mode on",
        &[0, 1, 2].map(|work| {
            let form = format!(
                "(progn (require 'loaddefs-gen-native) (loaddefs-gen-native-mode) {})",
                forms[work]
            );
            medians([process(emacs(works[work].0, &form), || outputs[work].remove())])[0]
        }),
    );
    let small = format!("{SMALL_PACKAGE}/saved.el");
    let saved = [
        ("lisp/saved.el", "lisp/loaddefs.el"),
        (&*small, "avy-0.5.0/avy-autoloads.el"),
        (&*small, "avy-0.5.0/avy-autoloads.el"),
    ];
    print(
        "`--watch`, from save to output",
        &[0, 1, 2].map(|work| watch_delay(works[work].0, &works[work].1, saved[work])),
    );

    type Conversion = fn(&[u8]) -> Vec<u8>;
    let conversions: [(&str, Conversion); 2] = [
        ("ASCII files marked as Latin-1", |text| [b";; -*- coding: latin-1 -*-\n", text].concat()),
        ("The same with CRLF", |text| {
            text.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..])
        }),
    ];
    for (path, convert) in conversions {
        outputs.iter().for_each(Outputs::remove);
        for sandbox in [&tree, &corpus] {
            let files = sandbox
                .files()
                .into_iter()
                .filter(|(name, text)| name.extension() == Some("el".as_ref()) && text.is_ascii());
            files.for_each(|(name, text)| sandbox.write(name, convert(&text)));
        }
        print(path, &[0, 1, 2].map(|work| medians([fresh(work, "")])[0]));
    }
    println!(
        "\nPeak memory on the tree: {:.0} MiB",
        peak_memory(&real_input("tree", "lisp"), TREE)
    );
}

fn watch_delay(sandbox: &Sandbox, arguments: &str, (source, output): (&str, &str)) -> f64 {
    let mut watcher = command(sandbox, PROGRAM, &format!("--watch {arguments}"))
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let delays = (0..11).map(|round| {
        thread::sleep(Duration::from_millis(400));
        let before = sandbox.modified(output);
        time(|| {
            sandbox.write(source, command_named(&format!("saved-{round}")));
            while sandbox.modified(output) == before {
                thread::sleep(Duration::from_millis(1));
            }
        })
    });
    let delay = median(delays.collect());
    watcher.kill().and_then(|()| watcher.wait()).unwrap();
    fs::remove_file(sandbox.path(source)).unwrap();
    delay
}

fn growth() {
    println!(
        "\n| Input | Usual size | 10 times | 100 times | Memory at 100 times |\n|---|---|---|---|---|"
    );
    let in_one_file = |start: &'static str, each: &'static str, end: &'static str| {
        move |sandbox: &Sandbox, count: usize| {
            let middle: String = (0..count).map(|n| each.replace('N', &n.to_string())).collect();
            sandbox.write("a.el", [start, &middle, end].concat());
        }
    };
    let body = "(defun helper () 1)\n".repeat(500);
    let files = |sandbox: &Sandbox, count: usize| {
        (0..count).for_each(|n| sandbox.write(format!("f{n}.el"), command_named("f") + &body))
    };
    type Writer<'w> = &'w dyn Fn(&Sandbox, usize);
    let inputs: [(&str, usize, Writer); 6] = [
        ("200 files of 10 kB", 200, &files),
        (
            "1,000 cookies in a file",
            1000,
            &in_one_file("", ";;;###autoload\n(defun f-N (a) \"Doc.\" a)\n", ""),
        ),
        (
            "10,000 definitions in a file",
            10_000,
            &in_one_file("", "(defun f-N (a) \"Doc.\" a)\n", ""),
        ),
        (
            "A line of 10,000 symbols",
            10_000,
            &in_one_file(";;;###autoload\n(defvar a '(", "sN ", "))"),
        ),
        (
            "A docstring of 10,000 words",
            10_000,
            &in_one_file(";;;###autoload\n(define-minor-mode a \"", "wN ", "\")"),
        ),
        ("1,000 warnings", 1000, &in_one_file("", ";;;###autoload \n(defun f-N ())\n", "")),
    ];
    for (name, usual, write) in inputs {
        let sandboxes = [1, 10, 100].map(|scale| {
            let sandbox = Sandbox::new();
            write(&sandbox, usual * scale);
            sandbox
        });
        let times = medians(
            sandboxes
                .each_ref()
                .map(|sandbox| process(command(sandbox, PROGRAM, "--stdout . out.el"), || ())),
        );
        let memory = peak_memory(&sandboxes[2], "--stdout . out.el");
        println!(
            "| {name} | {:.1} ms | {:.1} ms | {:.1} ms | {memory:.0} MiB |",
            times[0], times[1], times[2]
        );
    }
}
