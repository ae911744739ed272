//! The file-local variables that bear on autoloads.

use std::cmp::Reverse;

use crate::base::diagnostic::Problem;
use crate::base::lines::line_start;
use crate::base::rules;
use crate::emacs::dialect::Dialect;
use crate::lisp::skim::{Skimmer, SyntaxContext};
use crate::lisp::{Heap, Reader, Shorthand, Value};
use crate::workspace::source::variables;

/// How many characters from the end Emacs 29 and later look for the block.
const SEARCH_REACH: usize = 1000;
const DESTINATION: &str = "generated-autoload-file";
const LOAD_NAME: &str = "generated-autoload-load-name";
const SKIP: &str = "no-update-autoloads";
const PREFIXES: &str = "autoload-compute-prefixes";
const SHORTHANDS: &str = "read-symbol-shorthands";
const FILL_COLUMN: &str = "fill-column";
const DOCSTRING_FILL_COLUMN: &str = "emacs-lisp-docstring-fill-column";

#[derive(Default)]
pub struct Locals {
    /// The value of `generated-autoload-file`, and its offset.
    pub destination: Option<(String, usize)>,
    /// The offset of `no-update-autoloads`.
    pub skipped_at: Option<usize>,
    pub load_name: Option<String>,
    pub omits_prefixes: bool,
    pub shorthands: Vec<Shorthand>,
    pub fill_column: Option<usize>,
    pub docstring_fill_column: Option<usize>,
    pub problems: Vec<Problem>,
}

struct Setting {
    name: &'static str,
    /// The text from the start of the value on.
    text: Vec<u8>,
    offset: usize,
}

pub fn read(text: &[u8], heap: Heap, dialect: &Dialect) -> Locals {
    let mut locals = Locals::default();
    let settings = if dialect.reads_all_local_variables {
        declared(text, &mut locals)
    } else {
        searched(text, &mut locals)
    };
    for Setting { name, text, offset } in settings {
        if name == SHORTHANDS && !dialect.has_shorthands {
            continue;
        }
        let mut reader = Reader::new(heap, heap.0.alloc_slice_copy(&text));
        let value = reader.read().ok().filter(|_| reader.undecodable.is_none());
        if value.and_then(|value| locals.set(name, value, offset, dialect)).is_none() {
            let expected = match name {
                DESTINATION | LOAD_NAME => "a string",
                SHORTHANDS => "a list of pairs of strings",
                _ => "t or nil",
            };
            let message = format!("the local variable `{name}` is not {expected}");
            let problem = Problem::new(&rules::BAD_LOCAL_VARIABLE, message).at(offset);
            locals.problems.push(problem.help("correct its value, or remove the line"));
        }
    }
    locals
}

impl Locals {
    /// Applies one setting, or gives `None` if its value has the wrong type.
    fn set(&mut self, name: &str, value: Value, offset: usize, dialect: &Dialect) -> Option<()> {
        let string = |value: Value| value.str().map(str::to_owned);
        let column = value.int().and_then(|column| usize::try_from(column).ok()).filter(|&c| c > 0);
        match name {
            PREFIXES => self.omits_prefixes = value.is_nil(),
            FILL_COLUMN => self.fill_column = column,
            DOCSTRING_FILL_COLUMN => self.docstring_fill_column = column,
            DESTINATION | LOAD_NAME if value.is_nil() && !dialect.reads_all_local_variables => {
                let message =
                    format!("Emacs fails on a `{name}` of nil, and loses these autoloads");
                let problem = Problem::new(&rules::COOKIE_HIDDEN, message).at(offset);
                self.problems.push(problem.help("remove the line"));
            }
            _ if value.is_nil() => {}
            DESTINATION if value.bytes()?.starts_with(b"~/") => {
                let problem = Problem::new(
                    &rules::UNSAFE_OUTPUT,
                    "this sends autoloads to the home directory",
                );
                self.problems.push(problem.at(offset).help("name a file inside the project"));
            }
            DESTINATION => self.destination = Some((string(value)?, offset)),
            LOAD_NAME => self.load_name = Some(string(value)?),
            // On visiting a file, only a safe value is obeyed.
            SKIP if dialect.reads_all_local_variables && !value.is("t") => {}
            SKIP => self.skipped_at = Some(offset),
            _ => {
                let pair = |pair: Value| {
                    Some(Shorthand { short: string(pair.car())?, long: string(pair.cdr())? })
                };
                self.shorthands =
                    value.is_cons().then(|| value.iter().map(pair).collect::<Option<_>>())??;
                if !dialect.reads_all_local_variables {
                    self.shorthands.sort_by_key(|shorthand| Reverse(shorthand.short.len()));
                }
            }
        }
        Some(())
    }

