//! Minor modes, local, global and globalized.

use super::{Expander, Result, defined_name, malformed};
use crate::analyze::docstring::case::without_mode;
use crate::analyze::docstring::fill::Filler;
use crate::analyze::docstring::minor_mode::{self as help, Globalized, MinorMode};
use crate::base::diagnostic::Problem;
use crate::base::rules;
use crate::emacs::texts;
use crate::lisp::Value;

/// The keywords and values that a body starts with.
pub struct Keywords<'a>(Vec<(&'a str, Value<'a>)>);

impl<'a> Keywords<'a> {
    pub fn take(body: &mut Value<'a>) -> Self {
        let mut pairs = Vec::new();
        while body.car().is_keyword() {
            pairs.push((body.pop().symbol().unwrap_or_default(), body.pop()));
        }
        Keywords(pairs)
    }

    /// The last value given for `keyword`.
    pub fn get(&self, keyword: &str) -> Option<Value<'a>> {
        self.0.iter().rfind(|(name, _)| *name == keyword).map(|(_, value)| *value)
    }

    /// The keywords that pass `test`, each followed by its value.
    fn select(&self, test: impl Fn(&str) -> bool) -> impl Iterator<Item = Value<'a>> {
        self.0
            .iter()
            .filter(move |(name, _)| test(name))
            .flat_map(|&(name, value)| [Value::Symbol(name), value])
    }
}

/// Keywords that are not passed on to the `defcustom` of a global mode as they stand.
const OWN_KEYWORDS: [&str; 11] = [
    ":after-hook",
    ":extra-args",
    ":global",
    ":init-value",
    ":initialize",
    ":interactive",
    ":keymap",
    ":lighter",
    ":set",
    ":type",
    ":variable",
];

impl<'a> Expander<'a> {
    pub(super) fn minor_mode(&mut self, form: Value<'a>) -> Result<Value<'a>> {
        let heap = self.heap;
        let (name, mode, doc) = (defined_name(form)?, form.nth(1), form.nth(2));
        if !form.nthcdr(2).is_cons() || !doc.is_string() && !doc.is_nil() {
            let problem = malformed("a minor mode needs a docstring, or nil, after its name");
            return Err(problem.help("write one before the keywords"));
        }
        let mut body = form.nthcdr(3);
        let positional: Vec<_> = ([":init-value", ":lighter", ":keymap"].into_iter())
            .map_while(|keyword| (!body.car().is_keyword()).then(|| (keyword, body.pop())))
            .collect();
        let keywords = Keywords([positional, Keywords::take(&mut body).0].concat());
        let given = |keyword| keywords.get(keyword).unwrap_or_default();

        let getter = self.getter(mode, &keywords);
        let is_global = !given(":global").is_nil();
        let pretty = help::pretty_name(name, given(":lighter").str());
        let keymap = given(":keymap").symbol().map_or(format!("{name}-map"), str::to_owned);
        let described = MinorMode {
            doc: doc.bytes(),
            pretty: &pretty,
            keymap: &keymap,
            getter: &self.printer().to_text(getter)?,
            getter_is_variable: getter.is_symbol(),
            is_global,
        };
        let mut filler = Filler { column: self.columns.paragraph, has_marked_break: false };
        let doc = heap.string(help::command(&described, self.dialect, &mut filler));
        if filler.has_marked_break {
            let warning = Problem::new(
                &rules::GARBLED_BY_EMACS,
                "Emacs writes this mode's docstring so that it cannot be read back",
            );
            self.notes.warnings.push(
                warning.help("mention ARG in the docstring, so that Emacs adds nothing to it"),
            );
        }
        let interactive = keywords.get(":interactive").unwrap_or(Value::T).non_nil().map(|modes| {
            heap.prepend(
                [Value::Symbol("interactive"), Value::Nil],
                if modes.is_cons() { modes } else { Value::Nil },
            )
        });
        let command = heap.template(
            "(defun #0# (&optional arg . #1#) #2# #3# nil)",
            &[mode, given(":extra-args"), doc, interactive.unwrap_or_default()],
        );
        let variable = (is_global && given(":variable").is_nil()).then(|| {
            self.mode_variable(
                mode,
                heap.string(texts::mode_variable(name, &pretty, !body.is_nil())),
                &keywords,
            )
        });
        Ok(heap.call("progn", [variable.unwrap_or_default(), command]))
    }

    /// The form that tells whether the mode is on. The last keyword that bears on it wins.
    fn getter(&self, mode: Value<'a>, keywords: &Keywords<'a>) -> Value<'a> {
        let mut getters = keywords.0.iter().filter_map(|&(keyword, value)| match keyword {
            ":global" if !value.is_nil() => {
                Some(self.heap.call("default-value", [self.heap.quote(mode)]))
            }
            ":variable" => {
                let has_setter = value
                    .cdr()
                    .non_nil()
                    .is_some_and(|set| set.is_symbol() || set.car().is("lambda"));
                Some(if has_setter { value.car() } else { value })
            }
            _ => None,
        });
        getters.next_back().unwrap_or(mode)
    }

