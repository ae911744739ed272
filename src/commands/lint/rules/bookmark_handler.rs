use std::collections::HashSet;

use memchr::memmem;

use super::{Package, Report};
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::base::lines::contains;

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

/// What may stand between `handler` and the function's name.
const LINKS: [&str; 3] = [".", "function", "quote"];

pub fn check(package: &Package, report: &mut Report) {
    let mut seen = HashSet::new();
    for file in
        package.files.iter().filter(|file| file.is_scanned && contains(file.text, "bookmark"))
    {
        let (outline, mut passed) = (file.outline(), 0);
        for offset in memmem::find_iter(file.text, "handler") {
            let mut symbols = outline.symbols_in(offset..file.text.len());
            let is_key =
                symbols.next().is_some_and(|key| key == (offset..offset + "handler".len()));
            let Some(value) = symbols
                .find(|range| !LINKS.contains(&outline.name(range.clone())))
                .filter(|_| is_key)
            else {
                continue;
            };
            let (name, form) = (outline.name(value.clone()), outline.form_around(offset));
            let is_constant =
                file.text[offset..value.start].iter().any(|byte| b".'".contains(byte));
            if is_constant
                && form.start >= passed
                && let Some(site) = package.functions(name).next()
                && !package.is_always_callable(name)
            {
                passed = form.end;
                if is_about_bookmarks(package, file, form) && seen.insert(name) {
                    let message = format!(
                        "`{name}` is void in a new session, so this bookmark cannot be opened there"
                    );
                    report.add(
                        file.number,
                        Problem::new(&RULE, message).over(value).help(package.cookie_advice(site)),
                    );
                }
            }
        }
    }
}

/// Whether a form, or one that uses the function that it defines, has to do with bookmarks.
fn is_about_bookmarks(
    package: &Package,
    file: &crate::commands::lint::package::File,
    form: std::ops::Range<usize>,
) -> bool {
    let defined = file.outline().definitions_in(form.clone()).first();
    let users = defined.map_or(&[][..], |definition| package.mentions(definition.name));
    contains(&file.text[form], "bookmark")
        || users.iter().take(8).any(|user| {
            let file = &package.files[user.file];
            contains(&file.text[file.outline().form_around(user.offset)], "bookmark")
        })
}
