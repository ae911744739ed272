//! Unified diffs that `patch -p0` applies.

use std::path::Path;

use similar::{Algorithm, DiffTag, capture_diff_slices, group_diff_ops};

const CONTEXT_LINES: usize = 3;

/// Lines end at LF alone, as they do for `patch`; `similar`'s text diffs also end them at CR.
fn lines(text: &[u8]) -> Vec<&[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').collect()
}

pub fn unified(file: &Path, old: Option<&[u8]>, new: &[u8]) -> Vec<u8> {
    let name = quoted(file);
    let mut out = format!("--- {}\n+++ {name}\n", if old.is_some() { &name } else { "/dev/null" })
        .into_bytes();
    let (old, new) = (lines(old.unwrap_or_default()), lines(new));
    for hunk in group_diff_ops(capture_diff_slices(Algorithm::Myers, &old, &new), CONTEXT_LINES) {
        out.extend(format!("{}\n", header(&hunk)).bytes());
        for (tag, in_old, in_new) in hunk.iter().map(|change| change.as_tag_tuple()) {
            if tag == DiffTag::Equal {
                push_lines(b' ', &old[in_old], &mut out);
            } else {
                push_lines(b'-', &old[in_old], &mut out);
                push_lines(b'+', &new[in_new], &mut out);
            }
        }
    }
    out
}

fn header(hunk: &[similar::DiffOp]) -> String {
    let span = |range: fn(&similar::DiffOp) -> std::ops::Range<usize>| {
        let length: usize = hunk.iter().map(|change| range(change).len()).sum();
        let start = hunk
            .iter()
            .map(range)
            .find(|range| !range.is_empty())
            .map_or(0, |range| range.start + 1);
        format!("{start},{length}")
    };
    format!("@@ -{} +{} @@", span(similar::DiffOp::old_range), span(similar::DiffOp::new_range))
}

fn push_lines(sign: u8, lines: &[&[u8]], out: &mut Vec<u8>) {
    for line in lines {
        out.push(sign);
        out.extend_from_slice(line);
        if !line.ends_with(b"\n") {
            out.extend_from_slice(b"\n\\ No newline at end of file\n");
        }
    }
}

/// `patch` takes an odd name in the quotes of C.
fn quoted(file: &Path) -> String {
    let name = crate::base::paths::with_slashes(file);
    if !name.contains(|char: char| char.is_control() || " \"\\".contains(char)) {
        return name;
    }
    let escape = |char: char| match char {
        '"' | '\\' => format!("\\{char}"),
        _ if char.is_ascii_control() => format!("\\{:03o}", char as u8),
        _ => char.to_string(),
    };
    format!("\"{}\"", name.chars().map(escape).collect::<String>())
}
