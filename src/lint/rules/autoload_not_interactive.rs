use super::autoload_wrong_file::missed_definition;
use super::{LintedPackage, Report};
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::by_hand::ByHand;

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

pub fn check(package: &LintedPackage, report: &mut Report) {
    for autoload in ByHand::all(package).filter(|autoload| !autoload.is_command) {
        let mut sites = package.functions(autoload.name).peekable();
        if sites.peek().is_some()
            && sites.all(|site| package.is_command(site.file, &site.definition))
            && missed_definition(package, &autoload).is_none()
        {
            let message = format!("`{}` is a command, but `M-x` will not offer it", autoload.name);
            // An author who wrote nil there may want the command hidden.
            let is_safe = autoload.statement.form.nthcdr(4).is_nil();
            let right = ByHand { is_command: true, ..autoload };
            report.add(
                autoload.statement.file,
                right.propose(package, Problem::new(&RULE, message), is_safe),
            );
        }
    }
}
