use super::{LintedPackage, Report};
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::emacs::definers;
use crate::lint::package::{File, is_private};
use crate::model::{Entry, Marked, defined_by};

pub static RULE: Rule = Rule {
    name: "cookie-wrong-form",
    severity: Severity::Warning,
    summary: "A cookie marks another form than the one it seems meant for.",
    explanation: "\
        A cookie takes the next form, however far away. When its definition is commented out, \
        or a helper is put in between, that form is autoloaded instead. An autoloaded \
        `provide` is worse: `require` then does nothing.",
    bad: "
;;; kettle.el
;;;###autoload
(defun kettle--heat ())
(defun kettle-boil () (interactive) (kettle--heat))
",
    good: "
;;; kettle.el
(defun kettle--heat ())
;;;###autoload
(defun kettle-boil () (interactive) (kettle--heat))
",
};

pub fn check(package: &LintedPackage, report: &mut Report) {
    for file in &package.files {
        let has_command = file
            .entries()
            .flat_map(|entry| &entry.forms)
            .any(|&form| defined_by(form).is_some_and(|defined| defined.is_command));
        for entry in file.entries() {
            if let Some(problem) = problem(package, file, entry, has_command) {
                report.add(file.number, problem.at(entry.cookie.start));
            }
        }
    }
}

fn problem<'a>(
    package: &LintedPackage<'a>,
    file: &File<'a>,
    entry: &Entry<'a>,
    file_has_command: bool,
) -> Option<Problem> {
    let Marked::Form(form) = entry.marked else { return None };
    if form.car().is("provide") {
        let message =
            "this cookie autoloads the `provide` form, so `require` will not load the file";
        return Some(Problem::new(&RULE, message).help("remove it"));
    } else if skips_definition(package, &file.text[entry.cookie.end..entry.span.start]) {
        let message = "this cookie's definition is commented out, so it marks the next form";
        return Some(Problem::new(&RULE, message).help("comment it out too: `;; ;;;###autoload`"));
    }
    let marked = if form.car().is("declare-function")
        || form.car().is("defvar") && form.nthcdr(2).is_nil()
    {
        "a declaration".to_owned()
    } else {
        let helper =
            defined_by(entry.forms.first().copied()?).filter(|defined| defined.loads.is_some())?;
        if file_has_command
            || !is_private(helper.name)
            || package.is_needed_elsewhere(helper.name, file.number)
        {
            return None;
        }
        format!("the helper `{}`", helper.name)
    };
    let command =
        file.definition_after(entry).filter(|next| package.is_hidden_command(file.number, next))?;
    let message =
        format!("this cookie marks {marked}, and the command `{}` after it has none", command.name);
    Some(Problem::new(&RULE, message).help("move it down to the command"))
}

/// `gap` is the text between a cookie and its form.
fn skips_definition(package: &LintedPackage, gap: &[u8]) -> bool {
    // An old version of a definition, kept right above the new one, is no mistake.
    if !gap.ends_with(b"\n\n") {
        return false;
    }
    let gap = String::from_utf8_lossy(gap);
    let commented = gap.trim_start().trim_start_matches([';', ' ', '\t']);
    let head = commented.strip_prefix('(').and_then(|form| form.split_whitespace().next());
    head.is_some_and(|head| definers::find(head).is_some() || package.own_macro(head).is_some())
}
