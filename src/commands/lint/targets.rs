//! Things that are set up at start-up, but point at something that is not there.

use std::collections::HashSet;

use memchr::memmem;

use super::context::{Checker, Statement};
use crate::base::diagnostic::{Problem, Rule};
use crate::commands::lint::unit::Item;
use crate::lisp::Value;

pub static RULES: &[&Rule] = &[&NOT_AUTOLOADED, &THEME_PATH];

static NOT_AUTOLOADED: Rule = Rule::warning(
    "target-not-autoloaded",
    "A hook, list entry, key, advice or alias names a function of the package that is not autoloaded.",
    "The entry is in place from start-up, but its function is void until something else loads \
     the file. Put a cookie on the function as well.",
);

static THEME_PATH: Rule = Rule::warning(
    "theme-not-on-path",
    "A theme's directory never reaches `custom-theme-load-path`.",
    "`load-theme` does not search `load-path`, so it cannot find the theme. Autoload a form \
     that adds the directory of `load-file-name` to `custom-theme-load-path`.",
);

const LIST_ENTRY: &str = "list entry";
const THEME_PATH_FORM: &str =
    "(add-to-list 'custom-theme-load-path (file-name-directory load-file-name))";

pub fn check<'a>(checker: &mut Checker<'a>, statements: &[Statement<'a>]) {
    // An `autoload` in a loop may define any name in the same form.
    let is_loop =
        |form: &Value| !form.car().is("autoload") && form.symbols().any(|name| name == "autoload");
    let computed: HashSet<_> = statements
        .iter()
        .map(|statement| statement.form)
        .filter(is_loop)
        .flat_map(Value::symbols)
        .collect();
    for statement in statements.iter().filter(|statement| statement.is_in_main_output) {
        let mut found = Vec::new();
        collect(checker, statement.form, &mut found);
        for (role, name) in found {
            let is_autoloaded =
                |(_, item): (_, &Item)| item.kind.is_callable() && item.is_in_main_output;
            if computed.contains(name)
                || checker.unit.dialect.startup.functions.has(name)
                || checker.everything.items(name).any(is_autoloaded)
            {
                continue;
            }
            let Some(&(file, _)) = checker.function_definitions(name).first() else { continue };
            let problem = Problem::new(
                &NOT_AUTOLOADED,
                format!("this {role} uses `{name}`, which is void until its file is loaded"),
            );
            let help = format!(
                "put `;;;###autoload` before its definition in {}",
                checker.unit.files[file].name
            );
            checker.report(statement.file, problem.at(statement.entry.form).help(help));
        }
    }
    check_themes(checker, statements);
}

