//! All that is kept of one file once its text and its values are dropped.

use std::collections::HashSet;
use std::ops::Range;

use bumpalo::Bump;

use super::code::{Code, Definition, Op, Tree};
use super::project::Unit;
use super::walk::Walker;
use crate::analyze::scan::locals;
use crate::base::diagnostic::{Problem, Span};
use crate::base::paths;
use crate::emacs::dialect::Major;
use crate::emit::existing::is_generated;
use crate::lisp::{Heap, Reader, Value};
use crate::model::FileAutoloads;
use crate::workspace::{FileId, headers};

pub struct FileSummary {
    pub id: FileId,
    /// The name that its autoloads give to `load`.
    pub load_name: String,
    /// The file itself. It is empty for a dependency.
    pub code: Code,
    /// The forms that its cookies add to any output.
    pub autoloads: Code,
    pub cookies: Vec<CookieSummary>,
    /// The name of each secondary output that it adds to, and the offset that chooses it.
    pub secondary_outputs: Vec<(String, usize)>,
    /// The packages in its `Package-Requires` header.
    pub dependencies: Vec<String>,
    pub is_generated: bool,
}

/// What one cookie adds to an output.
pub struct CookieSummary {
    /// The cookie itself, up to the end of the word `autoload`.
    pub span: Span,
    /// What it marks.
    pub marked: Span,
    /// Whether that is the rest of its line.
    pub is_text: bool,
    /// Whether that text has an error, which is then the only thing to report about running it.
    pub has_error: bool,
    /// Whether any `autoload` form in it was written by hand.
    pub is_by_hand: bool,
    pub is_for_main_output: bool,
    /// The first version of Emacs that knows the form's definer, if that is a recent one.
    pub known_since: Option<Major>,
    /// The numbers of its forms in [`FileSummary::autoloads`].
    forms: Range<usize>,
}

impl FileSummary {
    pub fn new(model: &FileAutoloads, text: &[u8], unit: &Unit) -> Self {
        let oldest = unit.oldest_dialect().major;
        let walker =
            |is_in_autoloads_file| Walker::new(unit.dialect, oldest, text, is_in_autoloads_file);
        let (mut autoloads, mut cookies, mut secondary_outputs) =
            (walker(true), Vec::new(), Vec::new());
        let errors = model.problems.iter().filter(|problem| problem.is_error());
        let errors: HashSet<_> = errors.filter_map(Problem::offset).collect();
        let mut count = 0;
        for section in model.sections.iter().filter(|section| !section.entries.is_empty()) {
            if let Some(output) = &section.destination {
                secondary_outputs
                    .push((paths::file_name(&output.place.absolute), output.chosen_at));
            }
            for entry in &section.entries {
                entry.forms.iter().for_each(|&form| autoloads.add(form, entry.span.start));
                cookies.push(CookieSummary {
                    span: entry.cookie.clone(),
                    marked: entry.span.clone(),
                    is_text: entry.is_text(),
                    has_error: entry.is_text() && errors.contains(&entry.span.start),
                    is_by_hand: entry.is_by_hand(),
                    is_for_main_output: section.destination.is_none(),
                    known_since: entry.known_since,
                    forms: count..count + entry.forms.len(),
                });
                count += entry.forms.len();
            }
        }

        let (mut library, mut arena) = (walker(false), Bump::new());
        let shorthands = locals::read(text, Heap(&arena), unit.dialect).shorthands;
        let requirements =
            unit.package.as_ref().and_then(|_| headers::package_requires(text, Heap(&arena)));
        let dependencies = requirements.iter().flat_map(|list| list.iter().filter_map(Value::head));
        let dependencies = dependencies.map(str::to_owned).collect();
        let mut position = 0;
        while !unit.is_dependency && position < text.len() {
            // Each form gets the same memory, which then stays in the processor's cache.
            arena.reset();
            let mut reader = Reader::new(Heap(&arena), text).with_shorthands(shorthands.clone());
            reader.position = position;
            reader.skip_blank();
            let start = reader.position;
            // Loading stops at a form that does not read, too.
            let Ok(form) = reader.read() else { break };
            library.add(form, start);
            position = reader.position;
        }

        FileSummary {
            id: model.file,
            load_name: model.load_name.clone(),
            code: library.finish(),
            autoloads: autoloads.finish(),
            cookies,
            secondary_outputs,
            dependencies,
            is_generated: is_generated(text),
        }
    }

    /// The top-level forms that `cookie` adds.
    pub fn forms_of(&self, cookie: &CookieSummary) -> impl Iterator<Item = Tree<'_>> + use<'_> {
        self.autoloads.forms[cookie.forms.clone()].iter().map(|&form| self.autoloads.tree(form))
    }

    /// What those forms define when the output is loaded, under any condition.
    pub fn defined_by(
        &self,
        cookie: &CookieSummary,
    ) -> impl Iterator<Item = &Definition> + use<'_> {
        let runs_now = |tree: Tree| !matches!(tree.op, Op::Define | Op::Lambda | Op::AfterLoad);
        let trees = self.forms_of(cookie).flat_map(move |form| form.walk(runs_now));
        trees.filter(|tree| tree.op == Op::Define).map(|tree| self.autoloads.definition(tree))
    }

    /// The form below `cookie`, unless that marks the rest of its line.
    pub fn form_marked_by(&self, cookie: &CookieSummary) -> Option<Tree<'_>> {
        let start = cookie.marked.start;
        self.code.form_from(start).filter(|form| form.offset as usize == start)
    }

    /// What the top-level form after the one that `cookie` marks defines.
    pub fn definition_after(&self, cookie: &CookieSummary) -> Option<&Definition> {
        self.code.defined_by(self.code.form_from(cookie.marked.end)?)
    }
}
