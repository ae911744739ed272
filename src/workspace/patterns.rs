//! Patterns in gitignore syntax, as the options give them.

use std::path::{self, Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use crate::base::diagnostic::Problem;
use crate::base::rules;

pub struct Patterns(Gitignore);

impl Patterns {
    pub fn new(patterns: &[String]) -> Result<Self, Problem> {
        let invalid = |error| Problem::new(&rules::BAD_OPTION, error);
        let mut builder = GitignoreBuilder::new(".");
        for pattern in patterns {
            builder.add_line(None, &without_leading_dot(pattern)).map_err(invalid)?;
        }
        builder.build().map(Patterns).map_err(invalid)
    }

    pub fn matches(&self, path: &Path, is_directory: bool) -> bool {
        self.0.matched(path, is_directory).is_ignore()
    }

    /// Whether the relative `path` matches, or a directory above it does.
    pub fn covers(&self, path: &Path, is_directory: bool) -> bool {
        self.0.matched_path_or_any_parents(path, is_directory).is_ignore()
    }

    /// Like [`covers`](Self::covers), for any spelling of a file in the canonical directory `base`.
    pub fn covers_in(&self, base: &Path, file: &Path) -> bool {
        path_from(base, file).is_some_and(|path| self.covers(&path, file.is_dir()))
    }
}

/// In gitignore syntax `./test` matches nothing, but whoever writes it means `/test`.
fn without_leading_dot(pattern: &str) -> String {
    let negation = if pattern.starts_with('!') { "!" } else { "" };
    match pattern.trim_prefix('!').strip_prefix("./") {
        Some(rest) => format!("{negation}/{rest}"),
        None => pattern.to_owned(),
    }
}

/// The path of `file` from `base`, if it is inside. A symlink keeps its own name.
fn path_from(base: &Path, file: &Path) -> Option<PathBuf> {
    let full = path::absolute(file).ok()?;
    let inside = |path: &Path| Some(path.strip_prefix(base).ok()?.to_owned());
    let real = || Some(dunce::canonicalize(full.parent()?).ok()?.join(full.file_name()?));
    let is_plain = |name: &PathBuf| !name.iter().any(|step| step == "..");
    inside(&full).filter(is_plain).or_else(|| inside(&real()?))
}
