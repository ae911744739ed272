//! The faults that generation reports, one file each. Those that only `lint` finds are beside their
//! checks, and `lint/registry.rs` lists them all.

mod bad_local_variable;
mod bad_option;
mod cannot_expand;
mod cookie_at_end;
mod cookie_hidden;
mod cookie_indented;
mod cookie_suffix;
mod cookie_trailing_space;
mod cookie_trailing_text;
mod copied_definer;
mod encoding;
mod garbled_by_emacs;
mod io;
mod left_out;
mod malformed_definer;
mod mixed_line_ends;
mod shadows_library;
mod stale_output;
mod undecodable;
mod unreadable_form;
mod unreadable_source;
mod unsafe_output;

pub use bad_local_variable::BAD_LOCAL_VARIABLE;
pub use bad_option::BAD_OPTION;
pub use cannot_expand::CANNOT_EXPAND;
pub use cookie_at_end::COOKIE_AT_END;
pub use cookie_hidden::COOKIE_HIDDEN;
pub use cookie_indented::COOKIE_INDENTED;
pub use cookie_suffix::COOKIE_SUFFIX;
pub use cookie_trailing_space::COOKIE_TRAILING_SPACE;
pub use cookie_trailing_text::COOKIE_TRAILING_TEXT;
pub use copied_definer::COPIED_DEFINER;
pub use encoding::ENCODING;
pub use garbled_by_emacs::GARBLED_BY_EMACS;
pub use io::IO;
pub use left_out::LEFT_OUT;
pub use malformed_definer::MALFORMED_DEFINER;
pub use mixed_line_ends::MIXED_LINE_ENDS;
pub use shadows_library::SHADOWS_LIBRARY;
pub use stale_output::STALE_OUTPUT;
pub use undecodable::UNDECODABLE;
pub use unreadable_form::UNREADABLE_FORM;
pub use unreadable_source::UNREADABLE_SOURCE;
pub use unsafe_output::UNSAFE_OUTPUT;
