//! What differs between versions of Emacs, as data.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::emacs::definers::Definer;
use crate::emacs::facts::Startup;
use crate::emacs::texts;
use crate::emacs::version::version_numbers;
use crate::lisp::{PrintStyle, Value};

/// The version of Emacs whose output is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Emacs {
    /// Emacs 28.2: `make-directory-autoloads`.
    V28 = 28,
    /// Emacs 29.4: `loaddefs-generate`.
    V29 = 29,
    /// Emacs 30.2: `loaddefs-generate`.
    #[default]
    V30 = 30,
    /// Emacs 31.1, which also expands macros that are marked for it.
    V31 = 31,
}

impl Emacs {
    const ALL: [Emacs; 4] = [Emacs::V28, Emacs::V29, Emacs::V30, Emacs::V31];

    pub(crate) fn dialect(self) -> &'static Dialect {
        match self {
            Emacs::V28 => &EMACS_28,
            Emacs::V29 => &EMACS_29,
            Emacs::V30 => &EMACS_30,
            Emacs::V31 => &EMACS_31,
        }
    }

    /// This version, or a later one if a package runs on nothing before `oldest`.
    pub(crate) fn at_least(self, oldest: Option<Major>) -> Emacs {
        let reached = Emacs::ALL.into_iter().filter(|&emacs| Some(emacs.dialect().major) <= oldest);
        reached.fold(self, Emacs::max)
    }
}

/// Takes `29`, or any version of it such as `29.4`.
impl FromStr for Emacs {
    type Err = ParseEmacsError;

    fn from_str(text: &str) -> Result<Self, ParseEmacsError> {
        let major = version_numbers(text).map(|numbers| Major(numbers[0]));
        let found = Emacs::ALL.into_iter().find(|emacs| Some(emacs.dialect().major) == major);
        found.ok_or(ParseEmacsError)
    }
}

/// The error for a text that names no known version of Emacs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ParseEmacsError;

impl fmt::Display for ParseEmacsError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let known = Emacs::ALL.map(|emacs| emacs.to_string()).join(", ");
        write!(f, "the known versions of Emacs are {known}")
    }
}

impl std::error::Error for ParseEmacsError {}

impl fmt::Display for Emacs {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

/// The major version of any Emacs, with or without a dialect.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Major(pub i64);

impl Major {
    pub const FIRST_WITH_MARKED_MACROS: Major = Major(31);

    /// If `test` compares the version of Emacs with a constant, whether this version passes it.
    pub fn passes(self, test: Value) -> Option<bool> {
        let major = |operand: Value| match operand {
            Value::Symbol("emacs-major-version" | "emacs-version") => Some(self.0),
            _ => operand.int().or_else(|| version_numbers(operand.str()?)?.first().copied()),
        };
        let operator = test.head()?;
        let comparison = operator.trim_prefix("version");
        let order = match major(test.nth(1))?.cmp(&major(test.nth(2))?) {
            Ordering::Less => '<',
            Ordering::Greater => '>',
            // The result depends on the minor versions, which are not known.
            Ordering::Equal if comparison != operator => return None,
            Ordering::Equal => '=',
        };
        matches!(comparison, "<" | "<=" | "=" | ">=" | ">").then(|| comparison.contains(order))
    }

    /// The dialect that is nearest to this version, and not before it.
    pub fn oldest_dialect(self) -> Option<&'static Dialect> {
        Emacs::ALL.map(Emacs::dialect).into_iter().find(|dialect| dialect.major >= self)
    }

    /// Whether a package that supports `oldest` has users with an earlier Emacs than this.
    pub fn is_newer_than(self, oldest: Major) -> bool {
        self > oldest
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum LayoutKind {
    /// `;;; Generated autoloads from`, as loaddefs-gen.el writes.
    Loaddefs,
    /// `;;;### (autoloads ...)` to `;;;***`, as autoload.el writes.
    Autoload,
}

pub struct Dialect {
    pub major: Major,
    pub layout: LayoutKind,
    pub print_style: PrintStyle,
    pub startup: &'static Startup,
    /// What `package` puts at the top of the file.
    pub load_path_form: &'static str,
    pub packages_provide_feature: bool,

    /// Whether cookies and definitions count between top-level forms, not at the start of any line.
    pub scans_top_level: bool,
    pub has_named_cookies: bool,
    /// Whether file-local variables are read as on visiting the file, not by a search near its end.
    pub reads_all_local_variables: bool,
    pub prefixes_follow_local_file: bool,
    /// Whether `read-symbol-shorthands` is obeyed.
    pub has_shorthands: bool,
    /// Whether a name for the prefixes is read as a symbol, not taken as it is spelled.
    pub reads_defined_names: bool,
    /// Definers whose names give no prefix, by group.
    pub ignored_definers: &'static [&'static [&'static str]],
    pub purecopies_versions: bool,
    /// Whether the heading of Emacs's own loaddefs.el says how to commit it.
    pub notes_how_to_commit: bool,
    /// Whether a docstring starts after a line end, not with a backslash and a line end of its own.
    pub starts_line_with_docstring: bool,

    pub trims_trailing_nils: bool,
    pub unwraps_eval_and_compile: bool,
    /// Whether a docstring, `declare` and `interactive` are sorted out from the start of a body.
    pub parses_function_header: bool,
    /// Whether a `cl-defun`'s `declare` or `interactive` counts even if nothing follows it.
    pub header_may_end_body: bool,
    pub quotes_declared_constants: bool,
    /// Whether a generic function whose docstring is computed gets no usage line.
    pub defers_computed_docs: bool,
    pub unknown_declarations: &'static [&'static str],
    pub declares_macro_indentation: bool,
    /// Definers that this version copies, though others do not.
    pub dropped_definers: &'static [&'static str],
    /// Definers that give an autoload here, though this version fails on them.
    pub repaired_definers: &'static [&'static str],
    pub links_group_to_parent: bool,
    /// Whether a minor mode's stock help goes after its own, not after its first paragraph.
    pub appends_mode_help: bool,
    /// Whether a minor mode's help says "the variable" before its name.
    pub names_mode_variable: bool,
    pub docstring_fill_column: usize,
    pub says_many_buffers: bool,
    pub sets_up_enabled_global_modes: bool,
    /// Whether major modes, skeletons and overloadable functions get their macro's docstring.
    pub expands_major_modes: bool,
    pub expands_marked_macros: bool,
}

