use std::collections::HashSet;

use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::emacs::forms::{self, Role};
use crate::lint::report::Report;
use crate::semantic::code::{Op, Tree};
use crate::semantic::{File, PackageIndex, Symbol, SymbolSet};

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

pub fn check(package: &PackageIndex, report: &mut Report) {
    let at_startup = AtStartup::new(package);
    for file in package.files.iter().filter(|file| file.is_scanned) {
        let lost = file.code.installed_on_load(Role::ModeEntry).filter_map(|(form, entry)| {
            let (mode, list) = (
                file.code.spelling(entry.descendants()[0].symbol),
                file.code.spelling(entry.symbol),
            );
            // A function that tests the file may well need the library too.
            let has_test = list.starts_with("magic-") && pattern(entry).is_none();
            (is_meant_for_autoloading(package, file, mode)
                && !has_test
                && !at_startup.may_add(entry))
            .then_some((form, mode, list))
        });
        report.add_first(lost.map(|(form, mode, list)| {
            let message = format!("`{mode}` is not in `{list}` until something loads this file");
            let help = "put `;;;###autoload` before the mode, and before each form that adds it";
            (file.number, Problem::new(&RULE, message).at(form.offset as usize).help(help))
        }));
    }
}

/// A mode without a cookie may be for use within the package, unless it has a library of its own.
/// A file that no autoload leads to may hold settings for users to opt in to.
fn is_meant_for_autoloading(package: &PackageIndex, file: &File, mode: &str) -> bool {
    let symbol = Symbol::of(mode);
    (package.autoload(symbol).is_some_and(|found| package.files[found.file].is_scanned)
        || package.library(mode).is_some_and(|home| package.files[home].is_scanned))
        && (package.is_ever_autoloaded(file.number)
            || package.sites(symbol).any(|site| site.file == file.number))
        && !package.dialect.startup.functions.has(mode)
}

/// What the autoloaded forms that have to do with the lists mention.
#[derive(Default)]
struct AtStartup {
    /// Each list, with a name that is in the same form.
    names: HashSet<(Symbol, Symbol)>,
    patterns: SymbolSet,
    /// The modes that get an entry whose pattern is computed.
    computed: SymbolSet,
}

impl AtStartup {
    fn new(package: &PackageIndex) -> Self {
        let lists: Vec<_> = forms::MODE_LISTS.split(' ').map(Symbol::of).collect();
        let mut at_startup = AtStartup::default();
        for (.., form) in package.startup_forms() {
            let symbols = form.descendants().iter().map(|node| node.symbol);
            for &list in lists.iter().filter(|&&list| symbols.clone().any(|name| name == list)) {
                at_startup.names.extend(symbols.clone().map(|name| (list, name)));
                let entries =
                    form.walk(|_| true).filter(|tree| tree.op == Op::Install(Role::ModeEntry));
                let patterns: Option<Vec<_>> = entries.map(pattern).collect();
                match patterns.filter(|patterns| !patterns.is_empty()) {
                    Some(patterns) => at_startup.patterns.extend(patterns),
                    None => at_startup.computed.extend(symbols.clone()),
                }
            }
        }
        at_startup
    }

    fn may_add(&self, entry: Tree) -> bool {
        let mode = entry.descendants()[0].symbol;
        let has_pattern = pattern(entry).is_none_or(|pattern| self.patterns.contains(&pattern));
        self.names.contains(&(entry.symbol, mode)) && (has_pattern || self.computed.contains(&mode))
    }
}

fn pattern(entry: Tree) -> Option<Symbol> {
    Some(entry.descendants().get(1)?.symbol)
}
