//! The settings of a run.

use std::path::PathBuf;

use crate::base::diagnostic::Rule;
use crate::emacs::dialect::Emacs;

/// What to scan and how to write it. The defaults are those of the command.
///
/// A call ignores the options that are not in its row:
///
/// | Call | Uses `emacs`, `exclude`, `exclude_base`, `gitignore`, `load_path`, and |
/// |---|---|
/// | `generate` | all others but `warn` |
/// | `generate_from_memory` | the same, but it scans no directory, so nothing is excluded or ignored |
/// | `generate_package`, `generate_bundle` | `prefixes`, `package_versions`, `excluded_files`, `add_to_load_path`, `allow`, `allow_in` |
/// | `lint`, `lint_unsaved` | `recurse`, `add_to_load_path`, `warn`, `allow`, `allow_in` |
/// | `plan_repairs` | `recurse`, `add_to_load_path`, `warn` |
/// | `index` | `recurse`, `add_to_load_path` |
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Options {
    /// The version of Emacs whose output is written.
    pub emacs: Emacs,
    /// Whether subdirectories are scanned. Packages are always flat.
    pub recurse: bool,
    /// Whether `.gitignore` and `.ignore` files are obeyed.
    pub gitignore: bool,
    /// Patterns in gitignore syntax, relative to each source directory, to leave out.
    pub exclude: Vec<String>,
    /// The canonical path of a directory that the patterns of `exclude` are relative to instead.
    /// They then match nothing outside it.
    pub exclude_base: Option<PathBuf>,
    /// Emacs's EXCLUDED-FILES: their autoloads are left out, but not their package versions.
    pub excluded_files: Vec<PathBuf>,
    /// Emacs's EXTRA-DATA: Lisp to put at the top of the output.
    pub extra_data: Option<String>,
    /// Emacs's `autoload-compute-prefixes`.
    pub prefixes: bool,
    /// Emacs's INCLUDE-PACKAGE-VERSION.
    pub package_versions: bool,
    /// Whether the main output ends with a `provide` form.
    pub provide: bool,
    /// Whether the main output puts each directory that has a source on `load-path`. Load names
    /// then have no directory.
    pub add_to_load_path: bool,
    /// The directory that the main output is written for, in an out-of-tree build. The outputs
    /// hold what they would if it stood there, and secondary outputs go below its real directory.
    pub relative_to: Option<PathBuf>,
    /// Directories of dependencies, searched for macros, structures and autoloads.
    pub load_path: Vec<PathBuf>,
    /// Rules that are off by default, for `lint` to check too.
    pub warn: Vec<&'static Rule>,
    /// Rules whose warnings are not given, even if they are in `warn`. `lint` does not check them.
    pub allow: Vec<&'static Rule>,
    /// Rules whose warnings are not given for some files.
    pub allow_in: Vec<AllowedIn>,
}

/// Rules that are allowed in the files that match a pattern.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AllowedIn {
    /// The canonical path of the directory that the pattern is relative to.
    pub directory: PathBuf,
    /// A pattern in gitignore syntax. An invalid one matches nothing.
    pub pattern: String,
    /// The rules whose warnings are not given there.
    pub rules: Vec<&'static Rule>,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            emacs: Emacs::default(),
            recurse: true,
            gitignore: false,
            exclude: Vec::new(),
            exclude_base: None,
            excluded_files: Vec::new(),
            extra_data: None,
            prefixes: true,
            package_versions: false,
            provide: true,
            add_to_load_path: false,
            relative_to: None,
            load_path: Vec::new(),
            warn: Vec::new(),
            allow: Vec::new(),
            allow_in: Vec::new(),
        }
    }
}
