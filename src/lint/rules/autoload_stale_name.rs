use super::{LintedPackage, Report};
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::emacs::definers::Kind;
use crate::lint::by_hand::ByHand;
use crate::lint::package::{Definition, Role};

pub static RULE: Rule = Rule {
    name: "autoload-stale-name",
    severity: Severity::Warning,
    summary: "A hand-written `autoload` names a function that no longer exists.",
    explanation: "\
        When a function is renamed, the name on its cookie's line is easily left behind. The \
        old name then fails when it is called, and the new one is not autoloaded.",
    bad: r#"
;;; kettle.el
;;;###autoload (autoload 'kettle-on "kettle" nil t)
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
        let (name, file) = (autoload.name, autoload.statement.file);
        let is_defined = package.possible_functions(name).next().is_some()
            || package.sites(name).iter().any(|site| matches!(site.definition.role, Role::Method));
        if is_defined || package.is_foreign_library(autoload.load_name) {
            continue;
        }
        let problem = Problem::new(&RULE, format!("nothing here defines `{name}`"));
        if let Some(renamed) =
            autoload.definition_below(package).filter(|below| is_new_name(package, below, name))
        {
            let right = ByHand {
                name: renamed.name,
                load_name: &package.files[file].model.load_name,
                ..autoload
            };
            report.add(file, right.propose(package, problem, false));
        } else if package
            .library(autoload.load_name)
            .is_some_and(|named| package.shows_all_definitions(named))
        {
            report
                .add(file, problem.at(autoload.statement.entry.span.start).help("remove the form"));
        }
    }
}

/// Whether `below` is a function without an autoload, and cannot be what makes the `old` name.
fn is_new_name(package: &LintedPackage, below: &Definition, old: &str) -> bool {
    let is_function = match below.kind() {
        Some(kind) => matches!(kind, Kind::Function | Kind::Macro | Kind::Alias),
        // A macro may make other names from the one that it is given.
        None => {
            package.is_macro_use(below)
                && !old.contains(below.name)
                && !makes_names(package, below.head)
        }
    };
    is_function && package.autoload(below.name).is_none()
}

fn makes_names(package: &LintedPackage, macro_name: &str) -> bool {
    package
        .own_macro(macro_name)
        .is_some_and(|site| package.read(site).symbols().any(|name| name == "intern"))
}
