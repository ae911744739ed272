//! The `autoload` forms that an author wrote, which three rules compare with the definitions.

use super::package::{Definition, LintedPackage, Statement};
use crate::base::diagnostic::Problem;
use crate::lisp::{Reader, Value};
use crate::model::Marked;

#[derive(Clone, Copy)]
pub struct ByHand<'a> {
    pub statement: Statement<'a>,
    pub name: &'a str,
    pub load_name: &'a str,
    pub is_command: bool,
}

impl<'a> ByHand<'a> {
    pub fn all(package: &LintedPackage<'a>) -> impl Iterator<Item = Self> {
        package.defined.iter().filter_map(|autoload| {
            let (statement, defined) = (autoload.statement, autoload.defined);
            let by_hand = ByHand {
                statement,
                name: defined.name,
                load_name: defined.loads?,
                is_command: defined.is_command,
            };
            statement.entry.is_by_hand().then_some(by_hand)
        })
    }

    /// The definition that starts on the line after a cookie with this form on it.
    pub fn definition_below(&self, package: &LintedPackage<'a>) -> Option<Definition<'a>> {
        let (file, entry) = (&package.files[self.statement.file], self.statement.entry);
        let below = file.definition_after(entry)?;
        (entry.is_text() && file.text.get(entry.span.end..below.offset) == Some(b"\n"))
            .then_some(below)
    }

    /// Points `problem` at the form as it was written, and offers this one in its place.
    pub fn propose(&self, package: &LintedPackage<'a>, problem: Problem, is_safe: bool) -> Problem {
        let (heap, Statement { form, file, entry }) = (package.heap, self.statement);
        let written = if form.car().is("autoload") { form } else { Value::Nil };
        let mut arguments: Vec<_> = written.cdr().iter().collect();
        arguments.resize(arguments.len().max(if self.is_command { 4 } else { 2 }), Value::Nil);
        if arguments[0].quoted_symbol() != Some(self.name) {
            arguments[0] = heap.quote(Value::Symbol(self.name));
        }
        arguments[1] = heap.string(self.load_name);
        if self.is_command && arguments[3].is_nil() {
            arguments[3] = Value::T;
        }
        let Ok(right) = package.printer().to_text(heap.call("autoload", arguments)) else {
            return problem.at(entry.span.start);
        };
        if written.is_nil() || !self.fills_line(package) {
            return problem.at(entry.span.start).help(format!("write `{right}`"));
        }
        let cookie = String::from_utf8_lossy(&package.files[file].text[entry.cookie.clone()]);
        let (problem, line) = (problem.at(entry.cookie.start), format!("{cookie} {right}"));
        if is_safe { problem.fix(line) } else { problem.suggest(line) }
    }

    /// Whether the cookie's line has this form, and nothing else.
    fn fills_line(&self, package: &LintedPackage<'a>) -> bool {
        let Marked::Text { line, .. } = self.statement.entry.marked else { return false };
        let mut reader = Reader::new(package.heap, line);
        reader.read().is_ok() && line[reader.position..].trim_ascii().is_empty()
    }
}
