//! The rules that only `lint` checks. To add one, write its file and add its row to the table.

use super::package::LintedPackage;
use crate::base::diagnostic::{Problem, Rule};
use crate::base::rules::SHADOWS_LIBRARY;

mod autoload_not_interactive;
mod autoload_stale_name;
mod autoload_wrong_file;
mod bookmark_handler;
mod cookie_in_subdirectory;
mod cookie_misspelt;
mod cookie_on_variable;
mod cookie_wrong_form;
mod copied_body_void;
mod copied_call_arity;
mod dblock_writer;
mod deferred_target;
mod definer_too_new;
mod duplicate_autoload;
mod hook_loads_library;
mod initializer_runs_mode;
mod loads_library;
mod method_on_unloaded_type;
mod mode_entry_no_cookie;
mod no_update_autoloads;
mod output_never_loaded;
mod shadows_library;
mod sibling_not_loaded;
mod target_not_autoloaded;
mod theme_not_on_path;
mod void_function;
mod void_variable;

pub struct Check {
    pub rule: &'static Rule,
    pub run: fn(&LintedPackage, &mut Report),
    /// Whether a repaired cookie can only show this fault, and never cause it. A new finding of any
    /// other rule undoes the repair.
    pub only_comes_to_light: bool,
}

const fn row(rule: &'static Rule, run: fn(&LintedPackage, &mut Report)) -> Check {
    Check { rule, run, only_comes_to_light: false }
}

impl Check {
    const fn only_comes_to_light(self) -> Self {
        Check { only_comes_to_light: true, ..self }
    }
}

/// In the order of the manual.
pub static CHECKS: &[Check] = &[
    row(&SHADOWS_LIBRARY, shadows_library::check),
    row(&cookie_misspelt::RULE, cookie_misspelt::check),
    row(&cookie_wrong_form::RULE, cookie_wrong_form::check),
    row(&cookie_on_variable::RULE, cookie_on_variable::check),
    row(&mode_entry_no_cookie::RULE, mode_entry_no_cookie::check).only_comes_to_light(),
    row(&bookmark_handler::RULE, bookmark_handler::check),
    row(&dblock_writer::RULE, dblock_writer::check).only_comes_to_light(),
    row(&definer_too_new::RULE, definer_too_new::check),
    row(&method_on_unloaded_type::RULE, method_on_unloaded_type::check),
    row(&void_function::RULE, void_function::check),
    row(&void_variable::RULE, void_variable::check),
    row(&copied_call_arity::RULE, copied_call_arity::check),
    row(&copied_body_void::RULE, copied_body_void::check),
    row(&deferred_target::RULE, deferred_target::check),
    row(&target_not_autoloaded::RULE, target_not_autoloaded::check),
    row(&loads_library::RULE, loads_library::check),
    row(&hook_loads_library::RULE, hook_loads_library::check),
    row(&initializer_runs_mode::RULE, initializer_runs_mode::check),
    row(&sibling_not_loaded::RULE, sibling_not_loaded::check).only_comes_to_light(),
    row(&theme_not_on_path::RULE, theme_not_on_path::check),
    row(&autoload_wrong_file::RULE, autoload_wrong_file::check),
    row(&autoload_stale_name::RULE, autoload_stale_name::check),
    row(&autoload_not_interactive::RULE, autoload_not_interactive::check),
    row(&duplicate_autoload::RULE, duplicate_autoload::check),
    row(&cookie_in_subdirectory::RULE, cookie_in_subdirectory::check),
    row(&no_update_autoloads::RULE, no_update_autoloads::check),
    row(&output_never_loaded::RULE, output_never_loaded::check),
];

/// The problems of a package, by the number of their file.
pub struct Report {
    pub by_file: Vec<Vec<Problem>>,
}

impl Report {
    fn add(&mut self, file: usize, problem: Problem) {
        self.by_file[file].push(problem);
    }
}
