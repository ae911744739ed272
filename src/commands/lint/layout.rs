//! Faults in which files there are, and where their autoloads go.

use std::collections::{BTreeSet, HashSet};

use memchr::memmem;
use regex::bytes::Regex;

use super::context::Checker;
use crate::analyze::scan;
use crate::base::diagnostic::{Problem, Rule};
use crate::base::{lines, parallel, paths};
use crate::commands::lint::unit::Item;
use crate::emit::existing;
use crate::lisp::Reader;
use crate::workspace::headers;

pub static RULES: &[&Rule] = &[&DUPLICATE, &SUBDIRECTORY, &SKIPPED, &UNLOADED_OUTPUT, &SHADOWS];

static DUPLICATE: Rule = Rule::warning(
    "duplicate-autoload",
    "One name is autoloaded from two files.",
    "The later entry wins, so which definition runs depends on the files' names and on what has \
     been loaded. Rename one, or remove its cookie.",
);

static SUBDIRECTORY: Rule = Rule::warning(
    "cookie-in-subdirectory",
    "A package has cookies in a subdirectory, where package.el does not look.",
    "package.el scans a package's top directory alone. Move the file up, or have the package's \
     recipe do so.",
);

static SKIPPED: Rule = Rule::warning(
    "no-update-autoloads",
    "A file has cookies, but its local variables say not to scan it.",
    "With `no-update-autoloads: t`, none of the file's cookies has any effect.",
);

static UNLOADED_OUTPUT: Rule = Rule::warning(
    "output-never-loaded",
    "Autoloads go to a separate file that nothing loads.",
    "`generated-autoload-file` and named cookies send autoloads to another file, which \
     package.el does not load. Require that file, or drop the setting.",
);

static SHADOWS: Rule = Rule::warning(
    "shadows-library",
    "A file has the name of another library.",
    "`load` takes the first file of that name on `load-path`, so the other one's autoloads and \
     `require`s get the wrong file. Copies of Emacs's own packages, as ELPA has, are fine.",
);

/// Any directory may have these.
const SHARED_NAMES: [&str; 2] = ["subdirs", "leim-list"];

pub fn check(checker: &mut Checker) {
    check_duplicates(checker);
    check_unseen_cookies(checker);
    check_secondary_outputs(checker);
    check_shadows(checker);
}

fn check_duplicates(checker: &mut Checker) {
    let (unit, everything) = (checker.unit, checker.everything);
    let counts = |item: &Item| item.loads.is_some() && item.is_in_main_output;
    let order =
        |unit: usize, item: &Item| (unit, everything.units[unit].files[item.file].library());
    for item in unit.items.iter().filter(|item| counts(item) && !unit.is_out_of_reach(item.file)) {
        let mut others = everything
            .items(&item.name)
            .filter(|(_, other)| counts(other) && other.loads != item.loads);
        let is_earlier = |&(number, other): &(usize, &Item)| {
            everything.units[number].is_dependency
                || order(number, other) < order(checker.number, item)
        };
        // A hand-written entry may name a file that only leads to the definition.
        if let Some((number, other)) = others
            .find(is_earlier)
            .filter(|(_, other)| !other.entry.is_copied && !item.entry.is_copied)
        {
            let other = everything.units[number].files[other.file].path.display();
            let problem = Problem::new(
                &DUPLICATE,
                format!(
                    "`{}` is autoloaded from {other} too, and only one of them wins",
                    item.name
                ),
            );
            checker.report(
                item.file,
                problem.at(item.entry.form).help("rename one, or remove its cookie"),
            );
        }
    }
}

fn check_unseen_cookies(checker: &mut Checker) {
    let unit = checker.unit;
    for (file, extracted) in unit.extracted.iter().enumerate() {
        if let Some(cookie) = extracted.first_cookie_for_main.filter(|_| unit.is_out_of_reach(file))
        {
            let problem = Problem::new(
                &SUBDIRECTORY,
                "package.el does not scan subdirectories, so these autoloads are lost",
            );
            checker.report(
                file,
                problem.at(cookie).help("move the file to the package's top directory"),
            );
        }
        let has_cookies = || {
            let text = checker.text(file);
            let reader = Reader::new(checker.heap, text);
            !existing::is_generated(text)
                && !scan::scan(text, reader, unit.dialect, false).cookies.is_empty()
        };
        if let Some(offset) = extracted.skipped_at.filter(|_| has_cookies()) {
            let problem =
                Problem::new(&SKIPPED, "this setting makes Emacs ignore the file's cookies");
            checker.report(file, problem.at(offset).help("remove the line, or the cookies"));
        }
    }
}

