//! Which files of a package are loaded along with each.
//!
//! In doubt, a file counts as loaded: a `require` under a condition does, and so does every file
//! whose name stands near a `require` of a computed name.

use std::cell::{OnceCell, RefCell};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::outline::Role;
use super::{File, LintedPackage};
use crate::emacs::definers::Kind;
use crate::lisp::Value;

#[derive(Default)]
pub struct Loads {
    /// The files that the top-level forms of this one load.
    direct: OnceCell<Vec<usize>>,
    /// Those, the ones that they load in turn, and the file itself.
    all: OnceCell<HashSet<usize>>,
    /// The same, if every `require` counts, wherever it is.
    for_compiler: OnceCell<HashSet<usize>>,
    /// By the start of a function, the files that its body loads.
    by_form: RefCell<HashMap<usize, Vec<usize>>>,
}

impl<'a> LintedPackage<'a> {
    /// Whether the file `to` is loaded once the file `from` is.
    pub fn leads_to(&self, from: usize, to: usize) -> bool {
        from == to || self.loaded_with(from).contains(&to)
    }

    pub fn loaded_with(&self, file: usize) -> &HashSet<usize> {
        self.files[file].loads.all.get_or_init(|| {
            reached_from(file, |next| {
                let next = &self.files[next];
                next.loads.direct.get_or_init(|| self.loaded_directly(next)).clone()
            })
        })
    }

    /// The files that the package's autoloaded functions load.
    pub fn entry_files(&self) -> &[usize] {
        self.entry_files.get_or_init(|| {
            let in_main = self.defined.iter().filter(|autoload| autoload.is_in_main_output);
            let mut files: Vec<_> = in_main
                .filter_map(|autoload| self.autoloaded_from(autoload.defined.name))
                .collect();
            files.sort_unstable();
            files.dedup();
            files
        })
    }

    /// Whether some autoloaded function loads `file`.
    pub fn is_ever_autoloaded(&self, file: usize) -> bool {
        self.entry_files().iter().any(|&entry| self.leads_to(entry, file))
    }

    /// Whether it requires a library that is not its own, nor Emacs's, nor on the load path.
    pub fn has_unknown_dependencies(&self) -> bool {
        *self
            .has_unknown_dependencies
            .get_or_init(|| self.files.iter().any(|file| self.requires_unknown(file)))
    }

    pub(super) fn requires_unknown(&self, file: &File) -> bool {
        let outline = file.outline();
        let mut required = outline.loaders.iter().filter_map(|&loader| outline.loaded_name(loader));
        required.any(|name| self.library(name).is_none() && !self.is_foreign_library(name))
    }

    /// Whether the file `needed` may be loaded while `file` is compiled.
    pub fn is_compiled_with(&self, file: usize, needed: usize) -> bool {
        // The compiler may load a source, which then runs its own `eval-when-compile` forms.
        let all = self.files[file].loads.for_compiler.get_or_init(|| {
            reached_from(file, |next| {
                self.loaded_by_form(&self.files[next], 0..self.files[next].text.len())
            })
        });
        all.contains(&needed)
    }

    fn loaded_directly(&self, file: &File<'a>) -> Vec<usize> {
        let outline = file.outline();
        let mut loaded = Vec::new();
        for start in outline.forms() {
            let form = outline.form_around(start);
            let first =
                outline.definitions_in(form.clone()).first().filter(|first| first.is_top_level);
            if first.is_some_and(|first| {
                matches!(first.role, Role::Method) || first.kind().is_some_and(Kind::is_callable)
            }) {
                continue;
            }
            match outline.head_at(start) {
                // The compiled file has no trace of it.
                "eval-when-compile" => {}
                head => {
                    loaded.extend(self.loaded_by_form(file, form));
                    loaded.extend(self.loaded_by_calling(head));
                    // A package may have its own kind of `require`.
                    let named = first
                        .filter(|first| first.definer().is_none())
                        .and_then(|first| self.library(first.name));
                    loaded.extend(named.filter(|_| !self.dialect.startup.functions.has(head)));
                }
            }
        }
        loaded
    }

    /// The files that a call of the function `name` loads, by its autoload or its own body.
    pub fn loaded_by_calling(&self, name: &str) -> Vec<usize> {
        let mut loaded = Vec::from_iter(self.autoloaded_from(name));
        for site in self.functions(name) {
            let (file, offset) = (&self.files[site.file], site.definition.offset);
            let in_body = || {
                let mut files = self.loaded_by_form(file, file.outline().form_around(offset));
                files.sort_unstable();
                files.dedup();
                files
            };
            let form = file.outline().form_around(offset).start;
            loaded
                .extend(file.loads.by_form.borrow_mut().entry(form).or_insert_with(in_body).iter());
        }
        loaded
    }

    /// The files that the calls of `require` and `load` in a top-level form name.
    pub fn loaded_by_form(&self, file: &File<'a>, form: Range<usize>) -> Vec<usize> {
        let outline = file.outline();
        let (mut loaded, mut is_computed) = (Vec::new(), false);
        for &loader in outline.loaders_in(form.clone()) {
            match outline.loaded_name(loader) {
                Some(name) => loaded.extend(self.library(name)),
                None => is_computed = true,
            }
        }
        if is_computed {
            loaded.extend(self.libraries_named_near(outline.read(form.start)));
        }
        loaded
    }

    /// The files that are named in `form`, or in the value of a variable that it uses.
    fn libraries_named_near(&self, form: Value<'a>) -> HashSet<usize> {
        let mut named = self.libraries_named_in(form);
        let mut by_variable = self.libraries_by_variable.borrow_mut();
        for name in form.symbols().collect::<HashSet<_>>() {
            let in_values = || {
                self.variables(name)
                    .flat_map(|site| self.libraries_named_in(self.read(site)))
                    .collect()
            };
            named.extend(by_variable.entry(name).or_insert_with(in_values).iter());
        }
        named
    }

    fn libraries_named_in(&self, form: Value) -> HashSet<usize> {
        form.leaves().filter_map(|leaf| self.library(leaf.symbol().or(leaf.str())?)).collect()
    }
}

/// `start`, and every file that some number of steps leads to.
fn reached_from(start: usize, step: impl Fn(usize) -> Vec<usize>) -> HashSet<usize> {
    let (mut reached, mut pending) = (HashSet::from([start]), vec![start]);
    while let Some(next) = pending.pop() {
        pending.extend(step(next).into_iter().filter(|&file| reached.insert(file)));
    }
    reached
}
