use super::{LintedPackage, Report};
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::package::{Definition, is_private};
use crate::model::{Entry, Marked, defined_by};

pub static RULE: Rule = Rule {
    name: "cookie-on-variable",
    severity: Severity::Warning,
    summary: "A cookie is on a variable, and not on the command that it seems meant for.",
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

pub fn check(package: &LintedPackage, report: &mut Report) {
    for file in package.files.iter().filter(|file| file.is_scanned) {
        // A file that adds to another output is loaded through that one.
        if file.model.sections.iter().any(|section| section.destination.is_some()) {
            continue;
        }
        let variables = file.entries().filter_map(|entry| Some((entry, variable(entry)?)));
        for (entry, name) in
            variables.filter(|(_, name)| !package.is_needed_elsewhere(name, file.number))
        {
            let is_way_in_missing = !package.is_ever_autoloaded(file.number);
            let is_hidden =
                |definition: &Definition| package.is_hidden_command(file.number, definition);
            let command = if is_way_in_missing {
                file.outline()
                    .definitions_in(entry.span.start..file.text.len())
                    .iter()
                    .copied()
                    .find(is_hidden)
            } else {
                // Users do not set an internal variable, so it was put between a cookie and its command.
                file.definition_after(entry).filter(|next| is_private(name) && is_hidden(next))
            };
            if let Some(command) = command {
                let message = format!(
                    "this cookie autoloads the variable `{name}`, but not the command `{}`",
                    command.name
                );
                let problem = Problem::new(&RULE, message).at(entry.cookie.start);
                report.add(file.number, problem.help("put a cookie before the command"));
            }
            if is_way_in_missing {
                break;
            }
        }
    }
}

/// The variable whose definition `entry` marks.
fn variable<'a>(entry: &Entry<'a>) -> Option<&'a str> {
    let Marked::Form(form) = entry.marked else { return None };
    defined_by(form).filter(|defined| defined.kind.has_value()).map(|defined| defined.name)
}
