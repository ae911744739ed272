//! How soon Emacs is ready in a terminal, with the fast load mode and without it.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::SystemTime;
use std::{env, fs};

use crate::common::{Outcome, Sandbox, files_in, repository};
use crate::timing::median;

/// The largest packages of the corpus that people use.
const LARGE: &str =
    "magit helm company projectile flycheck evil lsp-mode treemacs counsel org-roam";
/// Ten that require no others, for an Emacs that has only ten.
const SMALL: &str =
    "avy company dash diminish ivy markdown-mode paredit rainbow-delimiters which-key yasnippet";

const ORG_FILE: &str = "#+title: Notes\n* TODO Read\n- [ ] A [[file:notes.org][link]]\n";

/// The start of each early-init.el. Compiling in the background would disturb the next run.
const COMMON: &str = ";; -*- lexical-binding: t -*-
(setq package-directory-list nil native-comp-jit-compilation nil inhibit-startup-screen t)";
const QUICKSTART: &str = r#"(setq package-quickstart-file (expand-file-name "~/quickstart.el"))"#;
const THRESHOLD: &str = "(setq gc-cons-threshold 100000000)";
const MODE: &str = r#"(load "~/loaddefs-gen-fast-load" nil t) (loaddefs-gen-fast-load-mode 1)"#;
const BUNDLE: &str = r#"(setq package-enable-at-startup nil) (load "~/bundle" nil t)"#;

/// What follows `COMMON`: plain, with the mode, with the threshold alone, tuned, tuned with the
/// mode, and with a bundle.
const SETUPS: [&[&str]; 6] = [
    &[],
    &[MODE],
    &[THRESHOLD],
    &[QUICKSTART, THRESHOLD],
    &[QUICKSTART, THRESHOLD, MODE],
    &[BUNDLE],
];

/// Ends a job with a collection, so that none is only put off. Writes the time and the peak memory.
const FINISH: &str = r#"
  (redisplay t) (garbage-collect)
  (let ((now (float-time)))
    (with-temp-buffer
      (insert-file-contents "/proc/self/status")
      (re-search-forward "VmHWM:[ \t]*\\([0-9]+\\)")
      (write-region (format "%f %s" now (match-string 1)) nil "~/result")))"#;

struct Measurement {
    milliseconds: f64,
    megabytes: f64,
}

