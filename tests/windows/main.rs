//! What only Windows has: drives, `\\?\`, names without case, locks, and a shell without wildcards.
//!
//! On Linux, `tests/scripts/test-windows` runs these under Wine.
#![cfg(windows)]

#[path = "../common/mod.rs"]
mod common;

mod arguments;
mod load_names;
mod writing;

use std::path::Path;

fn text(path: impl AsRef<Path>) -> String {
    path.as_ref().to_str().unwrap().to_owned()
}

/// The spelling that `fs::canonicalize` gives, and so many programs pass on.
fn verbatim(path: impl AsRef<Path>) -> String {
    format!(r"\\?\{}", text(std::path::absolute(path).unwrap()))
}
