//! Makes random definitions, docstrings and literals, on all of which Emacs is right.

use fastrand::Rng;

use crate::Version;

pub struct Forms {
    rng: Rng,
    /// What this Emacs cannot read, or gets wrong, is left out.
    version: Version,
}

const WORDS: &[&str] = &[
    "a",
    "of",
    "the",
    "buffer",
    "ARG",
    "arg",
    "args",
    "target",
    "Toggle",
    "e.g.",
    "end.",
    "mode",
    "minor",
    "global",
    "toggle",
    "x2",
    "UPPER",
    "café",
    "Ünï",
    "straße",
    "λόγος",
    "слово",
    "灯籠",
    "あい",
    "한글",
    "extraordinarily",
];
const DOC_PIECES: &[&str] = &[
    " ",
    " ",
    " ",
    " ",
    "  ",
    "\n",
    "\n\n",
    "\n(",
    "\n[",
    "\\n",
    "\\t",
    "\t",
    "\\\"",
    "\\\\",
    "\\\\{some-map}",
    "\\\\[cmd]",
    "`q'",
    "‘q’",
    "\\\n",
    "\\(",
    "\\e",
    "\\f",
    "\\x41\\ ",
    "\\101",
    "\\u00e9",
    "\\N{U+1F33F}",
    "\\C-a",
    "\\^?",
    "%s",
    ";",
    ".",
    "-",
    "_",
    "、",
    "\n\n(fn X)",
    "\n\n\\(fn)",
    "\n;;;###autoload\n",
];
const SYMBOLS: &[&str] = &[
    "nil", "t", ":key", "a.b", "a?", "\\?a", "\\1", "\\-1.5", "1+", "-", "+", "a\\ b", "\\(",
    "a\\#", "##", "#:g", "quote", "function", "\\`", "\\,", "&rest", "_", "a\\;b", "e3", "1e", "é",
    "\\.a", "a\\\\b", "|",
];
const ATOMS: &[&str] = &[
    "?a",
    "?\\(",
    "?\\\"",
    "?\\;",
    "?\\C-x",
    "?\\M-\\C-a",
    "?\\^I",
    "?\\s",
    "?\\S-a",
    "?é",
    "?\\x1F33F",
    "?\\377",
    "#xFF",
    "#b-101",
    "#o17",
    "#24r1k",
    "1.",
    "-0.0",
    ".5",
    "1e3",
    "1.0e+INF",
    "-0.0e+NaN",
    "123456789012345678901234567890",
    "#&5\"\\37\"",
    "\"\\377\\200\"",
    "\"\\0011\"",
    "#s(hash-table test equal data (\"k\" 1 \"k\" 2))",
    "#(\"abc\" 0 2 (face bold))",
];
const DECLARATIONS: &[&str] = &[
    "(indent 1)",
    "(indent defun)",
    "(doc-string 2)",
    "(pure t)",
    "(side-effect-free error-free)",
    "(obsolete newer \"1.0\")",
    "(obsolete \"use\\nanother.\" \"2\")",
    "(interactive-only t)",
    "(interactive-only \"use `x'.\")",
    "(debug (form body))",
    "(advertised-calling-convention (a) \"3\")",
    "(compiler-macro expander)",
    "(compiler-macro (lambda (form) form))",
    "(gv-setter setter)",
    "(completion ready-p)",
    "(modes a-mode b-mode)",
    "(speed 2)",
    "(safety 0)",
    "(important-return-value t)",
    "(ftype (function (t) t))",
    "(interactive-args (a (point)))",
    "(no-font-lock-keyword t)",
    "(unheard-of 1)",
];
const MODE_KEYWORDS: &[&str] = &[
    ":global t",
    ":global nil",
    ":init-value t",
    ":init-value (not x)",
    ":group 'tools",
    ":require 'lib",
    ":version \"2\"",
    ":interactive nil",
    ":interactive (a-mode b-mode)",
    ":set #'setter",
    ":initialize 'custom-initialize-delay",
    ":type 'sexp",
    ":safe #'booleanp",
    ":extra-args (more)",
    ":after-hook (f)",
    ":variable state",
];

impl Forms {
    pub fn new(seed: u64, version: Version) -> Self {
        Forms { rng: Rng::with_seed(seed), version }
    }

    fn pick(&mut self, options: &[&str]) -> String {
        options[self.rng.usize(..options.len())].to_owned()
    }

    fn several(
        &mut self,
        most: usize,
        joint: &str,
        mut make: impl FnMut(&mut Self) -> String,
    ) -> String {
        (0..self.rng.usize(..=most)).map(|_| make(self)).collect::<Vec<_>>().join(joint)
    }

