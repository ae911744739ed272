//! Version numbers, as Emacs reads them.

use std::cmp::Ordering;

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

/// Orders the numbers of two versions, the shorter of which goes on with zeros.
pub fn compare(a: &[i64], b: &[i64]) -> Ordering {
    let at = |numbers: &[i64], index| numbers.get(index).copied().unwrap_or(0);
    let mut orders = (0..a.len().max(b.len())).map(|index| at(a, index).cmp(&at(b, index)));
    orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
}

fn rank(separator: &[u8], is_last: bool) -> Option<i64> {
    let word = match separator {
        [b'-' | b'_' | b'+'] => return Some(-4),
        [b'-' | b'.' | b'_' | b'+' | b' ', word @ ..] | word => word,
    };
    match &*word.to_ascii_lowercase() {
        b"snapshot" | b"cvs" | b"git" | b"bzr" | b"svn" | b"hg" | b"darcs" | b"unknown" => Some(-4),
        b"alpha" => Some(-3),
        b"beta" => Some(-2),
        b"pre" | b"rc" => Some(-1),
        [letter] if is_last && letter.is_ascii_alphabetic() => Some(i64::from(letter & 0x1F)),
        _ => None,
    }
}

#[cfg(test)]
#[test]
fn versions_have_the_numbers_that_emacs_gives() {
    let cases: [(&str, &[i64]); 5] = [
        ("29.4", &[29, 4]),
        ("1.0pre2", &[1, 0, -1, 2]),
        (".5", &[0, 5]),
        ("2-git", &[2, -4]),
        ("22.8b", &[22, 8, 2]),
    ];
    for (version, numbers) in cases {
        assert_eq!(version_numbers(version).as_deref(), Some(numbers), "{version}");
    }
    assert_eq!(["", "v1", "1..2"].map(version_numbers), [None, None, None]);
    assert!(compare(&[1, 0, -1], &[1]).is_lt() && compare(&[1, 0], &[1]).is_eq());
}
