use std::collections::HashSet;

use memchr::memmem;

use super::{LintedPackage, Report};
use crate::base::diagnostic::{Problem, Rule, Severity, Span};
use crate::base::lines::contains;
use crate::lint::package::{File, Spot};

pub static RULE: Rule = Rule {
    name: "bookmark-handler",
    severity: Severity::Warning,
    summary: "A bookmark's handler is not autoloaded.",
    explanation: "\
        A saved bookmark names its handler, which Emacs calls in a later session, before \
        anything has loaded the package. Without a cookie on the handler, the jump fails.",
    bad: r#"
;;; kettle.el
(defun kettle-jump (_bookmark))
(defun kettle-make-bookmark ()
  '("kettle" (handler . kettle-jump)))
"#,
    good: r#"
;;; kettle.el
;;;###autoload
(defun kettle-jump (_bookmark))
(defun kettle-make-bookmark ()
  '("kettle" (handler . kettle-jump)))
"#,
};

const KEY: &str = "handler";
/// What may stand between the key and the function's name.
const LINKS: [&str; 3] = [".", "function", "quote"];
/// How many uses of a function are searched for a sign that it makes a bookmark.
const MAX_USERS: usize = 8;

pub fn check(package: &LintedPackage, report: &mut Report) {
    let mut seen = HashSet::new();
    for file in
        package.files.iter().filter(|file| file.is_scanned && contains(file.text, "bookmark"))
    {
        for span in
            memmem::find_iter(file.text, KEY).filter_map(|offset| value_of_key(file, offset))
        {
            let name = file.outline().name(span.clone());
            if let Some(site) = package.functions(name).next()
                && !package.is_always_callable(name)
                && seen.insert(name)
                && is_about_bookmarks(package, file, span.start)
            {
                let message = format!(
                    "`{name}` is void in a new session, so this bookmark cannot be opened there"
                );
                let problem = Problem::new(&RULE, message).over(span);
                report.add(file.number, problem.help(package.cookie_advice(site)));
            }
        }
    }
}

/// If the key is at `offset`, the constant name that it is paired with.
fn value_of_key(file: &File, offset: usize) -> Option<Span> {
    let outline = file.outline();
    let key = Some(outline.symbol_at(offset)).filter(|key| key.len() == KEY.len())?;
    let mut after = outline.symbols_in(key.end..file.text.len());
    let value = after.find(|span| !LINKS.contains(&outline.name(span.clone())))?;
    file.text[key.end..value.start].iter().any(|byte| b".'".contains(byte)).then_some(value)
}

/// Whether the form around `offset`, or one that uses what it defines, speaks of bookmarks.
fn is_about_bookmarks(package: &LintedPackage, file: &File, offset: usize) -> bool {
    let defined = file.outline().definitions_in(file.outline().form_around(offset)).first();
    let users = defined.map_or_default(|definition| package.mentions(definition.name));
    [Spot { file: file.number, offset }].iter().chain(users.iter().take(MAX_USERS)).any(|spot| {
        let file = &package.files[spot.file];
        contains(&file.text[file.outline().form_around(spot.offset)], "bookmark")
    })
}
