//! Lists what is autoloaded, and which file `load` would pick for it.

mod load_path;

use std::collections::HashMap;
use std::iter;
use std::path::{Path, PathBuf};

use crate::base::error::Error;
use crate::base::locate::{locate_all, positions};
use crate::emacs::definers::Kind;
use crate::model::{FileAutoloads, defined_in};
use crate::options::Options;
use crate::semantic::project::Project;
use crate::workspace::SourceFile;
use load_path::LoadPath;

const MAX_ALIAS_CHAIN: usize = 20;

/// One autoloaded name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Autoloaded {
    /// The name of the symbol.
    pub name: String,
    /// What it stands for.
    pub kind: Kind,
    /// Whether `M-x` offers it.
    pub is_command: bool,
    /// The source that has its cookie.
    pub file: PathBuf,
    /// The line of its form.
    pub line: usize,
    /// The name that is given to `load`.
    pub load_name: String,
    /// The file that `load` finds among the sources and on the load path.
    pub loads: Option<PathBuf>,
    /// Whether that is an `.elc` that is older than its source.
    pub is_stale: bool,
}

struct Row {
    autoloaded: Autoloaded,
    alias_of: Option<String>,
}

/// Lists the autoloaded names of `sources`, by file and then by line.
pub fn index(sources: &[impl AsRef<Path>], options: &Options) -> Result<Vec<Autoloaded>, Error> {
    let project = Project::load(sources, options)?;
    let digests = project.summarize(&project.library(), |autoloads, source| {
        let file = &project.sources[autoloads.file];
        (
            rows(file, &autoloads, &source.text),
            locate_all(autoloads.problems, &file.path, &source.text),
        )
    });
    let (mut own, mut foreign, mut diagnostics) = (Vec::new(), Vec::new(), Vec::new());
    for (unit, digests) in project.units.iter().zip(digests) {
        for digest in digests {
            match digest {
                Err(error) => diagnostics.push(error),
                Ok((rows, _)) if unit.is_dependency => foreign.extend(rows),
                Ok((rows, found)) => {
                    own.extend(rows);
                    diagnostics.extend(found);
                }
            }
        }
    }
    Error::check(&diagnostics)?;

    let are_commands = commands_through_aliases(&own, &foreign);
    let mut listed: Vec<_> = iter::zip(own, are_commands)
        .map(|(row, is_command)| Autoloaded { is_command, ..row.autoloaded })
        .collect();
    let mut load_path = LoadPath::new(&project, options)?;
    for same_file in listed.chunk_by_mut(|a, b| a.load_name == b.load_name) {
        let loads = load_path.find(&same_file[0].load_name)?;
        let is_stale = loads.as_deref().is_some_and(load_path::is_stale);
        for name in same_file {
            name.loads = loads.clone();
            name.is_stale = is_stale;
        }
    }
    Ok(listed)
}

fn rows(file: &SourceFile, autoloads: &FileAutoloads, text: &[u8]) -> Vec<Row> {
    let mut entries: Vec<_> =
        autoloads.sections.iter().flat_map(|section| &section.entries).collect();
    entries.sort_by_key(|entry| entry.span.start);
    let positions = positions(text, entries.iter().map(|entry| entry.span.start));
    let mut rows: Vec<Row> = Vec::new();
    for entry in entries {
        for defined in entry.forms.iter().copied().flat_map(defined_in) {
            // An option comes as a variable and then a `custom-autoload`.
            if let Some(Row { autoloaded: last, .. }) = rows.last_mut()
                && defined.kind == Kind::Option
                && last.kind.has_value()
                && last.name == defined.name
            {
                last.kind = Kind::Option;
                continue;
            }
            let autoloaded = Autoloaded {
                name: defined.name.to_owned(),
                kind: defined.kind,
                is_command: defined.is_command,
                file: file.path.clone(),
                line: positions[&entry.span.start].line,
                load_name: defined.loads.unwrap_or(&autoloads.load_name).to_owned(),
                loads: None,
                is_stale: false,
            };
            rows.push(Row { autoloaded, alias_of: defined.alias_of.map(str::to_owned) });
        }
    }
    rows
}

/// Whether each of `own` is a command, or an alias that leads to one.
fn commands_through_aliases(own: &[Row], foreign: &[Row]) -> Vec<bool> {
    let callable = own.iter().chain(foreign).filter(|row| row.autoloaded.kind.is_callable());
    let by_name: HashMap<_, _> = callable.map(|row| (&row.autoloaded.name, row)).collect();
    let is_command = |row| {
        let chain = iter::successors(Some(row), |alias: &&Row| {
            by_name.get(alias.alias_of.as_ref()?).copied()
        });
        chain.take(MAX_ALIAS_CHAIN).any(|target| target.autoloaded.is_command)
    };
    own.iter().map(is_command).collect()
}
