//! The common clauses of `cl-loop`, which are rewritten to a `while` loop.

use super::FormTable;
use crate::analyze::eval::{Evaluator, Outcome, excerpt, refuse};
use crate::lisp::{Heap, Value};

pub const FORMS: FormTable = &[("cl-loop", |e, clauses, scope| {
    let count = e.elements(clauses)?.len();
    e.charge(count * 8)?;
    let form = Loop::new(e.heap, clauses).rewrite(e)?;
    e.eval(form, scope)
})];

struct Loop<'a> {
    heap: Heap<'a>,
    words: Value<'a>,
    bindings: Vec<Value<'a>>,
    /// These run in order on each turn, until one gives nil.
    tests: Vec<Value<'a>>,
    steps: Vec<Value<'a>>,
    finally: Vec<Value<'a>>,
    /// The variable that clauses without `into` collect into.
    accumulator: Value<'a>,
    result: Value<'a>,
    explicit_result: Option<Value<'a>>,
    variables: Vec<Value<'a>>,
}

impl<'a> Loop<'a> {
    fn new(heap: Heap<'a>, words: Value<'a>) -> Self {
        Loop {
            heap,
            words,
            bindings: Vec::new(),
            tests: Vec::new(),
            steps: Vec::new(),
            finally: Vec::new(),
            accumulator: heap.uninterned("result"),
            result: Value::Nil,
            explicit_result: None,
            variables: Vec::new(),
        }
    }

    fn rewrite(mut self, e: &mut Evaluator<'a>) -> Outcome<'a> {
        if self.words.car().is_cons() {
            return Ok(self.heap.template("(cl-block nil (while t . #0#))", &[self.words]));
        }
        while self.words.is_cons() {
            let test = self.clause(e)?;
            self.tests.push(test);
        }
        self.finally.push(self.explicit_result.unwrap_or(self.result));
        let parts =
            [self.bindings, self.tests, self.steps, self.finally].map(|part| self.heap.list(part));
        Ok(self.heap.template("(cl-block nil (let* #0# (while (and . #1#) . #2#) . #3#))", &parts))
    }

    fn eat(&mut self, words: &[&str]) -> Option<&'a str> {
        self.words
            .head()
            .filter(|word| words.contains(word))
            .inspect(|_| self.words = self.words.cdr())
    }

