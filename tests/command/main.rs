//! The command and the library, as users call them. Needs no other program.

mod argument_files;
#[path = "../common/mod.rs"]
mod common;
mod discovery;
mod earlier_outputs;
mod growth_and_limits;
mod index;
mod library;
mod macros;
mod mutations;
mod options;
mod out_of_tree;
mod reading;
mod settings;
mod watch;
mod writing;