impl Dialect {
    /// Whether this version treats `definer` as its row says. If not, it copies the form.
    pub fn knows(&self, definer: &Definer) -> bool {
        let has_come = definer.since.is_none_or(|since| since <= self.major);
        has_come && !self.dropped_definers.contains(&definer.name)
            || self.repaired_definers.contains(&definer.name)
    }
}

const LONG_IGNORED: &[&str] = &[
    "def-edebug-spec",
    "defadvice",
    "defface",
    "defgroup",
    "define-category",
    "define-erc-module",
    "define-erc-response-handler",
    "define-key",
    "define-obsolete-function-alias",
    "define-obsolete-variable-alias",
    "define-widget",
    "defun-rcirc-command",
];

const LATELY_IGNORED: &[&str] = &[
    "def-edebug-elem-spec",
    "defcustom-mode-local-semantic-dependency-system-include-path",
    "define-ibuffer-column",
    "define-ibuffer-sorter",
    "define-key-after",
    "define-keymap",
    "define-short-documentation-group",
    "defvar-mode-local",
];

static EMACS_30: Dialect = Dialect {
    major: Major(30),
    layout: LayoutKind::Loaddefs,
    print_style: PrintStyle::EMACS_30,
    startup: &Startup::of("30"),
    load_path_form: texts::LOAD_PATH_FORM,
    packages_provide_feature: true,
    scans_top_level: false,
    has_named_cookies: true,
    reads_all_local_variables: false,
    prefixes_follow_local_file: false,
    has_shorthands: true,
    reads_defined_names: true,
    ignored_definers: &[LONG_IGNORED, LATELY_IGNORED],
    purecopies_versions: true,
    notes_how_to_commit: true,
    starts_line_with_docstring: false,
    trims_trailing_nils: true,
    unwraps_eval_and_compile: true,
    parses_function_header: true,
    header_may_end_body: true,
    quotes_declared_constants: false,
    defers_computed_docs: true,
    unknown_declarations: &["autoload-macro"],
    declares_macro_indentation: true,
    dropped_definers: &[],
    repaired_definers: &[],
    links_group_to_parent: true,
    appends_mode_help: true,
    names_mode_variable: true,
    docstring_fill_column: 72,
    says_many_buffers: false,
    sets_up_enabled_global_modes: false,
    expands_major_modes: false,
    expands_marked_macros: false,
};

static EMACS_28: Dialect = Dialect {
    major: Major(28),
    layout: LayoutKind::Autoload,
    print_style: PrintStyle {
        escapes_inner_punctuation: true,
        shows_table_size: true,
        reverses_text_properties: true,
        ..EMACS_30.print_style
    },
    startup: &Startup::of("28"),
    load_path_form: texts::OLD_LOAD_PATH_FORM,
    packages_provide_feature: false,
    scans_top_level: true,
    has_named_cookies: false,
    reads_all_local_variables: true,
    prefixes_follow_local_file: true,
    reads_defined_names: false,
    ignored_definers: &[LONG_IGNORED],
    trims_trailing_nils: false,
    unwraps_eval_and_compile: false,
    parses_function_header: false,
    header_may_end_body: false,
    quotes_declared_constants: true,
    defers_computed_docs: false,
    unknown_declarations: &[
        "autoload-macro",
        "ftype",
        "important-return-value",
        "interactive-args",
        "safety",
    ],
    links_group_to_parent: false,
    appends_mode_help: false,
    docstring_fill_column: 65,
    ..EMACS_30
};

static EMACS_29: Dialect = Dialect {
    major: Major(29),
    print_style: PrintStyle { shows_table_size: true, ..EMACS_30.print_style },
    startup: &Startup::of("29"),
    has_shorthands: false,
    reads_defined_names: false,
    notes_how_to_commit: false,
    header_may_end_body: false,
    unwraps_eval_and_compile: false,
    unknown_declarations: &["autoload-macro", "ftype", "important-return-value", "safety"],
    repaired_definers: &[
        "transient-define-argument",
        "transient-define-infix",
        "transient-define-prefix",
        "transient-define-suffix",
    ],
    names_mode_variable: false,
    docstring_fill_column: 65,
    ..EMACS_30
};

static EMACS_31: Dialect = Dialect {
    major: Major(31),
    startup: &Startup::of("31"),
    print_style: PrintStyle {
        escapes_dot_before_letter: false,
        shows_table_purity: false,
        ..EMACS_30.print_style
    },
    purecopies_versions: false,
    starts_line_with_docstring: true,
    dropped_definers: &["defmacro*", "defun*"],
    unknown_declarations: &[],
    declares_macro_indentation: false,
    says_many_buffers: true,
    sets_up_enabled_global_modes: true,
    expands_major_modes: true,
    expands_marked_macros: true,
    ..EMACS_30
};
