//! Depfiles for Make and Ninja.

use std::collections::BTreeSet;
use std::path::{self, Path, PathBuf};

use super::commit::touch_if_older;
use super::replace::{self, Staged};
use super::target::{Target, real_path};
use super::{Error, Generated, make_directory_of};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{paths, rules};
use crate::workspace::disk;

/// A depfile that is ready to be put in place, once the outputs are written.
///
/// Preparing it first means that a fault in it is found before anything has changed.
#[derive(Debug)]
#[must_use = "nothing is written until `commit` is called"]
pub struct Depfile {
    staged: Option<Staged<'static>>,
    rules: Vec<MakeRule>,
}

/// More ways to steer a [`Depfile`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct DepfileOptions {
    /// More files that every output depends on.
    pub extra_inputs: Vec<PathBuf>,
    /// The tool that reads it. The default is Ninja if the current directory has a `build.ninja`,
    /// and otherwise Make.
    pub tool: Option<BuildTool>,
}

/// The readers of depfiles, which need different spellings for a directory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BuildTool {
    /// Make gets relative names, which stay right in a copy of the tree.
    Make,
    /// Ninja gets absolute names, because it takes any relative one for a target of that name.
    Ninja,
}

/// A main output, and what it depends on.
#[derive(Debug)]
struct MakeRule {
    output: PathBuf,
    prerequisites: Vec<PathBuf>,
}

impl Depfile {
    /// Makes the main output of each successful run depend on its files and directories.
    pub fn prepare<'g>(
        path: impl AsRef<Path>,
        runs: impl IntoIterator<Item = &'g Generated>,
    ) -> Result<Self, Error> {
        Self::prepare_with(path, runs, &DepfileOptions::default())
    }

    /// Like [`prepare`](Self::prepare), with `options`.
    pub fn prepare_with<'g>(
        path: impl AsRef<Path>,
        runs: impl IntoIterator<Item = &'g Generated>,
        options: &DepfileOptions,
    ) -> Result<Self, Error> {
        let (path, runs) = (path.as_ref(), Vec::from_iter(runs));
        let target = inspect(path, &runs).map_err(|problem| problem.in_file(path))?;
        let is_for_ninja = options
            .tool
            .map_or_else(|| Path::new("build.ninja").exists(), |tool| tool == BuildTool::Ninja);
        let rules = runs.iter().filter_map(|run| {
            let directories = run.directories.iter().map(|path| directory_name(path, is_for_ninja));
            let files = [&options.extra_inputs[..], &run.ignore_files, &run.inputs].concat();
            let prerequisites = directories.chain(files).collect();
            Some(MakeRule { output: run.outputs.first()?.path.clone(), prerequisites })
        });
        let rules: Vec<_> = rules.collect();
        let text = text(&rules)?;
        let mut staged = None;
        if !target.holds(text.as_bytes()) {
            if runs.iter().any(|run| run.makes_directories) {
                make_directory_of(path)?;
            }
            replace::remove_temp_files([&target]);
            staged = Some(Staged::new(&target, text.into_bytes())?);
        }
        Ok(Depfile { staged, rules })
    }

    /// Writes the depfile, and touches each output that is older than something it depends on.
    /// The writing itself makes a directory newer.
    pub fn commit(self) -> Result<(), Error> {
        self.staged.map(Staged::commit).transpose()?;
        for rule in &self.rules {
            let newest = rule.prerequisites.iter().filter_map(|path| disk::modified(path)).max();
            touch_if_older(&rule.output, disk::modified(&rule.output), newest);
        }
        Ok(())
    }
}

fn inspect(path: &Path, runs: &[&Generated]) -> Result<Target, Problem> {
    let help = "give the depfile a name of its own";
    if path.to_string_lossy().ends_with(path::is_separator) {
        return Err(
            Problem::new(&rules::BAD_OPTION, "this names a directory, not a file").help(help)
        );
    }
    let target = Target::inspect(path).map_err(|problem| problem.help(help))?;
    let is_output = real_path(path).is_ok_and(|real| {
        let mut outputs = runs.iter().flat_map(|run| &run.outputs);
        outputs.any(|output| real_path(&output.path).is_ok_and(|other| other == real))
    });
    let is_lisp = paths::library_name(&paths::file_name(&target.path)).is_some();
    if is_output || is_lisp || !target.bytes().is_none_or(is_depfile) {
        let message = "this is not a depfile, and would be overwritten";
        return Err(Problem::new(&rules::UNSAFE_OUTPUT, message).help(help));
    }
    Ok(target)
}

/// Whether `bytes` hold nothing but the kinds of line that are written here.
fn is_depfile(bytes: &[u8]) -> bool {
    let is_rule = |line: &str| [":", ": \\", ": ;"].iter().any(|end| line.ends_with(end));
    String::from_utf8_lossy(bytes)
        .lines()
        .enumerate()
        .all(|(index, line)| is_rule(line) || index > 0 && line.starts_with("  "))
}

/// Spells a directory such as `test` so that it is not taken for a target of that name.
fn directory_name(directory: &Path, is_for_ninja: bool) -> PathBuf {
    let may_be_target = !directory.starts_with("..") && directory != Path::new(".");
    if is_for_ninja
        && may_be_target
        && let Ok(full) = path::absolute(directory)
        && escaped(&full).is_ok()
    {
        return full.join(".");
    }
    directory.join(".")
}

fn text(rules: &[MakeRule]) -> Result<String, Error> {
    let (mut text, mut all) = (String::new(), BTreeSet::new());
    for rule in rules {
        let prerequisites = Error::collect(rule.prerequisites.iter().map(|path| escaped(path)))?;
        // In a target, a bare `%` would make the rule a pattern.
        text += &format!("{}:", escaped(&rule.output)?.replace('%', "\\%"));
        for name in &prerequisites {
            text.extend([" \\\n  ", name]);
        }
        text.push('\n');
        all.extend(prerequisites);
    }
    // An empty rule for each lets Make go on when one has been deleted. Ninja wants the same
    // spelling as above, so a `%` stays bare here, and such a pattern counts only with a recipe.
    for name in &all {
        text.extend([name.as_str(), if name.contains('%') { ": ;\n" } else { ":\n" }]);
    }
    Ok(text)
}

/// `path` as one word, for both Make and Ninja.
fn escaped(path: &Path) -> Result<String, Diagnostic> {
    let name = paths::with_slashes(path);
    if path.to_str().is_none()
        || name.contains(|char: char| char.is_control() || ";=|\\".contains(char))
    {
        let problem = Problem::new(&rules::BAD_OPTION, "this name cannot be written in a depfile");
        return Err(problem
            .help("rename it without `;`, `=`, `|`, `\\` or control characters")
            .in_file(path));
    }
    let mut word = String::new();
    for char in name.chars() {
        match char {
            // Make would look for a home directory, even after `./`.
            '~' if word.is_empty() => word.push_str("[~]"),
            ' ' | '#' | ':' | '[' | '*' | '?' => word.extend(['\\', char]),
            '$' => word.push_str("$$"),
            _ => word.push(char),
        }
    }
    Ok(word)
}
