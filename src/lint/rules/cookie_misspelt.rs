use memchr::{memchr_iter, memmem};
use similar::{Algorithm, capture_diff_slices, diff_ratio};

use crate::analyze::scan::Cookie;
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::base::lines::line_end;
use crate::emacs::dialect::Dialect;
use crate::lisp::skim::{Skimmer, SyntaxContext};
use crate::model::FileAutoloads;

pub static RULE: Rule = Rule {
    name: "cookie-misspelt",
    severity: Severity::Warning,
    summary: "A comment is almost a cookie.",
    explanation: "\
        A cookie is exactly `;;;###autoload`. With other counts of `;` or `#`, or a space \
        inside, it is a plain comment. To switch a cookie off on purpose, write `;; \
        ;;;###autoload`.",
    bad: "
;;; kettle.el
;;###autoload
(defun kettle-boil () (interactive))
",
    good: "
;;; kettle.el
;;;###autoload
(defun kettle-boil () (interactive))
",
};

const WORD: &str = "autoload";

pub fn check(text: &[u8], _: &FileAutoloads, dialect: &Dialect) -> Vec<Problem> {
    let without_hashes = memmem::find_iter(text, ";autoload\n(").map(|at| at + 1);
    let hashes = memchr_iter(b'#', text).filter(|&at| !matches!(text.get(at + 1), Some(b'\'')));
    let mut marks: Vec<_> = hashes.chain(without_hashes).collect();
    marks.sort_unstable();
    let mut skimmer = Skimmer::new(text);
    let typos = marks.into_iter().filter_map(|mark| Typo::at(text, mark, dialect));
    typos
        .filter(|typo| skimmer.context_at(typo.start) == SyntaxContext::Code)
        .map(|typo| typo.problem())
        .collect()
}

/// A comment that looks like a cookie, and has a form to mark.
struct Typo<'t> {
    start: usize,
    /// The comment's text, up to any form on its line.
    spelling: &'t str,
    form: &'t str,
    follows_code: bool,
}

impl<'t> Typo<'t> {
    /// `mark` is the offset after the semicolons.
    fn at(text: &'t [u8], mark: usize, dialect: &Dialect) -> Option<Self> {
        let lead = text[..mark].iter().rev().take_while(|byte| b"; \t".contains(byte));
        let start = mark - lead.count();
        let semicolons = text[start..mark].trim_ascii();
        // One semicolon too many may be a typo. More, or a gap among them, comment a cookie out.
        if !matches!(semicolons, b";" | b";;" | b";;;" | b";;;;") {
            return None;
        }
        let has_cookie =
            Cookie::parse(text, mark.saturating_sub(3), dialect.has_named_cookies).is_some();
        let is_cookie = has_cookie && semicolons.len() == 3;
        let follows_code = match text[..start] {
            [] | [.., b'\n'] if !is_cookie => false,
            [.., b')'] if is_cookie => true,
            _ => return None,
        };
        let end = line_end(text, mark);
        let line = str::from_utf8(&text[start..end]).ok()?.trim();
        let (spelling, form) = line.split_at(line.find('(').unwrap_or(line.len()));
        let marks_form =
            if form.is_empty() { text.get(end + 1) == Some(&b'(') } else { !has_cookie };
        let typo = Typo { start, spelling: spelling.trim_end(), form, follows_code };
        (marks_form && resembles_autoload(typo.word()) && !typo.is_heading()).then_some(typo)
    }

    fn word(&self) -> &'t str {
        self.spelling.trim_start_matches([';', '#', ' ', '\t'])
    }

    /// Whether it is a heading such as `;;; ### Autoloads`.
    fn is_heading(&self) -> bool {
        self.spelling.contains("# ") && self.word() != WORD
    }

    /// Authors switch a cookie off with a space, a fourth semicolon or another word.
    fn can_mean_nothing_else(&self) -> bool {
        let marks = &self.spelling[..self.spelling.len() - self.word().len()];
        let sorted = |word: &str| {
            let mut letters = word.as_bytes().to_vec();
            letters.sort_unstable();
            letters
        };
        matches!(marks, ";;###" | ";;;#" | ";;;##" | ";;;###" | ";;;####")
            && sorted(self.word()) == sorted(WORD)
    }

    fn problem(&self) -> Problem {
        let problem = Problem::new(&RULE, "this is not a cookie, so Emacs autoloads nothing here")
            .at(self.start);
        let cookie = format!(";;;###autoload {}", self.form).trim_end().to_owned();
        if self.follows_code {
            problem.help("put the cookie on a line of its own")
        } else if self.can_mean_nothing_else() {
            problem.fix(cookie)
        } else {
            problem.suggest(cookie).help("or, to switch it off, write `;; ;;;###autoload`")
        }
    }
}

fn resembles_autoload(word: &str) -> bool {
    if word.len() > WORD.len() + 2 {
        return false;
    } else if word.len() >= "auto".len() && WORD.starts_with(word) {
        return true;
    }
    let changes = capture_diff_slices(
        Algorithm::Myers,
        word.to_ascii_lowercase().as_bytes(),
        WORD.as_bytes(),
    );
    diff_ratio(&changes, word.len(), WORD.len()) > 0.8
}
