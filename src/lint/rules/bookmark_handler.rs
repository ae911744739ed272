use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::base::lines::contains;
use crate::lint::advice::{add_cookie, name_span, text};
use crate::lint::report::Report;
use crate::semantic::code::Op;
use crate::semantic::{PackageIndex, Symbol, SymbolSet};

pub static RULE: Rule = Rule {
    name: "bookmark-handler",
    severity: Severity::Warning,
    summary: "A bookmark's handler is not autoloaded.",
    explanation: "\
        A saved bookmark names its handler, which Emacs calls in a later session, before \
        anything has loaded the package. Without a cookie on the handler, the jump fails.",
    bad: r#"
;;; kettle.el
(defun kettle-jump (_bookmark))
(defun kettle-make-bookmark ()
  '("kettle" (handler . kettle-jump)))
"#,
    good: r#"
;;; kettle.el
;;;###autoload
(defun kettle-jump (_bookmark))
(defun kettle-make-bookmark ()
  '("kettle" (handler . kettle-jump)))
"#,
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    let (key, mut seen) = (Symbol::of("handler"), SymbolSet::default());
    for file in package.files.iter().filter(|file| file.is_scanned).map(|file| file.number) {
        let code = package.code(file);
        for [first, value] in code.nodes.array_windows().filter(|[first, _]| first.symbol == key) {
            let offset = value.offset as usize;
            if matches!(first.op, Op::Quoted { .. })
                && value.op.is_quoted()
                && let Some(site) = package.functions(value.symbol).next()
                && !package.is_always_callable(site.definition)
                && text(package, file)
                    .get(code.form_around(offset))
                    .is_some_and(|form| contains(form, "bookmark"))
                && seen.insert(value.symbol)
            {
                let name = &site.definition.name;
                let message = format!(
                    "`{name}` is void in a new session, so this bookmark cannot be opened there"
                );
                let problem =
                    Problem::new(&RULE, message).over(name_span(package, file, offset, name));
                report.add(file, problem.help(add_cookie(package, site)));
            }
        }
    }
}
