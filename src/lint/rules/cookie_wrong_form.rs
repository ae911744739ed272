use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::emacs::definers;
use crate::lint::advice::text;
use crate::lint::report::Report;
use crate::semantic::{CookieSummary, File, PackageIndex, Symbol, is_private};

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

pub fn check(package: &PackageIndex, report: &mut Report) {
    for file in &package.files {
        let has_command =
            package.autoloads_of(file.number).iter().any(|found| found.definition.is_command);
        for cookie in &file.cookies {
            if let Some(problem) = problem(package, file, cookie, has_command) {
                report.add(file.number, problem.at(cookie.span.start));
            }
        }
    }
}

fn problem(
    package: &PackageIndex,
    file: &File,
    cookie: &CookieSummary,
    file_has_command: bool,
) -> Option<Problem> {
    let form = file.form_marked_by(cookie)?;
    if form.symbol == Symbol::of("provide") {
        let message =
            "this cookie autoloads the `provide` form, so `require` will not load the file";
        return Some(Problem::new(&RULE, message).help("remove it"));
    } else if skips_definition(package, file, cookie) {
        let message = "this cookie's definition is commented out, so it marks the next form";
        return Some(Problem::new(&RULE, message).help("comment it out too: `;; ;;;###autoload`"));
    }
    let command = file.definition_after(cookie).filter(|next| package.is_hidden_command(next))?;
    let marked = match file.defined_by(cookie).next() {
        None if ["declare-function", "defvar"].map(Symbol::of).contains(&form.symbol) => {
            "a declaration".to_owned()
        }
        Some(helper)
            if file.autoloads.library_of(helper).is_some()
                && !file_has_command
                && is_private(&helper.name)
                && !package.is_needed_elsewhere(helper.symbol) =>
        {
            format!("the helper `{}`", helper.name)
        }
        _ => return None,
    };
    let message =
        format!("this cookie marks {marked}, and the command `{}` after it has none", command.name);
    Some(Problem::new(&RULE, message).help("move it down to the command"))
}

/// Whether a definition is commented out between `cookie` and its form.
fn skips_definition(package: &PackageIndex, file: &File, cookie: &CookieSummary) -> bool {
    let gap = cookie.span.end..cookie.marked.start;
    let gap = if gap.len() > "\n\n".len() { text(package, file.number).get(gap) } else { None };
    // An old version of a definition, kept right above the new one, is no mistake.
    let Some(gap) = gap.filter(|gap| gap.ends_with(b"\n\n")) else { return false };
    let gap = String::from_utf8_lossy(gap);
    let commented = gap.trim_start().trim_start_matches([';', ' ', '\t']);
    let head = commented.strip_prefix('(').and_then(|form| form.split_whitespace().next());
    head.is_some_and(|head| {
        definers::find(head).is_some() || package.own_macro(Symbol::of(head)).is_some()
    })
}
