//! Finds the two places where a file sets variables: the `-*-` line and the closing block.

use memchr::{memchr, memchr_iter, memmem, memrchr};

/// How far from the end Emacs looks for the block.
const BLOCK_REACH: usize = 3072;
const FIRST_LINE_REACH: usize = 1024;

/// The offsets after each `label` and colon in `text`, in any case.
pub fn after_label<'t>(
    text: &'t [u8],
    label: &'t str,
) -> impl DoubleEndedIterator<Item = usize> + 't {
    let is_labelled = |&colon: &usize| {
        let start = colon.checked_sub(label.len());
        start.is_some_and(|start| text[start..colon].eq_ignore_ascii_case(label.as_bytes()))
    };
    memchr_iter(b':', text).filter(is_labelled).map(|colon| colon + 1)
}

/// The text from the last setting of `name` on.
pub fn setting<'t>(settings: &'t [u8], name: &'t str) -> Option<&'t [u8]> {
    let is_whole_name = |&end: &usize| {
        matches!(settings[..end - name.len() - 1], [] | [.., b' ' | b'\t' | b'\n' | b';'])
    };
    after_label(settings, name).rfind(is_whole_name).map(|end| settings[end..].trim_ascii_start())
}

/// What stands between the `-*-` marks of the first line, or of the second after a `#!` line.
pub fn first_line(text: &[u8]) -> &[u8] {
    let head = text[..text.len().min(FIRST_LINE_REACH)].trim_ascii_start();
    let line_count = if head.starts_with(b"#!") { 2 } else { 1 };
    let head = &head[..memchr_iter(b'\n', head).nth(line_count - 1).unwrap_or(head.len())];
    let mut marks = memmem::find_iter(head, "-*-");
    marks.next().zip(marks.next()).map_or(&[], |(open, close)| &head[open + 3..close])
}

pub struct VariablesBlock {
    pub offset: usize,
    /// The lines less their prefix and suffix.
    pub settings: Vec<u8>,
    pub is_ended: bool,
}

/// The `Local Variables:` block on the last page of `text`.
pub fn block(text: &[u8]) -> Option<VariablesBlock> {
    const LABEL: &str = "Local Variables";
    let tail = text.len().saturating_sub(BLOCK_REACH);
    let page = tail
        + memchr_iter(b'\x0c', &text[tail..])
            .rfind(|&at| text[..tail + at].ends_with(b"\n"))
            .unwrap_or(0);
    let after = page + after_label(&text[page..], LABEL).next()?;
    let offset = after - LABEL.len() - 1;
    let prefix = &text[memrchr(b'\n', &text[..offset]).map_or(0, |end| end + 1)..offset];
    let (suffix, lines) = text[after..].split_at(memchr(b'\n', &text[after..])?);
    let mut block = VariablesBlock { offset, settings: Vec::new(), is_ended: false };
    for line in lines[1..].split(|&byte| byte == b'\n') {
        let Some(line) = line.strip_prefix(prefix.trim_ascii_end()) else { break };
        let line = line.trim_ascii();
        let line = line.trim_suffix(suffix.trim_ascii()).trim_ascii();
        block.is_ended = line.eq_ignore_ascii_case(b"End:");
        if block.is_ended {
            break;
        }
        // Blanks may stand before the colon.
        let (name, value) = line.split_at(memchr(b':', line).unwrap_or(line.len()));
        block.settings.extend([name.trim_ascii_end(), value, b"\n"].concat());
    }
    Some(block)
}

/// Removes the comment marks from a value that goes on over several lines.
pub fn uncommented(text: &[u8]) -> Vec<u8> {
    let lines = text.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_start);
    lines.flat_map(|line| line.iter().skip_while(|&&byte| byte == b';')).copied().collect()
}
