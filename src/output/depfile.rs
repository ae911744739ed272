//! Depfiles for Make and Ninja.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::replace::{Staged, Target};
use super::{Error, Generated, touch};
use crate::diagnostic::{Diagnostic, Problem};
use crate::{paths, rules};

/// A depfile that is ready to be put in place, once the outputs are written.
///
/// Preparing it first means that a fault in it is found before anything has changed.
#[must_use = "nothing is written until `commit` is called"]
pub struct Depfile {
    staged: Option<Staged>,
    /// Each main output, with the directories that it depends on.
    targets: Vec<(PathBuf, Vec<PathBuf>)>,
}

impl Depfile {
    /// Makes the main output of each successful run depend on its files and directories.
    pub fn prepare<'g>(
        path: impl AsRef<Path>,
        runs: impl IntoIterator<Item = &'g Generated>,
    ) -> Result<Self, Error> {
        let path = path.as_ref();
        if paths::library_name(&paths::file_name(path)).is_some() {
            let problem = Problem::new(
                &rules::UNSAFE_OUTPUT,
                "a depfile cannot have the name of a Lisp file",
            );
            return Err(problem.help("name it *.d").in_file(path).into());
        }
        let (mut text, mut all, mut targets) = (String::new(), BTreeSet::new(), Vec::new());
        for run in runs {
            let Some(main) = run.outputs.first() else { continue };
            let prerequisites = Error::collect(
                run.directories.iter().chain(&run.inputs).map(|path| escaped(path)),
            )?;
            text += &format!("{}:", escaped(&main.path)?);
            prerequisites.iter().for_each(|name| text.extend([" \\\n  ", name]));
            text.push('\n');
            all.extend(prerequisites);
            targets.push((main.path.clone(), run.directories.clone()));
        }
        // An empty rule for each lets Make go on when one has been deleted.
        all.iter().for_each(|name| text.extend([name, ":\n"]));
        let target = Target::inspect(path).map_err(|problem| problem.in_file(path))?;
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
