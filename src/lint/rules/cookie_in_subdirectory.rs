use super::{LintedPackage, Report};
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::base::paths;
use crate::lint::package::File;
use crate::lint::startup::is_autoloads_file;

pub static RULE: Rule = Rule {
    name: "cookie-in-subdirectory",
    severity: Severity::Warning,
    summary: "A package has cookies in a subdirectory, where package.el does not look.",
    explanation: "\
        package.el scans a package's top directory alone. Move the file up, or have the \
        package's recipe do so. A package that loads a second autoloads file of its own is not \
        reported.",
    bad: r#"
;;; kettle.el
;; Package-Requires: ((emacs "29.1"))
;;;###autoload
(defun kettle-boil () (interactive))
;;; extras/kettle-timer.el
;;;###autoload
(defun kettle-set-timer ())
"#,
    good: r#"
;;; kettle.el
;; Package-Requires: ((emacs "29.1"))
;;;###autoload
(defun kettle-boil () (interactive))
;;; kettle-timer.el
;;;###autoload
(defun kettle-set-timer ())
"#,
};

pub fn check(package: &LintedPackage, report: &mut Report) {
    let unseen = package.files.iter().filter(|file| !file.is_scanned).filter_map(|file| {
        let main = file.model.sections.iter().find(|section| section.destination.is_none())?;
        Some((file.number, main.entries.first()?))
    });
    if unseen.clone().next().is_none()
        || package.files.iter().any(|file| loads_second_output(package, file))
    {
        return;
    }
    for (file, entry) in unseen {
        let problem = Problem::new(
            &RULE,
            "package.el does not scan subdirectories, so these autoloads are lost",
        );
        report.add(
            file,
            problem.at(entry.cookie.start).help("move the file to the package's top directory"),
        );
    }
}

fn loads_second_output(package: &LintedPackage, file: &File) -> bool {
    let (outline, main) = (file.outline(), paths::file_name(&package.unit.main.absolute));
    let mut forms: Vec<_> =
        outline.loaders.iter().map(|&loader| outline.form_around(loader).start).collect();
    forms.dedup();
    let leaves = forms.into_iter().flat_map(|start| outline.read(start).leaves());
    let mut names = leaves.filter_map(|leaf| leaf.symbol().or(leaf.str()));
    names.any(|name| {
        let name = name.trim_suffix(".el");
        is_autoloads_file(name) && name != paths::stem(&main)
    })
}
