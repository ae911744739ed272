use std::collections::BTreeMap;

use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::advice::{name_span, other_names};
use crate::lint::report::Report;
use crate::semantic::PackageIndex;
use crate::semantic::utilities::LibraryFunction;

pub static RULE: Rule = Rule {
    name: "library-not-loaded",
    severity: Severity::Warning,
    summary: "A file calls a function from a utility library of Emacs, which nothing loads.",
    explanation: "\
        Emacs autoloads few of the functions in libraries such as `dom`, `color` and `cl`. A call \
        of any other fails, unless something else happens to have loaded the library. \
        `declare-function` only silences the compiler, and a `require` inside `eval-when-compile` \
        is gone from the compiled file.",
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
    let mut by_cause: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for call in package.calls_without_library() {
        if !report.is_allowed(&RULE, call.file, call.offset) {
            by_cause.entry((call.file, call.function.library)).or_default().push(call);
        }
    }
    for ((file, _), calls) in by_cause {
        let LibraryFunction { name, library, .. } = calls[0].function;
        let others = other_names(calls.iter().map(|call| call.function.name));
        let message = format!("`{name}` is void here, since nothing loads `{library}`{others}");
        let help = if library == "cl" {
            "`cl` is obsolete, so put `(require 'cl-lib)` at the top and use its names".to_owned()
        } else {
            format!("put `(require '{library})` at the top of this file")
        };
        let span = name_span(package, file, calls[0].offset, name);
        report.add(file, Problem::new(&RULE, message).over(span).help(help));
    }
}
