use super::sibling_not_loaded::check_for;
use crate::base::diagnostic::{Rule, Severity};
use crate::lint::report::Report;
use crate::semantic::PackageIndex;
use crate::semantic::reachability::Certainty;

pub static RULE: Rule = Rule {
    name: "sibling-maybe-not-loaded",
    severity: Severity::Warning,
    summary: "Code that may run only once the package is in use needs a file that it does not load.",
    explanation: "\
        A helper file often uses the main file from a listener, or from a command that makes \
        sense only after the package has started. That is sound if users always start there, \
        which the sources do not show. So this rule is off until you turn it on.",
    bad: "
;;; kettle.el
(defun kettle-hot-p ())
(provide 'kettle)
;;; kettle-bell.el
;;;###autoload
(defun kettle-bell (loud) (interactive \"P\") (when loud (kettle-hot-p)))
",
    good: "
;;; kettle.el
(defun kettle-hot-p ())
(provide 'kettle)
;;; kettle-bell.el
(require 'kettle)
;;;###autoload
(defun kettle-bell (loud) (interactive \"P\") (when loud (kettle-hot-p)))
",
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    check_for(Certainty::Possible, &RULE, package, report);
}
