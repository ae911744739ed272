//! Merges the shared flags with `loaddefs-gen.toml`.

use std::mem;
use std::path::{Path, PathBuf};

use loaddefs_gen::{Error, Options};

use crate::common::{Common, ScanArgs};
use crate::config;
use crate::config_search::{self, Nearest};
use crate::report::Reporter;

pub struct Settings {
    pub options: Options,
    /// What `--relative-to` names.
    pub source_directory: Option<PathBuf>,
    /// The `loaddefs-gen.toml` that was read.
    pub file: Option<PathBuf>,
    /// The file's key of this name, which `package` and `bundle` ignore.
    add_to_load_path: bool,
}

impl Settings {
    /// A flag overrides the file's key, even if that is a list.
    pub fn load(
        flags: &Common,
        source_directory: Option<&Path>,
        reporter: &Reporter,
    ) -> Result<Self, Error> {
        let nearest = if flags.no_config { None } else { config_search::nearest(source_directory) };
        let (mut options, file) = match nearest {
            Some(Nearest { path, objection: None }) => (config::read(&path)?, Some(path)),
            Some(Nearest { path, objection: Some(reason) }) => {
                let path = path.display();
                reporter.note(&format!("loaddefs-gen: ignoring {path}, because {reason}"));
                (Options::default(), None)
            }
            None => (Options::default(), None),
        };
        options.emacs = flags.emacs.unwrap_or(options.emacs);
        options.gitignore |= flags.gitignore;
        if !flags.exclude.is_empty() {
            options.exclude = flags.exclude.clone();
            options.exclude_base = None;
        }
        if !flags.load_path.is_empty() {
            options.load_path = flags.load_path.clone();
        }
        let source_directory = source_directory.map(Path::to_owned);
        options.relative_to = source_directory.clone().or(options.relative_to);
        let add_to_load_path = mem::take(&mut options.add_to_load_path);
        Ok(Settings { options, source_directory, file, add_to_load_path })
    }

    /// The options of a command that scans subdirectories.
    pub fn options_for(&self, walk: &ScanArgs) -> Options {
        let mut options = self.options.clone();
        options.recurse = !walk.no_recurse;
        options.add_to_load_path = walk.add_to_load_path || self.add_to_load_path;
        options
    }
}
