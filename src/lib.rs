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

#![forbid(unsafe_code)]
#![warn(missing_docs, missing_debug_implementations)]

// The layers. Each imports only from those that docs/development.md lists before it.
mod analyze;
mod base;
mod commands;
mod emacs;
mod emit;
mod lint;
mod lisp;
mod model;
mod options;
mod semantic;
mod workspace;
mod write;

pub use base::diagnostic::{Diagnostic, Fix, Location, Remedy, Rule, Severity};
pub use base::error::Error;
pub use commands::bundle::generate_bundle;
pub use commands::generate::{generate, generate_from_memory, generate_package};
pub use commands::index::{Autoloaded, index};
pub use commands::lint::{lint, lint_unsaved};
pub use emacs::definers::Kind;
pub use emacs::dialect::{Emacs, ParseEmacsError};
pub use lint::{Repair, all_rules, apply_fixes, plan_repairs};
pub use options::{AllowedIn, Options};
pub use write::{BuildTool, Depfile, DepfileOptions, Difference, Generated, Output};
