//! Hand-written `autoload` forms that disagree with the definition.

use super::context::{Checker, Statement};
use crate::base::diagnostic::{Problem, Rule};
use crate::base::lines;
use crate::commands::lint::unit::Item;
use crate::emacs::definers::Kind;
use crate::lisp::{Reader, Value};

pub static RULES: &[&Rule] = &[&WRONG_FILE, &NOT_INTERACTIVE];

static WRONG_FILE: Rule = Rule::warning(
    "autoload-wrong-file",
    "A hand-written `autoload` names a file that does not define the function.",
    "The first call fails with \"Cannot open load file\" or \"failed to define function\". This \
     is common after a file has been renamed, or a function moved.",
);

static NOT_INTERACTIVE: Rule = Rule::warning(
    "autoload-not-interactive",
    "A hand-written `autoload` of a command lacks the interactive flag.",
    "`M-x` does not offer the command, and its keys fail, until the file is loaded. The fourth \
     argument of `autoload` must be t.",
);

pub fn check<'a>(checker: &mut Checker<'a>, statements: &[Statement<'a>]) {
    for statement in statements.iter().filter(|statement| statement.entry.is_copied) {
        let Some(item) = Item::defined_by(statement.form) else { continue };
        let Some(load_name) = &item.loads else { continue };
        let (name, definitions) = (&item.name, checker.function_definitions(&item.name));
        let Some(&(file, definition)) =
            definitions.iter().find(|(file, _)| *file == statement.file).or(definitions.first())
        else {
            check_renamed(checker, statement, &item);
            continue;
        };

        let is_wrong = match checker.library(load_name) {
            Some(named) => !definitions.iter().any(|&(file, _)| checker.leads_to(named, file)),
            None => {
                !checker.everything.libraries.contains_key(load_name)
                    && !checker.unit.dialect.startup.libraries.has(load_name)
                    && *load_name != checker.unit.extracted[file].load_name
            }
        };
        if is_wrong {
            let message = format!(
                "loading `{load_name}` does not define `{name}`, which is in {}",
                checker.unit.files[file].name
            );
            let is_certain = definitions.iter().all(|(other, _)| *other == file);
            let correction = (2, checker.load_name(file));
            report(checker, statement, Problem::new(&WRONG_FILE, message), correction, is_certain);
        } else if !item.is_command
            && item.kind == Kind::Function
            && Item::defined_by(definition)
                .is_some_and(|defined| defined.name == *name && defined.is_command)
        {
            let problem = Problem::new(
                &NOT_INTERACTIVE,
                format!("`{name}` is a command, but `M-x` will not offer it"),
            );
            report(checker, statement, problem, (4, Value::T), true);
        }
    }
}

/// A name that is defined nowhere, just above a plain function, was left behind by a renaming.
fn check_renamed<'a>(checker: &mut Checker<'a>, statement: &Statement<'a>, item: &Item) {
    let Statement { file, entry, .. } = *statement;
    let (text, own_file) = (checker.text(file), Some(&checker.unit.extracted[file].load_name));
    let below = text.get(entry.form..).map_or(0, |_| lines::line_end(text, entry.form) + 1);
    if entry.is_text
        && item.loads.as_ref() == own_file
        && text.get(below..).is_some_and(|rest| rest.starts_with(b"(defun "))
        && let Ok(function) = checker.reader(file, below).read()
    {
        let problem = Problem::new(&WRONG_FILE, format!("nothing here defines `{}`", item.name));
        report(checker, statement, problem, (1, checker.heap.quote(function.nth(1))), false);
    }
}

/// `correction` is a position in the `autoload` form, and what belongs there.
fn report<'a>(
    checker: &mut Checker<'a>,
    statement: &Statement<'a>,
    problem: Problem,
    correction: (usize, Value<'a>),
    is_certain: bool,
) {
    let Statement { form, file, entry, text, .. } = *statement;
    let (position, value) = correction;
    let parts = (0..form.iter().count().max(position + 1))
        .map(|index| if index == position { value } else { form.nth(index) });
    let corrected = checker.printer().to_text(checker.heap.list(parts)).unwrap_or_default();
    let mut reader = Reader::new(checker.heap, text);
    let fills_line =
        entry.is_text && reader.read().is_ok() && text[reader.position..].trim_ascii().is_empty();
    let source = checker.text(file);
    let cookie = String::from_utf8_lossy(
        source
            .get(..entry.form)
            .map_or(&[], |before| &before[lines::line_start(before, before.len())..]),
    );
    let problem = match (fills_line, is_certain) {
        (true, true) => problem.at(entry.cookie).fix(format!("{cookie} {corrected}")),
        (true, false) => problem.at(entry.cookie).suggest(format!("{cookie} {corrected}")),
        (false, _) => problem.at(entry.form).help(format!("write `{corrected}`")),
    };
    checker.report(file, problem);
}
