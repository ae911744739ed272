//! Works out what the text of a source adds to the autoloads.

pub mod definitions;
pub mod docstring;
pub mod eval;
pub mod expand;
pub mod extract;
pub mod scan;
