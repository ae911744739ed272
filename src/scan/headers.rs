//! Library headers, such as `;; Version: 1.2`.

use memchr::memchr_iter;

use super::{line_end, line_start, starts_with_any_case};

/// The value of the header `name`, which must come before the `;;; Code:` line.
pub fn header<'t>(text: &'t [u8], name: &str) -> Option<&'t str> {
    let mut passed = 0;
    for colon in memchr_iter(b':', text) {
        if colon < passed {
            continue;
        }
        passed = line_end(text, colon);
        let (label, value) =
            (&text[line_start(text, colon)..colon], text[colon + 1..passed].trim_ascii_start());
        let depth = label.iter().take_while(|&&byte| byte == b';').count();
        let label = &label[depth..];
        if depth >= 3 && label.eq_ignore_ascii_case(b" Code") && value.is_empty() {
            return None;
        } else if depth == 0 || !matches!(label, [b' ' | b'\t', ..]) {
            continue;
        }
        // The marks are those of what(1) and ident(1).
        let label = label.trim_ascii();
        let label = label.strip_prefix(b"@(#)").unwrap_or(label).trim_ascii();
        let keyword = label.strip_prefix(b"$");
        if keyword.unwrap_or(label).eq_ignore_ascii_case(name.as_bytes()) {
            let value = value.split(|&byte| keyword.is_some() && byte == b'$').next()?;
            return str::from_utf8(value).ok().filter(|value| !value.is_empty());
        }
    }
    None
}

/// The numbers of a version such as `1.0pre2`, as `version-to-list` gives them.
pub fn version_numbers(version: &str) -> Option<Vec<i64>> {
    let mut numbers = if version.starts_with('.') { vec![0] } else { Vec::new() };
    let parts: Vec<_> =
        version.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).collect();
    for (index, part) in parts.iter().enumerate() {
        if part[0].is_ascii_digit() {
            numbers.push(str::from_utf8(part).ok()?.parse().ok()?);
        } else if numbers.is_empty() {
            return None;
        } else if *part != b"." {
            numbers.push(rank(part, index + 1 == parts.len())?);
        }
    }
    Some(numbers).filter(|numbers| !numbers.is_empty())
}

fn rank(separator: &[u8], is_last: bool) -> Option<i64> {
    let word = match separator {
        [b'-' | b'_' | b'+'] => return Some(-4),
        [b'-' | b'.' | b'_' | b'+' | b' ', word @ ..] | word => word,
    };
    let is_one_of = |names: &[&str]| {
        names.iter().any(|name| word.len() == name.len() && starts_with_any_case(word, name))
    };
    match word {
        _ if is_one_of(&["snapshot", "cvs", "git", "bzr", "svn", "hg", "darcs", "unknown"]) => {
            Some(-4)
        }
        _ if is_one_of(&["alpha"]) => Some(-3),
        _ if is_one_of(&["beta"]) => Some(-2),
        _ if is_one_of(&["pre", "rc"]) => Some(-1),
        [letter] if is_last && letter.is_ascii_alphabetic() => Some(i64::from(letter & 0x1F)),
        _ => None,
    }
}
