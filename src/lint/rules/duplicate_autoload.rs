use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::report::Report;
use crate::semantic::{OutputDefinition, PackageIndex, SymbolMap};

pub static RULE: Rule = Rule {
    name: "duplicate-autoload",
    severity: Severity::Warning,
    summary: "One name is autoloaded from two files.",
    explanation: "\
        The later entry wins, so which definition runs depends on the files' names and on what \
        has been loaded. Rename one, or remove its cookie.",
    bad: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
;;; kettle-old.el
;;;###autoload
(defun kettle-boil () (interactive))
",
    good: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
;;; kettle-old.el
;;;###autoload
(defun kettle-old-boil () (interactive))
",
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    let mut first_by_name: SymbolMap<&OutputDefinition> = SymbolMap::default();
    // A hand-written entry may name a file that only leads to the definition.
    let counts = |autoload: &&OutputDefinition| {
        autoload.is_in_main_output && autoload.loads.is_some() && !autoload.cookie.is_by_hand
    };
    let mut problems = Vec::new();
    for autoload in package.autoloads.iter().filter(counts) {
        let OutputDefinition { definition, loads, .. } = *autoload;
        let first = *first_by_name.entry(definition.symbol).or_insert(autoload);
        let in_package = (first.loads != loads).then(|| package.files[first.file].source);
        let in_other_package = || {
            let clash = package.exports.named(definition.symbol, package.number).find(|other| {
                package.comes_after(other.unit)
                    && !other.is_by_hand
                    && other.loads.is_some()
                    && other.loads != loads
            });
            clash.map(|other| other.file)
        };
        if let Some(other) = in_package.or_else(in_other_package) {
            let message = format!(
                "`{}` is autoloaded from {} too, and only one of them wins",
                definition.name,
                other.path.display()
            );
            let problem = Problem::new(&RULE, message).at(autoload.cookie.marked.start);
            let problem = problem.help("rename one, or remove its cookie");
            problems.push(((autoload.file, &other.path), autoload.file, problem));
        }
    }
    // A file that is a copy of another has many such names, but only one fault.
    report.add_by_cause(problems.into_iter());
}
