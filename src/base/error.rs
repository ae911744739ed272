//! The error of every call that can fail.

use std::fmt;

use super::diagnostic::Diagnostic;

/// The errors that stopped a call.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Error {
    /// The errors, of which there is at least one.
    pub diagnostics: Vec<Diagnostic>,
}

impl Error {
    /// Fails with the errors among `diagnostics`, if there are any.
    pub(crate) fn check<'d>(
        diagnostics: impl IntoIterator<Item = &'d Diagnostic>,
    ) -> Result<(), Error> {
        let errors = diagnostics.into_iter().filter(|diagnostic| diagnostic.is_error());
        let diagnostics: Vec<_> = errors.cloned().collect();
        if diagnostics.is_empty() { Ok(()) } else { Err(Error { diagnostics }) }
    }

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

/// The source is the first [`std::io::Error`] among the diagnostics, if there is one.
impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.diagnostics.iter().find_map(|diagnostic| diagnostic.source())
    }
}
