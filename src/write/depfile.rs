//! Depfiles for Make and Ninja.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::replace::{Staged, Target};
use super::{Error, Generated, guard, touch};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{paths, rules};

/// A depfile that is ready to be put in place, once the outputs are written.
///
/// Preparing it first means that a fault in it is found before anything has changed.
#[must_use = "nothing is written until `commit` is called"]
pub struct Depfile {
    staged: Option<Staged>,
    /// Each main output, with the directories and ignore files that it depends on.
    targets: Vec<(PathBuf, Vec<PathBuf>)>,
}

impl Depfile {
    /// Makes the main output of each successful run depend on its files and directories.
    pub fn prepare<'g>(
        path: impl AsRef<Path>,
        runs: impl IntoIterator<Item = &'g Generated>,
    ) -> Result<Self, Error> {
        let path = path.as_ref();
        let target = Target::inspect(path).map_err(|problem| problem.in_file(path))?;
        let runs: Vec<_> = runs.into_iter().collect();
        let real = guard::real_path(path).ok();
        let mut outputs = runs.iter().flat_map(|run| &run.outputs);
        let is_output =
            outputs.any(|output| real.is_some() && guard::real_path(&output.path).ok() == real);
        if is_output
            || paths::library_name(&paths::file_name(&target.path)).is_some()
            || !target.bytes().is_none_or(is_depfile)
        {
            let problem = Problem::new(
                &rules::UNSAFE_OUTPUT,
                "this is not a depfile, and would be overwritten",
            );
            return Err(problem.help("give the depfile a name of its own").in_file(path).into());
        }
        let (mut text, mut all, mut targets) = (String::new(), BTreeSet::new(), Vec::new());
        for run in runs {
            let Some(main) = run.outputs.first() else { continue };
            let listings = [&run.directories[..], &run.ignore_files].concat();
            let prerequisites =
                Error::collect(listings.iter().chain(&run.inputs).map(|path| escaped(path)))?;
            text += &format!("{}:", escaped(&main.path)?);
            prerequisites.iter().for_each(|name| text.extend([" \\\n  ", name]));
            text.push('\n');
            all.extend(prerequisites);
            targets.push((main.path.clone(), listings));
        }
        // An empty rule for each lets Make go on when one has been deleted.
        // With a `%` it is a pattern, which counts only if it has a recipe.
        all.iter().for_each(|name| {
            text.extend([name.as_str(), if name.contains('%') { ": ;\n" } else { ":\n" }])
        });
        let is_current = target.bytes() == Some(text.as_bytes());
        let staged = (!is_current).then(|| Staged::new(&target, text.as_bytes())).transpose()?;
        Ok(Depfile { staged, targets })
    }

    /// Writes the depfile, and brings each output up to the time of its directories, which the
    /// writing itself may have changed.
    pub fn commit(self) -> Result<(), Error> {
        self.staged.map(Staged::commit).transpose()?;
        let modified =
            |path: &PathBuf| fs::metadata(path).and_then(|metadata| metadata.modified()).ok();
        for (output, directories) in &self.targets {
            let newest = directories.iter().filter_map(modified).max();
            if let Some((newest, written)) = newest.zip(modified(output))
                && written < newest
            {
                touch(output, newest.min(SystemTime::now()))?;
            }
        }
        Ok(())
    }
}

/// Whether `bytes` hold nothing but the kinds of line that are written here.
fn is_depfile(bytes: &[u8]) -> bool {
    let is_rule = |line: &str| [":", ": \\", ": ;"].iter().any(|end| line.ends_with(end));
    String::from_utf8_lossy(bytes)
        .lines()
        .enumerate()
        .all(|(index, line)| is_rule(line) || index > 0 && line.starts_with("  "))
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
    let mut word = String::from(if name.starts_with('~') { "./" } else { "" });
    for char in name.chars() {
        match char {
            ' ' | '#' | ':' => word.extend(['\\', char]),
            '$' => word.push_str("$$"),
            _ => word.push(char),
        }
    }
    // Make takes `a(b)` for a member of an archive. Only a directory's name can end so.
    Ok(if word.ends_with(')') { word + "/." } else { word })
}
