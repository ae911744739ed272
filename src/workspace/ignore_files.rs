//! Applies `.gitignore` and similar files, from the top of a repository down to one directory.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::gitignore::{Gitignore, GitignoreBuilder};

use super::disk;
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{paths, rules};

/// The rules of one directory, and through `outer` those of the directories above it.
pub struct IgnoreRules {
    /// The directory's real path.
    directory: PathBuf,
    own: Gitignore,
    outer: Option<Arc<IgnoreRules>>,
}

impl IgnoreRules {
    /// The rules of `directory`, where a walk starts. Each ignore file is added to `read`.
    pub fn at(directory: &Path, read: &mut Vec<PathBuf>) -> Result<Arc<Self>, Diagnostic> {
        let real = dunce::canonicalize(directory)
            .map_err(|error| Diagnostic::io(directory, "read", error))?;
        let mut chain: Vec<_> = real.ancestors().collect();
        if let Some(top) = chain.iter().position(|above| above.join(".git").exists()) {
            chain.truncate(top + 1);
        }
        let mut outer = None;
        for above in chain[1..].iter().rev() {
            outer = Some(Self::new(above, above.to_path_buf(), outer, read)?);
        }
        Self::new(directory, real.clone(), outer, read)
    }

    /// The rules of `directory`, which is a child of the one that these rules are for.
    pub fn below(
        self: &Arc<Self>,
        directory: &Path,
        read: &mut Vec<PathBuf>,
    ) -> Result<Arc<Self>, Diagnostic> {
        let real = self.directory.join(directory.file_name().unwrap_or_default());
        let is_repository = real.join(".git").exists();
        Self::new(directory, real, (!is_repository).then(|| Arc::clone(self)), read)
    }

    fn new(
        directory: &Path,
        real: PathBuf,
        outer: Option<Arc<Self>>,
        read: &mut Vec<PathBuf>,
    ) -> Result<Arc<Self>, Diagnostic> {
        let mut builder = GitignoreBuilder::new(&real);
        // Of two patterns that match, the later one wins.
        for file in
            [exclude_file(directory)?, directory.join(".gitignore"), directory.join(".ignore")]
        {
            let Some(text) = disk::read_text(&file)? else { continue };
            for line in text.trim_prefix('\u{FEFF}').lines() {
                // Git too skips a pattern that does not parse.
                let _ = builder.add_line(None, &with_plain_braces(line));
            }
            read.push(file.trim_prefix(".").to_owned());
        }
        let own = builder
            .build()
            .map_err(|error| Problem::new(&rules::BAD_OPTION, error).in_file(directory))?;
        Ok(Arc::new(IgnoreRules { directory: real, own, outer }))
    }

    /// Whether the entry `name` of this directory is ignored. The nearest matching rule wins.
    pub fn ignores(&self, name: &Path, is_directory: bool) -> bool {
        let path = self.directory.join(name);
        let chain = std::iter::successors(Some(self), |rules| rules.outer.as_deref());
        let mut verdicts = chain.map(|rules| rules.own.matched(&path, is_directory));
        verdicts.find(|verdict| !verdict.is_none()).is_some_and(|verdict| verdict.is_ignore())
    }
}

/// In a submodule or a worktree, `.git` is a file that names the real git directory.
fn exclude_file(directory: &Path) -> Result<PathBuf, Diagnostic> {
    let mut git = directory.join(".git");
    if let Some(pointer) = disk::read_text(&git)? {
        git = directory.join(pointer.trim().trim_prefix("gitdir: "));
        if let Some(shared) = disk::read_text(&git.join("commondir"))? {
            git = paths::join(&git, shared.trim());
        }
    }
    Ok(git.join("info/exclude"))
}

/// The `ignore` crate expands `{a,b}`, but git takes the braces literally.
fn with_plain_braces(pattern: &str) -> String {
    let unescaped = pattern.replace("\\{", "{").replace("\\}", "}");
    unescaped.replace('{', "\\{").replace('}', "\\}")
}
