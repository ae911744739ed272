use super::definer_too_new::is_marked_macro;
use super::{LintedPackage, Report};
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::base::rules::COPIED_DEFINER;
use crate::lint::startup::Fault;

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

/// A macro's use that seems to define something is reported as `copied-definer`.
pub fn check(package: &LintedPackage, report: &mut Report) {
    for event in package.events().iter().filter(|event| event.fault == Fault::VoidFunction) {
        if !event.is_immediate() || event.runs_initialized_mode() || is_marked_macro(package, event)
        {
            continue;
        }
        let (name, file, entry) = (event.name, event.statement.file, event.statement.entry);
        let problem = if event.seems_to_define(package) {
            let message =
                format!("Emacs copies this `{name}` and cannot run it, {}", event.consequence());
            package.suggest_by_hand(Problem::new(&COPIED_DEFINER, message), file, entry)
        } else {
            Problem::new(&RULE, format!("`{name}` is not defined yet, {}", event.consequence()))
                .at(entry.span.start)
                .help("use what Emacs has at start-up, or wrap the form in `with-eval-after-load`")
        };
        report.add(file, problem);
    }
}
