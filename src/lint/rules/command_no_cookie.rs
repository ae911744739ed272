use std::cell::LazyCell;

use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::advice::add_cookie;
use crate::lint::report::Report;
use crate::semantic::code::{Definition, Op};
use crate::semantic::{DefinitionSite, File, PackageIndex, Symbol, SymbolSet};

pub static RULE: Rule = Rule {
    name: "command-no-cookie",
    severity: Severity::Warning,
    summary: "The README names a command that users start with, and nothing autoloads it.",
    explanation: "\
        After installing a package, users can run only what is autoloaded. This rule is about a \
        command that is named like its file, or that the README shows after `M-x` while nothing \
        loads its file. It is silent if the README says how to load the file, as with `require` or \
        `use-package`.",
    bad: r#"
;;; README.md
Install kettle, and type `M-x kettle`.
;;; kettle.el
;; Package-Requires: ((emacs "29.1"))
(defun kettle () (interactive))
"#,
    good: r#"
;;; README.md
Install kettle, and type `M-x kettle`.
;;; kettle.el
;; Package-Requires: ((emacs "29.1"))
;;;###autoload
(defun kettle () (interactive))
"#,
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    // The files in a folder of one's own Lisp are loaded by an init file.
    if package.unit.package.is_none() && package.files.len() > 1 {
        return;
    }
    let readme = package.readme();
    let named: SymbolSet = readme.words().map(Symbol::of).collect();
    let typed: SymbolSet = readme.words_after(&["M-x"]).map(Symbol::of).collect();
    let loaded = package.loaded_with_libraries(readme.loaded());
    let called = LazyCell::new(|| called_functions(package));
    let loaded_by_code = LazyCell::new(|| {
        let names = package.files.iter().flat_map(|file| file.code.spellings.values());
        package.loaded_with_libraries(names.map(|name| &**name))
    });
    for file in package.files.iter().filter(|file| file.is_scanned) {
        if loaded.contains(file.number) || package.loaded_by_setup().contains(file.number) {
            continue;
        }
        let is_never_loaded =
            || !package.is_ever_autoloaded(file.number) && !loaded_by_code.contains(file.number);
        // Any other command may be for a buffer or a mode that users have started before.
        let is_first_command = |command: &Definition| {
            is_named_like(file, command) && !called.contains(&command.symbol)
                || typed.contains(&command.symbol) && is_never_loaded()
        };
        let commands = file.code.definitions.iter().filter(|definition| {
            named.contains(&definition.symbol)
                && package.is_hidden_command(definition)
                && !package.is_always_callable(definition)
                && is_first_command(definition)
        });
        report.add_first(commands.map(|definition| {
            let name = &definition.name;
            let message =
                format!("the README names `{name}`, which is void until something loads this file");
            let help = add_cookie(package, DefinitionSite { file: file.number, definition });
            (file.number, Problem::new(&RULE, message).at(definition.offset as usize).help(help))
        }));
    }
}

fn is_named_like(file: &File, command: &Definition) -> bool {
    let stem = command.name.trim_suffix("-mode").trim_prefix("global-").trim_suffix("-global");
    stem == file.source.library().trim_suffix("-mode")
}

/// The functions that the package's code uses outside their own definitions.
fn called_functions(package: &PackageIndex) -> SymbolSet {
    let mut called = SymbolSet::default();
    for code in package.files.iter().map(|file| &file.code) {
        for form in code.top_level() {
            let own = code.defined_by(form).map(|definition| definition.symbol);
            let nodes = form.descendants().iter();
            let calls = nodes.filter(|node| matches!(node.op, Op::Call { .. } | Op::Function));
            called.extend(calls.map(|node| node.symbol).filter(|&symbol| Some(symbol) != own));
        }
    }
    called
}
