use crate::base::diagnostic::{Rule, Severity};

pub static UNDECODABLE: Rule = Rule {
    name: "undecodable",
    severity: Severity::Error,
    summary: "Bytes that are not text in the file's encoding would reach the output.",
    explanation: "\
        Files are UTF-8 unless a byte-order mark or a `coding:` cookie says otherwise. Save \
        the file as UTF-8, or name its real encoding in the first line. Both examples are \
        saved as UTF-8.",
    bad: r#"
;;; kettle.el -*- coding: euc-jp -*-
;;;###autoload
(defun kettle-price () "The price in €." 20)
"#,
    good: r#"
;;; kettle.el -*- coding: utf-8 -*-
;;;###autoload
(defun kettle-price () "The price in €." 20)
"#,
};
