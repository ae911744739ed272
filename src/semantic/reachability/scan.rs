//! Goes through one top-level form, and lists the uses that nothing before them makes safe.

use super::search::{Search, Vertex};
use crate::emacs::definers::Kind;
use crate::emacs::forms::Role;
use crate::lisp::descend;
use crate::semantic::code::{Node, Op, Tree};
use crate::semantic::{Symbol, is_autoloads_file};

/// How surely a use follows from running the code that it is in. The surest comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Route {
    Always,
    /// It is behind a condition.
    Sometimes,
    /// It is on a key, on a hook or in a callback.
    Later,
    /// It waits for an event in another file of the package or for another library, or may be no use at all.
    Doubtful,
}

#[derive(Clone, Copy)]
pub struct Use {
    pub from: Vertex,
    pub to: Vertex,
    pub route: Route,
    pub file: usize,
    pub offset: usize,
}

#[derive(Clone, Copy)]
struct ScanState {
    from: Vertex,
    route: Route,
    /// The variable whose value is being made.
    variable: Option<Symbol>,
    /// Whether the functions here are called at once.
    is_called: bool,
    /// Whether they are installed, so that a quoted name may be one.
    is_installed: bool,
    /// Whether it is among the arguments of what may be a macro, where a symbol need not be a variable.
    may_be_data: bool,
    is_in_test: bool,
    /// Whether the code after this test runs only if a variable in it is non-nil.
    needs_true: bool,
}

pub struct UseScanner<'s, 'a, 'p> {
    search: &'s mut Search<'a, 'p>,
    file: usize,
    form: Tree<'a>,
    uses: Vec<Use>,
    /// Whether a computed name in this form may be that of the missing file.
    computed_load: Option<bool>,
    depth: usize,
}

impl<'s, 'a, 'p> UseScanner<'s, 'a, 'p> {
    pub fn uses(search: &'s mut Search<'a, 'p>, file: usize, form: Tree<'a>) -> Vec<Use> {
        let mut scan =
            UseScanner { search, file, form, uses: Vec::new(), computed_load: None, depth: 0 };
        scan.body(form, ScanState::new(Vertex::File(file)));
        scan.uses
    }

    /// Scans all that is inside `tree`, and says whether the missing file may then be loaded.
    fn body(&mut self, tree: Tree<'a>, mut state: ScanState) -> bool {
        self.depth += 1;
        let is_safe =
            descend(self.depth, || tree.children().any(|child| self.node(child, &mut state)));
        self.depth -= 1;
        is_safe
    }

    fn record(&mut self, to: Vertex, node: &Node, ScanState { from, route, .. }: ScanState) {
        self.uses.push(Use { from, to, route, file: self.file, offset: node.offset as usize });
    }

