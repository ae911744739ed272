//! The faults that generation reports. Those that only `lint` finds are beside their checks.

use crate::base::diagnostic::{Rule, Severity};

impl Rule {
    const fn error(name: &'static str, summary: &'static str, explanation: &'static str) -> Self {
        Rule { name, severity: Severity::Error, summary, explanation }
    }

    pub(crate) const fn warning(
        name: &'static str,
        summary: &'static str,
        explanation: &'static str,
    ) -> Self {
        Rule { name, severity: Severity::Warning, summary, explanation }
    }
}

pub static IO: Rule = Rule::error(
    "io",
    "A file or directory cannot be read or written.",
    "The message gives the system's reason.",
);

pub static BAD_OPTION: Rule = Rule::error(
    "bad-option",
    "An option or a file name cannot be used.",
    "A pattern does not parse, the extra data is not complete Lisp, or a name cannot be written \
     safely where it has to go.",
);

pub static UNSAFE_OUTPUT: Rule = Rule::error(
    "unsafe-output",
    "An output would replace a hand-written file, or land outside the project.",
    "Only a file that is empty or was generated is replaced. A destination that a source file \
     chooses must lie inside a source directory or the main output's directory.",
);

pub static UNREADABLE_SOURCE: Rule = Rule::error(
    "unreadable-source",
    "A source is compiled, corrupt, or larger than 256 MiB.",
    "Restore the file's source text, or leave it out with --exclude.",
);

pub static UNDECODABLE: Rule = Rule::error(
    "undecodable",
    "Bytes that are not text in the file's encoding would reach the output.",
    "Files are UTF-8 unless a byte-order mark or a `coding:` cookie says otherwise. Save the file \
     as UTF-8, or name its encoding in the first line: -*- coding: latin-1 -*-.",
);

pub static UNREADABLE_FORM: Rule = Rule::error(
    "unreadable-form",
    "An autoloaded form cannot be read, or cannot be written so that Emacs reads it back.",
    "Emacs would stop generating, or write a file whose loading stops at this form and loses \
     every autoload after it. A form that is spread over cookie lines needs a cookie on each.",
);

pub static MALFORMED_DEFINER: Rule = Rule::error(
    "malformed-definer",
    "An autoloaded definition is not valid, or needs code to be run.",
    "Emacs would signal an error while it expands the definition, or evaluate part of it.",
);

pub static BAD_LOCAL_VARIABLE: Rule = Rule::error(
    "bad-local-variable",
    "A file-local variable about autoloads has a value of the wrong type.",
    "`generated-autoload-file` and `generated-autoload-load-name` take strings, and \
     `read-symbol-shorthands` takes pairs of strings.",
);

pub static CANNOT_EXPAND: Rule = Rule::error(
    "cannot-expand",
    "A marked macro cannot be expanded without running code that has effects.",
    "Marked macros run in a pure evaluator with limits on steps, depth and memory. Write the \
     `autoload` form on the cookie's line instead; every version of Emacs understands that.",
);

pub static COOKIE_AT_END: Rule = Rule::error(
    "cookie-at-end",
    "No form follows a cookie.",
    "Emacs stops with \"End of file during parsing\" and writes no autoloads at all. Remove the \
     cookie, or comment it out along with its form: `;; ;;;###autoload`.",
);

pub static COOKIE_SUFFIX: Rule = Rule::error(
    "cookie-suffix",
    "Words follow a cookie, as in `;;;###autoloads`.",
    "Emacs copies the words into the output, where they stop its loading as a void variable, \
     and does not autoload the form below.",
);

pub static COOKIE_INDENTED: Rule = Rule::warning(
    "cookie-indented",
    "A cookie is indented or inside another form, where Emacs skips it.",
    "Emacs 29 and later see a cookie only at the very start of a line; Emacs 28 only between \
     top-level forms. The definition is not autoloaded.",
);

pub static COOKIE_TRAILING_SPACE: Rule = Rule::warning(
    "cookie-trailing-space",
    "White space follows a cookie.",
    "Emacs 29 and later copy the white space and do not autoload the form below. loaddefs-gen \
     does, but users whose own Emacs generates the autoloads lose it.",
);

pub static COOKIE_TRAILING_TEXT: Rule = Rule::warning(
    "cookie-trailing-text",
    "A comment follows a cookie on its line.",
    "A cookie with anything after it copies that text instead of autoloading the form below. \
     Move the comment to a line of its own.",
);

pub static COOKIE_HIDDEN: Rule = Rule::warning(
    "cookie-hidden",
    "Emacs overlooks a cookie because of the text around it.",
    "An unescaped character such as ?\" makes Emacs take what follows for a string. A cookie \
     between another cookie and its form is skipped as a comment. Text in a string near the end \
     of a file can pass for local variables. loaddefs-gen is not misled, but users whose own \
     Emacs generates the autoloads lose them.",
);

pub static MIXED_LINE_ENDS: Rule = Rule::warning(
    "mixed-line-ends",
    "A cookie's line ends in CRLF in a file that Emacs reads with LF line ends.",
    "Emacs takes the carriage return for text after the cookie, and does not autoload the form \
     below. Use one kind of line end in the whole file; `lint --fix` picks the commoner.",
);

pub static ENCODING: Rule = Rule::warning(
    "encoding",
    "Emacs does not read the file as the UTF-8 that it is taken for here.",
    "The `coding:` cookie names nothing that Emacs knows, or a stray byte makes Emacs guess \
     another encoding for the whole file and garble its autoloads.",
);

pub static GARBLED_BY_EMACS: Rule = Rule::warning(
    "garbled-by-emacs",
    "Emacs would write this autoload wrongly.",
    "Emacs turns `#$` into nil, and prints a docstring with text properties so that it cannot be \
     read back; filling a mode's help beside Chinese or Japanese text adds such properties. \
     loaddefs-gen writes what was meant, but users whose own Emacs generates the autoloads do not \
     get that.",
);

pub static COPIED_DEFINER: Rule = Rule::warning(
    "copied-definer",
    "Emacs does not know a definer, and copies the whole definition.",
    "Emacs turns only its own definers into autoloads. Any other is copied as it stands, and \
     stops the loading of the autoloads file with `void-function`, because the macro is not \
     loaded yet. Write the `autoload` form on the cookie's line instead.",
);

pub static GENERATION: &[&Rule] = &[
    &IO,
    &BAD_OPTION,
    &UNSAFE_OUTPUT,
    &UNREADABLE_SOURCE,
    &UNDECODABLE,
    &UNREADABLE_FORM,
    &MALFORMED_DEFINER,
    &BAD_LOCAL_VARIABLE,
    &CANNOT_EXPAND,
    &COOKIE_AT_END,
    &COOKIE_SUFFIX,
    &COOKIE_INDENTED,
    &COOKIE_TRAILING_SPACE,
    &COOKIE_TRAILING_TEXT,
    &COOKIE_HIDDEN,
    &MIXED_LINE_ENDS,
    &ENCODING,
    &GARBLED_BY_EMACS,
    &COPIED_DEFINER,
];
