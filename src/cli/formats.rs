//! A message as text, in each format.

use std::borrow::Cow;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use clap::builder::styling::{AnsiColor, Style};
use loaddefs_gen::Severity;
use serde::Serialize;

use crate::message::{Message, Place, Stretch};

/// Control characters in users' text would break a line, or drive the terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    escape_controls(text, |char| char.escape_default().to_string())
}

fn escape_controls(text: &str, escape: fn(char) -> String) -> Cow<'_, str> {
    if !text.contains(char::is_control) {
        return text.into();
    }
    text.chars().map(|char| if char.is_control() { escape(char) } else { char.into() }).collect()
}

/// The line that Emacs's `compilation-mode` follows.
pub fn short(message: &Message) -> String {
    heading(message, Style::new(), Style::new())
}

fn heading(message: &Message, bold: Style, loud: Style) -> String {
    let mut place = printable(&message.file).into_owned();
    if let Some(Place { stretch, .. }) = &message.place {
        place += &format!(":{}:{}", stretch.line, stretch.column);
    }
    let Message { severity, rule, .. } = message;
    let text = printable(&message.message);
    format!("{bold}{place}:{bold:#} {loud}{severity}:{loud:#} {text} [{rule}]\n")
}

/// It starts as the short format does, so that it too works in a compilation buffer.
pub fn human(message: &Message, is_colored: bool) -> String {
    let (level, color) = match message.severity {
        Severity::Error => (Level::ERROR, AnsiColor::BrightRed),
        Severity::Warning => (Level::WARNING, AnsiColor::Yellow),
    };
    let (mut text, renderer) = if is_colored {
        (heading(message, Style::new().bold(), color.on_default().bold()), Renderer::styled())
    } else {
        (short(message), Renderer::plain())
    };
    // Only the start of a long line is kept, and a caret at its end would mislead.
    let is_in_view = |place: &&Place| place.stretch.column <= place.excerpt.chars().count() + 1;
    let place = message.place.as_ref().filter(is_in_view);
    let mut group = Group::with_level(level).elements(place.map(snippet));
    for (label, advice) in advice(message) {
        group = group.element(Level::HELP.with_name(label).message(without_controls(advice)));
    }
    if !group.is_empty() {
        text += &renderer.render(&[group]);
        text.push('\n');
    }
    text
}

fn snippet(place: &Place) -> Snippet<'_, annotate_snippets::Annotation<'_>> {
    let Stretch { line, column, end_line, end_column } = place.stretch;
    let source = without_controls(&place.excerpt);
    let offset = |column: usize| source.char_indices().nth(column - 1).map(|(offset, _)| offset);
    let start = offset(column).unwrap_or(source.len());
    let end = offset(end_column).filter(|_| end_line == line).unwrap_or(source.len());
    Snippet::source(source).line_start(line).annotation(AnnotationKind::Primary.span(start..end))
}

/// Replaces each control character with a single character, so that columns stay right.
fn without_controls(source: &str) -> String {
    source.replace(|char: char| char.is_control() && !"\t\n".contains(char), "\u{FFFD}")
}

/// What to do, each part with its label.
fn advice(message: &Message) -> impl Iterator<Item = (&'static str, &str)> {
    let is_safe = message.edit.as_ref().is_some_and(|edit| edit.safe);
    let fix = message.fix.as_deref().map(|fix| (if is_safe { "fix" } else { "suggestion" }, fix));
    [fix, message.help.as_deref().map(|help| ("help", help))].into_iter().flatten()
}

/// One line of JSON. DEL and the C1 controls are escaped too, though JSON does not require it.
pub fn json(value: &impl Serialize) -> String {
    let text = serde_json::to_string(value).expect("text, numbers and flags always serialize");
    format!("{}\n", escape_controls(&text, |char| format!("\\u{:04x}", char as u32)))
}

/// A workflow command of GitHub Actions.
pub fn github(message: &Message) -> String {
    let escape = |text: &str| {
        printable(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")).into_owned()
    };
    // GitHub looks the name up in the repository, where Windows's separator is unknown.
    let file = message.file.replace(std::path::MAIN_SEPARATOR, "/");
    let mut properties = format!("file={}", escape(&file).replace(':', "%3A").replace(',', "%2C"));
    if let Some(Place { stretch, .. }) = &message.place {
        properties += &format!(",line={},col={}", stretch.line, stretch.column);
    }
    let mut text = message.message.clone();
    for (label, advice) in advice(message) {
        text += &format!("\n{label}: {advice}");
    }
    format!("::{} {properties},title={}::{}\n", message.severity, message.rule, escape(&text))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const ODD_TEXT: &str = "[a(日é\u{301}\u{202E}😀 \t\r\n\x00\x1b\x7f\u{9b}]{0,200}";

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_text_is_shown_without_control_characters(
            text in ODD_TEXT,
            start in 0..400usize,
            length in 0..400usize,
        ) {
            let message = Message::error(text.as_ref(), "io", &text).hint(&text);
            let message = message.over(&text, start..start + length);
            for line in [short(&message), json(&message), github(&message)] {
                prop_assert!(!line.strip_suffix('\n').unwrap().contains(char::is_control));
            }
            prop_assert!(!human(&message, false).replace(['\n', '\t'], "").contains(char::is_control));
        }
    }
}
