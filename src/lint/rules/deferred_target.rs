use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::report::Report;
use crate::semantic::PackageIndex;
use crate::semantic::startup::{Phase, VoidLocation};

pub static RULE: Rule = Rule {
    name: "deferred-target",
    severity: Severity::Warning,
    summary: "\
        A form that waits for another library uses a name of the package that is not \
        autoloaded.",
    explanation: "\
        The forms in `with-eval-after-load` run when that other library is loaded, which does \
        not load this package. A function or keymap of the package that they call or install \
        is void then.",
    bad: r#"
;;; kettle.el
(defun kettle-follow (_path _prefix))
;;;###autoload
(with-eval-after-load 'ol
  (org-link-set-parameters "kettle" :follow #'kettle-follow))
"#,
    good: r#"
;;; kettle.el
;;;###autoload
(defun kettle-follow (_path _prefix))
;;;###autoload
(with-eval-after-load 'ol
  (org-link-set-parameters "kettle" :follow #'kettle-follow))
"#,
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    report.add_by_cause(package.void_events(VoidLocation::AfterLoad).filter_map(|event| {
        let Phase::AfterLoad(library) = event.context.phase else { return None };
        let message = format!(
            "`{}` is still void once `{library}` is loaded and this form has run",
            event.name
        );
        let problem = Problem::new(&RULE, message).over(event.span(package));
        Some((
            (event.context.file, event.form_start()),
            event.context.file,
            problem.help(event.advice(package)),
        ))
    }));
}
