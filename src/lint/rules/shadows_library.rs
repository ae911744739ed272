use memchr::memmem;

use super::{LintedPackage, Report};
use crate::base::diagnostic::Problem;
use crate::base::lines::{contains, line_end};
use crate::base::rules::SHADOWS_LIBRARY;
use crate::lint::package::File;
use crate::workspace::headers;

/// Any directory may have these.
const SHARED_NAMES: [&str; 2] = ["subdirs", "leim-list"];

pub fn check(package: &LintedPackage, report: &mut Report) {
    let on_path = package.files.iter().filter(|file| {
        file.source.load_prefix.is_empty() && !SHARED_NAMES.contains(&file.source.library())
    });
    let is_built_in = |file: &File| package.dialect.startup.needs_library(file.source.library());
    let built_in = on_path.clone().filter(|file| is_built_in(file)).count();
    let is_copy_as_a_whole = built_in > 2 && 2 * built_in > on_path.clone().count();
    for file in on_path {
        let other = match twin(package, file) {
            Some(twin) => twin,
            None if is_built_in(file)
                && !is_copy_as_a_whole
                && !is_copy_of_built_in(package, file) =>
            {
                format!("Emacs's own `{}`", file.source.library())
            }
            None => continue,
        };
        let message =
            format!("this file has the name of {other}, and `load` finds only one of them");
        let problem = Problem::new(&SHADOWS_LIBRARY, message).at(0);
        report.add(file.number, problem.help("rename it, with the package's prefix"));
    }
}

/// The path of an earlier file with the same name in another directory.
fn twin(package: &LintedPackage, file: &File) -> Option<String> {
    let (library, neighbours) = (file.source.library(), package.neighbours);
    let own = package.library(library).map(|first| package.files[first].source);
    let others = neighbours.libraries(library).filter(|&home| neighbours.comes_first(home));
    let mut twins = own.into_iter().chain(others.map(|home| neighbours.file(home)));
    twins.find(|twin| !twin.is_beside(file.source)).map(|twin| twin.path.display().to_string())
}

fn is_copy_of_built_in(package: &LintedPackage, file: &File) -> bool {
    let is_packaged = |name: &str| package.dialect.startup.packages.has(name);
    let copyright =
        memmem::find(file.text, b"Copyright").map(|at| &file.text[at..line_end(file.text, at)]);
    copyright.is_some_and(|line| contains(line, "Free Software Foundation"))
        || package.unit.package.as_ref().is_some_and(|package| is_packaged(&package.name))
        || is_packaged(file.source.library()) && headers::header(file.text, "version").is_some()
}
