//! A pure evaluator for the macros that packages mark for expansion.
//!
//! It has no primitive that reaches a file, a process, the network, the environment or any state
//! of Emacs. Whatever it does not know it refuses, so a result is never a guess.

mod arguments;
mod derived;
mod forms;
mod globals;
mod marked;
mod primitives;
mod scope;

pub use marked::MarkedMacros;

use super::library::SymbolIndex;
use crate::lisp::{Heap, PrintError, Printer, Value, descend};
use crate::workspace::FileId;
use primitives::{MatchData, RegexpCache};
use scope::Scope;

const MAX_DEPTH: usize = 1600;
const MAX_MEMORY: usize = 64 << 20;

/// Why evaluation did not give a value.
enum Stop<'a> {
    Throw {
        tag: Value<'a>,
        value: Value<'a>,
    },
    /// An error that the code itself signalled, as `(SYMBOL . DATA)`.
    Signal(Value<'a>),
    Refusal(String),
    Limit(&'static str),
}

type Outcome<'a, T = Value<'a>> = Result<T, Stop<'a>>;

impl From<PrintError> for Stop<'_> {
    fn from(flaw: PrintError) -> Self {
        Stop::Refusal(flaw.to_string())
    }
}

fn refuse<'a, T>(reason: impl ToString) -> Outcome<'a, T> {
    Err(Stop::Refusal(reason.to_string()))
}

/// The start of `value`, for a message.
fn excerpt(value: Value) -> String {
    let text = Printer::DEFAULT.escaping_controls().to_text(value);
    text.unwrap_or_else(|_| "an object".into()).chars().take(200).collect()
}

fn wrong_type<'a, T>(expected: &str, value: Value) -> Outcome<'a, T> {
    refuse(format!("it uses {} where it needs {expected}", excerpt(value)))
}

#[derive(Clone, Copy)]
struct Closure<'a> {
    parameters: Value<'a>,
    body: Value<'a>,
    scope: Scope<'a>,
    /// The name of the `cl-block` around the body.
    block: Option<Value<'a>>,
}

/// Runs one macro once, and keeps the values that it makes in a heap of its own.
struct Evaluator<'a> {
    heap: Heap<'a>,
    library: &'a SymbolIndex<'a>,
    /// The file that has the cookie, and the one that has the macro. They are searched first.
    preferred_files: [FileId; 2],
    globals: globals::Globals<'a>,
    closures: Vec<Closure<'a>>,
    last_match: MatchData,
    regexps: RegexpCache<'a>,
    /// The counter of `gensym`.
    symbols_made: usize,
    steps_left: usize,
    depth: usize,
    memory_limit: usize,
}

impl<'a> Evaluator<'a> {
    fn new(heap: Heap<'a>, library: &'a SymbolIndex<'a>, file: FileId) -> Self {
        Evaluator {
            heap,
            library,
            preferred_files: [file; 2],
            globals: globals::Globals::new(library.dialect),
            closures: Vec::new(),
            last_match: MatchData::new(),
            regexps: RegexpCache::new(),
            symbols_made: 0,
            steps_left: 0,
            depth: 0,
            memory_limit: MAX_MEMORY,
        }
    }

    fn memory_used(&self) -> usize {
        self.heap.0.allocated_bytes() - self.heap.0.chunk_capacity()
    }

