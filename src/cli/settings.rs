//! What the shared options come to.

use loaddefs_gen::{Diagnostic, Options, Rule};

use crate::common::Common;

pub struct Settings {
    pub options: Options,
}

impl Settings {
    pub fn new(flags: &Common) -> Self {
        let mut options = Options::default();
        options.emacs = flags.emacs;
        options.gitignore = flags.gitignore;
        options.exclude = flags.exclude.clone();
        options.load_path = flags.load_path.clone();
        Settings { options }
    }

    /// Whether the project has asked not to be told of this. So far it has no way to ask.
    pub fn allows(&self, _finding: &Diagnostic) -> bool {
        false
    }
}

pub fn rule_named(name: &str) -> Result<&'static Rule, String> {
    loaddefs_gen::all_rules().find(|rule| rule.name == name).ok_or_else(|| {
        format!(
            "the rules are {}",
            loaddefs_gen::all_rules().map(|rule| rule.name).collect::<Vec<_>>().join(", ")
        )
    })
}
