//! Changes of case, as Emacs makes them.

use crate::emacs::facts::{Character, INITIALS};

pub fn upcase(text: &str) -> String {
    recase(text, str::to_uppercase)
}

pub fn downcase(text: &str) -> String {
    recase(text, str::to_lowercase)
}

fn recase(text: &str, change: fn(&str) -> String) -> String {
    if text.is_ascii() {
        return change(text);
    }
    let is_kept = |char: char| !char.is_ascii() && !Character::of(char).has_case();
    text.split_inclusive(is_kept).fold(String::new(), |result, piece| {
        let changing = piece.trim_end_matches(is_kept);
        result + &change(changing) + &piece[changing.len()..]
    })
}

/// Gives each word a capital first letter. `lowers_rest` tells `capitalize` from `upcase-initials`.
pub fn capitalize(text: &str, lowers_rest: bool) -> String {
    let chars: Vec<char> = text.chars().collect();
    let is_word = |char: &char| Character::of(*char).is_word();
    let mut result = String::new();
    for run in chars.chunk_by(|a, b| is_word(a) && is_word(b)) {
        let word = String::from_iter(run);
        let (first, rest) = word.split_at(run[0].len_utf8());
        result += &INITIALS.get(first).map_or_else(|| upcase(first), str::to_owned);
        // Lowering the whole word gives a final sigma its right shape.
        if lowers_rest {
            result += &downcase(&word)[downcase(first).len()..]
        } else {
            result += rest
        }
    }
    result
}

/// Replaces each `pattern` in `text`, whatever its case.
pub fn replace_any_case(text: &str, pattern: &str, replacement: &str) -> String {
    // Offsets must hold in both texts, so a letter whose length would change is left alone.
    let fold = |text: &str| -> String {
        let lower = |char: char| {
            if char == 'ς' {
                Some('σ')
            } else {
                char.to_lowercase().find(|lower| lower.len_utf8() == char.len_utf8())
            }
        };
        text.chars().map(|char| lower(char).unwrap_or(char)).collect()
    };
    let (mut result, mut copied) = (String::new(), 0);
    for (start, found) in fold(text).match_indices(&fold(pattern)).filter(|_| !pattern.is_empty()) {
        result.extend([&text[copied..start], replacement]);
        copied = start + found.len();
    }
    result + &text[copied..]
}

/// `name` less a final `-mode` in any case.
pub fn without_mode(name: &str) -> &str {
    match name.split_at_checked(name.len().saturating_sub("-mode".len())) {
        Some((stem, suffix)) if suffix.eq_ignore_ascii_case("-mode") => stem,
        _ => name,
    }
}
