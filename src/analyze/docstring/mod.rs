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
