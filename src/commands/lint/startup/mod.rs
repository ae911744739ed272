//! What goes wrong while Emacs loads the autoloads file at start-up.

mod walk;
mod world;

use super::context::{Checker, Statement};
use crate::analyze::expand::hand_written_cookie;
use crate::analyze::library::declares_marking;
use crate::base::diagnostic::{Problem, Rule};
use crate::base::rules;
use crate::emacs::dialect::Major;
use crate::lisp::Value;
use crate::workspace::package;
use walk::{Event, Walker};
use world::World;

pub static RULES: &[&Rule] =
    &[&TOO_NEW, &UNLOADED_TYPE, &VOID_FUNCTION, &VOID_VARIABLE, &LOADS_LIBRARY];

static TOO_NEW: Rule = Rule::warning(
    "definer-too-new",
    "The oldest Emacs in `Package-Requires` does not know a definer, or a name in use.",
    "Emacs learned `deftheme` in 29, transient's definers in 30, and macros marked \
     `(autoload-macro expand)` in 31. Earlier versions copy the whole definition, which fails or \
     loads a library at start-up. A hand-written `autoload` form works in all of them.",
);

static UNLOADED_TYPE: Rule = Rule::warning(
    "method-on-unloaded-type",
    "An autoloaded method specializes on a type that is not defined at start-up.",
    "A `cl-defmethod` is copied whole, and fails with \"Unknown specializer\" unless its class \
     has been autoloaded before it. Remove the cookie, and autoload the generic function or the \
     constructor instead.",
);

static VOID_FUNCTION: Rule = Rule::warning(
    "void-function",
    "A copied form calls a function or macro that is not defined at start-up.",
    "Copied forms run before the package or anything that it requires is loaded. The error stops \
     the autoloads file, and every autoload after it is lost. Use what `emacs -Q` has, or defer \
     the form with `with-eval-after-load`. Name dependencies with --load-path.",
);

static VOID_VARIABLE: Rule = Rule::warning(
    "void-variable",
    "A copied form needs a variable that has no value at start-up.",
    "Copied forms, and the defaults of autoloaded options, run before the package or anything \
     that it requires is loaded. The error stops the autoloads file, and every autoload after it \
     is lost. Defer the form with `with-eval-after-load`, or autoload the variable earlier.",
);

static LOADS_LIBRARY: Rule = Rule::warning(
    "loads-library",
    "The autoloads file loads a library at start-up.",
    "A `require`, or a call of an autoloaded macro or function, loads its library in every Emacs \
     that has the package installed, which is what autoloads are there to avoid.",
);

pub fn check<'a>(checker: &mut Checker<'a>, statements: &[Statement<'a>]) {
    let mut world = World::new(checker, checker.unit.dialect);
    let oldest = checker.unit.oldest_emacs().and_then(Major::oldest_dialect);
    let oldest = oldest.filter(|dialect| dialect.major != checker.unit.dialect.major);
    let mut old_world = oldest.map(|dialect| (World::new(checker, dialect), dialect.major.0));
    for statement in statements.iter().filter(|statement| statement.is_in_main_output) {
        let events = Walker::run(&mut world, statement.form);
        if let Some((old_world, major)) = &mut old_world
            && let Some(Event::VoidFunction(name) | Event::VoidVariable(name)) =
                Walker::run(old_world, statement.form).pop()
            && events.is_empty()
        {
            let message = format!(
                "Emacs {major} does not have `{name}`, which stops the autoloads file there"
            );
            let problem = Problem::new(&TOO_NEW, message).at(statement.entry.form);
            checker.report(
                statement.file,
                problem.help("guard the form with `fboundp` or `boundp`, or require a later Emacs"),
            );
        }
        for event in events {
            let problem = describe(checker, statement, event);
            checker.report(statement.file, problem);
        }
    }
    check_recent_definers(checker);
}

fn describe<'a>(checker: &mut Checker<'a>, statement: &Statement<'a>, event: Event<'a>) -> Problem {
    let Statement { form, file, entry, .. } = *statement;
    let stops = "which stops the autoloads file at start-up";
    let by_hand = hand_written_cookie(form, checker.load_name(file), checker.printer())
        .filter(|_| !entry.is_text);
    let suggest =
        |problem: Problem| by_hand.iter().cloned().fold(problem.at(entry.cookie), Problem::suggest);
    let is_definer = |name: &str| form.car().is(name) && name.contains("def") && by_hand.is_some();
    match event {
        Event::VoidFunction(name) => {
            let own_macro = checker.function_definitions(name).into_iter().find(|(_, form)| {
                form.car().symbol().is_some_and(|head| head.ends_with("defmacro"))
            });
            let message = format!("Emacs copies this `{name}` and cannot run it, {stops}");
            match own_macro.filter(|_| form.car().is(name)) {
                Some((_, definition)) if declares_marking(definition) => suggest(too_new(name, Major::FIRST_WITH_MARKED_MACROS)),
                Some(_) if by_hand.is_some() => suggest(Problem::new(&rules::COPIED_DEFINER, message)),
                _ if is_definer(name) => suggest(Problem::new(&rules::COPIED_DEFINER, message)),
                _ => Problem::new(&VOID_FUNCTION, format!("`{name}` is not defined yet, {stops}"))
                    .at(entry.form)
                    .help("use what Emacs has at start-up, or wrap the form in `with-eval-after-load`"),
            }
        }
        Event::VoidVariable(name) => {
            Problem::new(&VOID_VARIABLE, format!("`{name}` has no value yet, {stops}"))
                .at(entry.form)
                .help(match checker.definitions(name).is_empty() {
                    true => {
                        "wrap the form in `with-eval-after-load` of the library that defines it"
                    }
                    false => "remove this cookie, or autoload that variable earlier",
                })
        }
        Event::UnknownType(name) => {
            Problem::new(&UNLOADED_TYPE, format!("the type `{name}` is not defined yet, {stops}"))
                .at(entry.form)
                .help("remove the cookie, or autoload the class earlier")
        }
        Event::Loads { library, by } => {
            let problem = Problem::new(
                &LOADS_LIBRARY,
                format!("this `{by}` loads `{library}` at every start-up"),
            );
            match is_definer(by) {
                true => suggest(problem),
                false => problem
                    .at(entry.cookie)
                    .help("remove the cookie, or defer the form with `with-eval-after-load`"),
            }
        }
    }
}

fn too_new(definer: &str, since: Major) -> Problem {
    Problem::new(
        &TOO_NEW,
        format!(
            "Emacs before {} does not know `{definer}`, and copies the whole definition",
            since.0
        ),
    )
}

fn check_recent_definers(checker: &mut Checker) {
    let unit = checker.unit;
    for (file, extracted) in
        unit.extracted.iter().enumerate().filter(|(_, file)| !file.recent_definers.is_empty())
    {
        let Some(oldest) =
            package::requirements(checker.text(file)).flatten().or(unit.oldest_emacs())
        else {
            continue;
        };
        for &(entry, since) in
            extracted.recent_definers.iter().filter(|(_, since)| since.is_newer_than(oldest))
        {
            let form: Value = checker.reader(file, entry.form).read().unwrap_or_default();
            let problem = too_new(form.head().unwrap_or_default(), since).at(entry.cookie);
            let by_hand = hand_written_cookie(form, checker.load_name(file), checker.printer());
            let problem =
                problem.help(format!("or require Emacs {} in `Package-Requires`", since.0));
            checker.report(file, by_hand.into_iter().fold(problem, Problem::suggest));
        }
    }
}
