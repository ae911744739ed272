//! The docstrings of minor modes.

use memchr::{memchr2_iter, memmem};

use super::Columns;
use super::case::{capitalize, replace_any_case, without_mode};
use super::fill::{Filler, fill_simply};
use crate::base::lines::{contains, end_paragraph};
use crate::emacs::dialect::Dialect;
use crate::emacs::facts::Character;
use crate::emacs::texts;
use crate::lisp::text;

/// `Foo-Bar mode` for `foo-bar-mode`, with the spelling of the lighter where it occurs.
pub fn pretty_name(mode: &str, lighter: Option<&str>) -> String {
    // In a name that ends in `toggle-mode`, Emacs removes `toggle-` and keeps `mode`.
    let stem =
        if mode.to_ascii_lowercase().ends_with("toggle-mode") { mode } else { without_mode(mode) };
    let words = capitalize(&replace_any_case(stem, "toggle-", ""), true);
    let mut name = words.replace("-Minor", " minor") + " mode";
    if let Some(rest) = name.strip_prefix("Global-") {
        name = format!("Global {rest}");
    }
    let lighter = lighter.unwrap_or_default().trim_matches([' ', '\t', '\x0c']);
    replace_any_case(&name, lighter, lighter)
}

pub struct MinorMode<'t> {
    pub doc: Option<&'t [u8]>,
    pub pretty: &'t str,
    pub keymap: &'t str,
    /// The printed form that tells whether the mode is on.
    pub getter: &'t str,
    pub getter_is_variable: bool,
    pub is_global: bool,
}

/// The docstring of the mode's command.
pub fn command(mode: &MinorMode, dialect: &Dialect, filler: &mut Filler) -> Vec<u8> {
    let keymap_listing = format!("\\{{{}}}", mode.keymap);
    let mut summary = texts::toggle_summary(mode.pretty);
    if !dialect.appends_mode_help {
        summary += &format!("\n\n{keymap_listing}");
    }
    let doc = mode.doc.unwrap_or(summary.as_bytes());
    if (mode.doc.is_some() || !dialect.appends_mode_help) && mentions_argument(doc) {
        return doc.to_vec();
    }
    let mut help = |scope, getter: &str| {
        let paragraphs = texts::mode_help(scope, mode.pretty, getter);
        paragraphs.map(|paragraph| filler.paragraph(&paragraph)).join("\n\n")
    };
    if !dialect.appends_mode_help {
        // Emacs fills with a doubled backslash, which a later replacement makes single.
        let help =
            help("", &format!("`{}'", mode.getter.replace('\'', "\\\\='"))).replace("\\\\", "\\");
        let (first, rest) = doc.split_at(memmem::find(doc, b"\n\n").unwrap_or(doc.len()));
        return if doc.is_empty() {
            Vec::new()
        } else {
            [first, b"\n\n", help.as_bytes(), rest].concat()
        };
    }
    let (first, rest) = doc.split_at(memchr::memchr(b'\n', doc).unwrap_or(doc.len()));
    let mut full = first.to_vec();
    end_paragraph(&mut full);
    full.extend(rest.iter().skip_while(|&&byte| byte == b'\n'));
    end_paragraph(&mut full);
    let kind =
        if mode.getter_is_variable && dialect.names_mode_variable { "the variable " } else { "" };
    let getter = format!("{kind}`{}'", mode.getter.replace('\'', "\\='"));
    full.extend(help(if mode.is_global { "global " } else { "" }, &getter).bytes());
    if dialect.startup.keymaps.has(mode.keymap) && !contains(doc, "\\{") {
        end_paragraph(&mut full);
        full.extend(keymap_listing.bytes());
    }
    full
}

/// Whether the word `ARG` occurs, in any case.
fn mentions_argument(doc: &[u8]) -> bool {
    let char_at = |at: usize| text::chars(&doc[at..]).next().map(Character::of);
    memchr2_iter(b'A', b'a', doc).any(|at| {
        let previous = || char_at(doc[..at].iter().rposition(|byte| byte & 0xC0 != 0x80)?);
        doc.get(at..at + 3).is_some_and(|word| word.eq_ignore_ascii_case(b"ARG"))
            && !previous().is_some_and(Character::joins_next_letter)
            && !char_at(at + 3).is_some_and(Character::joins_previous_letter)
    })
}

pub struct Globalized<'t> {
    pub name: &'t str,
    pub mode: &'t str,
    pub turn_on: &'t str,
    pub predicate_variable: Option<&'t str>,
}

pub fn globalized(global: &Globalized, dialect: &Dialect, columns: Columns) -> String {
    let fill = |line: String| fill_simply(&line, columns.line);
    let pretty = pretty_name(global.mode, None);
    let summary = texts::globalized_summary(&pretty, dialect.says_many_buffers);
    let scope = fill(texts::globalized_scope(&pretty, global.turn_on, dialect.says_many_buffers));
    let argument = fill(texts::globalized_argument(&pretty_name(global.name, None)));
    let lisp_call = texts::LISP_CALL_HELP.to_owned();
    let mut paragraphs = if dialect.says_many_buffers {
        vec![scope, argument, lisp_call]
    } else {
        vec![argument, lisp_call, scope]
    };
    paragraphs.push(fill(texts::globalized_reference(global.mode, &pretty)));
    paragraphs
        .extend(global.predicate_variable.map(|name| fill(texts::globalized_predicate(name))));
    format!("{summary}\n{}", paragraphs.join("\n\n"))
}
