//! Reports what would go wrong when a user's own Emacs generates and loads the autoloads.

use std::path::Path;

use crate::base::diagnostic::Diagnostic;
use crate::base::error::Error;
use crate::lint::{Unsaved, lint_with_unsaved};
use crate::options::Options;

/// The findings in `sources`, by file and then by line. Runs no code and writes nothing.
///
/// A source that is a file is judged within its package. It is an error only if a file cannot be
/// opened at all.
pub fn lint(sources: &[impl AsRef<Path>], options: &Options) -> Result<Vec<Diagnostic>, Error> {
    findings(sources, &[], options)
}

/// The findings in `file`, if it held `contents`. The file need not exist.
pub fn lint_unsaved(
    file: impl AsRef<Path>,
    contents: &[u8],
    options: &Options,
) -> Result<Vec<Diagnostic>, Error> {
    let path = file.as_ref();
    findings(&[path], &[Unsaved { path, contents }], options)
}

fn findings(
    sources: &[impl AsRef<Path>],
    unsaved: &[Unsaved],
    options: &Options,
) -> Result<Vec<Diagnostic>, Error> {
    let mut findings = lint_with_unsaved(sources, unsaved, options)?;
    options.drop_allowed(&mut findings);
    Ok(findings)
}