/// Adds each function that `form` installs, with what it is installed as.
fn collect<'a>(
    checker: &mut Checker<'a>,
    form: Value<'a>,
    found: &mut Vec<(&'static str, &'a str)>,
) {
    let is_list_of = |list: Value, ends: &[&str]| {
        list.symbol().is_some_and(|name| ends.iter().any(|end| name.ends_with(end)))
    };
    let is_mode_list = |list| {
        is_list_of(list, &["-mode-alist", "major-mode-remap-alist", "file-name-handler-alist"])
    };
    let function_at = |position, role| form.nth(position).quoted_symbol().map(|name| (role, name));
    // The package's own hooks, keymaps and functions come into use only once it is loaded.
    let is_foreign = |checker: &mut Checker, name: Option<&str>| {
        name.is_some_and(|name| checker.definitions(name).is_empty())
    };
    let subject = form.nth(1).quoted_symbol();
    let target = match form.head().unwrap_or_default() {
        head if head == "add-hook"
            || head == "add-to-list" && is_list_of(form.nth(1).nth(1), &["-hook"]) =>
        {
            // Only the first call counts, since it may load the rest.
            let first_call = form.nth(2).lambda().and_then(|lambda| lambda.nth(2).head());
            let mode = subject.map(|hook| hook.trim_end_matches("-hook"));
            function_at(2, "hook")
                .or(first_call.map(|name| ("hook", name)))
                .filter(|_| is_foreign(checker, subject) && is_foreign(checker, mode))
        }
        "defalias" | "fset" | "define-obsolete-function-alias" => function_at(2, "alias"),
        "advice-add" if is_foreign(checker, subject) => function_at(3, "advice"),
        "global-set-key" | "keymap-global-set" => function_at(2, "key"),
        "define-key" | "keymap-set" if is_foreign(checker, form.nth(1).symbol()) => {
            function_at(3, "key")
        }
        "add-to-list" if is_mode_list(form.nth(1).nth(1)) => {
            mode_of(form.nth(2)).map(|name| (LIST_ENTRY, name))
        }
        "push" if is_mode_list(form.nth(2)) => mode_of(form.nth(1)).map(|name| (LIST_ENTRY, name)),
        "setq" if is_mode_list(form.nth(1)) => {
            let parts = form.nth(2).cdr().iter();
            let listed = parts
                .clone()
                .filter_map(Value::unquoted)
                .flat_map(Value::iter)
                .filter_map(|entry| entry.cdr().symbol());
            found.extend(listed.chain(parts.filter_map(mode_of)).map(|name| (LIST_ENTRY, name)));
            None
        }
        "with-eval-after-load" => {
            let library = form.nth(1).quoted_symbol().or(form.nth(1).str());
            if library.is_some_and(|library| checker.library(library).is_none())
                && !form.symbols().any(|name| name == "require")
            {
                form.nthcdr(2).iter().for_each(|part| collect(checker, part, found));
            }
            None
        }
        "progn" | "when" | "unless" | "if" | "let" | "let*" | "dolist" | "eval-and-compile" => {
            form.cdr().iter().for_each(|part| collect(checker, part, found));
            None
        }
        _ => None,
    };
    found.extend(target);
}

/// The mode in an expression for `(REGEXP . MODE)`.
fn mode_of<'a>(entry: Value<'a>) -> Option<&'a str> {
    match entry.head()? {
        "quote" | "`" => entry.nth(1).cdr().symbol(),
        "cons" => entry.nth(2).quoted_symbol(),
        "purecopy" => mode_of(entry.nth(1)),
        _ => None,
    }
}

/// Whether `form` does more with the variable than test it.
fn extends_theme_path(form: Value) -> bool {
    let names: Vec<_> = form.symbols().filter(|&name| name != "quote").collect();
    names.windows(2).any(|pair| pair[1] == "custom-theme-load-path" && pair[0] != "boundp")
}

fn check_themes(checker: &mut Checker, statements: &[Statement]) {
    let unit = checker.unit;
    let mut themes = (0..unit.files.len())
        .filter(|&file| {
            unit.files[file].library().ends_with("-theme") && !unit.is_out_of_reach(file)
        })
        .peekable();
    if themes.peek().is_none()
        || statements.iter().any(|statement| extends_theme_path(statement.form))
    {
        return;
    }
    for file in themes {
        let text = checker.text(file);
        let Some(theme) = memmem::find(text, b"\n(deftheme ")
            .or(memmem::find(text, b"\n(provide-theme "))
            .map(|at| at + 1)
            .or(text.starts_with(b"(deftheme ").then_some(0))
        else {
            continue;
        };
        let setup = memmem::find(text, b"'custom-theme-load-path")
            .and_then(|at| memmem::rfind(&text[..at], b"\n("))
            .map(|at| at + 1);
        let problem = Problem::new(&THEME_PATH, "`load-theme` will not find this theme")
            .at(setup.unwrap_or(theme));
        checker.report(
            file,
            match setup {
                Some(_) => problem.help("put `;;;###autoload` on the line before this form"),
                None => problem.help(format!("add the line `;;;###autoload {THEME_PATH_FORM}`")),
            },
        );
    }
}