    /// Drops the settings if their block is inside a string, and warns that Emacs obeys them.
    fn unless_in_string(
        &mut self,
        settings: Vec<Setting>,
        text: &[u8],
        block: usize,
    ) -> Vec<Setting> {
        // A string that would never close is ruled out without going through the whole file.
        if settings.is_empty()
            || Skimmer::stays_in_string(&text[block..])
            || Skimmer::new(text).context_at(block) != SyntaxContext::String
        {
            return settings;
        }
        let message = "Emacs takes this text in a string for the file's local variables";
        let problem = Problem::new(&rules::COOKIE_HIDDEN, message).at(block);
        self.problems.push(problem.help("break the words up, as in \"Local \" \"Variables:\""));
        Vec::new()
    }
}

/// The settings that visiting the file would find.
fn declared(text: &[u8], locals: &mut Locals) -> Vec<Setting> {
    let find_all = |settings: &[u8], from: usize| -> Vec<Setting> {
        let names = [DESTINATION, LOAD_NAME, SKIP, SHORTHANDS, FILL_COLUMN, DOCSTRING_FILL_COLUMN];
        let found = names.into_iter().filter_map(|name| {
            let value = variables::setting(settings, name)?.to_vec();
            let label = variables::after_label(&text[from..], name).next();
            let offset = label.map_or(from, |end| from + end - name.len() - 1);
            Some(Setting { name, text: value, offset })
        });
        found.collect()
    };
    let mut settings = find_all(variables::first_line(text), 0);
    if let Some(block) = variables::block(text).filter(|block| block.is_ended) {
        settings.extend(locals.unless_in_string(
            find_all(&block.settings, block.offset),
            text,
            block.offset,
        ));
    }
    settings
}

/// The settings of the last block near the end. Emacs takes the first mention of each name after
/// its label, in the block or not.
fn searched(text: &[u8], locals: &mut Locals) -> Vec<Setting> {
    const LABEL: &str = ";; Local Variables";
    let tail = text.len().saturating_sub(4 * SEARCH_REACH);
    let is_in_reach = |&block: &usize| {
        text[block..].iter().filter(|&byte| byte & 0xC0 != 0x80).count() <= SEARCH_REACH
    };
    let last = variables::after_label(&text[tail..], LABEL).next_back();
    let Some(block) = last.map(|after| tail + after - LABEL.len() - 1).filter(is_in_reach) else {
        return Vec::new();
    };
    let mut ends = variables::after_label(&text[block..], "End").map(|after| block + after);
    let end = ends.find(|&after| starts_setting(text, after - "End:".len())).unwrap_or(text.len());
    let mut settings = Vec::new();
    for name in [DESTINATION, LOAD_NAME, SKIP, PREFIXES, SHORTHANDS] {
        let mentions = variables::after_label(&text[block..], name);
        for offset in mentions.map(|value| block + value - name.len() - 1) {
            if offset < end && starts_setting(text, offset) {
                let value = variables::uncommented(&text[offset + name.len() + 1..]);
                settings.push(Setting { name, text: value, offset });
                break;
            }
            let message = format!("Emacs takes this mention of `{name}` for a setting");
            let stray = Problem::new(&rules::COOKIE_HIDDEN, message).at(offset);
            locals
                .problems
                .push(stray.help("leave out the colon, or move the text above `Local Variables:`"));
        }
    }
    locals.unless_in_string(settings, text, block)
}

/// Whether only the start of a comment comes before `offset` on its line.
fn starts_setting(text: &[u8], offset: usize) -> bool {
    text[line_start(text, offset)..offset].iter().all(|byte| b"; \t".contains(byte))
}