    fn mode_variable(&self, mode: Value<'a>, doc: Value<'a>, keywords: &Keywords<'a>) -> Value<'a> {
        let heap = self.heap;
        let or =
            |keyword, default| keywords.get(keyword).unwrap_or_else(|| heap.template(default, &[]));
        let initial = or(":init-value", "nil");
        let option = heap.template(
            "(defcustom #0# #1# #2# :set #3# :initialize #4# :type #5# . #6#)",
            &[
                mode,
                initial,
                doc,
                or(":set", "#'custom-set-minor-mode"),
                or(":initialize", "#'custom-initialize-default"),
                or(":type", "'boolean"),
                heap.list(keywords.select(|keyword| !OWN_KEYWORDS.contains(&keyword))),
            ],
        );
        let record = "(when (bound-and-true-p #0#) (add-to-list 'global-minor-modes '#0#))";
        let starts_enabled = self.dialect.sets_up_enabled_global_modes && !initial.is_nil();
        heap.call(
            "progn",
            [option].into_iter().chain(starts_enabled.then(|| heap.template(record, &[mode]))),
        )
    }

    pub(super) fn globalized_mode(&self, form: Value<'a>) -> Result<Value<'a>> {
        let heap = self.heap;
        let (name, global) = (defined_name(form)?, form.nth(1));
        let Some(mode) = form.nth(2).symbol_name().filter(|_| form.nthcdr(3).is_cons()) else {
            let problem =
                malformed("a globalized mode needs a local mode and a function that turns it on");
            return Err(problem.help("write both after its name"));
        };
        let keywords = Keywords::take(&mut form.nthcdr(4));
        let groups = || keywords.select(|keyword| keyword == ":group");
        let predicate = keywords.get(":predicate");
        let predicate_variable = format!("{}-modes", without_mode(name));
        let printer =
            if self.dialect.says_many_buffers { self.printer() } else { self.printer().unquoted() };
        let described = Globalized {
            name,
            mode,
            turn_on: &printer.to_text(form.nth(3))?,
            predicate_variable: predicate.map(|_| predicate_variable.as_str()),
        };
        let doc = heap.string(help::globalized(&described, self.dialect, self.columns));

        let mut passed = heap.prepend(
            keywords.select(|keyword| {
                !matches!(keyword, ":group" | ":global" | ":variable" | ":predicate")
            }),
            heap.list([heap.call("body", [])]),
        );
        if self.dialect.sets_up_enabled_global_modes
            && !passed.plist_get(":init-value").is_nil()
            && passed.plist_get(":initialize").is_nil()
        {
            passed =
                heap.template("(:initialize #'custom-initialize-after-file-load . #0#)", &[passed]);
        }
        let option = predicate.map(|modes| {
            let doc = heap.string(texts::mode_predicate_variable(mode));
            heap.call("defcustom", [heap.intern(&predicate_variable), modes, doc])
        });
        Ok(heap.template(
            "(progn (put '#0# 'globalized-minor-mode t) (define-minor-mode #0# #1# :global t . #2#) #3#)",
            &[global, doc, heap.prepend(groups(), passed), option.unwrap_or_default()],
        ))
    }
}
