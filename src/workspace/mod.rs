//! Finds sources and turns them into text. No other code reads them from the disk.

pub mod discover;
pub mod disk;
mod file;
pub mod headers;
mod ignore_files;
pub mod installed;
pub mod load_names;
pub mod package;
pub mod patterns;
mod resolved_path;
pub mod source;
mod sources;
mod walk;

pub use file::SourceFile;
pub use resolved_path::{ResolvedPath, current_directory};
pub use source::Source;
pub use sources::{ByFile, FileId, Sources};
