//! Unified diffs that `patch -p0` applies.

use std::path::{Path, PathBuf};

use similar::{Algorithm, DiffTag, capture_diff_slices, group_diff_ops};

use super::target::{Target, with_real_directory};

const NO_FILE: &str = "/dev/null";
const CONTEXT_LINES: usize = 3;

/// Lines end at LF alone, as they do for `patch`; `similar`'s text diffs also end them at CR.
fn lines(text: &[u8]) -> Vec<&[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').collect()
}

/// The diff that makes `target` hold `new`, unless it does.
pub fn update(target: &Target, new: &[u8]) -> Option<Vec<u8>> {
    let old = target.bytes();
    if old == Some(new) {
        return None;
    }
    let new = if old.is_some_and(has_crlf) { &with_crlf(new) } else { new };
    (old != Some(new)).then(|| unified(&target.path, old, new))
}

/// The diff that deletes `target`, if it is there.
pub fn deletion(target: &Target) -> Option<Vec<u8>> {
    Some(between(&patch_name(&target.path), target.bytes()?, NO_FILE, &[]))
}

pub fn unified(file: &Path, old: Option<&[u8]>, new: &[u8]) -> Vec<u8> {
    let name = patch_name(file);
    between(if old.is_some() { &name } else { NO_FILE }, old.unwrap_or_default(), &name, new)
}

fn has_crlf(text: &[u8]) -> bool {
    lines(text).first().is_some_and(|line| line.ends_with(b"\r\n"))
}

/// `text` as git checks it out on Windows.
fn with_crlf(text: &[u8]) -> Vec<u8> {
    text.split(|&byte| byte == b'\n').collect::<Vec<_>>().join(&b"\r\n"[..])
}

fn between(old_name: &str, old: &[u8], new_name: &str, new: &[u8]) -> Vec<u8> {
    let mut out = format!("--- {old_name}\n+++ {new_name}\n").into_bytes();
    let (old, new) = (lines(old), lines(new));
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

/// `patch` refuses a name that is absolute or has `..`, so a file below here gets a relative one.
fn patch_name(file: &Path) -> String {
    let from_here = || -> Option<PathBuf> {
        let here = Path::new(".").canonicalize().ok()?;
        Some(with_real_directory(file).ok()?.strip_prefix(here).ok()?.to_owned())
    };
    quoted(&from_here().unwrap_or_else(|| file.to_owned()))
}

/// `patch` reads a name with unusual characters as a quoted C string.
fn quoted(file: &Path) -> String {
    let octal = |bytes: &[u8]| bytes.iter().map(|byte| format!("\\{byte:03o}")).collect::<String>();
    let escape = |char: char| match char {
        std::path::MAIN_SEPARATOR => "/".to_owned(),
        _ if char == '"' || char == '\\' => format!("\\{char}"),
        _ if char.is_control() => octal(char.to_string().as_bytes()),
        _ => char.to_string(),
    };
    let mut name = String::new();
    for chunk in file.as_os_str().as_encoded_bytes().utf8_chunks() {
        name.extend(chunk.valid().chars().map(escape));
        name += &octal(chunk.invalid());
    }
    if name.contains([' ', '\\']) { format!("\"{name}\"") } else { name }
}
