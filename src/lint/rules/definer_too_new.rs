use std::cell::LazyCell;
use std::collections::HashSet;

use crate::analyze::library::declares_marking;
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::emacs::dialect::Major;
use crate::lint::advice::{suggest_autoload, text, with_form};
use crate::lint::report::Report;
use crate::semantic::startup::{Context, Event, Fault};
use crate::semantic::{File, PackageIndex, Symbol};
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

pub fn check(package: &PackageIndex, report: &mut Report) {
    check_definers(package, report);
    check_names(package, report);
    for event in package.events().iter().filter(|event| is_marked_macro(package, event)) {
        let Context { file, cookie, .. } = event.context;
        let problem = unknown_definer(event.name, Major::FIRST_WITH_MARKED_MACROS);
        report.add(file, suggest_autoload(package, problem, file, cookie));
    }
}

/// Whether `event` is the copying of a macro's use that a later Emacs would expand.
pub fn is_marked_macro(package: &PackageIndex, event: &Event) -> bool {
    event.fault == Fault::VoidFunction
        && event.is_head_of_marked_form()
        && package.own_macro(Symbol::of(event.name)).is_some_and(|site| {
            with_form(package, site.file, site.definition.offset as usize, |form, _| {
                declares_marking(form)
            })
        })
}

fn unknown_definer(definer: &str, since: Major) -> Problem {
    let message = format!(
        "Emacs before {} does not know `{definer}`, and copies the whole definition",
        since.0
    );
    Problem::new(&RULE, message).help(format!("or require Emacs {} in `Package-Requires`", since.0))
}

fn check_definers(package: &PackageIndex, report: &mut Report) {
    for &File { number: file, summary, .. } in &package.files {
        let recent =
            summary.cookies.iter().filter_map(|cookie| Some((cookie, cookie.known_since?)));
        let oldest = LazyCell::new(|| {
            requirements(text(package, file)).flatten().or(package.unit.oldest_emacs())
        });
        for (cookie, since) in
            recent.filter(|(_, since)| oldest.is_some_and(|oldest| since.is_newer_than(oldest)))
        {
            let problem = with_form(package, file, cookie.marked.start, |form, _| {
                unknown_definer(form.head().unwrap_or_default(), since)
            });
            report.add(file, suggest_autoload(package, problem, file, cookie));
        }
    }
}

/// Follows the autoloads file in the oldest Emacs too, and reports what fails there alone.
fn check_names(package: &PackageIndex, report: &mut Report) {
    let (old, current) = (package.unit.oldest_dialect(), &package.dialect.startup);
    if old.major == package.dialect.major {
        return;
    }
    let mut seen: HashSet<_> =
        package.events().iter().filter(|event| event.is_error()).map(|event| event.name).collect();
    for event in package.events_in(old) {
        let is_emacs_name = current.functions.has(event.name) || current.variables.has(event.name);
        if event.is_error() && is_emacs_name && seen.insert(event.name) {
            let lack = if event.is_void() { "does not have" } else { "takes other arguments for" };
            let message =
                format!("Emacs {} {lack} `{}`, {}", old.major.0, event.name, event.consequence());
            let problem = Problem::new(&RULE, message).over(event.span(package));
            let help = "guard the form with `fboundp` or `boundp`, or require a later Emacs";
            report.add(event.context.file, problem.help(help));
        }
    }
}
