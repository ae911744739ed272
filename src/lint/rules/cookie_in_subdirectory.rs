use std::collections::{BTreeMap, HashSet};

use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::base::paths;
use crate::lint::report::Report;
use crate::semantic::{PackageIndex, is_autoloads_file};

pub static RULE: Rule = Rule {
    name: "cookie-in-subdirectory",
    severity: Severity::Warning,
    summary: "A package has cookies in a subdirectory, where package.el does not look.",
    explanation: "\
        package.el scans a package's top directory alone. Move the file up, or have the \
        package's recipe do so. A package that loads a second autoloads file of its own is not \
        reported.",
    bad: r#"
;;; kettle.el
;; Package-Requires: ((emacs "29.1"))
;;;###autoload
(defun kettle-boil () (interactive))
;;; extras/kettle-timer.el
;;;###autoload
(defun kettle-set-timer ())
"#,
    good: r#"
;;; kettle.el
;; Package-Requires: ((emacs "29.1"))
;;;###autoload
(defun kettle-boil () (interactive))
;;; kettle-timer.el
;;;###autoload
(defun kettle-set-timer ())
"#,
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    let mut by_folder: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for file in package.files.iter().filter(|file| !file.is_scanned) {
        if let Some(cookie) = file.summary.cookies.iter().find(|cookie| cookie.is_for_main_output) {
            let steps = paths::steps(&package.unit.root.absolute, &file.source.directory.absolute);
            let folder = steps.split('/').next().unwrap_or_default().to_owned();
            by_folder.entry(folder).or_default().push((file.number, cookie));
        }
    }
    // A package with no code at its top is surely installed by a recipe.
    let has_code =
        package.files.iter().any(|file| file.is_scanned && !file.source.is_description());
    if by_folder.is_empty() || !has_code || loads_second_output(package) {
        return;
    }
    // A library that is required by its bare name is installed by a recipe that moves it up.
    let named: HashSet<_> = package
        .files
        .iter()
        .flat_map(|file| file.summary.code.spellings.values())
        .map(|name| &**name)
        .collect();
    let is_moved = |&(file, _): &(usize, _)| {
        named.contains(package.files[file].source.library())
            || package.loaded_by_setup().contains(file)
    };
    for (folder, files) in by_folder.into_iter().filter(|(_, files)| !files.iter().any(is_moved)) {
        let owners =
            if files.len() == 1 { "this file".into() } else { format!("{} files", files.len()) };
        let message = format!(
            "package.el does not scan {folder}/, so the autoloads of {owners} there are lost"
        );
        let help = "move them to the package's top directory, or have the package's recipe do so";
        let problem = Problem::new(&RULE, message).help(help);
        report.add_first(
            files.iter().map(|(file, cookie)| (*file, problem.clone().at(cookie.span.start))),
        );
    }
}

fn loads_second_output(package: &PackageIndex) -> bool {
    let main = paths::file_name(&package.unit.main.absolute);
    let mut libraries = package.files.iter().flat_map(|file| file.summary.code.spellings.values());
    libraries.any(|name| is_autoloads_file(name) && **name != *paths::stem(&main))
}