    fn charge(&mut self, steps: usize) -> Outcome<'a, ()> {
        self.steps_left =
            self.steps_left.checked_sub(steps).ok_or(Stop::Limit("1,000,000 steps"))?;
        Ok(())
    }

    /// Checks that `bytes` more of text fit in the memory limit, and charges steps for making them.
    fn reserve(&mut self, bytes: usize) -> Outcome<'a, ()> {
        if self.memory_used().saturating_add(bytes) > self.memory_limit {
            return Err(Stop::Limit("64 MiB of memory"));
        }
        self.charge(bytes / 128)
    }

    /// Runs `work` one level deeper.
    fn nested<T>(&mut self, work: impl FnOnce(&mut Self) -> Outcome<'a, T>) -> Outcome<'a, T> {
        if self.depth == MAX_DEPTH {
            return Err(Stop::Limit("1,600 nested calls"));
        }
        self.charge(1)?;
        self.reserve(0)?;
        self.depth += 1;
        let outcome = descend(self.depth, || work(self));
        self.depth -= 1;
        outcome
    }

    fn eval(&mut self, form: Value<'a>, scope: Scope<'a>) -> Outcome<'a> {
        match form {
            Value::Cons(_) => self.nested(|this| this.eval_call(form, scope)),
            Value::Symbol(_) | Value::Uninterned(_) if !form.is_keyword() && !form.is("t") => {
                match self.bound_variable(form, scope)? {
                    Some(cell) => Ok(cell.get()),
                    None => self.constant(form.symbol_name().unwrap_or_default()),
                }
            }
            Value::LoadFileName => refuse("it uses `#$`"),
            _ => self.charge(1).map(|()| form),
        }
    }

    fn eval_call(&mut self, form: Value<'a>, scope: Scope<'a>) -> Outcome<'a> {
        let head = form.car();
        let function = match (self.local_function(head, scope)?, head.symbol()) {
            (Some(local), _) => local,
            (None, Some(name)) => {
                if let Some(special) = forms::find(name) {
                    return special(self, form.cdr(), scope);
                } else if primitives::find(name).is_none()
                    && let globals::Function::Macro(closure) = self.global_function(name)?
                {
                    let expansion = self.call_closure(closure, form.cdr())?;
                    return self.eval(expansion, scope);
                }
                head
            }
            (None, None) => self.function_value(head, scope)?,
        };
        let arguments = form.cdr().iter().map(|argument| self.eval(argument, scope));
        let arguments = arguments.collect::<Outcome<Vec<_>>>()?;
        self.call(function, &arguments)
    }

    fn progn(&mut self, body: Value<'a>, scope: Scope<'a>) -> Outcome<'a> {
        body.iter().try_fold(Value::Nil, |_, form| self.eval(form, scope))
    }

    fn is_true(&mut self, form: Value<'a>, scope: Scope<'a>) -> Outcome<'a, bool> {
        Ok(!self.eval(form, scope)?.is_nil())
    }

    /// What `#'function` gives.
    fn function_value(&mut self, function: Value<'a>, scope: Scope<'a>) -> Outcome<'a> {
        if function.car().is("lambda") {
            let closure = Closure {
                parameters: function.nth(1),
                body: function.nthcdr(2),
                scope,
                block: None,
            };
            return Ok(self.closure(closure));
        }
        Ok(self.local_function(function, scope)?.unwrap_or(function))
    }

    fn closure(&mut self, closure: Closure<'a>) -> Value<'a> {
        self.closures.push(closure);
        Value::Closure(self.closures.len() - 1)
    }

    fn call(&mut self, function: Value<'a>, arguments: &[Value<'a>]) -> Outcome<'a> {
        self.charge(arguments.len() / 4)?;
        self.nested(|this| match function {
            Value::Closure(number) => {
                this.call_closure(this.closures[number], this.heap.list(arguments.iter().copied()))
            }
            Value::Symbol(name) => match primitives::find(name) {
                Some(primitive) => primitives::call(this, primitive, arguments),
                None => match this.global_function(name)? {
                    globals::Function::Plain(function) => this.call(function, arguments),
                    globals::Function::Macro(_) => wrong_type("a function", function),
                },
            },
            _ if function.car().is("lambda") => {
                let closure = this.function_value(function, Scope::EMPTY)?;
                this.call(closure, arguments)
            }
            _ => wrong_type("a function", function),
        })
    }

    fn call_closure(&mut self, closure: Closure<'a>, arguments: Value<'a>) -> Outcome<'a> {
        self.unwinding(|this| {
            let scope = this.bind_arguments(closure.parameters, arguments, closure.scope)?;
            match closure.block {
                Some(name) => {
                    this.block(name, scope, |this, scope| this.progn(closure.body, scope))
                }
                None => this.progn(closure.body, scope),
            }
        })
    }

    /// The elements of a proper list.
    fn elements(&mut self, list: Value<'a>) -> Outcome<'a, Vec<Value<'a>>> {
        let elements: Vec<_> = list.iter().collect();
        self.charge(elements.len())?;
        if list.is_proper_list() { Ok(elements) } else { wrong_type("a list", list) }
    }

    fn is_equal(&mut self, a: Value<'a>, b: Value<'a>) -> Outcome<'a, bool> {
        a.is_equal(b, &mut self.steps_left).map_err(|_| Stop::Limit("1,000,000 steps"))
    }

    fn printed(&mut self, value: Value<'a>, is_readable: bool) -> Outcome<'a, Vec<u8>> {
        let printer = Printer::DEFAULT;
        let printed = if is_readable { printer } else { printer.unquoted() }.to_bytes(value)?;
        self.charge(printed.len() / 32).map(|()| printed)
    }
}

#[cfg(test)]
#[test]
fn every_form_and_primitive_has_a_case_for_emacs() {
    let cases = include_str!("../../../testdata/eval/input/cases.el");
    let is_tried =
        |name: &&str| [" ", ")"].iter().any(|end| cases.contains(&format!("({name}{end}")));
    let mut untried: Vec<_> = forms::names()
        .chain(primitives::names())
        .chain([derived::FUNCTIONS, derived::MACROS].concat().into_iter().map(|(name, _)| name))
        .filter(|name| !is_tried(name))
        .collect();
    untried.sort_unstable();
    // Backquote is written without its name, and the other two are new names in Emacs 31.
    assert_eq!(untried, ["`", "decf", "incf"]);
}