    /// The form after one of `words`, if that comes next.
    fn operand(&mut self, words: &[&str]) -> Option<Value<'a>> {
        self.eat(words).map(|_| self.words.pop())
    }

    fn forms(&mut self) -> Value<'a> {
        let words = &mut self.words;
        self.heap.call("progn", std::iter::from_fn(|| words.car().is_cons().then(|| words.pop())))
    }

    fn temporary(&mut self, initial: Value<'a>) -> Value<'a> {
        let name = self.heap.uninterned("temporary");
        self.bindings.push(self.heap.list([name, initial]));
        name
    }

    fn declare(&mut self, variable: Value<'a>, initial: Value<'a>) {
        if !self.variables.iter().any(|known| known.is_same(variable)) {
            self.variables.push(variable);
            self.bindings.push(self.heap.list([variable, initial]));
        }
    }

    /// A form that sets the variables of `pattern` from `value`, and gives t.
    fn assign(
        &mut self,
        e: &mut Evaluator<'a>,
        pattern: Value<'a>,
        value: Value<'a>,
    ) -> Outcome<'a> {
        let heap = self.heap;
        e.charge(self.variables.len())?;
        e.nested(|e| match pattern {
            Value::Nil => Ok(Value::T),
            Value::Cons(_) => {
                let whole = self.temporary(Value::Nil);
                let first = self.assign(e, pattern.car(), heap.call("car", [whole]))?;
                let rest = self.assign(e, pattern.cdr(), heap.call("cdr", [whole]))?;
                Ok(heap.template("(progn (setq #0# #1#) #2# #3#)", &[whole, value, first, rest]))
            }
            _ => {
                self.declare(pattern, Value::Nil);
                Ok(heap.template("(progn (setq #0# #1#) t)", &[pattern, value]))
            }
        })
    }

    /// Reads one clause, and returns its test.
    fn clause(&mut self, e: &mut Evaluator<'a>) -> Outcome<'a> {
        let (heap, word) = (self.heap, self.words.pop());
        let mut with_operand = |template| heap.template(template, &[self.words.pop()]);
        Ok(match word.symbol().unwrap_or_default() {
            "while" => with_operand("#0#"),
            "until" => with_operand("(not #0#)"),
            "return" => with_operand("(cl-return #0#)"),
            "thereis" => with_operand("(let ((found #0#)) (if found (cl-return found) t))"),
            kind @ ("always" | "never") => {
                let test = with_operand(if kind == "always" {
                    "(or #0# (cl-return))"
                } else {
                    "(if #0# (cl-return) t)"
                });
                self.result = Value::T;
                test
            }
            "for" | "as" => self.iteration(e)?,
            "repeat" => {
                let count = self.words.pop();
                heap.template("(>= (cl-decf #0#) 0)", &[self.temporary(count)])
            }
            "with" => {
                let binding = [self.words.pop(), self.operand(&["="]).unwrap_or_default()];
                self.declare(binding[0], binding[1]);
                Value::T
            }
            "do" | "doing" => heap.call("progn", [self.forms(), Value::T]),
            "finally" => {
                match self.operand(&["return"]) {
                    Some(result) => self.explicit_result = Some(result),
                    None => {
                        self.eat(&["do"]);
                        let forms = self.forms();
                        self.finally.push(forms);
                    }
                }
                Value::T
            }
            kind @ ("if" | "when" | "unless") => {
                let condition = self.words.pop();
                let uses_it = self.words.nth(1).is("it");
                let then = self.branch(e)?;
                let otherwise =
                    if self.eat(&["else"]).is_some() { self.branch(e)? } else { Value::T };
                self.eat(&["end"]);
                let branches = if kind == "unless" { [otherwise, then] } else { [then, otherwise] };
                let variable = if uses_it { Value::Symbol("it") } else { heap.uninterned("test") };
                heap.template(
                    "(let ((#0# #1#)) (if #0# #2# #3#))",
                    &[variable, condition, branches[0], branches[1]],
                )
            }
            kind => self.accumulation(e, kind.trim_suffix("ing"), word)?,
        })
    }

    fn branch(&mut self, e: &mut Evaluator<'a>) -> Outcome<'a> {
        let mut tests = vec![e.nested(|e| self.clause(e))?];
        while self.eat(&["and"]).is_some() {
            tests.push(e.nested(|e| self.clause(e))?);
        }
        Ok(self.heap.call("and", tests))
    }

    fn accumulation(&mut self, e: &mut Evaluator<'a>, kind: &str, word: Value<'a>) -> Outcome<'a> {
        let value = self.words.pop();
        let into = self.operand(&["into"]);
        let variable = into.unwrap_or(self.accumulator);
        let (initial, update) = match kind {
            "collect" | "append" | "nconc" if into.is_none() => {
                self.result = self.heap.call("reverse", [variable]);
                let update =
                    if kind == "collect" { "(cons #1# #0#)" } else { "(nconc (reverse #1#) #0#)" };
                (Value::Nil, update)
            }
            "collect" => (Value::Nil, "(append #0# (list #1#))"),
            "append" | "nconc" => (Value::Nil, "(append #0# #1#)"),
            "concat" => (self.heap.string(""), "(concat #0# #1#)"),
            "sum" | "summ" => (Value::Int(0), "(+ #0# #1#)"),
            "count" => (Value::Int(0), "(if #1# (1+ #0#) #0#)"),
            _ => return refuse(format!("it uses the `cl-loop` clause `{}`", excerpt(word))),
        };
        if into.is_none() && !initial.is_nil() {
            self.result = variable;
        }
        self.declare(variable, initial);
        self.assign(e, variable, self.heap.template(update, &[variable, value]))
    }

    fn iteration(&mut self, e: &mut Evaluator<'a>) -> Outcome<'a> {
        let (heap, pattern) = (self.heap, self.words.pop());
        let Some(kind) = self.eat(&["in", "on", "across", "="]) else {
            return self.counting(pattern);
        };
        let source = self.words.pop();
        if kind == "=" {
            let is_first = self.temporary(Value::T);
            self.steps.push(heap.call("setq", [is_first, Value::Nil]));
            let then = self.operand(&["then"]).unwrap_or(source);
            return self.assign(e, pattern, heap.call("if", [is_first, source, then]));
        }
        let source =
            if kind == "across" { heap.call("append", [source, Value::Nil]) } else { source };
        let rest = if kind == "on" && pattern.symbol().is_some() {
            self.declare(pattern, source);
            pattern
        } else {
            self.temporary(source)
        };
        let next = self.operand(&["by"]).unwrap_or(heap.quote(Value::Symbol("cdr")));
        self.steps.push(heap.template("(setq #0# (funcall #1# #0#))", &[rest, next]));
        let assignment =
            self.assign(e, pattern, if kind == "on" { rest } else { heap.call("car", [rest]) })?;
        Ok(heap.call("and", [heap.call("consp", [rest]), assignment]))
    }

    fn counting(&mut self, variable: Value<'a>) -> Outcome<'a> {
        let (heap, before) = (self.heap, self.words);
        let from = self.eat(&["from", "upfrom", "downfrom"]).map(|word| (word, self.words.pop()));
        let to = self
            .eat(&["to", "upto", "below", "downto", "above"])
            .map(|word| (word, self.words.pop()));
        let by = self.operand(&["by"]).unwrap_or(Value::Int(1));
        if self.words.is_same(before) {
            return refuse(format!(
                "it uses the `cl-loop` clause `for ... {}`",
                excerpt(before.car())
            ));
        }
        let is_down =
            matches!(from, Some(("downfrom", _))) || matches!(to, Some(("downto" | "above", _)));
        self.declare(variable, from.map_or(Value::Int(0), |(_, start)| start));
        let test = to.map_or(Value::T, |(word, end)| {
            let comparison = match (word, is_down) {
                ("below", _) => "<",
                ("above", _) => ">",
                (_, true) => ">=",
                (_, false) => "<=",
            };
            heap.call(comparison, [variable, self.temporary(end)])
        });
        let by = self.temporary(by);
        self.steps.push(heap.call(if is_down { "cl-decf" } else { "cl-incf" }, [variable, by]));
        Ok(test)
    }
}
