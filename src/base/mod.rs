//! What every layer needs: diagnostics, file names, lines of text and threads.

pub mod allow;
pub mod diagnostic;
pub mod error;
pub mod gzip;
pub mod lines;
pub mod locate;
pub mod parallel;
pub mod paths;
pub mod rules;
