//! Reads `loaddefs-gen.toml`.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{env, fs};

use ignore::gitignore::GitignoreBuilder;
use loaddefs_gen::{AllowedIn, Diagnostic, Emacs, Error, Location, Rule};
use serde::Deserialize;
use toml::{Spanned, Value};

/// The file as it is raw.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct RawConfig {
    /// A number or a string, such as `30`, `29.4` or `"29.4"`.
    emacs: Option<Spanned<Value>>,
    #[serde(default)]
    exclude: Vec<Spanned<String>>,
    #[serde(default)]
    gitignore: bool,
    #[serde(default)]
    add_to_load_path: bool,
    relative_to: Option<PathBuf>,
    #[serde(default)]
    load_path: Vec<PathBuf>,
    #[serde(default)]
    warn: Vec<Spanned<String>>,
    #[serde(default)]
    allow: BTreeMap<Spanned<String>, Vec<Spanned<String>>>,
}

pub struct Config {
    /// The file's own path.
    pub path: PathBuf,
    /// The canonical directory that the patterns are relative to.
    pub folder: PathBuf,
    pub emacs: Option<Emacs>,
    pub exclude: Vec<String>,
    pub gitignore: bool,
    pub add_to_load_path: bool,
    pub relative_to: Option<PathBuf>,
    pub load_path: Vec<PathBuf>,
    pub warn: Vec<&'static Rule>,
    pub allow: Vec<AllowedIn>,
}

/// What is wrong in the text, and where.
struct ParseError {
    span: Range<usize>,
    message: String,
}

impl Config {
    pub fn read(path: &Path) -> Result<Self, Error> {
        let cannot_read = |error| Diagnostic::new(Rule::IO, path, format!("cannot read: {error}"));
        let text = fs::read_to_string(path).map_err(cannot_read)?;
        let text = text.trim_prefix('\u{FEFF}');
        let folder = dunce::canonicalize(Path::new(".").join(path).with_file_name(""))
            .map_err(cannot_read)?;
        Self::parse(text, path, folder).map_err(|error| {
            let mut diagnostic = Diagnostic::new(Rule::BAD_OPTION, path, error.message);
            diagnostic.location = Some(Location::new(text, error.span));
            diagnostic.into()
        })
    }

    fn parse(text: &str, path: &Path, folder: PathBuf) -> Result<Self, ParseError> {
        let raw: RawConfig = toml::from_str(text).map_err(|error| ParseError {
            span: error.span().unwrap_or_default(),
            message: error.message().replace("unknown field", "unknown key"),
        })?;
        let emacs = raw.emacs.map(|value| {
            let version = value.get_ref().as_str().unwrap_or(&text[value.span()]);
            version.parse::<Emacs>().map_err(|error| ParseError::in_value(&value, error))
        });
        let mut allow = Vec::new();
        for (glob, names) in &raw.allow {
            let (directory, pattern) = (folder.clone(), checked_pattern(glob)?);
            allow.push(AllowedIn { directory, pattern, rules: rules_named(names)? });
        }
        Ok(Config {
            path: path.to_owned(),
            folder,
            emacs: emacs.transpose()?,
            exclude: raw.exclude.iter().map(checked_pattern).collect::<Result<_, _>>()?,
            gitignore: raw.gitignore,
            add_to_load_path: raw.add_to_load_path,
            relative_to: raw.relative_to.map(|entry| resolve(path, &entry)),
            load_path: raw.load_path.iter().map(|entry| resolve(path, entry)).collect(),
            warn: rules_named(&raw.warn)?,
            allow,
        })
    }
}

impl ParseError {
    fn in_value<T>(value: &Spanned<T>, message: impl ToString) -> Self {
        ParseError { span: value.span(), message: message.to_string() }
    }
}

pub fn rule_named(name: &str) -> Result<&'static Rule, String> {
    loaddefs_gen::all_rules().find(|rule| rule.name == name).ok_or_else(|| {
        let names: Vec<_> = loaddefs_gen::all_rules().map(|rule| rule.name).collect();
        format!("there is no such rule; the rules are {}", names.join(", "))
    })
}

fn rules_named(names: &[Spanned<String>]) -> Result<Vec<&'static Rule>, ParseError> {
    let rule = |name| {
        rule_named(Spanned::<String>::get_ref(name))
            .map_err(|error| ParseError::in_value(name, error))
    };
    names.iter().map(rule).collect()
}

fn checked_pattern(glob: &Spanned<String>) -> Result<String, ParseError> {
    let added = GitignoreBuilder::new(".").add_line(None, glob.get_ref()).map(drop);
    added.map(|()| glob.get_ref().clone()).map_err(|error| ParseError::in_value(glob, error))
}

/// No shell has seen `entry`, so `~` is expanded here.
fn resolve(config: &Path, entry: &Path) -> PathBuf {
    if let Ok(inside) = entry.strip_prefix("~")
        && let Some(home) = env::home_dir()
    {
        return home.join(inside);
    }
    config.with_file_name("").join(entry)
}
