use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::report::Report;
use crate::semantic::PackageIndex;
use crate::semantic::startup::Phase;

pub static RULE: Rule = Rule {
    name: "hook-loads-library",
    severity: Severity::Warning,
    summary: "An autoloaded function is on a hook that every session runs.",
    explanation: "\
        A hook such as `find-file-hook` or `after-init-hook` calls the function, and so loads \
        its library, whether or not the package is wanted. Copy a small test into the \
        autoloads file with `progn`, and let that call the rest.",
    bad: r#"
;;; kettle.el
;;;###autoload
(defun kettle-check ()
  (when (string-suffix-p ".ktl" buffer-file-name) (kettle-boil)))
;;;###autoload
(add-hook 'find-file-hook #'kettle-check)
;;;###autoload
(defun kettle-boil () (interactive))
"#,
    good: r#"
;;; kettle.el
;;;###autoload
(progn
  (defun kettle-check ()
    (when (string-suffix-p ".ktl" buffer-file-name) (kettle-boil))))
;;;###autoload
(add-hook 'find-file-hook #'kettle-check)
;;;###autoload
(defun kettle-boil () (interactive))
"#,
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    for (event, library) in package.needless_loads() {
        if let Phase::EverySession(hook) = event.context.phase
            && !event.is_own_initializer()
        {
            let message = format!(
                "`{hook}` calls `{}` in every session, which loads `{library}`",
                event.name
            );
            let problem = Problem::new(&RULE, message).over(event.span(package));
            let help =
                "put a copied function there, which first tests whether the package is needed";
            report.add(event.context.file, problem.help(help));
        }
    }
}
