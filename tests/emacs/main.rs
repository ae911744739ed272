//! The tests that need other programs: Emacs 30.2 (`$EMACS`) and 28.2 (`$EMACS28`), make, ninja
//! and patch. They fail if one is missing. `tests/scripts/fetch-inputs` gets the real inputs.
//! Some also run in Emacs 29 and 31, if `$EMACS29` and `$EMACS31` are set.

mod builds;
mod bundle;
#[path = "../common/mod.rs"]
mod common;
mod front_end;
mod goldens;
mod lint;
mod loading;
mod random;
mod random_forms;
mod real_inputs;

use std::env;
use std::process::Command;

use common::{Outcome, Sandbox};

#[derive(Clone, Copy, PartialEq)]
enum Version {
    V28 = 28,
    V29 = 29,
    V30 = 30,
    V31 = 31,
}

impl Version {
    /// 28 and 30, and the others that there is an Emacs for.
    fn available() -> Vec<Self> {
        let optional = [(Version::V29, "EMACS29"), (Version::V31, "EMACS31")];
        let present = optional.into_iter().filter(|(_, variable)| env::var_os(variable).is_some());
        [Version::V28, Version::V30]
            .into_iter()
            .chain(present.map(|(version, _)| version))
            .collect()
    }

    fn flag(self) -> String {
        format!("--emacs={}", self as u8)
    }

    /// `emacs -Q --batch`, in `sandbox`.
    fn command(self, sandbox: &Sandbox) -> Command {
        let (variable, wanted) = match self {
            Version::V28 => ("EMACS28", "28.2"),
            Version::V29 => ("EMACS29", "29."),
            Version::V30 => ("EMACS", "30.2"),
            Version::V31 => ("EMACS31", "31."),
        };
        let mut command = sandbox.command(env::var(variable).unwrap_or("emacs".into()));
        let check = format!(
            "(unless (string-prefix-p {wanted:?} emacs-version) (error \"Set ${variable} to Emacs {wanted}\"))"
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
        Outcome::of(self.command(sandbox).args(["-l", "package", "-l", "cl-macs", "--eval", form]))
            .exits(0);
    }

    fn generator(self) -> &'static str {
        if self == Version::V28 { "make-directory-autoloads" } else { "loaddefs-generate" }
    }
}
