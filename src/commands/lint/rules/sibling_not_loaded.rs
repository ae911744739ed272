use std::collections::HashSet;

use super::{Package, Report};
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::commands::lint::package::{Role, Search, Site, Spot};
use crate::emacs::definers::{Expansion, Kind};
use crate::lisp::Value;

pub static RULE: Rule = Rule {
    name: "sibling-not-loaded",
    severity: Severity::Warning,
    summary: "\
        Code uses a function from another file of the package, which is neither loaded nor \
        autoloaded.",
    explanation: "\
        An autoloaded function loads its own file and what that requires. A function in any \
        other file is void, whether it is called, bound to a key, put on a hook or offered as \
        an option's value. `declare-function` only silences the compiler, and a `require` \
        inside `eval-when-compile` is gone from the compiled file.",
    bad: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive) (kettle-set-timer))
(provide 'kettle)
;;; kettle-timer.el
(defun kettle-set-timer ())
(provide 'kettle-timer)
",
    good: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive) (kettle-set-timer))
(provide 'kettle)
;;; kettle-timer.el
;;;###autoload
(defun kettle-set-timer ())
(provide 'kettle-timer)
",
};

/// Each file may load all the others, so the work can grow with the square of their number.
const MAX_FILES: usize = 2_000;

/// These take the name of a function without needing its definition.
const NAME_TAKERS: [&str; 22] = [
    "advice-member-p",
    "advice-remove",
    "assoc",
    "assq",
    "autoload",
    "commandp",
    "declare-function",
    "delete",
    "delq",
    "derived-mode-p",
    "eq",
    "equal",
    "fboundp",
    "functionp",
    "get",
    "member",
    "memq",
    "put",
    "remove",
    "remove-function",
    "remove-hook",
    "remq",
];

/// These start with a list of bindings, which look like calls.
const BINDERS: [&str; 10] = [
    "-let*",
    "and-let*",
    "if-let",
    "if-let*",
    "let",
    "let*",
    "pcase-let",
    "pcase-let*",
    "when-let",
    "when-let*",
];

pub fn check(package: &Package, report: &mut Report) {
    if !(2..=MAX_FILES).contains(&package.files.len()) || package.entry_files().is_empty() {
        return;
    }
    let mut search = Search::new(package);
    for home in package.files.iter().filter(|file| file.is_scanned) {
        if package.entry_files().iter().all(|&entry| package.leads_to(entry, home.number)) {
            continue;
        }
        for &definition in &home.outline().definitions {
            let site = Site { file: home.number, definition };
            if defines_function(package, &site) {
                check_function(package, &site, &mut search, report);
            }
        }
    }
}

fn defines_function(package: &Package, site: &Site) -> bool {
    // What a macro defines is a function if another file treats it as one.
    let is_used_as_function = |mention: &Spot| {
        let before = &package.files[mention.file].text[..mention.offset];
        mention.file != site.file
            && (before.ends_with(b"#'") || before.ends_with(b"(declare-function "))
    };
    site.definition.is_top_level
        && match site.definition.kind() {
            Some(kind) => matches!(kind, Kind::Function | Kind::Macro | Kind::Alias),
            None => package.mentions(site.definition.name).iter().any(is_used_as_function),
        }
}

/// Whether the compiler puts the definition in the place of each call.
fn is_expanded(site: &Site) -> bool {
    site.definition.definer().is_some_and(|definer| {
        definer.kind == Kind::Macro
            || definer.kind == Kind::Function
                && matches!(definer.expansion, Expansion::Copy | Expansion::Inline)
    })
}

/// Reports the first use in each file that can be reached without the function's own file.
fn check_function<'a>(
    package: &Package<'a>,
    site: &Site<'a>,
    search: &mut Search<'a, '_>,
    report: &mut Report,
) {
    let name = site.definition.name;
    for mentions in package.mentions(name).chunk_by(|a, b| a.file == b.file) {
        let user = mentions[0].file;
        if search.loading_only(user, site.file).next().is_none()
            || !is_only_source(package, site, user)
            || is_expanded(site) && package.is_compiled_with(user, site.file)
        {
            continue;
        }
        let mut forms = HashSet::new();
        for &mention in mentions {
            let form = package.files[user].outline().form_around(mention.offset).start;
            if forms.insert(form)
                && let Some(way) = search.way_to(mention, site.file)
                && is_needed(package, site, Spot { file: user, offset: form })
            {
                let home = package.files[site.file].source;
                let message = format!(
                    "`{name}` is void here after `{}`, which does not load {}",
                    way.function, home.name
                );
                let problem =
                    Problem::new(&RULE, message).over(mention.offset..mention.offset + name.len());
                report.add(
                    user,
                    problem.help(format!(
                        "{}, or require `{}`",
                        package.cookie_advice(site),
                        home.library()
                    )),
                );
                break;
            }
        }
    }
}

