//! Works out what a package's code defines, loads and uses, without running any of it.
//!
//! The walker makes a [`FileSummary`] of each file, and a [`PackageIndex`] joins those of a package.
//! On that, `startup` follows the autoloads file, and `reachability` the autoloaded commands.

pub mod code;
mod exports;
mod index;
mod load_graph;
pub mod project;
pub mod reachability;
mod readme;
mod setup;
pub mod shadows;
pub mod startup;
mod summary;
mod symbol;
pub mod utilities;
mod walk;

pub use exports::Exports;
pub use index::{DefinitionSite, File, OutputDefinition, PackageIndex};
pub use summary::{CookieSummary, FileSummary};
pub use symbol::{Symbol, SymbolMap, SymbolSet};

/// Whether `library` has a name that Emacs's generators give to their output.
pub fn is_autoloads_file(library: &str) -> bool {
    library.ends_with("loaddefs") || library.ends_with("-autoloads")
}

/// By Emacs's convention, two hyphens mark a name as internal.
pub fn is_private(name: &str) -> bool {
    name.contains("--")
}

/// The first word of a name, which the files and the definitions of one package mostly share.
pub fn prefix(name: &str) -> &str {
    name.split(['-', ':', '/']).next().unwrap_or(name)
}
