use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::report::Report;
use crate::semantic::{PackageIndex, is_private};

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

pub fn check(package: &PackageIndex, report: &mut Report) {
    // A file that adds to another output is loaded through that one.
    for file in
        package.files.iter().filter(|file| file.is_scanned && file.secondary_outputs.is_empty())
    {
        let is_never_loaded = !package.is_ever_autoloaded(file.number);
        let variables = file.cookies.iter().filter_map(|cookie| {
            let variable = file.code.defined_by(file.form_marked_by(cookie)?)?;
            variable.kind.has_value().then_some((cookie, variable))
        });
        for (cookie, variable) in variables {
            // Users do not set an internal variable, so it was put between a cookie and its command.
            if !is_never_loaded && !is_private(&variable.name)
                || package.is_needed_elsewhere(variable.symbol)
            {
                continue;
            }
            let command = if is_never_loaded {
                let mut later =
                    file.code.definitions.iter().filter(|other| other.node > variable.node);
                later.find(|other| package.is_hidden_command(other))
            } else {
                file.definition_after(cookie).filter(|next| package.is_hidden_command(next))
            };
            if let Some(command) = command {
                let message = format!(
                    "this cookie autoloads the variable `{}`, but not the command `{}`",
                    variable.name, command.name
                );
                let problem = Problem::new(&RULE, message).at(cookie.span.start);
                report.add(file.number, problem.help("put a cookie before the command"));
            }
            if is_never_loaded {
                break;
            }
        }
    }
}
