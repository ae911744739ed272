//! The rules that only `lint` checks. To add one, write its file and add its row to the table.

use super::package::Package;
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
    pub run: fn(&Package, &mut Report),
}

/// In the order of the manual.
pub static CHECKS: &[Check] = &[
    Check { rule: &SHADOWS_LIBRARY, run: shadows_library::check },
    Check { rule: &cookie_misspelt::RULE, run: cookie_misspelt::check },
    Check { rule: &cookie_wrong_form::RULE, run: cookie_wrong_form::check },
    Check { rule: &cookie_on_variable::RULE, run: cookie_on_variable::check },
    Check { rule: &mode_entry_no_cookie::RULE, run: mode_entry_no_cookie::check },
    Check { rule: &bookmark_handler::RULE, run: bookmark_handler::check },
    Check { rule: &dblock_writer::RULE, run: dblock_writer::check },
    Check { rule: &definer_too_new::RULE, run: definer_too_new::check },
    Check { rule: &method_on_unloaded_type::RULE, run: method_on_unloaded_type::check },
    Check { rule: &void_function::RULE, run: void_function::check },
    Check { rule: &void_variable::RULE, run: void_variable::check },
    Check { rule: &copied_call_arity::RULE, run: copied_call_arity::check },
    Check { rule: &copied_body_void::RULE, run: copied_body_void::check },
    Check { rule: &deferred_target::RULE, run: deferred_target::check },
    Check { rule: &target_not_autoloaded::RULE, run: target_not_autoloaded::check },
    Check { rule: &loads_library::RULE, run: loads_library::check },
    Check { rule: &hook_loads_library::RULE, run: hook_loads_library::check },
    Check { rule: &initializer_runs_mode::RULE, run: initializer_runs_mode::check },
    Check { rule: &sibling_not_loaded::RULE, run: sibling_not_loaded::check },
    Check { rule: &theme_not_on_path::RULE, run: theme_not_on_path::check },
    Check { rule: &autoload_wrong_file::RULE, run: autoload_wrong_file::check },
    Check { rule: &autoload_stale_name::RULE, run: autoload_stale_name::check },
    Check { rule: &autoload_not_interactive::RULE, run: autoload_not_interactive::check },
    Check { rule: &duplicate_autoload::RULE, run: duplicate_autoload::check },
    Check { rule: &cookie_in_subdirectory::RULE, run: cookie_in_subdirectory::check },
    Check { rule: &no_update_autoloads::RULE, run: no_update_autoloads::check },
    Check { rule: &output_never_loaded::RULE, run: output_never_loaded::check },
];

/// Whether `rule` is about faults that a new cookie only shows, and does not cause.
pub fn only_comes_to_light(rule: &Rule) -> bool {
    [&sibling_not_loaded::RULE, &mode_entry_no_cookie::RULE, &dblock_writer::RULE].contains(&rule)
}

/// The problems of a package, by the number of their file.
pub struct Report {
    pub by_file: Vec<Vec<Problem>>,
}

impl Report {
    fn add(&mut self, file: usize, problem: Problem) {
        self.by_file[file].push(problem);
    }
}
