//! Runs the command in a scratch directory.
#![allow(dead_code)] // Each test program uses its own share of this.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_loaddefs-gen");

pub type Files = BTreeMap<PathBuf, Vec<u8>>;

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The source of a file with one autoloaded command.
pub fn command_named(name: &str) -> String {
    format!(";;;###autoload\n(defun {name} () (interactive) 42)\n")
}

/// Every file below `top`, by its relative path.
pub fn files_in(top: &Path) -> Files {
    let (mut files, mut pending) = (Files::new(), vec![top.to_owned()]);
    while let Some(directory) = pending.pop() {
        for entry in
            fs::read_dir(&directory).unwrap_or_else(|error| panic!("{directory:?}: {error}"))
        {
            let entry = entry.unwrap();
            if entry.file_type().unwrap().is_dir() {
                pending.push(entry.path());
            } else {
                let name = entry.path().strip_prefix(top).unwrap().to_owned();
                files.insert(name, fs::read(entry.path()).unwrap_or_default());
            }
        }
    }
    files
}

/// The first difference in each file that differs.
pub fn differences(expected: &Files, actual: &Files) -> Vec<String> {
    let names = expected.keys().chain(actual.keys().filter(|name| !expected.contains_key(*name)));
    let differing = names.filter(|name| expected.get(*name) != actual.get(*name)).map(|name| {
        let [expected, actual] = [expected, actual]
            .map(|files| files.get(name).map_or(&b"(no file)"[..], Vec::as_slice));
        let at = expected.iter().zip(actual).take_while(|(a, b)| a == b).count();
        let around = |text: &[u8]| {
            String::from_utf8_lossy(&text[at.saturating_sub(300)..text.len().min(at + 150)])
                .into_owned()
        };
        format!("{name:?}\n--- expected\n{}\n--- actual\n{}\n", around(expected), around(actual))
    });
    differing.collect()
}

#[track_caller]
pub fn assert_same(expected: &Files, actual: &Files) {
    let differences = differences(expected, actual);
    assert!(
        differences.is_empty(),
        "{} files differ:\n{}",
        differences.len(),
        differences.join("\n")
    );
}

#[derive(Debug)]
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let [stdout, stderr] = [output.stdout, output.stderr].map(String::from_utf8_lossy_owned);
        Outcome { status: output.status.code().unwrap_or(-1), stdout, stderr }
    }

    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "stdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "no {text:?} in:\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn never_says(self, text: &str) -> Self {
        assert!(
            !self.stdout.contains(text) && !self.stderr.contains(text),
            "{text:?} in:\n{}{}",
            self.stdout,
            self.stderr
        );
        self
    }

    #[track_caller]
    pub fn is_silent(&self) {
        assert_eq!((self.status, &*self.stdout, &*self.stderr), (0, "", ""));
    }
}

/// A directory `work` inside a temporary one, so that a write outside it shows too.
pub struct Sandbox(tempfile::TempDir);

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Sandbox(tempfile::tempdir().unwrap());
        fs::create_dir(sandbox.path("")).unwrap();
        sandbox
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let sandbox = Sandbox::new();
        for (name, text) in files {
            sandbox.write(name, text);
        }
        sandbox
    }

    pub fn copy_of(directory: &Path) -> Self {
        let sandbox = Sandbox::new();
        for (name, bytes) in files_in(directory) {
            sandbox.write(name, bytes);
        }
        sandbox
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join("work").join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy_owned(fs::read(self.path(name)).unwrap_or_default())
    }

    pub fn modified(&self, name: &str) -> SystemTime {
        fs::metadata(self.path(name)).unwrap().modified().unwrap()
    }

    pub fn age(&self, name: &str, seconds: u64) {
        let file = fs::File::options().write(true).open(self.path(name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(seconds)).unwrap();
    }

    pub fn files(&self) -> Files {
        files_in(&self.path(""))
    }

    /// Those in `work` and around it.
    pub fn all_files(&self) -> Files {
        files_in(self.0.path())
    }

    /// The files that `action` adds or changes.
    pub fn changes(&self, action: impl FnOnce()) -> Files {
        let before = self.files();
        action();
        self.files().into_iter().filter(|(name, bytes)| before.get(name) != Some(bytes)).collect()
    }

    /// A command whose `PATH` starts with the program under test.
    pub fn command(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let inherited = std::env::var_os("PATH").unwrap_or_default();
        let path = [Path::new(PROGRAM).parent().unwrap().to_owned()]
            .into_iter()
            .chain(std::env::split_paths(&inherited));
        let mut command = Command::new(program);
        command
            .current_dir(self.path(""))
            .stdin(Stdio::null())
            .env("PATH", std::env::join_paths(path).unwrap());
        command
    }

    /// Runs the program with arguments that are split at spaces.
    pub fn run(&self, arguments: &str) -> Outcome {
        self.run_with(&arguments.split(' ').collect::<Vec<_>>())
    }

    pub fn run_with(&self, arguments: &[&str]) -> Outcome {
        Outcome::of(self.command(PROGRAM).args(arguments))
    }
}

/// Every directory below `lisp`, parents first and siblings in byte order.
pub const ALL_DIRECTORIES: &str = r#"
  (named-let walk ((directory (expand-file-name "lisp")))
    (cons directory (mapcan (lambda (entry) (and (file-directory-p entry) (walk entry)))
                            (directory-files directory t "\\`[^.]"))))"#;

pub const EACH_PACKAGE: &str = r#"
  (dolist (directory (directory-files "." t "\\`[^.]"))
    (package-generate-autoloads
     (replace-regexp-in-string "-[0-9][^-]*\\'" "" (file-name-nondirectory directory)) directory))"#;

/// A copy of the corpus or the tree, in `folder` of a sandbox.
pub fn real_input(name: &str, folder: &str) -> Sandbox {
    let (original, sandbox) = (repository("target/inputs").join(name), Sandbox::new());
    assert!(original.exists(), "run tests/scripts/fetch-inputs first");
    for (name, bytes) in files_in(&original) {
        sandbox.write(Path::new(folder).join(name), bytes);
    }
    sandbox
}