pub fn table() {
    let installed = installed_corpus();
    println!(
        "\n| Packages | Job | Plain | With the mode | Threshold alone | Tuned | Tuned, with the mode \
         | Bundle | Peak memory, plain and with the mode |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for (count, required, rounds) in [(0, "", 5), (10, SMALL, 5), (100, LARGE, 5), (386, LARGE, 1)]
    {
        let home = home_with(&installed, count, required);
        let require = format!("(mapc #'require '({required}))");
        let open =
            r#"(find-file "~/notes.org") (unless (eq major-mode 'org-mode) (error "No Org"))"#;
        row(&home, count, rounds, "Start", "");
        if count > 0 {
            row(&home, count, rounds, "Start, require ten", &require);
        }
        row(&home, count, rounds, "Start, open an Org file", open);
    }
}

fn emacs_program() -> String {
    env::var("EMACS").unwrap_or("emacs".into())
}

fn batch(home: &Sandbox) -> Command {
    let mut emacs = home.command(emacs_program());
    emacs.env("LC_ALL", "C.UTF-8").env("HOME", home.path("")).args(["-Q", "--batch"]);
    emacs.arg("-l").arg(repository("benches/speed/install-packages.el"));
    emacs
}

/// The corpus with Emacs's autoloads, byte-compiled. That takes minutes, so it is kept.
fn installed_corpus() -> PathBuf {
    let installed = repository("target/startup/installed");
    if !installed.exists() {
        eprintln!("Compiling the corpus into {}", installed.display());
        let partial = installed.with_extension("partial");
        for (name, bytes) in files_in(&repository("target/inputs/corpus")) {
            let path = partial.join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        Outcome::of(batch(&Sandbox::new()).args(["-f", "install-packages"]).arg(&partial)).exits(0);
        fs::rename(partial, &installed).unwrap();
    }
    installed
}

/// A home with `count` packages, among them those `required`, and the files that `SETUPS` load.
fn home_with(installed: &Path, count: usize, required: &str) -> Sandbox {
    let home = Sandbox::with(&[(".emacs.d/init.el", ""), ("notes.org", ORG_FILE)]);
    let mut copy = batch(&home);
    copy.args(["-f", "install-packages-copy"]).arg(installed).arg(count.to_string());
    Outcome::of(copy.args(required.split_whitespace())).exits(0);
    assert_eq!(fs::read_dir(home.path(".emacs.d/elpa")).unwrap().count(), count);

    let mode = "loaddefs-gen-fast-load.el";
    fs::copy(repository("lisp").join(mode), home.path(mode)).unwrap();
    home.run("bundle --quiet .emacs.d/elpa bundle.el").exits(0);
    let compile = format!(
        "(progn (setq package-directory-list nil) {QUICKSTART} (package-quickstart-refresh)
                (mapc #'byte-compile-file '(\"bundle.el\" {mode:?})))"
    );
    Outcome::of(batch(&home).args(["--eval", &compile])).exits(0);
    home
}

/// Starts Emacs in a terminal, which script(1) provides, and has it do `job`.
fn start(home: &Sandbox, setup: &[&str], job: &str) -> Measurement {
    home.write(".emacs.d/early-init.el", format!("{COMMON} {}", setup.join(" ")));
    home.write("result", "");
    let form = format!("(unwind-protect (unless init-file-had-error {job} {FINISH}) (kill-emacs))");
    let mut script = home.command("script");
    script.args(["-qec", r#"exec "$EMACS" -nw --no-site-file --eval "$FORM""#, "/dev/null"]);
    script.env("EMACS", emacs_program()).env("FORM", form).env("HOME", home.path(""));
    // In an xterm, Emacs would wait for the answers to its queries.
    script.env("LC_ALL", "C.UTF-8").env("TERM", "screen-256color");
    let began = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs_f64();
    let mut terminal = script.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let _keyboard = terminal.stdin.take();
    terminal.wait().unwrap();
    let result = home.read("result");
    let (ended, kilobytes) = result.split_once(' ').unwrap_or_else(|| panic!("{setup:?} {job}"));
    Measurement {
        milliseconds: (ended.parse::<f64>().unwrap() - began) * 1000.0,
        megabytes: kilobytes.parse::<f64>().unwrap() / 1024.0,
    }
}

fn row(home: &Sandbox, count: usize, rounds: usize, title: &str, job: &str) {
    // A first run fills the caches: the disk's, and Emacs's own of native trampolines.
    start(home, &[MODE], job);
    let rounds: Vec<_> = (0..rounds).map(|_| SETUPS.map(|setup| start(home, setup, job))).collect();
    let medians = |part: fn(&Measurement) -> f64| -> [f64; SETUPS.len()] {
        std::array::from_fn(|setup| median(rounds.iter().map(|all| part(&all[setup])).collect()))
    };
    let [plain, mode, threshold, tuned, tuned_mode, bundle] = medians(|run| run.milliseconds);
    let [plain_memory, mode_memory, ..] = medians(|run| run.megabytes);
    let beside = |base: f64, time: f64| format!("{time:.0} ms, {:.1}x", base / time);
    println!(
        "| {count} | {title} | {plain:.0} ms | {} | {} | {tuned:.0} ms | {} | {} \
         | {plain_memory:.0}, {mode_memory:.0} MB |",
        beside(plain, mode),
        beside(plain, threshold),
        beside(tuned, tuned_mode),
        beside(plain, bundle),
    );
}
