//! Lists the sources in one directory and in those below it.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::discover::FoundFiles;
use super::ignore_files::IgnoreRules;
use super::patterns::Patterns;
use super::{ResolvedPath, SourceFile};
use crate::base::diagnostic::Diagnostic;
use crate::base::{parallel, paths};
use crate::options::Options;

pub struct Walk<'o> {
    pub options: &'o Options,
    pub excluded: Option<Patterns>,
    /// The source directory's path from the directory that the patterns are relative to.
    pub top_in_base: Option<PathBuf>,
}

impl Walk<'_> {
    /// Lists a directory and its subdirectories. `inner` is its path from the source directory.
    pub fn directory(
        &self,
        place: ResolvedPath,
        inner: &Path,
        outer_rules: Option<&Arc<IgnoreRules>>,
    ) -> FoundFiles {
        let place = Arc::new(place);
        let mut found =
            FoundFiles { directories: vec![Arc::clone(&place)], ..FoundFiles::default() };
        let is_searched = inner.is_empty() || !place.given.join(".nosearch").exists();
        found.may_have_temp_files = !is_searched;
        if is_searched && let Err(error) = self.fill(&mut found, &place, inner, outer_rules) {
            found.errors.push(error);
        }
        found
    }

    fn fill(
        &self,
        found: &mut FoundFiles,
        place: &Arc<ResolvedPath>,
        inner: &Path,
        outer_rules: Option<&Arc<IgnoreRules>>,
    ) -> Result<(), Diagnostic> {
        let path = paths::or_current(&place.given);
        let rules = match outer_rules {
            Some(outer) => Some(outer.below(path, &mut found.ignore_files)?),
            None if self.options.gitignore => Some(IgnoreRules::at(path, &mut found.ignore_files)?),
            None => None,
        };
        let failed = |error| Diagnostic::io(path, "list", error);
        let mut subdirectories = Vec::new();
        for entry in fs::read_dir(path).map_err(failed)? {
            let entry = entry.map_err(failed)?;
            let name = PathBuf::from(entry.file_name());
            let is_directory = entry.file_type().map_err(failed)?.is_dir();
            let is_left_out = || {
                self.is_excluded(inner, &name, is_directory)
                    || rules.as_ref().is_some_and(|rules| rules.ignores(&name, is_directory))
            };
            if is_directory {
                if self.options.recurse
                    && !name.to_string_lossy().starts_with('.')
                    && !is_left_out()
                {
                    subdirectories.push(name);
                }
            } else if is_source_name(&name.to_string_lossy()) && may_be_file(&entry) {
                let files = if is_left_out() { &mut found.left_out } else { &mut found.files };
                files.push(SourceFile::new(place, &name));
            } else {
                found.may_have_temp_files |=
                    name.to_string_lossy().starts_with(paths::TEMPORARY_PREFIX);
            }
        }
        found.files.sort_unstable_by(|a, b| a.name.cmp(&b.name));
        subdirectories.sort_unstable();
        let descend = |name: &PathBuf| {
            let child =
                ResolvedPath { given: place.given.join(name), absolute: place.absolute.join(name) };
            self.directory(child, &inner.join(name), rules.as_ref())
        };
        for below in parallel::map(&subdirectories, 2, descend) {
            found.absorb(below);
        }
        Ok(())
    }

    fn is_excluded(&self, inner: &Path, name: &Path, is_directory: bool) -> bool {
        let (Some(globs), Some(top)) = (&self.excluded, &self.top_in_base) else { return false };
        globs.matches(&top.join(inner).join(name), is_directory)
    }
}

fn is_source_name(name: &str) -> bool {
    !name.starts_with(['.', '=']) && paths::library_name(name).is_some()
}

/// A broken symlink counts, so that it is reported when it is read.
fn may_be_file(entry: &fs::DirEntry) -> bool {
    entry.file_type().is_ok_and(|kind| kind.is_file())
        || fs::metadata(entry.path()).map_or(true, |target| target.is_file())
}
