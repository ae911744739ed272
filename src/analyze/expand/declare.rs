//! The specs of a `declare` form.

use std::collections::HashMap;

use super::{Expander, Result, malformed};
use crate::lisp::Value;

impl<'a> Expander<'a> {
    /// The forms that set what `specs` declare of the function `name`.
    pub(super) fn declarations(
        &self,
        name: Value<'a>,
        arguments: Value<'a>,
        specs: Value<'a>,
        is_macro: bool,
    ) -> Result<Value<'a>> {
        let forms = specs.iter().map(|spec| self.declaration(name, arguments, spec, is_macro));
        Ok(self.heap.list(forms.collect::<Result<Vec<_>>>()?))
    }

    fn declaration(
        &self,
        name: Value<'a>,
        arguments: Value<'a>,
        spec: Value<'a>,
        is_macro: bool,
    ) -> Result<Value<'a>> {
        let heap = self.heap;
        let (kind, first, second) = (spec.head().unwrap_or_default(), spec.nth(1), spec.nth(2));
        let put = |property, value| {
            heap.call(
                "function-put",
                [heap.quote(name), heap.quote(Value::Symbol(property)), value],
            )
        };
        let quoted = heap.quote(first);
        let place = if first.is_number() && !self.dialect.quotes_declared_constants {
            first
        } else {
            quoted
        };
        let (arity, form) = match kind {
            _ if !spec.is_list() => {
                return Err(malformed("each spec in `declare` must be a list")
                    .help("put it in parentheses"));
            }
            _ if self.dialect.unknown_declarations.contains(&kind) => return Ok(Value::Nil),
            "advertised-calling-convention" => {
                let template = "(set-advertised-calling-convention '#0# '#1# '#2#)";
                (2..=2, heap.template(template, &[name, first, second]))
            }
            "obsolete" => {
                let when = if self.dialect.quotes_declared_constants {
                    heap.quote(second)
                } else {
                    second
                };
                (2..=2, heap.call("make-obsolete", [heap.quote(name), quoted, when]))
            }
            "interactive-only"
            | "pure"
            | "side-effect-free"
            | "important-return-value"
            | "speed"
            | "safety" => (1..=1, put(kind, quoted)),
            "no-font-lock-keyword" | "autoload-macro" if is_macro => (1..=1, put(kind, quoted)),
            "doc-string" => (1..=1, put("doc-string-elt", place)),
            "indent" if !is_macro || self.dialect.declares_macro_indentation => {
                (1..=1, put("lisp-indent-function", place))
            }
            "completion" => (1..=1, put("completion-predicate", heap.call("function", [first]))),
            "modes" => (0..=usize::MAX, put("command-modes", heap.quote(spec.cdr()))),
            "ftype" => (1..=2, put("function-type", quoted)),
            "interactive-args" => (
                0..=usize::MAX,
                put(kind, heap.quote(self.numbered_arguments(arguments, spec.cdr()))),
            ),
            "compiler-macro" => {
                let anonymous = format!("{}--anon-cmacro", name.symbol_name().unwrap_or_default());
                let function =
                    if first.car().is("lambda") { heap.intern(&anonymous) } else { first };
                (
                    1..=1,
                    heap.call("eval-and-compile", [put(kind, heap.call("function", [function]))]),
                )
            }
            // The rest, such as `debug` and `gv-setter`, take effect only when the file is loaded.
            _ => return Ok(Value::Nil),
        };
        let count = spec.cdr().iter().count();
        if !arity.contains(&count) {
            let problem =
                malformed(format!("`{kind}` is declared with the wrong number of values"));
            return Err(problem.help(format!("it takes {}, not {count}", arity.start())));
        }
        Ok(form)
    }

    /// Each `(ARGUMENT FORM)` of `specs` as `(POSITION . FORM)`.
    fn numbered_arguments(&self, arguments: Value<'a>, specs: Value<'a>) -> Value<'a> {
        let mut positions = HashMap::new();
        let named =
            arguments.iter().filter(|argument| !argument.is("&optional") && !argument.is("&rest"));
        for (position, argument) in named.enumerate() {
            positions.entry(argument.symbol_name()).or_insert(Value::from(position));
        }
        let position =
            |spec: Value<'a>| positions.get(&spec.car().symbol_name()).copied().unwrap_or_default();
        self.heap.list(specs.iter().map(|spec| self.heap.cons(position(spec), spec.nth(1))))
    }
}
