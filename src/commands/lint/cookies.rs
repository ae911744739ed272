//! Cookies that Emacs does not see, or that land on the wrong form.

use std::collections::HashSet;

use memchr::{memchr_iter, memmem};
use similar::{Algorithm, capture_diff_slices, diff_ratio};

use super::context::{Checker, Statement};
use crate::analyze::scan::{Cookie, MARK};
use crate::base::diagnostic::{Problem, Rule};
use crate::base::lines::line_end;
use crate::commands::lint::unit::Item;
use crate::emacs::dialect::Dialect;
use crate::lisp::skim::{Context, Skimmer};

pub static RULES: &[&Rule] = &[&MISSPELT, &WRONG_FORM];

static MISSPELT: Rule = Rule::warning(
    "cookie-misspelt",
    "A comment is almost a cookie.",
    "A cookie is exactly `;;;###autoload`. With other counts of `;` or `#`, or a space inside, \
     it is a plain comment. To switch a cookie off on purpose, write `;; ;;;###autoload`.",
);

static WRONG_FORM: Rule = Rule::warning(
    "cookie-wrong-form",
    "A cookie marks another form than the one it seems meant for.",
    "A cookie takes the next form, however far away. When its definition is commented out, or a \
     helper is put in between, that form is autoloaded instead. An autoloaded `provide` is worse: \
     `require` then does nothing.",
);

/// No cookie has more before its `#`.
const MAX_LEAD: usize = 40;

pub fn misspelt(text: &[u8], dialect: &Dialect) -> Vec<Problem> {
    let mut marks: Vec<_> = memchr_iter(b'#', text)
        .chain(memmem::find_iter(text, ";autoload\n(").map(|at| at + 1))
        .collect();
    marks.sort_unstable();
    let mut skimmer = Skimmer::new(text);
    let found = marks.into_iter().filter_map(|mark| {
        let lead = text[..mark]
            .iter()
            .rev()
            .take(MAX_LEAD)
            .take_while(|byte| b"; \t".contains(byte))
            .count();
        let (start, semicolons) = (mark - lead, text[mark - lead..mark].trim_ascii());
        // One semicolon too many may be a slip. More, or a gap among them, comment a cookie out.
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
        let line = str::from_utf8(&text[mark..end]).ok()?.trim_start_matches(['#', ' ', '\t']);
        let (word, form) = line.split_at(line.find('(').unwrap_or(line.len()));
        let marks_form =
            if form.is_empty() { text.get(end + 1) == Some(&b'(') } else { !has_cookie };
        (marks_form
            && resembles_autoload(word.trim())
            && skimmer.context_at(start) == Context::Code)
            .then(|| {
                let problem = Problem::new(
                    &MISSPELT,
                    "this is not a cookie, so Emacs autoloads nothing here",
                )
                .at(start);
                let cookie = format!(";;;###autoload {form}").trim_end().to_owned();
                match (follows_code, has_cookie) {
                    (true, _) => problem.help("put the cookie on a line of its own"),
                    (_, true) => problem.suggest(cookie),
                    _ => problem.fix(cookie),
                }
            })
    });
    found.collect()
}

fn resembles_autoload(word: &str) -> bool {
    let (word, right) = (word.to_ascii_lowercase(), b"autoload");
    word.len() <= right.len() + 2
        && diff_ratio(
            &capture_diff_slices(Algorithm::Myers, word.as_bytes(), right),
            word.len(),
            right.len(),
        ) > 0.8
}

pub fn check<'a>(checker: &mut Checker<'a>, statements: &[Statement<'a>]) {
    let with_commands: HashSet<_> =
        checker.unit.items.iter().filter(|item| item.is_command).map(|item| item.file).collect();
    let mut marked = statements.to_vec();
    marked.retain(|statement| !statement.entry.is_text);
    marked.dedup_by_key(|statement| (statement.file, statement.entry.cookie));
    let mut used = None;
    for Statement { form, file, entry, .. } in marked {
        let is_private = |item: &Item| {
            item.loads.is_some() && item.name.contains("--") && !with_commands.contains(&file)
        };
        let finding = if form.car().is("provide") {
            Some((
                "this cookie autoloads the `provide` form, so `require` will not load the file"
                    .into(),
                "remove it",
            ))
        } else if form.car().is("declare-function")
            || form.car().is("defvar") && form.nthcdr(2).is_nil()
        {
            following_command(checker, file, entry.form).map(|command| {
                (format!("this cookie marks a declaration, and the command `{command}` after it has none"), "move it down to the command")
            })
        } else if entry.skips_comments
            && skips_definition(&checker.text(file)[entry.cookie..entry.form])
        {
            let message = "this cookie's definition is commented out, so it marks the next form";
            Some((message.into(), "comment it out too: `;; ;;;###autoload`"))
        } else if let Some(helper) = Item::defined_by(form).filter(is_private)
            && !used.get_or_insert_with(|| used_names(statements)).contains(&*helper.name)
        {
            following_command(checker, file, entry.form).map(|command| {
                let message = format!("this cookie marks the helper `{}`, and the command `{command}` after it has none", helper.name);
                (message, "move it down to the command")
            })
        } else {
            None
        };
        if let Some((message, help)) = finding {
            checker.report(file, Problem::new(&WRONG_FORM, message).at(entry.cookie).help(help));
        }
    }
}

fn skips_definition(gap: &[u8]) -> bool {
    let mut comments = gap.split(|&byte| byte == b'\n').skip(1);
    let first = comments.find(|line| !line.trim_ascii().is_empty()).unwrap_or_default();
    let commented = String::from_utf8_lossy(first);
    let head = commented.trim_start_matches([';', ' ', '\t']).split(' ').next().unwrap_or_default();
    // An old version of a definition, kept right above the new one, is no mistake.
    head.starts_with('(') && head.contains("def") && gap.ends_with(b"\n\n")
}

/// The names that the autoloads use, other than by defining them.
fn used_names<'a>(statements: &[Statement<'a>]) -> HashSet<&'a str> {
    let using = statements.iter().filter(|statement| !statement.form.car().is("autoload"));
    using.flat_map(|statement| statement.form.symbols()).collect()
}

/// The name of the form after the one at `offset`, if it is a public command without a cookie.
fn following_command(checker: &mut Checker, file: usize, offset: usize) -> Option<String> {
    let mut reader = checker.reader(file, offset);
    let (_, gap) = (reader.read().ok()?, reader.position);
    reader.skip_blank();
    let has_cookie =
        memmem::find(&checker.text(file)[gap..reader.position], MARK.as_bytes()).is_some();
    let next = reader.read().ok().filter(|_| !has_cookie)?;
    Item::defined_by(next)
        .filter(|item| item.is_command && !item.name.contains("--"))
        .map(|item| item.name)
}
