//! How soon Emacs is ready with a bundle, and with package-quickstart.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::common::{Outcome, PROGRAM, Sandbox, files_in, repository};
use crate::timing::{medians, process};

/// The largest of the corpus that people use. The smaller sets load only the first few, so that all
/// they require is among them.
const LARGE_PACKAGES: [&str; 10] = [
    "magit",
    "helm",
    "company",
    "projectile",
    "flycheck",
    "evil",
    "lsp-mode",
    "treemacs",
    "counsel",
    "org-roam",
];

const FOLDERS: &str = r#"
  (setq package-user-dir (expand-file-name "elpa") package-directory-list nil
        package-quickstart-file (expand-file-name "quickstart.el"))"#;

pub fn table() {
    let installed = installed_corpus();
    println!("\n| Packages | Work | package-quickstart | loaddefs-gen | Ratio | Target |");
    println!("|---|---|---|---|---|---|");
    rows(&installed, None, &LARGE_PACKAGES);
    rows(&installed, Some(100), &LARGE_PACKAGES);
    rows(&installed, Some(30), &LARGE_PACKAGES[..5]);
}

fn emacs(sandbox: &Sandbox) -> Command {
    let mut emacs = sandbox.command(env::var("EMACS").unwrap_or("emacs".into()));
    emacs.env("LC_ALL", "C.UTF-8").env("HOME", sandbox.path("")).args(["-Q", "--batch"]);
    emacs
}

/// The corpus with Emacs's autoloads, byte-compiled. That takes minutes, so it is kept.
fn installed_corpus() -> PathBuf {
    let installed = repository("target/inputs/installed");
    if !installed.exists() {
        eprintln!("Compiling the corpus into {}", installed.display());
        let partial = installed.with_extension("partial");
        for (name, bytes) in files_in(&repository("target/inputs/corpus")) {
            let path = partial.join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        let home = Sandbox::new();
        let mut emacs = emacs(&home);
        emacs.arg("-l").arg(repository("benches/speed/install-packages.el"));
        Outcome::of(emacs.args(["-f", "install-packages"]).arg(&partial)).exits(0);
        fs::rename(partial, &installed).unwrap();
    }
    installed
}

/// The directories of `count` packages, or of all: `needed` and what they require come first.
fn choose(installed: &Path, count: Option<usize>, needed: &[&str]) -> BTreeSet<String> {
    let form = format!(
        r#"(let ((package-user-dir {installed:?}) (package-directory-list nil) (chosen nil))
             (package-load-all-descriptors)
             (dolist (name (append '({}) (mapcar #'car package-alist)))
               (let ((package--quickstart-pkgs nil) (package-activated-list nil))
                 (package-activate name)
                 (let ((more (seq-union chosen package--quickstart-pkgs)))
                   (when (<= (length more) {}) (setq chosen more)))))
             (dolist (package chosen)
               (princ (concat (file-name-nondirectory (package-desc-dir package)) "\n"))))"#,
        needed.join(" "),
        count.unwrap_or_default(),
    );
    if count.is_none() {
        let entries = fs::read_dir(installed).unwrap();
        return entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    }
    let home = Sandbox::new();
    let chosen = Outcome::of(emacs(&home).args(["-l", "package", "--eval", &form])).exits(0);
    chosen.stdout.lines().map(str::to_owned).collect()
}

fn rows(installed: &Path, count: Option<usize>, required: &[&str]) {
    let sandbox = Sandbox::new();
    let directories = choose(installed, count, required);
    fs::create_dir(sandbox.path("elpa")).unwrap();
    let mut copy = sandbox.command("cp");
    copy.arg("-Rp").args(directories.iter().map(|name| installed.join(name))).arg("elpa");
    Outcome::of(&mut copy).exits(0);
    let front_end = "loaddefs-gen-native-activate.el";
    fs::copy(repository("lisp").join(front_end), sandbox.path(front_end)).unwrap();

    let evaluating = |forms: &str| {
        let mut emacs = emacs(&sandbox);
        emacs.args(["--eval", &format!("(progn {FOLDERS} {forms})")]);
        emacs
    };
    let refresh = || evaluating("(require 'package) (package-quickstart-refresh)");
    let write = || {
        let mut program = sandbox.command(PROGRAM);
        program.args(["bundle", "--quiet", "elpa", "bundle.el"]);
        program
    };
    let compile = format!("(mapc #'byte-compile-file '(\"bundle.el\" {front_end:?}))");
    for mut command in [refresh(), write(), evaluating(&compile)] {
        Outcome::of(&mut command).exits(0);
    }

    let row = |work: &str, theirs: f64, ours: f64, target_for_all: &str| {
        let target = if count.is_none() { target_for_all } else { "1x" };
        let (packages, ratio) = (directories.len(), theirs / ours);
        println!(
            "| {packages} | {work} | {theirs:.0} ms | {ours:.0} ms | {ratio:.1}x | {target} |"
        );
    };
    let activations = [
        "(package-activate-all)".to_owned(),
        "(load-file \"bundle.elc\")".to_owned(),
        format!("(load-file \"{front_end}c\") (loaddefs-gen-native-activate-all)"),
    ];
    let require = format!("(mapc #'require '({}))", required.join(" "));
    let works = [
        (format!("Activate, then require {}", required.len()), require.as_str(), "5x"),
        ("Activate".to_owned(), "", "0.9x"),
    ];
    for (work, then, target) in works {
        let [theirs, bundle, checked] = medians(activations.each_ref().map(|activate| {
            // This also fills the caches: native trampolines, and the front end's bundle.
            Outcome::of(&mut evaluating(&format!("{activate} {then}"))).exits(0);
            process(evaluating(&format!("{activate} {then}")), || ())
        }));
        row(&work, theirs, bundle, target);
        row(&format!("{work}, with the check for changes"), theirs, checked, target);
    }
    if count.is_none() {
        let remove = || drop(fs::remove_file(sandbox.path("bundle.el")));
        let [theirs, ours] = medians([process(refresh(), || ()), process(write(), remove)]);
        row("Write the file", theirs, ours, "50x");
    }
}
