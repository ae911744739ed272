//! The tests that need other programs: Emacs 30.2 (`$EMACS`) and 28.2 (`$EMACS28`), make, ninja,
//! meson, cmake and patch. They fail if one is missing. `tests/scripts/fetch-inputs` gets the real inputs.
//!
//! Emacs 29 and 31 have no package, so they are used only where `$EMACS29` and `$EMACS31` name them.

mod builds;
mod bundle;
#[path = "../common/mod.rs"]
mod common;
mod front_end;
mod goldens;
mod lint;
mod loading;
mod out_of_tree;
mod random;
mod random_forms;
mod real_inputs;

use std::env;
use std::process::Command;

use common::{Outcome, Sandbox};

/// The block of code in `language` in docs/recipes.md.
fn recipe(language: &str) -> String {
    let page = std::fs::read_to_string(common::repository("docs/recipes.md")).unwrap();
    let (_, rest) = page.split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0.to_owned()
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Version {
    V28 = 28,
    V29 = 29,
    V30 = 30,
    V31 = 31,
}

impl Version {
    fn flag(self) -> String {
        format!("--emacs={}", self as u8)
    }

    /// Those that must be there, and the others if they are.
    fn available() -> Vec<Version> {
        let is_there = |version: &Version| {
            matches!(version, Version::V28 | Version::V30)
                || env::var_os(version.variable()).is_some()
        };
        [Version::V28, Version::V29, Version::V30, Version::V31]
            .into_iter()
            .filter(is_there)
            .collect()
    }

    fn variable(self) -> String {
        if self == Version::V30 { "EMACS".into() } else { format!("EMACS{}", self as u8) }
    }

    /// `emacs -Q --batch`, in `sandbox`.
    fn command(self, sandbox: &Sandbox) -> Command {
        let wanted = match self {
            Version::V28 => "28.2",
            Version::V29 => "29.4",
            Version::V30 => "30.2",
            Version::V31 => "31.1",
        };
        let variable = self.variable();
        let mut command = sandbox.command(env::var(&variable).unwrap_or("emacs".into()));
        let check = format!(
            "(unless (equal emacs-version {wanted:?}) (error \"Set ${variable} to Emacs {wanted}\"))"
        );
        command.env("LC_ALL", "C.UTF-8").args(["-Q", "--batch", "--eval", &check]);
        command
    }

    /// Evaluates `form` in a bare Emacs.
    fn eval(self, sandbox: &Sandbox, form: &str) -> Outcome {
        Outcome::of(self.command(sandbox).args(["--eval", form]))
    }

    /// Evaluates `form` in the state that defines what Emacs writes.
    fn reference(self, sandbox: &Sandbox, form: &str) {
        let mut command = self.command(sandbox);
        command.args(["-l", "package", "-l", "cl-macs"]);
        if self == Version::V31 {
            // It expands only the macros that it has loaded, and loads the source to find others.
            command.args(["-l", "compile", "-l", "mode-local"]);
        }
        Outcome::of(command.args(["--eval", form])).exits(0);
    }

    fn generator(self) -> &'static str {
        if self == Version::V28 { "make-directory-autoloads" } else { "loaddefs-generate" }
    }
}
