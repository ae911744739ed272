//! Follows what Emacs does with a package's autoloads file, without evaluating anything.
//!
//! First come the file's forms, in order. Then comes what they left for later: hooks, keys, the
//! bodies of copied functions and the forms in `eval-after-load`. The rules pick from the events.

mod calls;
mod event;
mod installs;
mod macros;
mod walk;
mod world;

pub use calls::is_autoloads_file;
pub use event::{Concern, Event, Fault, Moment};
pub use installs::{MODE_LISTS, ModeEntry, mode_entries};

use std::collections::HashSet;

use super::package::LintedPackage;
use crate::emacs::dialect::Dialect;
use walk::Walker;

/// The events in the Emacs that `dialect` describes.
pub fn simulate<'a>(package: &LintedPackage<'a>, dialect: &'static Dialect) -> Vec<Event<'a>> {
    let Some(&first) = package.statements.first() else { return Vec::new() };
    let mut walker = Walker::new(package, dialect, first);
    for &statement in &package.statements {
        walker.start_up(statement);
    }
    walker.run_deferred();
    walker.events
}

impl<'a> LintedPackage<'a> {
    /// The void names that matter after the form that has them has run, once for each form.
    pub fn void_events(&self, concern: Concern) -> impl Iterator<Item = &Event<'a>> {
        let mut seen = HashSet::new();
        self.events().iter().filter(move |event| {
            event.concern() == Some(concern)
                && seen.insert((event.statement.file, event.statement.entry.span.start, event.name))
                // The autoloads of a dependency that is not at hand may define any other name.
                && (event.site(self).is_some() || event.moment == Moment::Startup || !self.has_unknown_dependencies())
        })
    }

    /// For each library that every session loads, the first event that does so.
    pub fn needless_loads(&self) -> impl Iterator<Item = (&Event<'a>, &'a str)> {
        let mut seen = HashSet::new();
        self.events().iter().filter_map(move |event| {
            let Fault::Loads(library) = event.fault else { return None };
            let is_always = match event.moment {
                Moment::Startup => true,
                Moment::EverySession(_) => !event.is_conditional || event.runs_initialized_mode(),
                Moment::AfterLoad(_) | Moment::Later => false,
            };
            (is_always && seen.insert(library)).then_some((event, library))
        })
    }
}
