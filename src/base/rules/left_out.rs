use crate::base::diagnostic::{Rule, Severity};

pub static LEFT_OUT: Rule = Rule {
    name: "left-out-package",
    severity: Severity::Warning,
    summary: "A bundle leaves out an installed package, or its autoloads.",
    explanation: "\
        The package requires one that is neither installed nor part of Emacs, package.el \
        cannot read its description, or its autoloads cannot be read or generated. A loose \
        file, and a directory without Lisp, are left out too. The other packages are not \
        affected. Install what is missing, or reinstall, exclude or delete the package.",
    bad: r#"
;;; kettle-1.0/kettle-pkg.el
(define-package "kettle" "1.0" "Boil water" '((stove "2.0")))
;;; kettle-1.0/kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
"#,
    good: r#"
;;; kettle-1.0/kettle-pkg.el
(define-package "kettle" "1.0" "Boil water" nil)
;;; kettle-1.0/kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
"#,
};
