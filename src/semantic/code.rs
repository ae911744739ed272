//! What the walker keeps of Lisp code: a tree of the names that it uses, in the order of evaluation.

use std::iter;
use std::ops::{Deref, Range};

use super::{Symbol, SymbolMap};
use crate::emacs::definers::{Definer, Kind};
use crate::emacs::forms::{Guard, Role};

#[derive(Default)]
pub struct Code {
    /// Each node is followed by those inside it.
    pub nodes: Vec<Node>,
    /// The index of the node of each top-level form.
    pub forms: Vec<usize>,
    /// The definitions at any depth, in the order of their nodes.
    pub definitions: Vec<Definition>,
    /// The names of libraries. In an autoloads file, all names.
    pub spellings: SymbolMap<Box<str>>,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub op: Op,
    pub symbol: Symbol,
    /// Where the name is in the text, or else the start of its top-level form.
    pub offset: u32,
    /// The number of nodes inside it, at any depth.
    pub size: u32,
}

/// What a node does with its symbol, and with the nodes inside it.
#[derive(Clone, Copy, PartialEq)]
pub enum Op {
    /// A top-level form. The symbol is its head.
    Form,
    /// A call of a function or a macro. Its arguments are inside.
    Call {
        arguments: u16,
    },
    /// `#'name`, or `'name` where a function must stand.
    Function,
    /// A name in constant data. The first name of a list is often a key to look the rest up by.
    Quoted {
        is_first: bool,
    },
    /// The value of a global variable is read.
    Variable,
    /// A global variable is set or bound.
    Set {
        to_nil: bool,
    },
    /// A function that is not called here.
    Lambda,
    /// Calls the function inside, or those that the variable inside holds.
    Funcall,
    /// Runs a hook, which need not be bound.
    RunHook,
    /// Puts the functions inside on the hook, keymap or list that the symbol names.
    Install(Role),
    /// The pattern of the [`Role::ModeEntry`] around it. The symbol is that of its text.
    Pattern,
    /// A definition, with its body or its value inside.
    Define,
    /// A definition whose name is computed.
    DefineComputed,
    /// Gives an option its first value. Its `:initialize` and `:set` functions are inside.
    Initialize,
    /// A method is specialized on this type.
    Specializer,
    Load,
    /// Loads a library whose name is computed.
    LoadComputed,
    /// The code inside runs once the library is loaded.
    AfterLoad,
    /// The code inside is not in the compiled file.
    CompileTime,
    /// Errors of the code inside do no harm.
    Caught,
    /// Runs the nodes inside until an [`Op::Test`] leaves it. `value` is that of an `and` or an `or`
    /// that is left early.
    Conditional {
        value: Option<bool>,
    },
    /// If the last node inside has this truth, runs the [`Op::Then`] that follows, if there is one,
    /// and leaves the conditional.
    Test {
        leaves_if: bool,
    },
    Then,
    /// A test's truth, in the chosen Emacs and in the oldest one that the package supports.
    Truth {
        chosen: Option<bool>,
        oldest: Option<bool>,
    },
    Guard(Guard),
    /// An error or a `throw`.
    Exit,
}

impl Op {
    /// Whether it is `'name` or `#'name`.
    pub fn is_quoted(self) -> bool {
        matches!(self, Op::Quoted { .. } | Op::Function)
    }

    /// Whether it needs its symbol to be defined, or may need that.
    pub fn is_use(self) -> bool {
        matches!(
            self,
            Op::Call { .. } | Op::Function | Op::Quoted { .. } | Op::Variable | Op::RunHook
        )
    }
}

/// A node, with all that is inside it.
#[derive(Clone, Copy)]
pub struct Tree<'a>(&'a [Node]);

impl Deref for Tree<'_> {
    type Target = Node;

    fn deref(&self) -> &Node {
        &self.0[0]
    }
}

