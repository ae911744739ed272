//! The table of all rules. To add one, write its file in `rules` and add its row here.

use super::report::Report;
use super::rules::*;
use crate::base::allow::AllowComment;
use crate::base::diagnostic::{Problem, Rule};
use crate::base::rules::*;
use crate::emacs::dialect::Dialect;
use crate::model::FileAutoloads;
use crate::options::Options;
use crate::semantic::PackageIndex;

pub struct RuleEntry {
    pub rule: &'static Rule,
    pub check: Check,
    commands: &'static [&'static str],
    /// The rule that once reported this one's findings. Allowing that allows this too.
    split_from: Option<&'static Rule>,
    is_on_by_default: bool,
    may_be_revealed_by_fix: bool,
}

pub enum Check {
    /// It is found on the way, as when cookies are read.
    None,
    Text(fn(&[u8], &FileAutoloads, &'static Dialect) -> Vec<Problem>),
    Package(fn(&PackageIndex, &mut Report)),
}

const ALL: &[&str] = &["generate", "package", "bundle", "lint", "index"];
const READING_COOKIES: &[&str] = &["generate", "package", "lint", "index"];
const WARNING_OF_COOKIES: &[&str] = &["generate", "package", "lint"];
const LINT: &[&str] = &["lint"];

const fn row(rule: &'static Rule, commands: &'static [&'static str]) -> RuleEntry {
    RuleEntry {
        rule,
        check: Check::None,
        commands,
        split_from: None,
        is_on_by_default: true,
        may_be_revealed_by_fix: false,
    }
}

const fn text(
    rule: &'static Rule,
    check: fn(&[u8], &FileAutoloads, &'static Dialect) -> Vec<Problem>,
) -> RuleEntry {
    RuleEntry { check: Check::Text(check), ..row(rule, LINT) }
}

const fn package(rule: &'static Rule, check: fn(&PackageIndex, &mut Report)) -> RuleEntry {
    RuleEntry { check: Check::Package(check), ..row(rule, LINT) }
}

/// The rules, in the order of the manual.
#[rustfmt::skip]
pub static REGISTRY: &[RuleEntry] = &[
    row(&IO, ALL),
    row(&BAD_OPTION, ALL),
    row(&UNSAFE_OUTPUT, &["generate", "package", "bundle"]),
    row(&UNREADABLE_SOURCE, READING_COOKIES),
    row(&UNDECODABLE, READING_COOKIES),
    row(&UNREADABLE_FORM, READING_COOKIES),
    row(&MALFORMED_DEFINER, READING_COOKIES),
    row(&BAD_LOCAL_VARIABLE, READING_COOKIES),
    row(&CANNOT_EXPAND, READING_COOKIES),
    row(&COOKIE_AT_END, READING_COOKIES),
    row(&COOKIE_SUFFIX, READING_COOKIES),
    row(&COOKIE_INDENTED, WARNING_OF_COOKIES),
    row(&COOKIE_TRAILING_SPACE, WARNING_OF_COOKIES),
    row(&COOKIE_TRAILING_TEXT, WARNING_OF_COOKIES),
    row(&COOKIE_HIDDEN, WARNING_OF_COOKIES),
    row(&MIXED_LINE_ENDS, WARNING_OF_COOKIES),
    row(&ENCODING, WARNING_OF_COOKIES),
    row(&GARBLED_BY_EMACS, WARNING_OF_COOKIES),
    package(&COPIED_DEFINER, void_function::check_definers).reported_by(WARNING_OF_COOKIES),
    row(&STALE_OUTPUT, &["generate", "package"]),
    row(&LEFT_OUT, &["bundle"]),
    package(&SHADOWS_LIBRARY, shadows_library::check).reported_by(&["generate", "lint"]),
    text(&cookie_misspelt::RULE, cookie_misspelt::check),
    package(&cookie_wrong_form::RULE, cookie_wrong_form::check),
    package(&cookie_on_variable::RULE, cookie_on_variable::check),
    package(&command_no_cookie::RULE, command_no_cookie::check),
    package(&mode_entry_no_cookie::RULE, mode_entry_no_cookie::check).revealed_by_fix(),
    package(&registration_no_cookie::RULE, registration_no_cookie::check).revealed_by_fix(),
    package(&bookmark_handler::RULE, bookmark_handler::check),
    package(&dblock_writer::RULE, dblock_writer::check).revealed_by_fix(),
    package(&definer_too_new::RULE, definer_too_new::check),
    package(&method_on_unloaded_type::RULE, method_on_unloaded_type::check),
    package(&void_function::RULE, void_function::check),
    package(&void_variable::RULE, void_variable::check),
    package(&copied_call_arity::RULE, copied_call_arity::check),
    package(&copied_body_void::RULE, copied_body_void::check),
    package(&deferred_target::RULE, deferred_target::check),
    package(&target_not_autoloaded::RULE, target_not_autoloaded::check),
    package(&loads_library::RULE, loads_library::check),
    package(&hook_loads_library::RULE, hook_loads_library::check),
    package(&initializer_runs_mode::RULE, initializer_runs_mode::check),
    package(&sibling_not_loaded::RULE, sibling_not_loaded::check).revealed_by_fix(),
    package(&sibling_maybe_not_loaded::RULE, sibling_maybe_not_loaded::check).revealed_by_fix()
        .off_and_split_from(&sibling_not_loaded::RULE),
    package(&library_not_loaded::RULE, library_not_loaded::check).revealed_by_fix(),
    package(&theme_not_on_path::RULE, theme_not_on_path::check),
    package(&autoload_wrong_file::RULE, autoload_wrong_file::check),
    package(&autoload_stale_name::RULE, autoload_stale_name::check),
    package(&autoload_not_interactive::RULE, autoload_not_interactive::check),
    package(&duplicate_autoload::RULE, duplicate_autoload::check),
    package(&cookie_in_subdirectory::RULE, cookie_in_subdirectory::check),
    text(&no_update_autoloads::RULE, no_update_autoloads::check),
    package(&output_never_loaded::RULE, output_never_loaded::check),
    row(&unused_allow::RULE, LINT).revealed_by_fix(),
];

impl RuleEntry {
    const fn reported_by(self, commands: &'static [&'static str]) -> Self {
        RuleEntry { commands, ..self }
    }

    const fn revealed_by_fix(self) -> Self {
        RuleEntry { may_be_revealed_by_fix: true, ..self }
    }

    const fn off_and_split_from(self, older: &'static Rule) -> Self {
        RuleEntry { is_on_by_default: false, split_from: Some(older), ..self }
    }

    /// A rule that is off runs all the same if a comment allows it, to see if that is still needed.
    pub fn is_needed<'c>(
        &self,
        options: &Options,
        mut comments: impl Iterator<Item = &'c AllowComment>,
    ) -> bool {
        let is_named = |comment: &AllowComment| {
            self.split_from.into_iter().chain([self.rule]).any(|rule| comment.names(rule.name))
        };
        !matches!(self.check, Check::None)
            && (self.rule.is_on(options)
                || unused_allow::RULE.is_on(options) && comments.any(is_named))
    }
}

/// Every rule, in the order of the manual.
pub fn all_rules() -> impl Iterator<Item = &'static Rule> {
    REGISTRY.iter().map(|entry| entry.rule)
}

/// Whether a repaired cookie can only reveal this rule's fault, and never cause it.
pub fn may_be_revealed_by_fix(rule: &Rule) -> bool {
    rule.entry().may_be_revealed_by_fix
}

impl Rule {
    fn entry(&self) -> &'static RuleEntry {
        REGISTRY.iter().find(|entry| entry.rule == self).expect("every rule is in the registry")
    }

    /// The commands that report it. The one without a name is called `generate` here.
    pub fn commands(&self) -> &'static [&'static str] {
        self.entry().commands
    }

    /// Whether it is checked without being in [`Options::warn`].
    pub fn is_on_by_default(&self) -> bool {
        self.entry().is_on_by_default
    }

    /// The rule that once reported this one's findings. Allowing that rule allows this one too.
    pub(crate) fn split_from(&self) -> Option<&'static Rule> {
        self.entry().split_from
    }

    /// Whether allowing `rules` allows this one.
    pub(crate) fn is_covered_by(&self, rules: &[&Rule]) -> bool {
        self.split_from().into_iter().chain([self]).any(|rule| rules.contains(&rule))
    }

    pub(super) fn is_on(&self, options: &Options) -> bool {
        (self.is_on_by_default() || options.warn.contains(&self))
            && !self.is_covered_by(&options.allow)
    }
}
