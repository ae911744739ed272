//! Merges the shared flags with `loaddefs-gen.toml`.

use std::path::{Path, PathBuf};

use loaddefs_gen::{Error, Options};

use crate::common::{Common, ScanArgs};
use crate::config::Config;
use crate::config_search::{self, Nearest};
use crate::report::Reporter;

pub struct Settings {
    pub options: Options,
    /// What `--relative-to` names.
    pub source_directory: Option<PathBuf>,
    config: Option<Config>,
}

impl Settings {
    /// A flag overrides the file's key, even if that is a list.
    pub fn load(
        flags: &Common,
        source_directory: Option<&Path>,
        reporter: &Reporter,
    ) -> Result<Self, Error> {
        let config =
            match if flags.no_config { None } else { config_search::nearest(source_directory) } {
                Some(Nearest { path, objection: None }) => Some(Config::read(&path)?),
                Some(Nearest { path, objection: Some(reason) }) => {
                    reporter.note(&format!(
                        "loaddefs-gen: ignoring {}, because {reason}",
                        path.display()
                    ));
                    None
                }
                None => None,
            };
        let mut options = Options::default();
        options.emacs = flags.emacs.or_else(|| config.as_ref()?.emacs).unwrap_or_default();
        options.gitignore = flags.gitignore;
        options.exclude = flags.exclude.clone();
        options.load_path = flags.load_path.clone();
        if let Some(config) = &config {
            options.gitignore |= config.gitignore;
            options.relative_to = config.relative_to.clone();
            options.allow_in = config.allow.clone();
            options.warn = config.warn.clone();
            if flags.exclude.is_empty() {
                options.exclude_base = Some(config.folder.clone());
                options.exclude = config.exclude.clone();
            }
            if flags.load_path.is_empty() {
                options.load_path = config.load_path.clone();
            }
        }
        let source_directory = source_directory.map(Path::to_owned);
        options.relative_to = source_directory.clone().or(options.relative_to);
        Ok(Settings { options, source_directory, config })
    }

    /// The options of a command that scans subdirectories.
    pub fn options_for(&self, walk: &ScanArgs) -> Options {
        let mut options = self.options.clone();
        options.recurse = !walk.no_recurse;
        options.add_to_load_path = walk.add_to_load_path
            || self.config.as_ref().is_some_and(|config| config.add_to_load_path);
        options
    }

    pub fn file(&self) -> Option<&Path> {
        Some(&self.config.as_ref()?.path)
    }
}