    fn maybe(&mut self, make: impl FnOnce(&mut Self) -> String) -> String {
        if self.rng.bool() { make(self) } else { String::new() }
    }

    fn name(&mut self) -> String {
        let name =
            format!("{}-{}", self.pick(WORDS), self.several(6, "-", |this| this.pick(WORDS)));
        // Emacs garbles a mode's docstring if it breaks a line at a space beside such a word.
        let name = ["灯籠", "あい", "한글"]
            .iter()
            .fold(name, |name, word| name.replace(word, &format!("x{word}x")));
        // Emacs 28 fails on a mode whose printed name has a backslash.
        if self.version == Version::V28 { name.replace('.', "") } else { name }
    }

    fn string(&mut self) -> String {
        format!(
            "\"{}\"",
            self.several(16, "", |this| if this.rng.bool() {
                this.pick(WORDS)
            } else {
                this.pick(DOC_PIECES)
            })
        )
    }

    fn literal(&mut self, depth: usize) -> String {
        let inner = |this: &mut Self| this.literal(depth - 1);
        match self.rng.usize(..if depth == 0 { 6 } else { 12 }) {
            0 => self.pick(SYMBOLS),
            1 => self.pick(ATOMS),
            2 => self.string(),
            3 => self.name(),
            4 => (self.rng.i64(..) >> self.rng.u32(..64)).to_string(),
            5 => format!(
                "{:e}",
                (self.rng.f64() * 10f64.powi(self.rng.i32(1..17))).round()
                    * 10f64.powi(self.rng.i32(-25..25))
            ),
            6 => format!("[{}]", self.several(3, " ", inner)),
            7 => format!("({} . {})", inner(self), inner(self)),
            8 => format!("{}{}", self.pick(&["'", "#'", "`", ",", ",@"]), inner(self)),
            9 => format!("#s(record {})", self.several(2, " ", inner)),
            _ => format!("({})", self.several(4, " ; note \"\n ", inner)),
        }
    }

    fn arguments(&mut self) -> String {
        let variables = |this: &mut Self| {
            this.several(3, " ", |this| this.pick(&["a", "_b", "_", "long-name", "é", "x.y", "p?"]))
        };
        let (required, optional) =
            (variables(self), self.maybe(|this| format!("&optional o {}", variables(this))));
        format!("({required} {optional} {})", self.maybe(|_| "&rest more".into()))
    }

    fn cl_arguments(&mut self) -> String {
        let defaulted = |this: &mut Self| match this.rng.usize(..4) {
            0 => this.pick(&["v", "_w"]),
            1 => format!("(v '{} v-p)", this.literal(1)),
            _ => format!("(_v '{})", this.literal(1)),
        };
        let required = self.several(2, " ", |this| this.pick(&["a", "_b", "(c d)", "(e . f)"]));
        let optional =
            self.maybe(|this| format!("&optional o {}", this.several(2, " ", defaulted)));
        let rest = self.pick(&["", "", "&rest r", "&body b"]);
        let keys = self.maybe(|this| {
            format!(
                "&key {} {}",
                this.several(2, " ", defaulted),
                this.pick(&["", "((:k j) 1)", "&allow-other-keys"])
            )
        });
        format!("({required} {optional} {rest} {keys} {})", self.maybe(|_| "&aux (z 1)".into()))
    }

    fn declaration(&mut self) -> String {
        let specs = self.several(3, " ", |this| this.pick(DECLARATIONS));
        // Emacs 31 fails on a type that does not fit the arguments.
        let specs =
            if self.version == Version::V31 { specs.replace("(ftype", "(type") } else { specs };
        format!("(declare {specs})")
    }

    fn body(&mut self) -> String {
        let interactive = self.pick(&[
            "",
            "",
            "(interactive)",
            "(interactive \"p\")",
            "(interactive nil a-mode b-mode)",
        ]);
        let mut header = [self.maybe(Self::string), self.maybe(Self::declaration), interactive];
        if self.rng.usize(..8) == 0 {
            self.rng.shuffle(&mut header);
        }
        format!(
            "{} {}",
            header.join("\n  "),
            self.several(2, " ", |this| format!("'{}", this.literal(2)))
        )
    }

