//! Finds the calls of functions in Emacs's utility libraries, such as `dom`, that nothing loads.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::code::{Node, Op, Origin, Tree};
use super::{File, PackageIndex, Symbol, SymbolMap};
use crate::base::parallel;
use crate::emacs::definers::Kind;
use crate::emacs::dialect::Emacs;
use crate::emacs::facts::{LIBRARY_FUNCTIONS, UTILITY_LOADERS};
use crate::emacs::forms::Guard;

/// So many packages load these that a dependency which is not at hand is taken to do so.
const COMMON_UTILITIES: &str = "ansi-color find-func json map ring subr-x text-property-search \
    thingatpt time-date url-parse url-util wid-edit";

static FUNCTIONS: LazyLock<SymbolMap<LibraryFunction>> = LazyLock::new(|| {
    let function = |(name, row): (&'static str, &'static str)| {
        let library = row.trim_suffix(" expanded");
        (Symbol::of(name), LibraryFunction { name, library, is_expanded: library != row })
    };
    LIBRARY_FUNCTIONS.rows().map(function).collect()
});

#[derive(Clone, Copy)]
pub struct LibraryFunction {
    pub name: &'static str,
    pub library: &'static str,
    /// Whether the compiler replaces each call, as it does for a macro.
    is_expanded: bool,
}

#[derive(Clone, Copy)]
pub struct UtilityCall {
    pub function: LibraryFunction,
    pub file: usize,
    pub offset: usize,
}

/// What one file has to do with the utility libraries.
#[derive(Default)]
struct FileUtilities {
    /// Those that any of its code may load.
    loaded: BTreeSet<&'static str>,
    /// Those that it may load while it is compiled or run.
    compiled_with: BTreeSet<&'static str>,
    calls: Vec<UtilityCall>,
}

impl<'a> PackageIndex<'a> {
    /// The calls whose library is loaded by no file that is in use along with the caller's.
    pub fn calls_without_library(&self) -> Vec<UtilityCall> {
        let files = parallel::map(&self.files, parallel::FEW_FILES, |file| self.utilities_of(file));
        let mut lacking = Vec::new();
        for (number, file) in files.iter().enumerate().filter(|(_, file)| !file.calls.is_empty()) {
            let mut in_use = self.loaded_by_setup().clone();
            for loader in self.loaders_of(number).ones().chain(self.main_file(number)) {
                in_use.union_with(self.loaded_with(loader));
            }
            let loaded: BTreeSet<_> =
                in_use.ones().flat_map(|other| &files[other].loaded).collect();
            lacking.extend(file.calls.iter().filter(|call| {
                let LibraryFunction { library, is_expanded, .. } = &call.function;
                // package.el compiles all the files in one session.
                let is_compiled_away = || {
                    *is_expanded && files.iter().any(|file| file.compiled_with.contains(library))
                };
                !loaded.contains(library) && !is_compiled_away()
            }));
        }
        lacking
    }

    fn utilities_of(&self, file: &File<'a>) -> FileUtilities {
        let mut found = FileUtilities::default();
        let is_foreign = |node: &Node| match node.op {
            Op::Call { .. } | Op::Function => {
                FUNCTIONS.contains_key(&node.symbol) && !self.defines(node.symbol)
            }
            op => matches!(op, Op::Load | Op::LoadComputed),
        };
        let forms = file.summary.code.top_level();
        for form in forms.filter(|form| form.descendants().iter().any(is_foreign)) {
            let at_run_time = form.walk(|tree| tree.op != Op::CompileTime);
            found.loaded.extend(at_run_time.flat_map(|tree| self.utilities_loaded_by(file, tree)));
            let at_any_time = form.walk(|_| true);
            found
                .compiled_with
                .extend(at_any_time.flat_map(|tree| self.utilities_loaded_by(file, tree)));
            let is_guarded = [Guard::Function, Guard::Feature]
                .iter()
                .any(|&guard| form.contains(Op::Guard(guard)));
            if file.is_scanned && !is_guarded {
                found.calls.extend(self.utility_calls(file, form));
            }
        }
        found.calls.sort_by_key(|call| call.offset);
        found
    }

    fn utilities_loaded_by(
        &self,
        file: &File,
        tree: Tree,
    ) -> impl Iterator<Item = &'static str> + use<> {
        let startup = &self.dialect.startup;
        let utilities = match tree.op {
            Op::Load => match file.code.spelling(tree.symbol) {
                library if self.library(library).is_some() => None,
                library if startup.libraries.has(library) => UTILITY_LOADERS.get(library),
                _ => Some(COMMON_UTILITIES),
            },
            Op::LoadComputed => Some(COMMON_UTILITIES),
            Op::Call { .. } | Op::Function => FUNCTIONS
                .get(&tree.symbol)
                .filter(|function| startup.functions.has(function.name))
                .and_then(|autoloaded| UTILITY_LOADERS.get(autoloaded.library)),
            _ => None,
        };
        utilities.into_iter().flat_map(|list| list.split(' '))
    }

    fn utility_calls(&self, file: &File<'a>, form: Tree<'a>) -> Vec<UtilityCall> {
        // What waits for a library, or runs in the compiler, may count on more being loaded.
        let may_fail =
            |tree: Tree| !matches!(tree.op, Op::AfterLoad | Op::Caught | Op::CompileTime);
        let is_surely_code = |tree: Tree| match tree.op {
            Op::Call { .. } => !self.may_be_macro(tree.symbol),
            Op::Define => {
                let definition = file.code.definition(tree);
                definition.kind != Kind::Macro && !matches!(definition.origin, Origin::Unknown(_))
            }
            _ => may_fail(tree),
        };
        let call = |tree: Tree| {
            let is_call = matches!(tree.op, Op::Call { .. } | Op::Function);
            let function = *FUNCTIONS.get(&tree.symbol).filter(|_| is_call)?;
            // The `compat` package has the functions that a later Emacs preloads.
            let is_void = !self.dialect.startup.functions.has(function.name)
                && !Emacs::V31.dialect().startup.functions.has(function.name)
                && !self.defines(tree.symbol)
                && self.exports.named(tree.symbol, self.number).next().is_none();
            is_void.then_some(UtilityCall {
                function,
                file: file.number,
                offset: tree.offset as usize,
            })
        };
        // Among a macro's arguments, a plain word such as `count` may be a variable or a keyword.
        // An unknown macro at the top level may take a table, in which any name is data.
        let is_unknown =
            |first: Tree| matches!(first.op, Op::Call { .. }) && !is_surely_code(first);
        let may_be_table = form.children().next().is_some_and(is_unknown);
        let may_be_data = |call: &UtilityCall| may_be_table || !call.function.name.contains('-');
        let in_code = form.walk(is_surely_code).filter_map(call).filter(may_be_data);
        let anywhere = form.walk(may_fail).filter_map(call).filter(|call| !may_be_data(call));
        anywhere.chain(in_code).collect()
    }
}
