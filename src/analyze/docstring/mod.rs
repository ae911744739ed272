//! Docstrings: usage lines, the help that modes get, and the filling of it.

pub mod case;
pub mod fill;
pub mod major_mode;
pub mod minor_mode;
pub mod usage;

/// The columns that generated help is filled to.
#[derive(Clone, Copy)]
pub struct Columns {
    pub line: usize,
    pub paragraph: usize,
}

impl Columns {
    pub const DEFAULT_LINE: usize = 70;
}

/// Makes `text` end in exactly one empty line.
pub fn end_paragraph(text: &mut Vec<u8>) {
    let kept = text.iter().rposition(|&byte| byte != b'\n').map_or(0, |last| last + 1);
    text.truncate(kept);
    text.extend_from_slice(if kept == 0 { b"\n" } else { b"\n\n" });
}