/// Whether the file `user` can get the function from `site` alone.
fn is_only_source(package: &Package, site: &Site, user: usize) -> bool {
    let name = site.definition.name;
    let is_other_source = |other: &Site| match other.definition.role {
        Role::Autoload => true,
        _ if other.file == site.file => false,
        Role::Definer(definer) => definer.kind.is_callable(),
        Role::Method => true,
        Role::Subject => {
            site.definition.definer().is_none() && package.is_macro_use(&other.definition)
        }
    };
    let is_first = package
        .possible_functions(name)
        .next()
        .is_some_and(|first| first.definition.offset == site.definition.offset);
    // In a folder that is no package, only a library beside it is plainly part of the same thing.
    let home = &package.files[site.file];
    let is_library =
        || home.outline().definitions.iter().rev().any(|definition| definition.head == "provide");
    let is_related = package.unit.package.is_some()
        || package.files[user].source.is_beside(home.source) && is_library();
    is_first
        && is_related
        && !package.sites(name).iter().any(is_other_source)
        && !package.is_always_callable(name)
}

/// Whether the top-level `form` calls or installs the function, and does not just name it.
fn is_needed(package: &Package, site: &Site, form: Spot) -> bool {
    let name = site.definition.name;
    // A bare or quoted name may as well be a variable, a feature, or a mode that is only listed.
    let is_ambiguous = site.definition.definer().is_none()
        || package.variables(name).next().is_some()
        || package.mode(name).is_some()
        || package.library(name).is_some();
    let form = package.files[form.file].outline().read(form.offset);
    uses(form, name, is_ambiguous)
}

fn uses(form: Value, name: &str, is_ambiguous: bool) -> bool {
    let is_function =
        |part: Value| part.operand_of("function").is_some_and(|function| function.is(name));
    let is_named =
        |part: Value| is_function(part) || !is_ambiguous && part.quoted_symbol() == Some(name);
    let mut arguments = form.cdr();
    match form.head() {
        Some(head) if head == name => return true,
        Some(head) if NAME_TAKERS.contains(&head) => {
            return arguments
                .iter()
                .any(|part| part.unquoted().is_none() && uses(part, name, is_ambiguous));
        }
        Some("defcustom") if is_default(form, name) && !is_ambiguous => return true,
        Some("quote" | "`") => return !is_ambiguous && is_offered(form.nth(1), name),
        Some("advice-add" | "make-obsolete" | "function-put" | "defun" | "defmacro" | "lambda") => {
            arguments = arguments.cdr()
        }
        Some(
            "defalias" | "define-obsolete-function-alias" | "eval-when-compile" | "ignore-errors",
        ) => return false,
        Some(head) if BINDERS.contains(&head) => {
            let mut values = form.nth(1).iter().map(|binding| binding.nth(1));
            return values.any(|value| uses(value, name, is_ambiguous))
                || form.nthcdr(2).iter().any(|part| uses(part, name, is_ambiguous));
        }
        Some(_) => {}
        None if form.is_cons() => arguments = form,
        None => return !is_ambiguous && form.vector().is_some() && is_offered(form, name),
    }
    arguments.iter().any(|part| is_named(part) || uses(part, name, is_ambiguous))
}

/// Whether constant `data` has the function where a keymap, a menu or an option's type has one.
fn is_offered(data: Value, name: &str) -> bool {
    if let Some(items) = data.vector() {
        let is_menu_item = items.first().is_some_and(|label| label.is_string())
            && items.get(1).is_some_and(|item| item.is(name));
        return is_menu_item || items.iter().any(|&item| is_offered(item, name));
    }
    let is_choice =
        matches!(data.head(), Some("const" | "function-item" | "function" | "menu-item"));
    let has_name = || data.iter().any(|part| part.is(name)) || data.last_cdr().is(name);
    data.is_cons()
        && ((is_choice || data.car().is_string()) && has_name()
            || data.iter().any(|part| is_offered(part, name)))
}

/// Whether the function is in the default of an `option` that holds functions.
fn is_default(option: Value, name: &str) -> bool {
    let mut kinds = option.nthcdr(4).plist_get(":type").symbols();
    kinds.any(|kind| matches!(kind, "hook" | "function"))
        && option.nth(2).symbols().any(|part| part == name)
}
