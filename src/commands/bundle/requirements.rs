//! Warns of the packages that Emacs will leave out, because they require one that it lacks.
//!
//! The bundle makes the same choice again when it is loaded, and that one counts: only the running
//! Emacs knows all that is built into it.

use std::collections::{HashMap, HashSet};

use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::rules;
use crate::emacs::dialect::Dialect;
use crate::emacs::version::{self, version_numbers};
use crate::workspace::installed::InstalledPackage;

pub fn check(packages: &[InstalledPackage], dialect: &Dialect) -> Vec<Diagnostic> {
    let newest = newest(packages);
    let is_built_in = |name: &str| {
        name == "emacs" || dialect.startup.packages.has(name) || dialect.startup.libraries.has(name)
    };
    let available = available(&newest, is_built_in);
    let warn = |package: &&InstalledPackage| {
        let is_missing = |name: &&String| !available.contains(name.as_str()) && !is_built_in(name);
        let missing = package.requires.iter().map(|required| &required.name).find(is_missing)?;
        let reason = if newest.binary_search_by_key(&missing, |other| &other.name).is_ok() {
            "is left out too"
        } else {
            "is not installed"
        };
        let message =
            format!("`{}` is left out: it requires `{missing}`, which {reason}", package.name);
        Some(Problem::new(&rules::LEFT_OUT, message).in_file(&package.directory.given))
    };
    newest.iter().filter_map(warn).collect()
}

/// The newest version of each package, by name.
fn newest(packages: &[InstalledPackage]) -> Vec<&InstalledPackage> {
    let mut sorted: Vec<_> = packages.iter().collect();
    let numbers = |package: &InstalledPackage| {
        package.version.as_deref().and_then(version_numbers).unwrap_or_default()
    };
    sorted.sort_by(|a, b| {
        a.name.cmp(&b.name).then_with(|| version::compare(&numbers(a), &numbers(b)))
    });
    let by_name = sorted.chunk_by(|a, b| a.name == b.name);
    by_name.filter_map(|versions| versions.last().copied()).collect()
}

/// The names of the packages whose requirements can all be activated before them.
fn available<'p>(
    packages: &[&'p InstalledPackage],
    is_built_in: impl Fn(&str) -> bool,
) -> HashSet<&'p str> {
    let mut waiting_for: HashMap<&str, Vec<&str>> = HashMap::new();
    let mut unmet: HashMap<&str, usize> = HashMap::new();
    for package in packages {
        let required = package.requires.iter().map(|required| &required.name);
        let needed: Vec<_> = required.filter(|name| !is_built_in(name)).collect();
        unmet.insert(&package.name, needed.len());
        for name in needed {
            waiting_for.entry(name).or_default().push(&package.name);
        }
    }
    let mut ready: Vec<_> =
        unmet.iter().filter(|(_, count)| **count == 0).map(|(name, _)| *name).collect();
    let mut available = HashSet::new();
    while let Some(name) = ready.pop() {
        available.insert(name);
        for dependent in waiting_for.remove(name).unwrap_or_default() {
            let count = unmet.entry(dependent).or_default();
            *count -= 1;
            if *count == 0 {
                ready.push(dependent);
            }
        }
    }
    available
}
