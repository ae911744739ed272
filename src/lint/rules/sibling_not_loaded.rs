use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::advice::{name_span, other_names};
use crate::lint::report::Report;
use crate::semantic::PackageIndex;
use crate::semantic::reachability::{Certainty, Search, VoidUse, missing_files};

pub static RULE: Rule = Rule {
    name: "sibling-not-loaded",
    severity: Severity::Warning,
    summary: "\
        A command or a mode uses a name from another file of the package, which nothing has \
        loaded.",
    explanation: "\
        An autoloaded function loads its own file and what that requires. A function or a variable \
        in any other file is void, whether it is called, bound to a key or put on a hook. \
        `declare-function` only silences the compiler, and a `require` \
        inside `eval-when-compile` is gone from the compiled file.",
    bad: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive) (kettle-set-timer))
(provide 'kettle)
;;; kettle-timer.el
(defun kettle-set-timer ())
(provide 'kettle-timer)
",
    good: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive) (kettle-set-timer))
(provide 'kettle)
;;; kettle-timer.el
;;;###autoload
(defun kettle-set-timer ())
(provide 'kettle-timer)
",
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    check_for(Certainty::Likely, &RULE, package, report);
}

/// Reports each file that lacks another, if the surest use of that other has this `certainty`.
pub fn check_for(
    certainty: Certainty,
    rule: &'static Rule,
    package: &PackageIndex,
    report: &mut Report,
) {
    let problems = missing_files(package, |search, missing| {
        let mut problems = Vec::new();
        for uses in search.void_uses.chunk_by(|a, b| a.file == b.file) {
            let mut uses: Vec<_> = uses
                .iter()
                .filter(|found| !report.is_allowed(rule, found.file, found.offset))
                .collect();
            uses.sort_by_key(|found| found.certainty != Certainty::Likely);
            if let Some(&first) = uses.first().filter(|first| first.certainty == certainty) {
                let problem = problem(rule, search, &uses, &package.files[missing].source.name);
                problems.push((first.file, problem.help(advice(package, first, missing))));
            }
        }
        problems
    });
    report.problems.extend(problems);
}

/// Points at the first of `uses`, and lists the names of all.
fn problem<'a>(
    rule: &'static Rule,
    search: &Search<'a, '_>,
    uses: &[&VoidUse<'a>],
    missing: &str,
) -> Problem {
    let (first, others) = (uses[0], other_names(uses.iter().map(|found| found.name)));
    let path = search.path_to(first).join("` to `");
    let verb = if first.certainty == Certainty::Likely { "is" } else { "may be" };
    let message = format!(
        "`{}` {verb} void here, since {missing} is not loaded on the way from `{path}`{others}",
        first.name
    );
    Problem::new(rule, message).over(name_span(
        search.package,
        first.file,
        first.offset,
        first.name,
    ))
}

fn advice(package: &PackageIndex, first: &VoidUse, missing: usize) -> String {
    let (home, entry_point) = (package.files[missing].source, first.entry_point);
    let require = format!("`(require '{})`", home.library());
    let mut advice = if package.is_compiled_with(missing, first.file) {
        format!(
            "put {require} inside `{}` (at the top level it would be recursive)",
            entry_point.name
        )
    } else {
        format!("put {require} at the top of this file")
    };
    if first.is_variable {
        advice += ", or read the variable with `bound-and-true-p`";
    } else {
        advice += &format!(", or put `;;;###autoload` before what it needs in {}", home.name);
    }
    if let Some(mode) = package.code(missing).definitions.iter().find(|found| found.is_major_mode())
        && mode.name.trim_suffix("-mode") == home.library().trim_suffix("-mode")
        && entry_point.is_command
        && package.mode(entry_point.symbol).is_none()
    {
        advice += &format!(
            "; if `{}` is only for `{1}`, say `(interactive nil {1})`",
            entry_point.name, mode.name
        );
    }
    advice
}
