use super::{LintedPackage, Report};
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::startup::Moment;

pub static RULE: Rule = Rule {
    name: "loads-library",
    severity: Severity::Warning,
    summary: "The autoloads file loads a library at start-up.",
    explanation: "\
        A `require`, or a call of an autoloaded macro or function, loads its library in every \
        Emacs that has the package installed, which is what autoloads are there to avoid. Each \
        library is reported once for each package.",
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

pub fn check(package: &LintedPackage, report: &mut Report) {
    for (event, library) in package.needless_loads() {
        if event.moment != Moment::Startup || event.runs_initialized_mode() {
            continue;
        }
        let (file, entry) = (event.statement.file, event.statement.entry);
        let problem = Problem::new(
            &RULE,
            format!("this `{}` loads `{library}` at every start-up", event.name),
        );
        let problem = if event.seems_to_define(package) {
            package.suggest_by_hand(problem, file, entry)
        } else {
            problem
                .at(entry.cookie.start)
                .help("remove the cookie, or defer the form with `with-eval-after-load`")
        };
        report.add(file, problem);
    }
}
