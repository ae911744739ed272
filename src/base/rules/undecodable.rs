use crate::base::diagnostic::{Rule, Severity};

pub static UNDECODABLE: Rule = Rule {
    name: "undecodable",
    severity: Severity::Error,
    summary: "Bytes that are not text in the file's encoding would reach the output, or may hide a cookie.",
    explanation: "\
        Files are UTF-8 unless a byte-order mark or a `coding:` cookie says otherwise. In Shift \
        JIS, Big5 and GBK the second byte of a character can look like a backslash, so a string \
        seems to go on over the cookies below it. Save the file as UTF-8, or name its real \
        encoding in the first line. Both examples are saved as UTF-8.",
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