    /// Says whether the missing file may be loaded once `tree` has run, so that the rest is safe.
    fn node(&mut self, tree: Tree<'a>, state: &mut ScanState) -> bool {
        let (package, symbol) = (self.search.package, tree.symbol);
        let plain = ScanState { is_called: false, ..*state };
        match tree.op {
            Op::Call { .. } | Op::Function if tree.op != Op::Function || state.is_called => {
                self.record(Vertex::Function(symbol), &tree, *state);
                let may_be_data = state.may_be_data || package.may_be_macro(symbol);
                self.search.is_loaded_by_calling(symbol, self.depth)
                    || package.required_by(tree).is_some_and(|file| self.search.comes_with(file))
                    || self.body(tree, ScanState { is_installed: false, may_be_data, ..plain })
            }
            Op::Function => {
                self.record(Vertex::Function(symbol), &tree, state.deferred());
                false
            }
            Op::Quoted { .. } => {
                if (state.is_installed || state.variable.is_some())
                    && package.is_only_function(symbol)
                {
                    self.record(Vertex::Function(symbol), &tree, state.deferred());
                }
                state.is_in_test && self.search.is_sign_of_file(symbol)
            }
            Op::Variable => {
                let is_doubtful =
                    state.may_be_data && self.search.candidates.variables.contains(&symbol);
                let route = if is_doubtful { Route::Doubtful } else { state.route };
                self.record(Vertex::Value(symbol), &tree, ScanState { route, ..*state });
                if state.is_called {
                    self.record(Vertex::Hook(symbol), &tree, *state);
                }
                self.search.is_defined_with_file(symbol)
                    || state.is_in_test
                        && state.needs_true
                        && self.search.is_turned_on_with_file(symbol)
            }
            Op::RunHook => {
                self.record(Vertex::Hook(symbol), &tree, *state);
                false
            }
            Op::Funcall => self.body(tree, ScanState { is_called: true, ..*state }),
            Op::Lambda if state.is_called => self.body(tree, plain),
            Op::Lambda => {
                let ScanState { from, route, .. } = state.deferred();
                // It may be called at once, as by `seq-each`.
                self.body(tree, ScanState { route, ..ScanState::new(from) })
                    && self.has_loader(tree)
            }
            Op::Install(role) => {
                self.body(tree, self.installed(role, symbol, plain)) && self.has_loader(tree)
            }
            Op::Define => {
                let definition = package.code(self.file).definition(tree);
                if definition.kind.has_value() {
                    self.body(tree, ScanState { variable: Some(symbol), ..plain });
                } else {
                    self.body(tree, ScanState::new(Vertex::Function(symbol)));
                }
                false
            }
            Op::AfterLoad => {
                if !self.search.is_sign_of_file(symbol) {
                    self.body(tree, ScanState { route: Route::Doubtful, ..plain });
                }
                false
            }
            Op::Conditional { value } => self.conditional(tree, value.is_some(), state),
            Op::Guard(_) => self.search.is_sign_of_file(symbol),
            Op::Specializer => {
                // A method runs only for some arguments.
                state.route = state.route.max(Route::Sometimes);
                self.search.is_sign_of_file(symbol)
            }
            Op::Load | Op::LoadComputed => self.is_loader(&tree),
            Op::Caught => self.has_loader(tree),
            _ => false,
        }
    }

    fn installed(&self, role: Role, holder: Symbol, mut state: ScanState) -> ScanState {
        let home = self.search.package.variables(holder).next().map(|site| site.file);
        state.is_installed = role == Role::Key || holder != Symbol::LOCAL;
        if home.is_some() && matches!(state.from, Vertex::File(_)) {
            state.variable = Some(holder);
        } else if home.is_some_and(|home| home != self.file) && role != Role::Key {
            state.route = Route::Doubtful;
        }
        // A key is there for whoever uses the keymap.
        if let Some(keymap) = state.variable.take_if(|_| role == Role::Key) {
            state.from = Vertex::Value(keymap);
        }
        state
    }

    /// A guard covers the rest of the conditional. It covers more if the conditional may load the
    /// file or signal an error, or if its value may be tested later.
    fn conditional(&mut self, tree: Tree<'a>, has_value: bool, outer: &mut ScanState) -> bool {
        let has_exit = tree.contains(Op::Exit);
        let (mut state, mut children) = (*outer, tree.children().peekable());
        let mut is_safe_in_branch = false;
        while let Some(child) = children.next() {
            match child.op {
                Op::Test { leaves_if } => {
                    let has_then = children.peek().is_some_and(|next| next.op == Op::Then);
                    let needs_true = state.needs_true || !leaves_if || has_then || has_exit;
                    if self.body(
                        child,
                        ScanState { is_in_test: true, needs_true, is_called: false, ..state },
                    ) {
                        return has_exit || has_value || self.has_loader(tree);
                    }
                    state.route = state.route.max(Route::Sometimes);
                }
                Op::Then => is_safe_in_branch |= self.body(child, state),
                _ if self.node(child, &mut state) => {
                    is_safe_in_branch = true;
                    break;
                }
                _ => {}
            }
        }
        if has_exit {
            outer.route = state.route;
        }
        is_safe_in_branch && (has_exit || self.has_loader(tree))
    }

    fn has_loader(&mut self, tree: Tree<'a>) -> bool {
        tree.descendants().iter().any(|node| self.is_loader(node))
    }

    fn is_loader(&mut self, node: &Node) -> bool {
        match node.op {
            Op::Call { .. } | Op::Function => {
                self.search.is_loaded_by_calling(node.symbol, self.depth)
            }
            Op::LoadComputed => *self
                .computed_load
                .get_or_insert_with(|| self.search.is_load_of_file(node, self.file, self.form)),
            _ => self.search.is_load_of_file(node, self.file, self.form),
        }
    }
}

