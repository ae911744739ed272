use memchr::memmem;

use super::{LintedPackage, Report};
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lisp::Value;

pub static RULE: Rule = Rule {
    name: "theme-not-on-path",
    severity: Severity::Warning,
    summary: "A theme's directory never reaches `custom-theme-load-path`.",
    explanation: "\
        `load-theme` does not search `load-path`, so it cannot find the theme. Autoload a form \
        that adds the directory of `load-file-name` to `custom-theme-load-path`.",
    bad: "
;;; kettle-theme.el
(deftheme kettle)
(provide-theme 'kettle)
",
    good: "
;;; kettle-theme.el
(deftheme kettle)
;;;###autoload
(add-to-list 'custom-theme-load-path (file-name-directory load-file-name))
(provide-theme 'kettle)
",
};

const VARIABLE: &str = "custom-theme-load-path";
const SETUP: &str = "(add-to-list 'custom-theme-load-path (file-name-directory load-file-name))";

pub fn check(package: &LintedPackage, report: &mut Report) {
    // `load-theme` looks for a file called NAME-theme.el.
    let themes = package
        .files
        .iter()
        .filter(|file| file.is_scanned && file.source.library().ends_with("-theme"));
    if themes.clone().next().is_none()
        || package.statements.iter().any(|statement| extends_path(statement.form))
    {
        return;
    }
    for file in themes {
        let outline = file.outline();
        let Some(theme) = outline
            .forms()
            .find(|&start| matches!(outline.head_at(start), "deftheme" | "provide-theme"))
        else {
            continue;
        };
        let problem = Problem::new(&RULE, "`load-theme` will not find this theme");
        let is_code = |&offset: &usize| !outline.symbol_at(offset).is_empty();
        let problem = match memmem::find_iter(file.text, VARIABLE).find(is_code) {
            Some(setup) => problem
                .at(outline.form_around(setup).start)
                .help("put `;;;###autoload` on the line before this form"),
            None => problem.at(theme).help(format!("add the line `;;;###autoload {SETUP}`")),
        };
        report.add(file.number, problem);
    }
}

/// Whether `form` does more with the variable than test it.
fn extends_path(form: Value) -> bool {
    let names: Vec<_> = form.symbols().filter(|&name| name != "quote").collect();
    names.windows(2).any(|pair| pair[1] == VARIABLE && pair[0] != "boundp")
}
