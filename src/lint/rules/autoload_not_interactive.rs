use super::autoload_wrong_file::missed_definition;
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::advice::with_form;
use crate::lint::hand_written::HandWritten;
use crate::lint::report::Report;
use crate::semantic::code::{Definition, Origin};
use crate::semantic::{DefinitionSite, File, PackageIndex};

pub static RULE: Rule = Rule {
    name: "autoload-not-interactive",
    severity: Severity::Warning,
    summary: "A hand-written `autoload` of a command lacks the interactive flag.",
    explanation: "\
        `M-x` does not offer the command, and its keys fail, until the file is loaded. The \
        fourth argument of `autoload` must be t.",
    bad: r#"
;;; kettle.el
;;;###autoload (autoload 'kettle-boil "kettle")
(defun kettle-boil () (interactive))
"#,
    good: r#"
;;; kettle.el
;;;###autoload (autoload 'kettle-boil "kettle" nil t)
(defun kettle-boil () (interactive))
"#,
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    let mut made_by_macros = Vec::new();
    for autoload in HandWritten::all(package).filter(|autoload| !autoload.is_command) {
        let mut sites = package.functions(autoload.symbol()).peekable();
        let is_known = sites.peek().is_some();
        let is_command = if is_known {
            sites.all(|site| site.definition.is_command)
        } else {
            macro_makes_command(package, &autoload)
        };
        if is_command && missed_definition(package, &autoload).is_none() {
            let message = format!("`{}` is a command, but `M-x` will not offer it", autoload.name);
            // An author who wrote nil there may want the command hidden.
            let start = autoload.cookie.marked.start;
            let is_safe = is_known
                && with_form(package, autoload.file, start, |form, _| form.nthcdr(4).is_nil());
            let right = HandWritten { is_command: true, ..autoload };
            let problem = right.propose(package, Problem::new(&RULE, message), is_safe);
            if is_known {
                report.add(autoload.file, problem);
            } else {
                made_by_macros.push((autoload.file, autoload.file, problem));
            }
        }
    }
    report.add_by_cause(made_by_macros.into_iter());
    for file in package.files.iter().filter(|file| package.is_ever_autoloaded(file.number)) {
        check_library(package, file, report);
    }
}

/// Whether the macro below the cookie has `interactive` in its use or in its definition.
fn macro_makes_command<'a>(package: &PackageIndex<'a>, autoload: &HandWritten<'a>) -> bool {
    let Some(definition) = autoload.definition_below(package) else { return false };
    let Origin::Unknown(head) = definition.origin else { return false };
    let in_use = with_form(package, autoload.file, definition.offset as usize, |form, _| {
        form.iter().any(|part| part.car().is("interactive"))
    });
    let in_macro = package.own_macro(head).is_some_and(|DefinitionSite { file, definition }| {
        with_form(package, file, definition.offset as usize, |form, _| {
            form.symbols().any(|name| name == "interactive")
        })
    });
    autoload.name.contains(&*definition.name) && (in_use || in_macro)
}

/// An `autoload` form in a library takes the place of the one in the autoloads file.
fn check_library(package: &PackageIndex, file: &File, report: &mut Report) {
    let hides_command = |plain: &&Definition| {
        matches!(plain.origin, Origin::Autoload(_))
            && plain.is_unconditional
            && !plain.is_command
            && package.autoload(plain.symbol).is_some_and(|first| first.definition.is_command)
            && package.autoloaded_from(plain.symbol).is_some_and(|home| {
                !package.are_loaded_together(file.number, home)
                    && !package.loaded_by_setup().contains(home)
            })
    };
    report.add_first(file.code.definitions.iter().filter(hides_command).map(|plain| {
        let message = format!(
            "once this file is loaded, `M-x` no longer offers the command `{}`",
            plain.name
        );
        let help =
            "pass t as the fourth argument of each such `autoload`, or use `declare-function`";
        (file.number, Problem::new(&RULE, message).at(plain.offset as usize).help(help))
    }));
}