impl<'a> Tree<'a> {
    /// The nodes inside it, at any depth.
    pub fn descendants(self) -> &'a [Node] {
        &self.0[1..]
    }

    pub fn contains(self, op: Op) -> bool {
        self.descendants().iter().any(|node| node.op == op)
    }

    pub fn children(self) -> impl Iterator<Item = Tree<'a>> + Clone {
        let mut rest = self.descendants();
        iter::from_fn(move || rest.split_off(..=rest.first()?.size as usize).map(Tree))
    }

    /// The trees inside it in order, without what is inside those that `is_entered` rejects.
    pub fn walk(self, is_entered: impl Fn(Tree) -> bool) -> impl Iterator<Item = Tree<'a>> {
        let mut rest = self.descendants();
        iter::from_fn(move || {
            let tree = Tree(&rest[..=rest.first()?.size as usize]);
            rest = &rest[if is_entered(tree) { 1 } else { tree.0.len() }..];
            Some(tree)
        })
    }
}

pub struct Definition {
    pub symbol: Symbol,
    pub name: Box<str>,
    pub kind: Kind,
    pub origin: Origin,
    /// The index of its [`Op::Define`] node.
    pub node: u32,
    /// Where its form starts.
    pub offset: u32,
    pub is_command: bool,
    /// Whether loading the file always makes it.
    pub is_unconditional: bool,
    /// Whether a variable starts as non-nil, if that is known.
    pub initial: Option<bool>,
    pub arity: Option<Arity>,
}

#[derive(Clone, Copy)]
pub enum Origin {
    Definer(&'static Definer),
    /// It comes with another definition, as a mode's hook does.
    Implied,
    Method,
    /// An `autoload` form, with its library.
    Autoload(Symbol),
    /// The first argument of a top-level form with this unknown head, which may be a definer.
    Unknown(Symbol),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Arity {
    pub least: u16,
    pub most: Option<u16>,
}

impl Definition {
    pub fn definer(&self) -> Option<&'static Definer> {
        match self.origin {
            Origin::Definer(definer) => Some(definer),
            _ => None,
        }
    }

    pub fn is_mode(&self) -> bool {
        self.definer().is_some_and(Definer::is_mode)
    }

    pub fn is_major_mode(&self) -> bool {
        self.definer().is_some_and(|definer| definer.is_mode() && !definer.is_minor_mode())
    }
}

impl Code {
    pub fn tree(&self, index: usize) -> Tree<'_> {
        Tree(&self.nodes[index..=index + self.nodes[index].size as usize])
    }

    pub fn top_level(&self) -> impl Iterator<Item = Tree<'_>> {
        self.forms.iter().map(|&index| self.tree(index))
    }

    /// The definition of an [`Op::Define`] node of this code.
    pub fn definition(&self, tree: Tree) -> &Definition {
        let index = self.nodes.element_offset(&tree).expect("the node is in this code");
        &self.definitions[self.definitions.partition_point(|found| (found.node as usize) < index)]
    }

    /// The first top-level form that starts at `offset` or after it.
    pub fn form_from(&self, offset: usize) -> Option<Tree<'_>> {
        let before =
            self.forms.partition_point(|&form| (self.nodes[form].offset as usize) < offset);
        Some(self.tree(*self.forms.get(before)?))
    }

    /// The span from the top-level form around `offset` to the next. The last ends at `offset`.
    pub fn form_around(&self, offset: usize) -> Range<usize> {
        let start = |&form: &usize| self.nodes[form].offset as usize;
        let next = self.forms.partition_point(|form| start(form) <= offset);
        self.forms[..next].last().map_or(0, start)..self.forms.get(next).map_or(offset, start)
    }

    /// What loading the file always installs in this `role`, each after its top-level form.
    pub fn installed_on_load(&self, role: Role) -> impl Iterator<Item = (Tree<'_>, Tree<'_>)> {
        self.top_level().flat_map(move |form| {
            let outermost = form.children().filter(move |tree| tree.op == Op::Install(role));
            outermost.map(move |tree| (form, tree))
        })
    }

    /// What the top-level `form` itself defines.
    pub fn defined_by(&self, form: Tree) -> Option<&Definition> {
        Some(self.definition(form.children().next().filter(|first| first.op == Op::Define)?))
    }

    /// The library that `definition` names, if it is an `autoload` form.
    pub fn library_of(&self, definition: &Definition) -> Option<&str> {
        let Origin::Autoload(library) = definition.origin else { return None };
        self.spellings.get(&library).map(|name| &**name)
    }

    pub fn spelling(&self, symbol: Symbol) -> &str {
        self.spellings.get(&symbol).map_or("", |name| name)
    }
}
