use crate::base::diagnostic::Problem;
use crate::base::rules::SHADOWS_LIBRARY;
use crate::lint::report::Report;
use crate::semantic::shadows::{SHARED_NAMES, hiding_built_ins};
use crate::semantic::{File, PackageIndex};

pub fn check(package: &PackageIndex, report: &mut Report) {
    let on_path = package.files.iter().filter(|file| {
        file.source.load_prefix.is_empty() && !SHARED_NAMES.contains(&file.source.library())
    });
    let sources: Vec<_> = on_path.clone().map(|file| file.source).collect();
    let hiding = hiding_built_ins(&sources, package.dialect);
    for file in on_path {
        let is_hiding = hiding.iter().any(|&other| std::ptr::eq(other, file.source));
        let built_in = is_hiding.then(|| format!("Emacs's own `{}`", file.source.library()));
        if let Some(other) = namesake(package, file).or(built_in) {
            let message =
                format!("this file has the name of {other}, and `load` finds only one of them");
            let problem = Problem::new(&SHADOWS_LIBRARY, message).at(0);
            report.add(file.number, problem.help("rename it, with the package's prefix"));
        }
    }
}

/// The path of an earlier file with the same name in another directory.
fn namesake(package: &PackageIndex, file: &File) -> Option<String> {
    let library = file.source.library();
    let own = package.library(library).map(|first| package.files[first].source);
    let others = package.exports.libraries(library, package.number);
    let earlier = others.filter(|(unit, _)| package.comes_after(*unit)).map(|(_, other)| *other);
    let namesake = own.into_iter().chain(earlier).find(|other| !other.is_beside(file.source))?;
    Some(namesake.path.display().to_string())
}
