//! The real inputs, each with the way in which we and Emacs generate its autoloads.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::common::{
    ALL_DIRECTORIES, EACH_PACKAGE, Outcome, PROGRAM, Sandbox, files_in, real_input, repository,
};
use crate::timing::{Trial, process};

const SMALL_PACKAGE: &str = "avy-0.5.0";
const MODE: &str = "loaddefs-gen-native";

pub struct Work {
    pub sandbox: Sandbox,
    /// The directory that has all the sources.
    pub top: &'static str,
    pub arguments: String,
    /// What Emacs evaluates instead.
    pub form: String,
    /// A directory that is scanned, and the output that it goes to.
    pub scanned: &'static str,
    pub output: String,
    outputs: Vec<PathBuf>,
}

pub fn command(sandbox: &Sandbox, program: &str, arguments: &str) -> Command {
    let mut command = sandbox.command(program);
    command.args(arguments.split(' '));
    command
}

impl Work {
    /// `name` is `tree` or `tree-gz`.
    pub fn tree(name: &str) -> Self {
        Work::in_lisp(real_input(name, "lisp"))
    }

    pub fn any_tree(directory: &Path) -> Self {
        let sandbox = Sandbox::new();
        for (name, bytes) in files_in(directory) {
            sandbox.write(Path::new("lisp").join(name), bytes);
        }
        Work::in_lisp(sandbox)
    }

    fn in_lisp(sandbox: Sandbox) -> Self {
        let work = Work {
            sandbox,
            top: "lisp",
            arguments: "--quiet lisp lisp/loaddefs.el".into(),
            form: format!(
                r#"(loaddefs-generate {ALL_DIRECTORIES} (expand-file-name "lisp/loaddefs.el"))"#
            ),
            scanned: "lisp",
            output: "lisp/loaddefs.el".into(),
            outputs: Vec::new(),
        };
        work.prepared()
    }

    pub fn corpus() -> Self {
        let small = Work::small_package();
        let entries = fs::read_dir(small.sandbox.path("")).unwrap();
        let names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        let arguments = format!("package --quiet {}", names.join(" "));
        Work { top: ".", arguments, form: EACH_PACKAGE.into(), ..small }.prepared()
    }

    pub fn small_package() -> Self {
        let work = Work {
            sandbox: real_input("corpus", ""),
            top: SMALL_PACKAGE,
            arguments: format!("package --quiet {SMALL_PACKAGE}"),
            form: format!(r#"(package-generate-autoloads "avy" "{SMALL_PACKAGE}")"#),
            scanned: SMALL_PACKAGE,
            output: format!("{SMALL_PACKAGE}/avy-autoloads.el"),
            outputs: Vec::new(),
        };
        work.prepared()
    }

    /// Finds out which files a run writes, and compiles the mode beside the sandbox.
    fn prepared(mut self) -> Self {
        let written = self.sandbox.changes(|| drop(self.sandbox.run(&self.arguments).exits(0)));
        self.outputs = written.into_keys().map(|name| self.sandbox.path(name)).collect();
        self.remove_outputs();
        let mode = format!("../{MODE}.el");
        fs::copy(repository(&format!("lisp/{MODE}.el")), self.sandbox.path(&mode)).unwrap();
        Outcome::of(&mut self.emacs(&format!("(byte-compile-file {mode:?})"))).exits(0);
        self
    }

    pub fn remove_outputs(&self) {
        for path in &self.outputs {
            // A run that only looks has written none.
            let _ = fs::remove_file(path);
        }
    }

    /// Times a program, with no earlier output.
    pub fn fresh(&self, command: Command) -> Trial<'_> {
        process(command, || self.remove_outputs())
    }

    pub fn ours(&self, options: &str) -> Command {
        command(&self.sandbox, PROGRAM, &format!("{options}{}", self.arguments))
    }

    pub fn emacs(&self, form: &str) -> Command {
        let program = env::var("EMACS").unwrap_or("emacs".into());
        let mut emacs = command(&self.sandbox, &program, "-Q --batch -l package -l cl-macs --eval");
        emacs.arg(form).env("LC_ALL", "C.UTF-8");
        emacs
    }

    /// Times Emacs's call by its own clock, and so without its start. Loading the mode counts.
    pub fn inside_emacs(&self, has_mode: bool) -> Trial<'_> {
        let mode = if has_mode {
            format!("(load-file \"../{MODE}.elc\") ({MODE}-mode)")
        } else {
            String::new()
        };
        let mut emacs = self.emacs(&format!(
            "(let ((start (float-time))) {mode} {} (princ (* 1000 (- (float-time) start))))",
            self.form
        ));
        Box::new(move || {
            self.remove_outputs();
            Outcome::of(&mut emacs).exits(0).stdout.parse().unwrap()
        })
    }
}
