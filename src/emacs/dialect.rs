//! What differs between versions of Emacs, as data.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use crate::emacs::definers::Definer;
use crate::emacs::facts::{self, Startup, Table};
use crate::emacs::texts;
use crate::emacs::version::version_numbers;
use crate::lisp::{PrintStyle, Value};

/// The version of Emacs whose output is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Emacs {
    /// Emacs 28.2: `make-directory-autoloads`.
    V28 = 28,
    /// Emacs 30.2: `loaddefs-generate`.
    #[default]
    V30 = 30,
    /// Emacs 31, which also expands macros that are marked for it.
    V31 = 31,
}

impl Emacs {
    const ALL: [Emacs; 3] = [Emacs::V28, Emacs::V30, Emacs::V31];

    pub(crate) fn dialect(self) -> &'static Dialect {
        match self {
            Emacs::V28 => &EMACS_28,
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

impl FromStr for Emacs {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Emacs::ALL.into_iter().find(|emacs| emacs.to_string() == text).ok_or_else(|| {
            let known = Emacs::ALL.map(|emacs| emacs.to_string()).join(", ");
            format!("the known versions of Emacs are {known}")
        })
    }
}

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
        let comparison = operator.strip_prefix("version").unwrap_or(operator);
        let order = match major(test.nth(1))?.cmp(&major(test.nth(2))?) {
            Ordering::Less => '<',
            Ordering::Greater => '>',
            // The minor versions would decide.
            Ordering::Equal if comparison != operator => return None,
            Ordering::Equal => '=',
        };
        matches!(comparison, "<" | "<=" | "=" | ">=" | ">").then(|| comparison.contains(order))
    }

    /// The oldest dialect, if a package that supports this version has users with that Emacs.
    pub fn oldest_dialect(self) -> Option<&'static Dialect> {
        (self <= EMACS_28.major).then_some(&EMACS_28)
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

    /// Cookies and definitions count between top-level forms, not at the start of any line.
    pub scans_top_level: bool,
    pub has_named_cookies: bool,
    /// File-local variables are read as on visiting the file, not by a search near its end.
    pub reads_all_local_variables: bool,
    pub prefixes_follow_local_file: bool,
    /// Definers whose names give no prefix, by group.
    pub ignored_definers: &'static [&'static [&'static str]],
    pub purecopies_versions: bool,

    pub trims_trailing_nils: bool,
    pub unwraps_eval_and_compile: bool,
    /// A docstring, `declare` and `interactive` are sorted out from the start of a body.
    pub parses_function_header: bool,
    pub quotes_declared_constants: bool,
    /// A generic function whose docstring is computed gets no usage line.
    pub defers_computed_docs: bool,
    pub unknown_declarations: &'static [&'static str],
    pub declares_macro_indentation: bool,
    pub links_group_to_parent: bool,
    /// A minor mode's stock help goes after its own, not after its first paragraph.
    pub appends_mode_help: bool,
    pub docstring_fill_column: usize,
    /// Keymaps that exist while Emacs generates, and so get a `\{map}` in a mode's docstring.
    pub loaded_keymaps: Table<'static>,
    pub says_many_buffers: bool,
    pub sets_up_enabled_global_modes: bool,
    /// Major modes, skeletons and overloadable functions get the docstring that their macro makes.
    pub expands_major_modes: bool,
    pub expands_marked_macros: bool,
}

impl Dialect {
    /// Whether a cookie on this definer gives more than a copy.
    pub fn knows(&self, definer: &Definer) -> bool {
        definer.since.is_none_or(|since| since <= self.major)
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
    print_style: PrintStyle {
        escapes_inner_punctuation: false,
        shows_table_size: false,
        reverses_text_properties: false,
    },
    startup: &facts::STARTUP_30,
    load_path_form: texts::LOAD_PATH_FORM,
    packages_provide_feature: true,
    scans_top_level: false,
    has_named_cookies: true,
    reads_all_local_variables: false,
    prefixes_follow_local_file: false,
    ignored_definers: &[LONG_IGNORED, LATELY_IGNORED],
    purecopies_versions: true,
    trims_trailing_nils: true,
    unwraps_eval_and_compile: true,
    parses_function_header: true,
    quotes_declared_constants: false,
    defers_computed_docs: true,
    unknown_declarations: &["autoload-macro"],
    declares_macro_indentation: true,
    links_group_to_parent: true,
    appends_mode_help: true,
    docstring_fill_column: 72,
    loaded_keymaps: facts::KEYMAPS_30,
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
    },
    startup: &facts::STARTUP_28,
    load_path_form: texts::OLD_LOAD_PATH_FORM,
    packages_provide_feature: false,
    scans_top_level: true,
    has_named_cookies: false,
    reads_all_local_variables: true,
    prefixes_follow_local_file: true,
    ignored_definers: &[LONG_IGNORED],
    trims_trailing_nils: false,
    unwraps_eval_and_compile: false,
    parses_function_header: false,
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
    loaded_keymaps: Table::EMPTY,
    ..EMACS_30
};

static EMACS_31: Dialect = Dialect {
    major: Major(31),
    startup: &facts::STARTUP_31,
    loaded_keymaps: facts::KEYMAPS_31,
    purecopies_versions: false,
    unknown_declarations: &[],
    declares_macro_indentation: false,
    says_many_buffers: true,
    sets_up_enabled_global_modes: true,
    expands_major_modes: true,
    expands_marked_macros: true,
    ..EMACS_30
};
