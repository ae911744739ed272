//! Lines of a text whose line ends are LF.

use memchr::{memchr, memrchr};

pub fn line_start(text: &[u8], offset: usize) -> usize {
    memrchr(b'\n', &text[..offset]).map_or(0, |end| end + 1)
}

pub fn line_end(text: &[u8], offset: usize) -> usize {
    memchr(b'\n', &text[offset..]).map_or(text.len(), |length| offset + length)
}

pub fn starts_with_any_case(text: &[u8], prefix: &str) -> bool {
    text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix.as_bytes()))
}

pub fn contains(text: &[u8], part: &str) -> bool {
    memchr::memmem::find(text, part.as_bytes()).is_some()
}

/// Makes `text` end in exactly one empty line.
pub fn end_paragraph(text: &mut Vec<u8>) {
    let kept = text.iter().rposition(|&byte| byte != b'\n').map_or(0, |last| last + 1);
    text.truncate(kept);
    text.extend_from_slice(if kept == 0 { b"\n" } else { b"\n\n" });
}
