//! Finds sources and turns them into text. No other code reads them from the disk.

pub mod discover;
pub mod headers;
pub mod package;
pub mod source;
