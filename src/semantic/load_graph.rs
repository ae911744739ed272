//! Which files of a package are loaded along with each.
//!
//! In doubt, a file counts as loaded: a `require` under a condition loads it, and so does a
//! `require` of a computed name near which the file's name stands.

use fixedbitset::FixedBitSet;

use super::code::{Op, Origin, Tree};
use super::{PackageIndex, Symbol, SymbolSet};

#[derive(Default)]
pub struct LoadGraph {
    at_run_time: TransitiveClosure,
    at_compile_time: TransitiveClosure,
    /// The reverse of `at_run_time`.
    loaders: TransitiveClosure,
    /// The files that `autoload` forms name.
    entry_files: FixedBitSet,
    /// The files that some autoloaded function loads.
    autoloaded: FixedBitSet,
    /// The files that themselves require a library which is nowhere to be seen.
    with_unknown_library: FixedBitSet,
}

impl LoadGraph {
    pub fn new(package: &PackageIndex) -> Self {
        let count = package.files.len();
        let mut graph = LoadGraph::default();
        let (mut at_run_time, mut at_compile_time) = (Vec::new(), Vec::new());
        for file in 0..count {
            let code = package.code(file);
            let mut called = SymbolSet::default();
            let loaded =
                code.top_level().flat_map(|form| package.loaded_by_form(file, form, &mut called));
            let mut loaded = Vec::from_iter(loaded);
            loaded.sort_unstable();
            loaded.dedup();
            at_run_time.push(loaded.clone());
            // The compiler may load a source, which then runs its own `eval-when-compile` forms.
            for node in code.nodes.iter().filter(|node| node.op == Op::Load) {
                let name = code.spelling(node.symbol);
                match package.library(name) {
                    Some(library) => loaded.push(library),
                    None if name.is_empty() || package.is_foreign_library(name) => {}
                    None => graph.with_unknown_library.grow_and_insert(file),
                }
            }
            at_compile_time.push(loaded);
        }
        graph.at_run_time = TransitiveClosure::new(&at_run_time);
        graph.loaders = TransitiveClosure::new(&reverse(&at_run_time));
        graph.at_compile_time = TransitiveClosure::new(&at_compile_time);
        for autoload in package.autoloads.iter().filter(|autoload| autoload.is_in_main_output) {
            if let Some(file) = package.autoloaded_from(autoload.definition.symbol) {
                graph.entry_files.grow_and_insert(file);
                graph.autoloaded.union_with(graph.at_run_time.of(file));
            }
        }
        graph
    }
}

impl<'a> PackageIndex<'a> {
    /// The files that are loaded once `file` is, with that one among them.
    pub fn loaded_with(&self, file: usize) -> &FixedBitSet {
        self.loads.at_run_time.of(file)
    }

    /// The files that load `file`, with that one among them.
    pub fn loaders_of(&self, file: usize) -> &FixedBitSet {
        self.loads.loaders.of(file)
    }

    pub fn loads(&self, file: usize, other: usize) -> bool {
        self.loaded_with(file).contains(other)
    }

    pub fn is_compiled_with(&self, file: usize, other: usize) -> bool {
        self.loads.at_compile_time.of(file).contains(other)
    }

    /// Whether some autoloaded function loads `file`.
    pub fn is_ever_autoloaded(&self, file: usize) -> bool {
        self.loads.autoloaded.contains(file)
    }

    /// Whether the main file, or an autoloaded function outside `other`, loads both of these files.
    pub fn are_loaded_together(&self, file: usize, other: usize) -> bool {
        let main = self.main_file(file);
        self.loaders_of(file).intersection(self.loaders_of(other)).any(|loader| {
            Some(loader) == main || loader != other && self.loads.entry_files.contains(loader)
        })
    }

    /// The files that require a library which is not the package's, nor Emacs's, nor on the load path.
    pub fn files_with_unknown_library(&self) -> &FixedBitSet {
        &self.loads.with_unknown_library
    }

    /// The files that a top-level `form` of `file` loads when it is run. Functions that have been
    /// `called` before load nothing new.
    fn loaded_by_form(&self, file: usize, form: Tree<'a>, called: &mut SymbolSet) -> Vec<usize> {
        let code = self.code(file);
        let runs_now = |tree: Tree| match tree.op {
            Op::Define => {
                let definition = code.definition(tree);
                !definition.kind.is_callable() || matches!(definition.origin, Origin::Unknown(_))
            }
            op => op != Op::CompileTime,
        };
        let mut loaded = Vec::new();
        let mut has_computed_name = false;
        for tree in form.walk(runs_now) {
            match tree.op {
                Op::Load => loaded.extend(self.library(code.spelling(tree.symbol))),
                Op::LoadComputed => has_computed_name = true,
                _ => {}
            }
        }
        // A call counts only where it is sure not to be in the body of a function.
        let is_call_now = |tree: Tree| match tree.op {
            Op::Define => code.definition(tree).kind.has_value(),
            op => !matches!(op, Op::Lambda | Op::AfterLoad | Op::CompileTime),
        };
        for call in form.walk(is_call_now).filter(|tree| matches!(tree.op, Op::Call { .. })) {
            if called.insert(call.symbol) {
                loaded.extend(self.loaded_by_calling(call.symbol));
            }
            loaded.extend(self.required_by(call));
        }
        if has_computed_name {
            loaded.extend(self.libraries_near(form));
        }
        loaded
    }