impl ScanState {
    fn new(from: Vertex) -> Self {
        ScanState {
            from,
            route: Route::Always,
            variable: None,
            is_called: false,
            is_installed: false,
            may_be_data: false,
            is_in_test: false,
            needs_true: false,
        }
    }

    /// The state of a function that is kept here, and is called some other time.
    fn deferred(self) -> Self {
        match self.variable {
            Some(variable) => ScanState {
                from: Vertex::Hook(variable),
                route: self.route.max(Route::Sometimes),
                ..self
            },
            None => ScanState { route: self.route.max(Route::Later), ..self },
        }
    }
}

/// The signs that the missing file is loaded. In doubt, it is.
impl<'a> Search<'a, '_> {
    /// Whether it is loaded along with `file`.
    pub fn comes_with(&self, file: usize) -> bool {
        self.package.loads(file, self.missing)
    }

    /// Whether a name that only another such file defines has just been used without an error.
    fn is_defined_with_file(&self, symbol: Symbol) -> bool {
        let is_proof = |file| file != self.missing && self.comes_with(file);
        self.package.defines(symbol) && self.package.sites(symbol).all(|site| is_proof(site.file))
    }

    /// Whether a test of this function, variable, mode, type or feature is a test for it.
    fn is_sign_of_file(&self, symbol: Symbol) -> bool {
        let package = self.package;
        // A buffer is in one of the package's modes only once the package is in use.
        let main = package.mode(symbol).and_then(|mode| package.main_file(mode.file));
        let mut files = package
            .sites(symbol)
            .map(|site| site.file)
            .chain(main)
            .chain(package.library_named(symbol));
        files.any(|file| self.comes_with(file))
    }

    /// Whether a variable starts as nil, and only code that comes with it gives it another value.
    fn is_turned_on_with_file(&self, symbol: Symbol) -> bool {
        let Some(site) = self.package.variables(symbol).next() else { return false };
        let setters = self.family.setters.get(&symbol);
        self.package.mode(symbol).is_some_and(|mode| self.comes_with(mode.file))
            || site.definition.kind == Kind::Variable
                && site.definition.initial == Some(false)
                && setters.is_some_and(|files| files.iter().all(|&file| self.comes_with(file)))
    }

    /// `node` is part of `form` in `file`.
    fn is_load_of_file(&self, node: &Node, file: usize, form: Tree<'a>) -> bool {
        match node.op {
            Op::Load => {
                let name = self.package.code(file).spelling(node.symbol);
                match self.package.library(name) {
                    Some(library) => self.comes_with(library),
                    None => is_autoloads_file(name),
                }
            }
            Op::LoadComputed => {
                let named = self.package.libraries_near(form);
                named.is_empty() || named.into_iter().any(|library| self.comes_with(library))
            }
            _ => false,
        }
    }

    /// Whether a call loads it: by an autoload, in the function's body, or in a function that this
    /// always calls. A function that tests for it and signals an error counts too.
    fn is_loaded_by_calling(&mut self, symbol: Symbol, depth: usize) -> bool {
        let package = self.package;
        if !package.defines(symbol) && package.autoload(symbol).is_none() {
            return false;
        } else if let Some(&known) = self.loaders.get(&symbol) {
            return known;
        }
        self.loaders.insert(symbol, false);
        let loads = package.autoloaded_from(symbol).is_some_and(|file| self.comes_with(file))
            || self.is_defined_with_file(symbol)
            || package.functions(symbol).any(|site| {
                let body = package.tree(site);
                let has_exit = body.contains(Op::Exit);
                let is_sign = |node: &Node| match node.op {
                    Op::Guard(_) => self.is_sign_of_file(node.symbol),
                    Op::Variable => has_exit && self.is_turned_on_with_file(node.symbol),
                    Op::Call { .. } => package
                        .autoloaded_from(node.symbol)
                        .is_some_and(|file| self.comes_with(file)),
                    _ => self.is_load_of_file(node, site.file, body),
                };
                let is_call = |tree: Tree| matches!(tree.op, Op::Call { .. });
                body.descendants().iter().any(is_sign)
                    || body.walk(is_call).filter(|&tree| is_call(tree)).any(|call| {
                        descend(depth + 1, || self.is_loaded_by_calling(call.symbol, depth + 1))
                    })
            });
        self.loaders.insert(symbol, loads);
        loads
    }
}
