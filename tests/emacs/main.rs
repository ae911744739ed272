//! The tests that need other programs: Emacs 30.2 (`$EMACS`) and 28.2 (`$EMACS28`), make, ninja
//! and patch. They fail if one is missing. `tests/scripts/fetch-inputs` gets the real inputs.

mod builds;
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
    V30 = 30,
}

impl Version {
    fn flag(self) -> String {
        format!("--emacs={}", self as u8)
    }

    /// `emacs -Q --batch`, in `sandbox`.
    fn command(self, sandbox: &Sandbox) -> Command {
        let (variable, wanted) =
            if self == Version::V28 { ("EMACS28", "28.2") } else { ("EMACS", "30.2") };
        let mut command = sandbox.command(env::var(variable).unwrap_or("emacs".into()));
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
        Outcome::of(self.command(sandbox).args(["-l", "package", "-l", "cl-macs", "--eval", form]))
            .exits(0);
    }

    fn generator(self) -> &'static str {
        if self == Version::V28 { "make-directory-autoloads" } else { "loaddefs-generate" }
    }
}
