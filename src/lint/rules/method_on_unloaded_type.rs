use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::report::Report;
use crate::semantic::PackageIndex;
use crate::semantic::startup::Fault;

pub static RULE: Rule = Rule {
    name: "method-on-unloaded-type",
    severity: Severity::Warning,
    summary: "An autoloaded method specializes on a type that is not defined at start-up.",
    explanation: "\
        A `cl-defmethod` is copied whole, and fails with \"Unknown specializer\" unless its \
        class has been autoloaded before it. Remove the cookie, and autoload the generic \
        function or the constructor instead.",
    bad: "
;;; kettle.el
(defclass kettle () ())
;;;###autoload
(cl-defmethod kettle-boil ((_ kettle)))
",
    good: "
;;; kettle.el
(defclass kettle () ())
;;;###autoload
(cl-defgeneric kettle-boil (thing))
(cl-defmethod kettle-boil ((_ kettle)))
",
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    for event in package.events().iter().filter(|event| event.fault == Fault::UnknownType) {
        let message =
            format!("the type `{}` is not defined yet, {}", event.name, event.consequence());
        let problem = Problem::new(&RULE, message).at(event.form_start());
        report.add(
            event.context.file,
            problem.help("remove the cookie, or autoload the class earlier"),
        );
    }
}
