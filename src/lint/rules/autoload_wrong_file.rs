use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::hand_written::HandWritten;
use crate::lint::report::Report;
use crate::semantic::code::Origin;
use crate::semantic::{DefinitionSite, PackageIndex};

pub static RULE: Rule = Rule {
    name: "autoload-wrong-file",
    severity: Severity::Warning,
    summary: "A hand-written `autoload` names a file that does not define the function.",
    explanation: "\
        The first call fails with \"Cannot open load file\" or \"failed to define function\". \
        This is common after a file has been renamed, or a function moved.",
    bad: r#"
;;; kettle.el
;;;###autoload (autoload 'kettle-boil "teapot" nil t)
(defun kettle-boil () (interactive))
"#,
    good: r#"
;;; kettle.el
;;;###autoload (autoload 'kettle-boil "kettle" nil t)
(defun kettle-boil () (interactive))
"#,
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    for autoload in HandWritten::all(package) {
        let Some(site) = missed_definition(package, &autoload) else { continue };
        let (HandWritten { name, load_name, .. }, home) = (autoload, package.files[site.file]);
        let message = format!(
            "loading `{load_name}` does not define `{name}`, which is in {}",
            home.source.name
        );
        let mut right = HandWritten { load_name: &home.summary.load_name, ..autoload };
        right.is_command |= site.definition.is_command;
        // A file that is there may be meant to require the other. Below the top directory, the right
        // name depends on which directories are on `load-path`.
        let is_safe = package.library(load_name).is_none()
            && home.source.load_prefix.is_empty()
            && !load_name.contains('/')
            && site.definition.definer().is_some()
            && autoload.definition_below(package).is_some_and(|below| &*below.name == name);
        report.add(autoload.file, right.propose(package, Problem::new(&RULE, message), is_safe));
    }
}

/// The function's definition, if the file that `autoload` names does not lead to one.
pub fn missed_definition<'a>(
    package: &PackageIndex<'a>,
    autoload: &HandWritten<'a>,
) -> Option<DefinitionSite<'a>> {
    let (symbol, load_name) = (autoload.symbol(), autoload.load_name);
    // What a macro makes right below the cookie is surely what the cookie is for.
    let below = autoload.definition_below(package).filter(|below| {
        below.symbol == symbol && matches!(below.origin, Origin::Definer(_) | Origin::Unknown(_))
    });
    let site = below
        .map(|definition| DefinitionSite { file: autoload.file, definition })
        .or(package.functions(symbol).find(|site| site.definition.is_unconditional))?;
    let is_wrong = match package.library(load_name) {
        Some(named) => !package
            .possible_functions(symbol)
            .chain([site])
            .any(|site| package.loads(named, site.file)),
        None => {
            !package.is_foreign_library(load_name)
                && load_name != package.files[site.file].load_name
        }
    };
    is_wrong.then_some(site)
}
