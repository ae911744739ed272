//! The error of every call that can fail.

use std::fmt;

use super::diagnostic::Diagnostic;

/// The errors that stopped something.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Error {
    /// At least one.
    pub diagnostics: Vec<Diagnostic>,
}

impl Error {
    /// The values of `results`, or all of their errors.
    pub(crate) fn collect<T>(
        results: impl IntoIterator<Item = Result<T, Diagnostic>>,
    ) -> Result<Vec<T>, Error> {
        let mut diagnostics = Vec::new();
        let values = results
            .into_iter()
            .filter_map(|result| result.map_err(|error| diagnostics.push(error)).ok())
            .collect();
        if diagnostics.is_empty() { Ok(values) } else { Err(Error { diagnostics }) }
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Error { diagnostics: vec![diagnostic] }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            &self.diagnostics.iter().map(Diagnostic::to_string).collect::<Vec<_>>().join("\n"),
        )
    }
}

impl std::error::Error for Error {}
