//! Binds arguments to a lambda list, plain or Common Lisp.

use super::scope::Scope;
use super::{Evaluator, Outcome, excerpt, refuse};
use crate::lisp::Value;

impl<'a> Evaluator<'a> {
    pub(super) fn bind_arguments(
        &mut self,
        parameters: Value<'a>,
        arguments: Value<'a>,
        mut scope: Scope<'a>,
    ) -> Outcome<'a, Scope<'a>> {
        let mismatch = || {
            refuse(format!(
                "the arguments {} do not fit {}",
                excerpt(arguments),
                excerpt(parameters)
            ))
        };
        let (mut section, mut rest) = ("", arguments);
        let (mut takes_more, mut keywords) = (false, None::<Vec<_>>);
        for parameter in parameters.iter() {
            self.charge(1)?;
            if let Some(marker) = parameter.symbol().filter(|name| name.starts_with('&')) {
                section = marker;
                match marker {
                    "&key" => keywords = Some(Vec::new()),
                    "&allow-other-keys" => keywords = None,
                    _ => {}
                }
                takes_more |= matches!(marker, "&rest" | "&body" | "&key");
                continue;
            }
            let (variable, default, flag) = if parameter.is_cons() {
                (parameter.car(), parameter.nth(1), parameter.nth(2))
            } else {
                (parameter, Value::Nil, Value::Nil)
            };
            let (variable, given) = match section {
                "" if !rest.is_cons() => return mismatch(),
                "" => {
                    scope = self.bind_pattern(parameter, rest.pop(), scope)?;
                    continue;
                }
                "&rest" | "&body" => {
                    scope = self.bind_pattern(parameter, rest, scope)?;
                    continue;
                }
                "&optional" => (variable, rest.is_cons().then(|| rest.pop())),
                "&aux" => (variable, None),
                "&key" => {
                    let (keyword, variable) = self.keyword_of(variable);
                    if let Some(known) = &mut keywords {
                        known.push(keyword);
                    }
                    self.charge(rest.iter().count())?;
                    (
                        variable,
                        rest.tails()
                            .find(|tail| tail.car().is_same(keyword))
                            .map(|tail| tail.nth(1)),
                    )
                }
                _ => return refuse(format!("it has `{section}` in an argument list")),
            };
            let value = given.map_or_else(|| self.eval(default, scope), Ok)?;
            if !flag.is_nil() {
                scope = self.bind(flag, given.is_some().into(), scope)?;
            }
            scope = self.bind_pattern(variable, value, scope)?;
        }
        if let Some(tail) = parameters.last_cdr().non_nil() {
            return self.bind(tail, rest, scope);
        }
        let is_unknown = |key: Value<'a>| {
            keywords.as_ref().is_some_and(|known| !known.iter().any(|name| name.is_same(key)))
        };
        let has_unknown =
            rest.iter().step_by(2).any(is_unknown) && rest.plist_get(":allow-other-keys").is_nil();
        if has_unknown || !takes_more && !rest.is_nil() { mismatch() } else { Ok(scope) }
    }

    fn bind_pattern(
        &mut self,
        pattern: Value<'a>,
        value: Value<'a>,
        scope: Scope<'a>,
    ) -> Outcome<'a, Scope<'a>> {
        if pattern.is_list() {
            self.nested(|this| this.bind_arguments(pattern, value, scope))
        } else {
            self.bind(pattern, value, scope)
        }
    }

    /// The keyword and the variable of `VARIABLE` or `(KEYWORD VARIABLE)`.
    fn keyword_of(&self, parameter: Value<'a>) -> (Value<'a>, Value<'a>) {
        match parameter.symbol_name() {
            Some(name) => (self.heap.intern(&format!(":{}", name.trim_prefix('_'))), parameter),
            None => (parameter.car(), parameter.nth(1)),
        }
    }
}
