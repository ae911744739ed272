use std::cell::LazyCell;

use fixedbitset::FixedBitSet;

use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::emacs::definers::Kind;
use crate::lint::advice::with_form;
use crate::lint::hand_written::HandWritten;
use crate::lint::report::Report;
use crate::semantic::PackageIndex;
use crate::semantic::code::{Definition, Op, Origin};

pub static RULE: Rule = Rule {
    name: "autoload-stale-name",
    severity: Severity::Warning,
    summary: "A hand-written `autoload` names a function that no longer exists.",
    explanation: "\
        When a function is renamed, the name on its cookie's line is easily left behind. The \
        old name then fails when it is called, and the new one is not autoloaded.",
    bad: r#"
;;; kettle.el
;;;###autoload (autoload 'kettle-on "kettle" nil t)
(defun kettle-boil () (interactive))
"#,
    good: r#"
;;; kettle.el
;;;###autoload (autoload 'kettle-boil "kettle" nil t)
(defun kettle-boil () (interactive))
"#,
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    let opaque = LazyCell::new(|| files_that_make_names(package));
    for autoload in HandWritten::all(package) {
        let HandWritten { name, file, load_name, .. } = autoload;
        if package.possible_functions(autoload.symbol()).next().is_some()
            || package.is_foreign_library(load_name)
        {
            continue;
        }
        let problem = Problem::new(&RULE, format!("nothing here defines `{name}`"));
        let is_gone = || match package.library(load_name) {
            Some(named) => package.loaded_with(named).is_disjoint(&opaque),
            None => package.is_former_library(load_name),
        };
        if let Some(renamed) =
            autoload.definition_below(package).filter(|below| is_new_name(package, below, name))
        {
            let right = HandWritten {
                name: &renamed.name,
                load_name: &package.files[file].summary.load_name,
                ..autoload
            };
            report.add(file, right.propose(package, problem, false));
        } else if is_gone() {
            report.add(file, problem.at(autoload.cookie.marked.start).help("remove the form"));
        }
    }
}

/// The files that may define functions whose names do not stand in them.
fn files_that_make_names(package: &PackageIndex) -> FixedBitSet {
    let makes_names = |&file: &usize| {
        let code = package.code(file);
        let mut run = code.top_level().flat_map(|form| form.walk(|tree| tree.op != Op::Define));
        run.any(|tree| matches!(tree.op, Op::Call { .. } | Op::DefineComputed))
            || code.definitions.iter().any(|found| found.kind == Kind::Class || found.is_mode())
    };
    (0..package.files.len())
        .filter(makes_names)
        .chain(package.files_with_unknown_library().ones())
        .collect()
}

/// Whether `below` is a function without an autoload, and cannot be what makes the `old` name.
fn is_new_name(package: &PackageIndex, below: &Definition, old: &str) -> bool {
    let is_function = match below.origin {
        // A macro may make other names from the one that it is given.
        Origin::Unknown(head) => {
            let makes_names = package.own_macro(head).is_some_and(|site| {
                let offset = site.definition.offset as usize;
                with_form(package, site.file, offset, |form, _| {
                    form.symbols().any(|name| name == "intern")
                })
            });
            package.may_be_macro(head) && !old.contains(&*below.name) && !makes_names
        }
        Origin::Method | Origin::Autoload(_) => false,
        _ => matches!(below.kind, Kind::Function | Kind::Macro | Kind::Alias),
    };
    is_function && package.autoload(below.symbol).is_none()
}
