use crate::base::diagnostic::{Rule, Severity};

pub static ENCODING: Rule = Rule {
    name: "encoding",
    severity: Severity::Warning,
    summary: "Emacs does not read the file as the UTF-8 that it is taken for here.",
    explanation: "\
        The `coding:` cookie names nothing that Emacs knows, or a stray byte makes Emacs guess \
        another encoding for the whole file and garble its autoloads.",
    bad: "
;;; kettle.el -*- coding: unicode-8 -*-
;;;###autoload
(defun kettle-boil () (interactive))
",
    good: "
;;; kettle.el -*- coding: utf-8 -*-
;;;###autoload
(defun kettle-boil () (interactive))
",
};
