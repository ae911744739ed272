use super::definer_too_new::is_marked_macro;
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::base::rules::COPIED_DEFINER;
use crate::lint::advice::suggest_autoload;
use crate::lint::report::Report;
use crate::semantic::PackageIndex;
use crate::semantic::startup::{Context, Event, Fault};

pub static RULE: Rule = Rule {
    name: "void-function",
    severity: Severity::Warning,
    summary: "A copied form calls a function or macro that is not defined at start-up.",
    explanation: "\
        Copied forms run before the package or anything that it requires is loaded. The error \
        stops the autoloads file, and every autoload after it is lost. Use what `emacs -Q` \
        has, or defer the form with `with-eval-after-load`. A dependency's autoloads count if \
        its directory is on the load path.",
    bad: r#"
;;; kettle.el
;;;###autoload
(cl-pushnew ".ktl" completion-ignored-extensions)
"#,
    good: r#"
;;; kettle.el
;;;###autoload
(add-to-list 'completion-ignored-extensions ".ktl")
"#,
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    for event in void_at_startup(package) {
        if !event.seems_to_define(package) && !may_come_from_dependency(package, event) {
            let message = format!("`{}` is not defined yet, {}", event.name, event.consequence());
            let help = "use what Emacs has at start-up, or wrap the form in `with-eval-after-load`";
            let problem = Problem::new(&RULE, message).at(event.form_start()).help(help);
            report.add(event.context.file, problem);
        }
    }
}

/// The use of a macro that seems to define something is reported as `copied-definer`.
pub fn check_definers(package: &PackageIndex, report: &mut Report) {
    for event in void_at_startup(package).filter(|event| event.seems_to_define(package)) {
        let Context { file, cookie, .. } = event.context;
        let message = format!(
            "Emacs copies this `{}` and cannot run it, {}",
            event.name,
            event.consequence()
        );
        report.add(
            file,
            suggest_autoload(package, Problem::new(&COPIED_DEFINER, message), file, cookie),
        );
    }
}

fn void_at_startup<'a, 'p>(package: &'p PackageIndex<'a>) -> impl Iterator<Item = &'p Event<'a>> {
    package.events().iter().filter(|event| {
        event.fault == Fault::VoidFunction
            && event.is_immediate()
            && !event.is_own_initializer()
            && !is_marked_macro(package, event)
    })
}

/// Whether the function is named after a required package whose autoloads are not at hand.
fn may_come_from_dependency<'a>(package: &PackageIndex<'a>, event: &Event<'a>) -> bool {
    let file = event.context.file;
    let files = [file].into_iter().chain(package.main_file(file));
    let mut dependencies = files.flat_map(|file| &package.files[file].summary.dependencies);
    event.site(package).is_none()
        && dependencies.any(|name| {
            event.name.starts_with(name) && name != "emacs" && !package.is_foreign_library(name)
        })
}