    fn minor_mode(&mut self, name: &str) -> String {
        let doc = if self.rng.usize(..4) == 0 { "nil".into() } else { self.string() };
        let special = match self.rng.usize(..6) {
            0 => format!(":lighter \" {}\"", self.pick(WORDS).to_uppercase()),
            1 => self.pick(&[":keymap some-map", ":keymap global-map", ":keymap '((\"a\" . b))"]),
            2 => self.pick(&[
                ":variable (get 'a 'b)",
                ":variable ((car a) . setter)",
                ":variable (state . (lambda (v) v))",
            ]),
            _ => self.pick(&["", "", "t", "nil \" Light\" nil"]),
        };
        let keywords = self.several(3, " ", |this| this.pick(MODE_KEYWORDS));
        format!(
            "(define-minor-mode {name}-mode {doc} {special} {keywords} {})",
            self.maybe(|_| "(body)".into())
        )
    }

    pub fn definition(&mut self) -> String {
        let (name, doc) = (self.name(), self.maybe(Self::string));
        match self.rng.usize(..18) {
            0..3 => format!(
                "({} {name} {} {})",
                self.pick(&["defun", "defmacro"]),
                self.arguments(),
                self.body()
            ),
            3..5 => format!(
                "({} {name} {} {})",
                self.pick(&["cl-defun", "cl-defmacro"]),
                self.cl_arguments(),
                self.body()
            ),
            5..8 => self.minor_mode(&name),
            8 => {
                let keywords = self.several(2, " ", |this| this.pick(MODE_KEYWORDS))
                    + &self.maybe(|_| " :predicate '(a-mode)".into());
                let turn_on = if self.rng.bool() {
                    self.name()
                } else {
                    "(lambda () (on \"a b\" 1.5))".into()
                };
                format!(
                    "(define-globalized-minor-mode global-{name}-mode {}-mode {turn_on} {keywords})",
                    self.name()
                )
            }
            9 => {
                let options = [
                    ":set #'f",
                    ":safe 'stringp",
                    ":initialize 'custom-initialize-set",
                    ":type 'sexp",
                    ":initialize #'custom-initialize-reset",
                ];
                format!(
                    "(defcustom {name} '{} {} {})",
                    self.literal(2),
                    self.string(),
                    self.several(2, " ", |this| this.pick(&options))
                )
            }
            10 => format!(
                "(cl-defgeneric {name} {} {doc} {})",
                self.arguments(),
                self.maybe(Self::declaration)
            ),
            11 => format!(
                "(define-inline {name} {} {doc} {} (inline-quote 1))",
                self.arguments(),
                self.maybe(Self::declaration)
            ),
            12 => format!(
                "(pcase-defmacro {name} {} {doc} {} 'x)",
                self.arguments(),
                self.maybe(|_| "(declare (debug (sexp)))".into())
            ),
            13 => {
                let start = [
                    "define-derived-mode NAME text-mode \"N\"",
                    "define-skeleton NAME",
                    "define-compilation-mode NAME \"N\"",
                    "define-generic-mode 'NAME nil nil nil nil nil",
                    "define-overloadable-function NAME (a _b)",
                    "defclass NAME (parent) ((slot))",
                    "deftheme NAME",
                    "transient-define-prefix NAME (a &optional b)",
                ];
                // Emacs 29 and 31 make calls of the last that fail at start-up.
                let is_right = matches!(self.version, Version::V28 | Version::V30);
                let start = &start[..start.len() - usize::from(!is_right)];
                // Emacs 31 expands the macros, which fail without a docstring.
                let doc = if self.version == Version::V31 && doc.is_empty() {
                    "\"\"".into()
                } else {
                    doc
                };
                format!("({} {doc})", self.pick(start).replace("NAME", &name))
            }
            14 => format!(
                "(defgroup {name} nil {} {})",
                self.string(),
                self.maybe(|_| ":group 'tools".into())
            ),
            15 => format!(
                "({} {name} '{} {doc})",
                self.pick(&["defvar", "defconst", "defvar-local", "defface", "defalias"]),
                self.literal(3)
            ),
            16 => format!("(progn (put '{name} 'p {}) (progn (list {doc})))", self.string()),
            _ => format!(
                "(list '{} {} {})",
                self.literal(3),
                self.string(),
                self.several(3, " ", |this| format!("'{}", this.literal(2)))
            ),
        }
    }

    /// A file in which most of `count` definitions have cookies.
    pub fn file(&mut self, count: usize) -> String {
        let mut text = String::from(";; -*- lexical-binding: t -*-\n");
        for _ in 0..count {
            text += &format!(";;;###autoload\n{}\n", self.definition());
            text += &self.maybe(|this| {
                format!("(defvar {}{} nil)\n", this.pick(&["", "a", "de", "a/", "é"]), this.name())
            });
            text += &self.pick(&[
                "",
                "",
                "\n",
                "\x0c\n",
                ";; a \" comment\n",
                ";;;###autoload  (put 'a 'b ?c)\n",
            ]);
        }
        text
    }
}
