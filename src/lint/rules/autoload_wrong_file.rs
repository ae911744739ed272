use super::{LintedPackage, Report};
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::by_hand::ByHand;
use crate::lint::package::Site;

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

pub fn check(package: &LintedPackage, report: &mut Report) {
    for autoload in ByHand::all(package) {
        let Some(site) = missed_definition(package, &autoload) else { continue };
        let (name, load_name, home) =
            (autoload.name, autoload.load_name, &package.files[site.file]);
        let message = format!(
            "loading `{load_name}` does not define `{name}`, which is in {}",
            home.source.name
        );
        let mut right = ByHand { load_name: &home.model.load_name, ..autoload };
        right.is_command |= package.is_command(site.file, &site.definition);
        // A file that is there may be meant to require the other. Below the top directory, the right
        // name depends on which directories are on `load-path`.
        let is_safe = package.library(load_name).is_none()
            && home.source.load_prefix.is_empty()
            && !load_name.contains('/')
            && autoload.definition_below(package).is_some_and(|below| below.name == name);
        report.add(
            autoload.statement.file,
            right.propose(package, Problem::new(&RULE, message), is_safe),
        );
    }
}

/// The function's definition, if the file that `autoload` names does not lead to one.
pub fn missed_definition<'p, 'a>(
    package: &'p LintedPackage<'a>,
    autoload: &ByHand<'a>,
) -> Option<&'p Site<'a>> {
    let sites = || package.functions(autoload.name).filter(|site| site.definition.is_top_level);
    let site = sites().find(|site| site.file == autoload.statement.file).or(sites().next())?;
    let is_wrong = match package.library(autoload.load_name) {
        Some(named) => !package
            .possible_functions(autoload.name)
            .any(|site| package.leads_to(named, site.file)),
        None => {
            !package.is_foreign_library(autoload.load_name)
                && autoload.load_name != package.files[site.file].model.load_name
        }
    };
    is_wrong.then_some(site)
}
