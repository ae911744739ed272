//! What is known of a source before it is read.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::ResolvedPath;
use crate::base::paths;

#[derive(Clone)]
pub struct SourceFile {
    pub path: PathBuf,
    pub directory: Arc<ResolvedPath>,
    pub name: String,
    /// What goes before the library's name in its load name, such as `sub/`.
    pub load_prefix: Arc<str>,
    /// Whether its autoloads are left out, though its version is not.
    pub is_excluded: bool,
    /// The bytes of a source that is not on the disk.
    pub content: Option<Arc<[u8]>>,
}

impl SourceFile {
    pub fn new(directory: &Arc<ResolvedPath>, name: &Path) -> Self {
        SourceFile {
            path: directory.given.join(name),
            directory: Arc::clone(directory),
            name: paths::file_name(name),
            load_prefix: Arc::default(),
            is_excluded: false,
            content: None,
        }
    }

    pub fn is(&self, absolute: &Path) -> bool {
        absolute.file_name() == self.path.file_name()
            && paths::parent(absolute) == self.directory.absolute
    }

    pub fn is_beside(&self, other: &SourceFile) -> bool {
        Arc::ptr_eq(&self.directory, &other.directory)
            || self.directory.absolute == other.directory.absolute
    }

    /// Whether it is a package's `NAME-pkg.el`.
    pub fn is_description(&self) -> bool {
        self.name.ends_with("-pkg.el")
    }

    pub fn library(&self) -> &str {
        paths::library_name(&self.name).unwrap_or(&self.name)
    }

    /// The name that `require` finds the file by.
    pub fn library_path(&self) -> String {
        [&self.load_prefix, self.library()].concat()
    }

    /// The file's relative path from `directory`.
    pub fn name_from(&self, directory: &Path) -> String {
        paths::steps(directory, &self.directory.absolute) + &self.name
    }
}
