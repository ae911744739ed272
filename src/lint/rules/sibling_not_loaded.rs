use std::cell::LazyCell;
use std::collections::HashMap;

use super::{LintedPackage, Report};
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::emacs::definers::{Expansion, Kind};
use crate::lint::package::{File, Role, Search, Site, Spot, Uses};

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

pub fn check(package: &LintedPackage, report: &mut Report) {
    if !(2..=MAX_FILES).contains(&package.files.len()) {
        return;
    }
    let is_always_loaded = |file: &File| {
        package.entry_files().iter().all(|&entry| package.leads_to(entry, file.number))
    };
    let mut homes =
        package.files.iter().filter(|file| file.is_scanned && !is_always_loaded(file)).peekable();
    if homes.peek().is_none() {
        return;
    }
    let mut checker =
        Checker { package, search: Search::new(package), uses: HashMap::new(), report };
    let autoloaded = package.autoloaded_in_loops();
    for home in homes {
        for &definition in
            home.outline().definitions.iter().filter(|definition| {
                definition.is_top_level && !autoloaded.contains(definition.name)
            })
        {
            checker.check(&Site { file: home.number, definition });
        }
    }
}

struct Checker<'a, 'p> {
    package: &'p LintedPackage<'a>,
    search: Search<'a, 'p>,
    /// By top-level form.
    uses: HashMap<Spot, Uses<'a>>,
    report: &'p mut Report,
}

impl<'a> Checker<'a, '_> {
    /// Reports the first use in each file that can be reached without the function's own file.
    fn check(&mut self, site: &Site<'a>) {
        let (package, name) = (self.package, site.definition.name);
        let is_only_source =
            LazyCell::new(|| is_only_source(package, site) && defines_function(package, site));
        for mentions in package.mentions(name).chunk_by(|a, b| a.file == b.file) {
            let user = mentions[0].file;
            if user == site.file
                || self.search.loading_only(user, site.file).next().is_none()
                || !*is_only_source
                || !are_related(package, user, site.file)
                || is_expanded(site) && package.is_compiled_with(user, site.file)
            {
                continue;
            }
            for &mention in mentions {
                if let Some(way) = self.search.way_to(mention, site.file)
                    && self.is_needed(site, mention)
                {
                    let home = package.files[site.file].source;
                    let message = format!(
                        "`{name}` is void here after `{}`, which does not load {}",
                        way.function, home.name
                    );
                    let help =
                        format!("{}, or require `{}`", package.cookie_advice(site), home.library());
                    let span = package.files[user].outline().symbol_at(mention.offset);
                    self.report.add(user, Problem::new(&RULE, message).over(span).help(help));
                    break;
                }
            }
        }
    }

    /// Whether the form around `mention` calls or installs the function, and does not just name it.
    fn is_needed(&mut self, site: &Site, mention: Spot) -> bool {
        let (package, name) = (self.package, site.definition.name);
        let outline = package.files[mention.file].outline();
        let form = package.form_at(mention);
        let uses = self.uses.entry(form).or_insert_with(|| Uses::of(outline.read(form.offset)));
        let has_other_meaning = site.definition.kind().is_none()
            || package.variables(name).next().is_some()
            || package.mode(name).is_some()
            || package.library(name).is_some();
        uses.certain.contains(name) || !has_other_meaning && uses.possible.contains(name)
    }
}

fn defines_function(package: &LintedPackage, site: &Site) -> bool {
    // What a macro defines is a function if another file treats it as one.
    let is_used_as_function = |mention: &Spot| {
        let before = &package.files[mention.file].text[..mention.offset];
        mention.file != site.file
            && (before.ends_with(b"#'") || before.ends_with(b"(declare-function "))
    };
    match site.definition.kind() {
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

/// Whether the function can come from `site` alone.
fn is_only_source(package: &LintedPackage, site: &Site) -> bool {
    let name = site.definition.name;
    let is_other_source = |other: &Site| match other.definition.role {
        Role::Autoload => true,
        _ if other.file == site.file => false,
        Role::Definer(definer) => definer.kind.is_callable(),
        Role::Method | Role::MadeName => true,
        Role::Subject => {
            site.definition.definer().is_none() && package.is_macro_use(&other.definition)
        }
    };
    let first = package.possible_functions(name).next();
    first.is_some_and(|first| first.definition.offset == site.definition.offset)
        && !package.sites(name).iter().any(is_other_source)
        && !package.is_always_callable(name)
}

/// A folder that is no package may hold many. There, libraries belong together if they lie side by
/// side and are named as the files of one package are, such as `kettle` and `kettle-timer`.
fn are_related(package: &LintedPackage, user: usize, home: usize) -> bool {
    let (user, home) = (package.files[user].source, package.files[home].source);
    let [user_family, home_family] = [user, home].map(|file| file.library().split('-').next());
    package.unit.package.is_some() || user.is_beside(home) && user_family == home_family
}
