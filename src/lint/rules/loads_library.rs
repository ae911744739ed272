use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::advice::suggest_autoload;
use crate::lint::report::Report;
use crate::semantic::PackageIndex;
use crate::semantic::startup::{Context, Phase};

pub static RULE: Rule = Rule {
    name: "loads-library",
    severity: Severity::Warning,
    summary: "The autoloads file loads a library at start-up.",
    explanation: "\
        A `require`, or a call of an autoloaded macro or function, loads its library in every \
        Emacs that has the package installed, which is what autoloads are there to avoid. Each \
        other library is reported once for each package, and its own files count as one.",
    bad: "
;;; kettle.el
;;;###autoload
(require 'calendar)
;;;###autoload
(defun kettle-boil () (interactive))
",
    good: "
;;; kettle.el
(require 'calendar)
;;;###autoload
(defun kettle-boil () (interactive))
",
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    let problems = package.needless_loads().filter_map(|(event, library)| {
        let Context { phase, file, cookie, .. } = event.context;
        if phase != Phase::Startup || event.is_own_initializer() {
            return None;
        }
        let message = format!("this `{}` loads `{library}` at every start-up", event.name);
        let problem = Problem::new(&RULE, message);
        let problem = if event.seems_to_define(package) {
            suggest_autoload(package, problem, file, cookie)
        } else {
            let help = "remove the cookie, or defer the form with `with-eval-after-load`";
            problem.at(cookie.span.start).help(help)
        };
        // A package that loads itself does so for one reason, however many files it has.
        let other_library = package.library(library).is_none().then_some(library);
        Some((other_library, file, problem))
    });
    report.add_by_cause(problems);
}