fn check_secondary_outputs(checker: &mut Checker) {
    let unit = checker.unit;
    let secondary = unit.extracted.iter().enumerate().flat_map(|(file, extracted)| {
        let outputs = extracted.secondary_outputs.iter();
        outputs
            .map(move |chosen| (file, chosen.chosen_at, paths::file_name(&chosen.place.absolute)))
    });
    let secondary: Vec<_> = secondary.collect();
    if secondary.is_empty() {
        return;
    }
    // Names are often computed, so any quoted mention other than the setting itself counts.
    let stems: BTreeSet<_> =
        secondary.iter().map(|(.., name)| regex::escape(name.trim_end_matches(".el"))).collect();
    let pattern = format!(r#"['"/]({})(?:\.el)?[") \n]"#, Vec::from_iter(stems).join("|"));
    let Ok(mention) = Regex::new(&pattern) else { return };
    let sources = checker.everything.library.sources;
    let loaded = parallel::map(&unit.base.files, parallel::FEW_FILES, |&file| {
        sources.with_text(file, |source| {
            let text = &*source.text;
            let in_code = mention.captures_iter(text).filter(|found| {
                let start = found.get_match().start();
                !text[lines::line_start(text, start)..start].trim_ascii_start().starts_with(b";")
            });
            in_code.map(|found| found[1].to_vec()).collect::<Vec<_>>()
        })
    });
    let loaded: HashSet<_> = loaded.into_iter().flatten().flatten().collect();
    for (file, offset, name) in secondary {
        let is_for_package_el = name
            .strip_suffix("-autoloads.el")
            .is_some_and(|package| checker.library(package).is_some());
        if !is_for_package_el && !loaded.contains(name.trim_end_matches(".el").as_bytes()) {
            let problem = Problem::new(
                &UNLOADED_OUTPUT,
                format!("these autoloads go to {name}, which nothing here loads"),
            );
            checker.report(
                file,
                problem.at(offset).help("send them to the main file, or require that one"),
            );
        }
    }
}

fn check_shadows(checker: &mut Checker) {
    let (unit, everything) = (checker.unit, checker.everything);
    let startup = unit.dialect.startup;
    let on_path = (0..unit.files.len()).filter(|&file| {
        unit.files[file].load_prefix.is_empty()
            && !SHARED_NAMES.contains(&unit.files[file].library())
    });
    let is_built_in = |file: &usize| {
        startup.libraries.get(unit.files[*file].library()).is_some_and(|state| state != "obsolete")
    };
    let built_in = on_path.clone().filter(is_built_in).count();
    let is_copy_as_a_whole = built_in > 2 && 2 * built_in > on_path.clone().count();
    for file in on_path {
        let (library, directory) =
            (unit.files[file].library(), &unit.files[file].directory.absolute);
        let mut twins = everything.libraries[library]
            .iter()
            .map(|&(number, twin)| (&everything.units[number], (number, twin)));
        let twin = twins.find(|(other, place)| {
            (other.is_dependency || *place < (checker.number, file))
                && other.files[place.1].directory.absolute != *directory
        });
        let other = match twin {
            Some((other, (_, twin))) => other.files[twin].path.display().to_string(),
            None if is_built_in(&file)
                && !is_copy_as_a_whole
                && !is_copy_of_built_in(checker, file) =>
            {
                format!("Emacs's own `{library}`")
            }
            None => continue,
        };
        let problem = Problem::new(
            &SHADOWS,
            format!("this file has the name of {other}, and `load` finds only one of them"),
        );
        checker.report(file, problem.at(0).help("rename it, with the package's prefix"));
    }
}

fn is_copy_of_built_in(checker: &mut Checker, file: usize) -> bool {
    let (unit, text) = (checker.unit, checker.text(file));
    let is_packaged = |name: &str| unit.dialect.startup.packages.has(name);
    let copyright = memmem::find(text, b"Copyright").map(|at| &text[at..lines::line_end(text, at)]);
    copyright.is_some_and(|line| memmem::find(line, b"Free Software Foundation").is_some())
        || unit.package.as_ref().is_some_and(|package| is_packaged(&package.name))
        || is_packaged(unit.files[file].library()) && headers::header(text, "version").is_some()
}
