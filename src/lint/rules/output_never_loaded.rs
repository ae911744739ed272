use std::cell::LazyCell;

use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::report::Report;
use crate::semantic::code::Op;
use crate::semantic::{PackageIndex, Symbol, SymbolSet};

pub static RULE: Rule = Rule {
    name: "output-never-loaded",
    severity: Severity::Warning,
    summary: "Autoloads go to a separate file that nothing loads.",
    explanation: "\
        `generated-autoload-file` and named cookies send autoloads to another file, which \
        package.el does not load. Require that file, or drop the setting.",
    bad: "
;;; kettle.el
;;;###kettle-autoload
(defun kettle-boil () (interactive))
",
    good: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
",
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    let mentioned = LazyCell::new(|| mentioned_libraries(package));
    let outputs = package.files.iter().flat_map(|file| {
        file.summary.secondary_outputs.iter().map(|(name, offset)| (name, file.number, *offset))
    });
    let unloaded = outputs.filter(|(name, ..)| {
        let library = name.trim_suffix(".el");
        let is_for_package_el =
            library.strip_suffix("-autoloads").is_some_and(|name| package.library(name).is_some());
        // Code that is also part of Emacs has cookies for Emacs's own outputs.
        let is_for_emacs =
            library == "theme-loaddefs" || package.dialect.startup.libraries.has(library);
        !is_for_package_el && !is_for_emacs && !mentioned.contains(&Symbol::of(library))
    });
    report.add_by_cause(unloaded.map(|(name, file, offset)| {
        let message = format!("these autoloads go to {name}, which nothing here loads");
        let help = "send them to the main file, or require that one";
        (name, file, Problem::new(&RULE, message).at(offset).help(help))
    }));
}

/// Names are often computed, so any that may be a library's counts. An output mentions its own.
fn mentioned_libraries(package: &PackageIndex) -> SymbolSet {
    let mut mentioned = SymbolSet::default();
    for file in package.files.iter().filter(|file| !file.is_generated) {
        for code in [&file.code, &file.autoloads] {
            let paths = code.spellings.values().filter_map(|path| path.rsplit('/').next());
            mentioned.extend(paths.map(|name| Symbol::of(name.trim_suffix(".el"))));
            if code.nodes.iter().any(|node| node.op == Op::LoadComputed) {
                let quoted = code.nodes.iter().filter(|node| matches!(node.op, Op::Quoted { .. }));
                mentioned.extend(quoted.map(|node| node.symbol));
            }
        }
    }
    mentioned
}
