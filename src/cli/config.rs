//! Reads `loaddefs-gen.toml`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use ignore::gitignore::GitignoreBuilder;
use loaddefs_gen::{AllowedIn, Diagnostic, Emacs, Location, Options, Rule};
use serde::Deserialize;
use toml::{Spanned, Value};

/// The keys of the file, before their values are checked.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Config {
    /// A number or a string, such as `30`, `29.4` or `"29.4"`.
    emacs: Option<Spanned<Value>>,
    exclude: Vec<Spanned<String>>,
    gitignore: bool,
    add_to_load_path: bool,
    relative_to: Option<PathBuf>,
    load_path: Vec<PathBuf>,
    warn: Vec<Spanned<String>>,
    allow: BTreeMap<Spanned<String>, Vec<Spanned<String>>>,
}

/// The options that the file at `path` sets.
pub fn read(path: &Path) -> Result<Options, Diagnostic> {
    let cannot_read = |error| Diagnostic::new(Rule::IO, path, format!("cannot read: {error}"));
    let text = fs::read_to_string(path).map_err(cannot_read)?;
    let text = text.trim_prefix('\u{FEFF}');
    let folder =
        dunce::canonicalize(Path::new(".").join(path).with_file_name("")).map_err(cannot_read)?;
    let invalid = |span, message: String| {
        let mut diagnostic = Diagnostic::new(Rule::BAD_OPTION, path, message);
        diagnostic.location = Some(Location::new(text, span));
        diagnostic
    };
    let pattern =
        |glob: &Spanned<String>| match GitignoreBuilder::new(".").add_line(None, glob.get_ref()) {
            Ok(_) => Ok(glob.get_ref().clone()),
            Err(error) => Err(invalid(glob.span(), error.to_string())),
        };
    let rule = |name: &Spanned<String>| {
        rule_named(name.get_ref()).map_err(|error| invalid(name.span(), error))
    };

    let config: Config = toml::from_str(text).map_err(|error| {
        let message = error.message().replace("unknown field", "unknown key");
        invalid(error.span().unwrap_or_default(), message)
    })?;
    let mut options = Options::default();
    for (glob, names) in &config.allow {
        let pattern = pattern(glob)?;
        let rules = names.iter().map(rule).collect::<Result<_, _>>()?;
        options.allow_in.push(AllowedIn { directory: folder.clone(), pattern, rules });
    }
    if let Some(value) = config.emacs {
        let version = value.get_ref().as_str().unwrap_or(&text[value.span()]).parse::<Emacs>();
        options.emacs = version.map_err(|error| invalid(value.span(), error.to_string()))?;
    }
    options.exclude = config.exclude.iter().map(pattern).collect::<Result<_, _>>()?;
    options.exclude_base = Some(folder);
    options.gitignore = config.gitignore;
    options.add_to_load_path = config.add_to_load_path;
    options.relative_to = config.relative_to.map(|entry| resolve(path, &entry));
    options.load_path = config.load_path.iter().map(|entry| resolve(path, entry)).collect();
    options.warn = config.warn.iter().map(rule).collect::<Result<_, _>>()?;
    Ok(options)
}

pub fn rule_named(name: &str) -> Result<&'static Rule, String> {
    loaddefs_gen::all_rules().find(|rule| rule.name == name).ok_or_else(|| {
        let names: Vec<_> = loaddefs_gen::all_rules().map(|rule| rule.name).collect();
        format!("there is no such rule; the rules are {}", names.join(", "))
    })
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
