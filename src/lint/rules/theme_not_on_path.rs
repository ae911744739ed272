use memchr::memmem;

use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::advice::text;
use crate::lint::report::Report;
use crate::semantic::code::Op;
use crate::semantic::{PackageIndex, Symbol};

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

const ADDITION: &str = "(add-to-list 'custom-theme-load-path";

pub fn check(package: &PackageIndex, report: &mut Report) {
    let variable = Symbol::of("custom-theme-load-path");
    let mut at_startup = package.startup_forms().flat_map(|(.., form)| form.descendants());
    if at_startup.any(|node| node.symbol == variable && !matches!(node.op, Op::Guard(_))) {
        return;
    }
    // `load-theme` looks for a file called NAME-theme.el.
    let files = package
        .files
        .iter()
        .filter(|file| file.is_scanned && file.source.library().ends_with("-theme"));
    let heads = ["deftheme", "provide-theme"].map(Symbol::of);
    report.add_first(files.filter_map(|file| {
        let theme = file.code.top_level().find(|form| heads.contains(&form.symbol))?;
        let problem = Problem::new(&RULE, "`load-theme` will not find this theme");
        let addition = memmem::rfind(text(package, file.number), ADDITION.as_bytes())
            .filter(|&at| at > theme.offset as usize);
        let problem = match addition {
            Some(offset) => problem
                .at(file.code.form_around(offset).start)
                .help("put `;;;###autoload` on the line before this form"),
            None => problem.at(theme.offset as usize).help(format!(
                "add the line `;;;###autoload {ADDITION} (file-name-directory load-file-name))`"
            )),
        };
        Some((file.number, problem))
    }));
}
