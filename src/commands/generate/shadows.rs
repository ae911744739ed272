//! Finds the files that hide one another once their directories are on `load-path`.

use std::collections::HashMap;

use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{paths, rules};
use crate::emacs::dialect::Dialect;
use crate::semantic::shadows::{SHARED_NAMES, hiding_built_ins};
use crate::workspace::{ResolvedPath, SourceFile};

/// `files` are in the order of `load-path`, where they come before Emacs's own.
pub fn warnings(files: &[&SourceFile], main: &ResolvedPath, dialect: &Dialect) -> Vec<Diagnostic> {
    let mut first_by_name: HashMap<&str, &SourceFile> = HashMap::new();
    let top = paths::parent(&main.absolute);
    let is_on_path = files.iter().any(|file| file.directory.absolute == top);
    let output = paths::file_name(&main.absolute);
    let mut warnings = Vec::new();
    for neighbours in files.chunk_by(|a, b| a.is_beside(b)) {
        let hiding = hiding_built_ins(neighbours, dialect);
        for &file in neighbours.iter().filter(|file| !SHARED_NAMES.contains(&file.library())) {
            let library = file.library();
            let first = *first_by_name.entry(library).or_insert(file);
            let message = if !first.is_beside(file) {
                format!(
                    "{} comes first on `load-path`, so `load` never finds this file",
                    first.path.display()
                )
            } else if is_on_path && paths::library_name(&output) == Some(library) {
                format!(
                    "this file has the name of the output {}, and `load` finds only one of them",
                    main.given.display()
                )
            } else if hiding.iter().any(|other| other.name == file.name) {
                format!("this file hides Emacs's own `{library}`")
            } else {
                continue;
            };
            let problem = Problem::new(&rules::SHADOWS_LIBRARY, message);
            warnings.push(problem.help("rename it, or leave it out").in_file(&file.path));
        }
    }
    warnings
}
