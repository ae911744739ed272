use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::report::Report;
use crate::semantic::PackageIndex;
use crate::semantic::startup::Fault;

pub static RULE: Rule = Rule {
    name: "void-variable",
    severity: Severity::Warning,
    summary: "A copied form needs a variable that has no value at start-up.",
    explanation: "\
        Copied forms, and the defaults of autoloaded options, run before the package or \
        anything that it requires is loaded. The error stops the autoloads file, and every \
        autoload after it is lost. Defer the form with `with-eval-after-load`, or autoload the \
        variable earlier.",
    bad: r#"
;;; kettle.el
;;;###autoload
(define-key dired-mode-map "K" #'ignore)
"#,
    good: r#"
;;; kettle.el
;;;###autoload
(with-eval-after-load 'dired
  (define-key dired-mode-map "K" #'ignore))
"#,
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    for event in package
        .events()
        .iter()
        .filter(|event| event.fault == Fault::VoidVariable && event.is_immediate())
    {
        let help = if event.is_own_initializer() {
            "call `custom-initialize-default` before the `:initialize` function reads it"
        } else if event.site(package).is_some() {
            "remove this cookie, or autoload that variable earlier"
        } else {
            "wrap the form in `with-eval-after-load` of the library that defines it"
        };
        let message = format!("`{}` has no value yet, {}", event.name, event.consequence());
        report.add(
            event.context.file,
            Problem::new(&RULE, message).at(event.form_start()).help(help),
        );
    }
}
