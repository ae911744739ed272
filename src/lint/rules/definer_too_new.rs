use std::collections::HashSet;

use super::{LintedPackage, Report};
use crate::analyze::library::declares_marking;
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::emacs::dialect::Major;
use crate::lint::startup::{self, Event, Fault};
use crate::model::Marked;
use crate::workspace::package::requirements;

pub static RULE: Rule = Rule {
    name: "definer-too-new",
    severity: Severity::Warning,
    summary: "The oldest Emacs in `Package-Requires` does not know a definer, or a name in use.",
    explanation: "\
        Emacs learned `deftheme` in 29, transient's definers in 30, and macros marked \
        `(autoload-macro expand)` in 31. Earlier versions copy the whole definition, which \
        fails or loads a library at start-up. A hand-written `autoload` form works in all of \
        them. A copied form also runs before Compat is loaded, so it can use only the names \
        that the oldest Emacs has.",
    bad: r#"
;;; kettle.el
;; Package-Requires: ((emacs "28.1"))
;;;###autoload
(transient-define-prefix kettle-menu () ["Kettle" ("b" "Boil" ignore)])
"#,
    good: r#"
;;; kettle.el
;; Package-Requires: ((emacs "28.1"))
;;;###autoload (autoload 'kettle-menu "kettle" nil t)
(transient-define-prefix kettle-menu () ["Kettle" ("b" "Boil" ignore)])
"#,
};

pub fn check(package: &LintedPackage, report: &mut Report) {
    check_definers(package, report);
    check_names(package, report);
    for event in package.events().iter().filter(|event| is_marked_macro(package, event)) {
        let problem = unknown_definer(event.name, Major::FIRST_WITH_MARKED_MACROS);
        report.add(
            event.statement.file,
            package.suggest_by_hand(problem, event.statement.file, event.statement.entry),
        );
    }
}

/// Whether `event` is the copying of a macro's use that a later Emacs would expand.
pub fn is_marked_macro(package: &LintedPackage, event: &Event) -> bool {
    event.fault == Fault::VoidFunction
        && event.is_head_of_marked_form()
        && package.own_macro(event.name).is_some_and(|site| declares_marking(package.read(site)))
}

fn unknown_definer(definer: &str, since: Major) -> Problem {
    let message = format!(
        "Emacs before {} does not know `{definer}`, and copies the whole definition",
        since.0
    );
    Problem::new(&RULE, message).help(format!("or require Emacs {} in `Package-Requires`", since.0))
}

fn check_definers(package: &LintedPackage, report: &mut Report) {
    for file in
        package.files.iter().filter(|file| file.entries().any(|entry| entry.known_since.is_some()))
    {
        let Some(oldest) = requirements(file.text).flatten().or(package.unit.oldest_emacs()) else {
            continue;
        };
        for entry in file.entries() {
            if let (Some(since), Marked::Form(form)) = (entry.known_since, entry.marked)
                && since.is_newer_than(oldest)
            {
                let problem = unknown_definer(form.head().unwrap_or_default(), since);
                report.add(file.number, package.suggest_by_hand(problem, file.number, entry));
            }
        }
    }
}

/// Follows the autoloads file in the oldest Emacs too, and reports what fails there alone.
fn check_names(package: &LintedPackage, report: &mut Report) {
    let Some(old) = package.unit.oldest_emacs().and_then(Major::oldest_dialect) else { return };
    if !package.dialect.major.is_newer_than(old.major) {
        return;
    }
    let current = package.dialect.startup;
    let mut seen: HashSet<_> =
        package.events().iter().filter(|event| event.is_error()).map(|event| event.name).collect();
    for event in startup::simulate(package, old) {
        let is_emacs_name = current.functions.has(event.name) || current.variables.has(event.name);
        if event.is_error() && is_emacs_name && seen.insert(event.name) {
            let lack = if event.is_void() { "does not have" } else { "takes other arguments for" };
            let message =
                format!("Emacs {} {lack} `{}`, {}", old.major.0, event.name, event.consequence());
            let problem = Problem::new(&RULE, message).over(event.span(package));
            let help = "guard the form with `fboundp` or `boundp`, or require a later Emacs";
            report.add(event.statement.file, problem.help(help));
        }
    }
}
