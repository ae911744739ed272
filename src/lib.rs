//! Generates Emacs Lisp autoload files without Emacs: the same bytes, and no package code run.
//!
//! Options go in, outputs and diagnostics come out, and then you write or check them:
//!
//! ```no_run
//! use loaddefs_gen::{Emacs, Options, generate};
//!
//! let mut options = Options::default();
//! options.emacs = Emacs::V31;
//! let generated = generate(&["lisp"], "lisp/my-autoloads.el", &options);
//! for diagnostic in generated.diagnostics() {
//!     eprintln!("{diagnostic}");
//! }
//! generated.write()?;
//! # Ok::<(), loaddefs_gen::Error>(())
//! ```
//!
//! Work runs on the current [rayon](https://docs.rs/rayon) thread pool. With
//! `default-features = false`, none of the command's crates are built.

#![warn(missing_docs)]

// The pipeline, which `generate` runs in this order.
mod assemble;
mod discover;
mod extract; // For each file, in parallel: `source`, then `scan`, then `expand`.
mod output;
mod render;

mod definitions;
mod diagnostic;
mod dialect;
mod doc;
mod eval;
mod expand;
mod facts;
mod generate;
mod index;
mod lint;
mod lisp;
mod options;
mod package;
mod parallel;
mod paths;
mod platform;
mod project;
mod rules;
mod scan;
mod source;

pub use diagnostic::{Diagnostic, Fix, Location, Rule, Severity};
pub use dialect::Emacs;
pub use generate::{generate, generate_from_memory, generate_package};
pub use index::{Autoloaded, index};
pub use lint::{all_rules, apply_fixes, lint};
pub use options::Options;
pub use output::{Depfile, Error, Generated, Output};
pub use project::Kind;
