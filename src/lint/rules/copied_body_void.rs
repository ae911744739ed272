use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::report::Report;
use crate::semantic::PackageIndex;
use crate::semantic::startup::{Fault, VoidLocation};

pub static RULE: Rule = Rule {
    name: "copied-body-void",
    severity: Severity::Warning,
    summary: "\
        The body of a copied function, advice or mode uses a name that start-up does not \
        define.",
    explanation: "\
        A definition inside `progn`, a `defsubst` or an advice goes into the autoloads file \
        whole, so calling it does not load its library. All that it uses must be autoloaded \
        too, or it must `require` the library first.",
    bad: "
;;; kettle.el
(defun kettle-wanted-p () t)
;;;###autoload
(progn
  (defun kettle-setup () (when (kettle-wanted-p) (setq fill-column 60)))
  (add-hook 'text-mode-hook #'kettle-setup))
",
    good: "
;;; kettle.el
;;;###autoload
(defun kettle-wanted-p () t)
;;;###autoload
(progn
  (defun kettle-setup () (when (kettle-wanted-p) (setq fill-column 60)))
  (add-hook 'text-mode-hook #'kettle-setup))
",
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    report.add_by_cause(package.void_events(VoidLocation::CopiedBody).map(|event| {
        let body =
            event.context.inside.map_or("this function".to_owned(), |name| format!("`{name}`"));
        let state = if event.fault == Fault::VoidVariable { "has no value" } else { "is void" };
        let message =
            format!("{body} is copied and loads nothing, so `{}` {state} when it runs", event.name);
        let problem = Problem::new(&RULE, message).over(event.span(package));
        (event.context.file, event.context.file, problem.help(event.advice(package)))
    }));
}