    /// The file that `call` names, if it calls the package's own kind of `require`.
    pub fn required_by(&self, call: Tree) -> Option<usize> {
        let file = self
            .library_named(call.children().next().filter(|first| first.op.is_quoted())?.symbol)?;
        let mut bodies = self.functions(call.symbol).map(|site| self.tree(site));
        bodies.any(|body| body.contains(Op::LoadComputed)).then_some(file)
    }

    /// The files that a call of the function `symbol` loads, by its autoload or in its own body.
    pub fn loaded_by_calling(&self, symbol: Symbol) -> Vec<usize> {
        let mut loaded = Vec::from_iter(self.autoloaded_from(symbol));
        if let Some(site) = self.functions(symbol).next() {
            let (body, code) = (self.tree(site), self.code(site.file));
            let loads = body.descendants().iter().filter(|node| node.op == Op::Load);
            loaded.extend(loads.filter_map(|node| self.library(code.spelling(node.symbol))));
            if body.contains(Op::LoadComputed) {
                loaded.extend(self.libraries_near(body));
            }
        }
        loaded
    }

    /// The files that a computed name in `tree` may stand for.
    pub fn libraries_near(&self, tree: Tree<'a>) -> Vec<usize> {
        self.names_near(tree).into_iter().filter_map(|name| self.library_named(name)).collect()
    }

    /// The names that are quoted in `tree`, or in the value of a variable that it reads.
    pub fn names_near(&self, tree: Tree<'a>) -> SymbolSet {
        let read = tree.descendants().iter().filter(|node| node.op == Op::Variable);
        let variables: SymbolSet = read.map(|node| node.symbol).collect();
        let values = variables.into_iter().flat_map(|variable| self.variables(variable));
        let nodes = values.map(|site| self.tree(site)).chain([tree]).flat_map(Tree::descendants);
        nodes.filter(|node| node.op.is_quoted()).map(|node| node.symbol).collect()
    }
}

/// For each vertex of a graph, the set of those that it leads to. The vertices of a cycle share one.
#[derive(Default)]
struct TransitiveClosure {
    set_numbers: Vec<usize>,
    sets: Vec<FixedBitSet>,
}

impl TransitiveClosure {
    /// Kosaraju's algorithm, which finds each cycle after all those that it leads to.
    fn new(edges: &[Vec<usize>]) -> Self {
        let reversed = reverse(edges);
        let mut seen = FixedBitSet::with_capacity(edges.len());
        let order: Vec<_> =
            (0..edges.len()).flat_map(|start| post_order(&reversed, start, &mut seen)).collect();
        seen.clear();
        let mut closure = TransitiveClosure { set_numbers: vec![0; edges.len()], sets: Vec::new() };
        for &start in order.iter().rev() {
            let cycle = post_order(edges, start, &mut seen);
            if cycle.is_empty() {
                continue;
            }
            let mut set = FixedBitSet::from_iter(cycle.iter().copied());
            for &target in cycle.iter().flat_map(|&member| &edges[member]) {
                if !set.contains(target) {
                    set.union_with(closure.of(target));
                }
            }
            for member in cycle {
                closure.set_numbers[member] = closure.sets.len();
            }
            closure.sets.push(set);
        }
        closure
    }

    fn of(&self, vertex: usize) -> &FixedBitSet {
        &self.sets[self.set_numbers[vertex]]
    }
}

fn reverse(edges: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut reversed = vec![Vec::new(); edges.len()];
    for (from, targets) in edges.iter().enumerate() {
        for &to in targets {
            reversed[to].push(from);
        }
    }
    reversed
}

/// The vertices that `start` leads to and that were not `seen` before, each after its successors.
fn post_order(edges: &[Vec<usize>], start: usize, seen: &mut FixedBitSet) -> Vec<usize> {
    let mut order = Vec::new();
    let mut path = Vec::from_iter((!seen.put(start)).then(|| (start, edges[start].iter())));
    while let Some((vertex, successors)) = path.last_mut() {
        if let Some(&next) = successors.find(|&&next| !seen.put(next)) {
            path.push((next, edges[next].iter()));
        } else {
            order.push(*vertex);
            path.pop();
        }
    }
    order
}
