use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::report::Report;
use crate::semantic::PackageIndex;
use crate::semantic::startup::Fault;

pub static RULE: Rule = Rule {
    name: "copied-call-arity",
    severity: Severity::Warning,
    summary: "A copied form calls a function or macro with the wrong number of arguments.",
    explanation: "\
        Emacs has added required arguments over the years, such as the version in \
        `define-obsolete-function-alias`. In the autoloads file the error comes at start-up, \
        and every autoload after it is lost.",
    bad: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
;;;###autoload
(define-obsolete-function-alias 'kettle-on #'kettle-boil)
",
    good: r#"
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
;;;###autoload
(define-obsolete-function-alias 'kettle-on #'kettle-boil "2.0")
"#,
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    for event in package.events() {
        let Fault::ArgumentCount { given, arity } = event.fault else { continue };
        let wanted = match arity.most {
            Some(most) if most == arity.least => most.to_string(),
            Some(most) => format!("{} to {most}", arity.least),
            None => format!("at least {}", arity.least),
        };
        let message = format!(
            "`{}` takes {wanted} arguments and gets {given}, {}",
            event.name,
            event.consequence()
        );
        report.add(event.context.file, Problem::new(&RULE, message).over(event.span(package)));
    }
}
