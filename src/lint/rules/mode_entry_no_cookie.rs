use std::cell::LazyCell;
use std::collections::HashSet;

use memchr::memmem;

use super::{LintedPackage, Report};
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::package::File;
use crate::lint::startup::{MODE_LISTS, ModeEntry, mode_entries};
use crate::lisp::Value;

pub static RULE: Rule = Rule {
    name: "mode-entry-no-cookie",
    severity: Severity::Warning,
    summary: "A mode's entry in `auto-mode-alist` has no cookie.",
    explanation: "\
        The entry is made only when the library is loaded, and nothing loads it before a file \
        is opened. So the first such file of each session opens in another mode. The same goes \
        for `interpreter-mode-alist` and `magic-mode-alist`.",
    bad: r#"
;;; kettle.el
;;;###autoload
(define-derived-mode kettle-mode prog-mode "Kettle")
(add-to-list 'auto-mode-alist '("\\.ktl\\'" . kettle-mode))
"#,
    good: r#"
;;; kettle.el
;;;###autoload
(define-derived-mode kettle-mode prog-mode "Kettle")
;;;###autoload
(add-to-list 'auto-mode-alist '("\\.ktl\\'" . kettle-mode))
"#,
};

/// The forms that add to a list, or run others whatever the circumstances.
const HEADS: [&str; 7] =
    ["add-to-list", "cl-pushnew", "dolist", "eval-and-compile", "progn", "push", "setq"];

pub fn check(package: &LintedPackage, report: &mut Report) {
    let at_startup = LazyCell::new(|| AtStartup::new(package));
    for file in package.files.iter().filter(|file| file.is_scanned) {
        for start in forms_about_modes(file) {
            let entries =
                unconditional(file.outline().read(start)).into_iter().flat_map(mode_entries);
            let mut lost = entries.filter(|entry| {
                is_meant_for_autoloading(package, entry.mode)
                    && !package.dialect.startup.functions.has(entry.mode)
                    && !at_startup.may_add(entry)
            });
            if let Some(entry) = lost.next() {
                let message = format!(
                    "`{}` is not in `{}` until something loads this file",
                    entry.mode, entry.list
                );
                let problem = Problem::new(&RULE, message).at(start);
                let help = "put `;;;###autoload` on the line before this form, and before the mode";
                report.add(file.number, problem.help(help));
            }
        }
    }
}

/// A mode without a cookie may be for use within the package, unless it has a library of its own.
fn is_meant_for_autoloading(package: &LintedPackage, mode: &str) -> bool {
    package.autoload(mode).is_some() || package.library(mode).is_some()
}

/// What the autoloaded forms that have to do with the lists mention.
#[derive(Default)]
struct AtStartup<'a> {
    /// Each list, with a name that is in the same form.
    names: HashSet<(&'a str, &'a str)>,
    patterns: HashSet<&'a [u8]>,
    /// The modes that get an entry whose pattern is computed.
    computed: HashSet<&'a str>,
}

impl<'a> AtStartup<'a> {
    fn new(package: &LintedPackage<'a>) -> Self {
        let mut at_startup = AtStartup::default();
        for form in package.statements.iter().map(|statement| statement.form) {
            for list in
                MODE_LISTS.into_iter().filter(|&list| form.symbols().any(|name| name == list))
            {
                at_startup.names.extend(form.symbols().map(|name| (list, name)));
                at_startup.patterns.extend(form.leaves().filter_map(Value::bytes));
                let entries = mode_entries(form);
                if entries.is_empty() || entries.iter().any(|entry| !entry.test.is_string()) {
                    at_startup.computed.extend(form.symbols());
                }
            }
        }
        at_startup
    }

    fn may_add(&self, entry: &ModeEntry<'a>) -> bool {
        let has_pattern = entry.test.bytes().is_none_or(|pattern| self.patterns.contains(pattern));
        self.names.contains(&(entry.list, entry.mode))
            && (has_pattern || self.computed.contains(entry.mode))
    }
}

/// The top-level forms that may add to one of the lists.
fn forms_about_modes(file: &File) -> Vec<usize> {
    let mentions = memmem::find_iter(file.text, "-mode-alist");
    let mut starts: Vec<_> =
        mentions.map(|offset| file.outline().form_around(offset).start).collect();
    starts.dedup();
    starts.retain(|&start| HEADS.contains(&file.outline().head_at(start)));
    starts
}

/// `form`, and those in it that are sure to be evaluated with it.
fn unconditional(form: Value<'_>) -> Vec<Value<'_>> {
    match form.head() {
        Some("progn" | "eval-and-compile" | "dolist") => {
            form.cdr().iter().flat_map(unconditional).collect()
        }
        _ => vec![form],
    }
}
