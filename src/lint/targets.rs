//! Things that are set up at start-up, but point at something that is not there.

use memchr::memmem;

use super::context::{Checker, Statement};
use crate::diagnostic::{Problem, Rule};
use crate::lisp::Value;
use crate::project::Item;

pub static RULES: &[&Rule] = &[&NOT_AUTOLOADED, &THEME_PATH];

static NOT_AUTOLOADED: Rule = Rule::warning(
    "target-not-autoloaded",
    "A hook, mode list, key or alias names a function of the package that is not autoloaded.",
    "The entry is in place from start-up, but its function is void until something else loads \
     the file. Put a cookie on the function as well.",
);

static THEME_PATH: Rule = Rule::warning(
    "theme-not-on-path",
    "A theme's directory never reaches `custom-theme-load-path`.",
    "`load-theme` does not search `load-path`, so it cannot find the theme. Autoload a form \
     that adds the directory of `load-file-name` to `custom-theme-load-path`.",
);

const THEME_PATH_FORM: &str =
    "(add-to-list 'custom-theme-load-path (file-name-directory load-file-name))";

pub fn check<'a>(checker: &mut Checker<'a>, statements: &[Statement<'a>]) {
    for statement in statements.iter().filter(|statement| statement.is_in_main_output) {
        let mut found = Vec::new();
        collect(checker, statement.form, &mut found);
        for (role, name) in found {
            let is_autoloaded =
                |(_, item): (_, &Item)| item.kind.is_callable() && item.is_in_main_output;
            if checker.unit.dialect.startup.functions.has(name)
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
    let is_mode_list = |list: Value| {
        list.symbol()
            .is_some_and(|name| name.ends_with("-mode-alist") || name == "major-mode-remap-alist")
    };
    let target = match form.head().unwrap_or_default() {
        "add-hook" => {
            // The package's own hook runs only once the package is loaded.
            let hook = form.nth(1).quoted_symbol();
            let is_own = |checker: &mut Checker, name: &str| !checker.definitions(name).is_empty();
            let is_foreign = hook.is_some_and(|hook| {
                !is_own(checker, hook) && !is_own(checker, hook.trim_end_matches("-hook"))
            });
            form.nth(2).quoted_symbol().filter(|_| is_foreign).map(|name| ("hook", name))
        }
        "defalias" | "define-obsolete-function-alias" => {
            form.nth(2).quoted_symbol().map(|name| ("alias", name))
        }
        "global-set-key" | "keymap-global-set" => {
            form.nth(2).quoted_symbol().map(|name| ("key", name))
        }
        "add-to-list" if is_mode_list(form.nth(1).nth(1)) => {
            mode_of(form.nth(2)).map(|name| ("mode list entry", name))
        }
        "push" if is_mode_list(form.nth(2)) => {
            mode_of(form.nth(1)).map(|name| ("mode list entry", name))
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

fn check_themes(checker: &mut Checker, statements: &[Statement]) {
    let unit = checker.unit;
    let mut themes = (0..unit.files.len())
        .filter(|&file| {
            unit.files[file].library().ends_with("-theme") && !unit.is_out_of_reach(file)
        })
        .peekable();
    if themes.peek().is_none()
        || statements
            .iter()
            .any(|statement| statement.form.symbols().any(|name| name == "custom-theme-load-path"))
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
