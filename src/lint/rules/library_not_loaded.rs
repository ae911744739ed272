use super::sibling_not_loaded::problem;
use crate::base::diagnostic::{Rule, Severity};
use crate::lint::report::Report;
use crate::semantic::reachability::{Certainty, missing_libraries};
use crate::semantic::{PackageIndex, prefix};

pub static RULE: Rule = Rule {
    name: "library-not-loaded",
    severity: Severity::Warning,
    summary: "A command calls a function of Emacs that is only declared, and is not loaded.",
    explanation: "\
        `declare-function` silences the compiler, and loads nothing. If Emacs does not autoload \
        the function, the command fails unless something else happens to have loaded its library.",
    bad: r#"
;;; kettle.el
(declare-function dom-tag "dom")
;;;###autoload
(defun kettle-tag () (interactive) (dom-tag '(p nil)))
"#,
    good: r#"
;;; kettle.el
(require 'dom)
;;;###autoload
(defun kettle-tag () (interactive) (dom-tag '(p nil)))
"#,
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    let problems = missing_libraries(package, |search, library| {
        // A command that needs the library of a mode or an application is meant for its buffers.
        let starters = [prefix(library).to_owned(), format!("{}-mode", prefix(library))];
        if starters.iter().any(|name| package.dialect.startup.functions.has(name)) {
            return Vec::new();
        }
        let by_file = search.void_uses.chunk_by(|a, b| a.file == b.file).filter_map(|uses| {
            let likely = uses.iter().filter(|found| found.certainty == Certainty::Likely);
            let uses: Vec<_> = likely
                .filter(|found| !report.is_allowed(&RULE, found.file, found.offset))
                .collect();
            let help =
                format!("put `(require '{library})` at the top of this file, or before this call");
            Some((
                uses.first()?.file,
                problem(&RULE, search, &uses, &format!("`{library}`")).help(help),
            ))
        });
        by_file.collect()
    });
    report.problems.extend(problems);
}
