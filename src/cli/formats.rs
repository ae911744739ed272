//! A diagnostic as text, in each format.

use std::borrow::Cow;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use clap::builder::styling::{AnsiColor, Style};
use loaddefs_gen::{Diagnostic, Location, Remedy, Severity};
use serde_json::{Value, json};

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
pub fn short(message: &Diagnostic) -> String {
    heading(message, Style::new(), Style::new())
}

fn heading(message: &Diagnostic, bold: Style, loud: Style) -> String {
    let mut place = printable(&message.file.to_string_lossy()).into_owned();
    if let Some(Location { line, column, .. }) = &message.location {
        place += &format!(":{line}:{column}");
    }
    let (severity, rule) = (message.rule.severity, message.rule.name);
    let text = printable(&message.message);
    format!("{bold}{place}:{bold:#} {loud}{severity}:{loud:#} {text} [{rule}]\n")
}

/// It starts as the short format does, so that it too works in a compilation buffer.
pub fn human(message: &Diagnostic, is_colored: bool) -> String {
    let (level, color) = match message.rule.severity {
        Severity::Error => (Level::ERROR, AnsiColor::BrightRed),
        Severity::Warning => (Level::WARNING, AnsiColor::Yellow),
    };
    let (mut text, renderer) = if is_colored {
        (heading(message, Style::new().bold(), color.on_default().bold()), Renderer::styled())
    } else {
        (short(message), Renderer::plain())
    };
    // Only the start of a long line is kept, and a caret at its end would mislead.
    let is_in_view = |place: &&Location| place.column <= place.excerpt.chars().count() + 1;
    let place = message.location.as_ref().filter(is_in_view);
    let mut group = Group::with_level(level).elements(place.map(snippet));
    for (label, advice) in advice(message) {
        group = group.element(Level::HELP.with_name(label).message(without_controls(&advice)));
    }
    if !group.is_empty() {
        text += &renderer.render(&[group]);
        text.push('\n');
    }
    text
}

fn snippet(place: &Location) -> Snippet<'_, annotate_snippets::Annotation<'_>> {
    let Location { line, column, end_line, end_column, .. } = *place;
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
fn advice(message: &Diagnostic) -> impl Iterator<Item = (&'static str, String)> {
    let label = |is_safe| if is_safe { "fix" } else { "suggestion" };
    let fix = message.fix.as_ref().map(|fix| (label(fix.is_certain), fix.replacement.clone()));
    [fix, help(message).map(|help| ("help", help))].into_iter().flatten()
}

/// The library's help, and the flag that applies its remedy.
fn help(message: &Diagnostic) -> Option<String> {
    let hint = match message.remedy {
        Some(Remedy::LoadPath) => Some("--load-path does that"),
        Some(Remedy::Force) => Some("--force replaces it"),
        Some(Remedy::OtherOutput) => {
            Some("name a file to write, or print the output with --stdout")
        }
        _ => None,
    };
    let parts = Vec::from_iter(message.help.as_deref().into_iter().chain(hint));
    (!parts.is_empty()).then(|| parts.join("; "))
}

/// An object that has every key, even where the value is null.
pub fn json(message: &Diagnostic) -> String {
    let at = message.location.as_ref();
    let edit = at.zip(message.fix.as_ref()).map(|(at, fix)| {
        json!({
            "line": at.line, "column": 1, "end_line": at.line + 1, "end_column": 1,
            "text": format!("{}\n", fix.replacement), "safe": fix.is_certain,
        })
    });
    json_line(&json!({
        "file": message.file.to_string_lossy(),
        "line": at.map(|at| at.line),
        "column": at.map(|at| at.column),
        "end_line": at.map(|at| at.end_line),
        "end_column": at.map(|at| at.end_column),
        "severity": message.rule.severity.to_string(),
        "rule": message.rule.name,
        "message": message.message,
        "help": help(message),
        "fix": message.fix.as_ref().map(|fix| &fix.replacement),
        "edit": edit,
    }))
}

/// One line of JSON. DEL and the C1 controls are escaped too, though JSON does not require it.
pub fn json_line(value: &Value) -> String {
    let text = value.to_string();
    format!("{}\n", escape_controls(&text, |char| format!("\\u{:04x}", char as u32)))
}

/// A workflow command of GitHub Actions.
pub fn github(message: &Diagnostic, severity: Severity) -> String {
    let escape = |text: &str| {
        printable(&text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")).into_owned()
    };
    // GitHub looks the name up in the repository, where Windows's separator is unknown.
    let file = message.file.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let mut properties = format!("file={}", escape(&file).replace(':', "%3A").replace(',', "%2C"));
    if let Some(Location { line, column, .. }) = &message.location {
        properties += &format!(",line={line},col={column}");
    }
    let mut text = message.message.clone();
    for (label, advice) in advice(message) {
        text += &format!("\n{label}: {advice}");
    }
    format!("::{} {properties},title={}::{}\n", severity, message.rule.name, escape(&text))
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
            let mut message = Diagnostic::new(loaddefs_gen::Rule::IO, &text, &text);
            message.help = Some(text.clone());
            message.location = Some(Location::new(&text, start..start + length));
            for line in [short(&message), json(&message), github(&message, Severity::Error)] {
                prop_assert!(!line.strip_suffix('\n').unwrap().contains(char::is_control));
            }
            prop_assert!(!human(&message, false).replace(['\n', '\t'], "").contains(char::is_control));
        }
    }
}
