use super::{Package, Report};
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::model::{Entry, Marked, defined_by};

pub static RULE: Rule = Rule {
    name: "cookie-on-variable",
    severity: Severity::Warning,
    summary: "A cookie is on a variable, and the file's commands have none.",
    explanation: "\
        An autoloaded variable or option gets its value at start-up, but loads nothing. If \
        nothing else leads to the file, `M-x` does not offer its commands. Put the cookie on \
        the command that users start with.",
    bad: "
;;; kettle.el
;;;###autoload
(defvar kettle-size 2)
(defun kettle-boil () (interactive))
",
    good: "
;;; kettle.el
(defvar kettle-size 2)
;;;###autoload
(defun kettle-boil () (interactive))
",
};

pub fn check(package: &Package, report: &mut Report) {
    for file in package.files.iter().filter(|file| file.is_scanned) {
        let variables: Option<Vec<_>> =
            file.entries().map(|entry| Some((entry, variable(entry)?))).collect();
        let mut variables = variables.unwrap_or_default().into_iter();
        let Some((entry, name)) =
            variables.find(|(_, name)| !package.is_needed_elsewhere(name, file.number))
        else {
            continue;
        };
        let mut later = file.outline().definitions_in(entry.span.start..file.text.len()).iter();
        if !package.is_ever_autoloaded(file.number)
            && let Some(command) =
                later.find(|definition| package.is_hidden_command(file.number, definition))
        {
            let message = format!(
                "this cookie autoloads the variable `{name}`, but not the command `{}`",
                command.name
            );
            let problem = Problem::new(&RULE, message).at(entry.cookie.start);
            report.add(file.number, problem.help("put a cookie before the command"));
        }
    }
}

/// The variable whose definition `entry` marks.
fn variable<'a>(entry: &Entry<'a>) -> Option<&'a str> {
    let Marked::Form(form) = entry.marked else { return None };
    defined_by(form).filter(|defined| defined.kind.has_value()).map(|defined| defined.name)
}
