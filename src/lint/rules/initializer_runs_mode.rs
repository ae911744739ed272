use super::{LintedPackage, Report};
use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::startup::Fault;

pub static RULE: Rule = Rule {
    name: "initializer-runs-mode",
    severity: Severity::Warning,
    summary: "The `:initialize` function of an autoloaded mode runs the mode.",
    explanation: "\
        A global mode with its own `:initialize` is copied as a `defcustom`. \
        `custom-initialize-set`, `-reset` and `-delay` then call the mode, even to turn it \
        off. At once, that stops the autoloads file, because the mode's autoload comes next. \
        From a hook, it loads the library in every session.",
    bad: r#"
;;; kettle.el
;;;###autoload
(define-minor-mode kettle-mode "Keep the water hot."
  :global t
  :group 'convenience
  :init-value t
  :initialize #'custom-initialize-set)
"#,
    good: r#"
;;; kettle.el
;;;###autoload
(define-minor-mode kettle-mode "Keep the water hot."
  :global t
  :group 'convenience
  :init-value t
  :initialize #'custom-initialize-default)
"#,
};

pub fn check(package: &LintedPackage, report: &mut Report) {
    let too_early = package
        .events()
        .iter()
        .filter(|event| event.fault == Fault::VoidFunction && event.is_immediate());
    let loading = package.needless_loads().map(|(event, _)| event);
    for event in too_early.chain(loading).filter(|event| event.runs_initialized_mode()) {
        let message = match event.fault {
            Fault::Loads(library) => format!(
                "`:initialize` runs `{}`, which loads `{library}` in every session",
                event.name
            ),
            _ => format!(
                "`:initialize` runs `{}` before its autoload is made, {}",
                event.name,
                event.consequence()
            ),
        };
        // The call may be in a function of its own, but it is the mode that has to change.
        let mode =
            package.autoload(event.name).map_or(event.statement, |autoload| autoload.statement);
        let problem = Problem::new(&RULE, message).at(mode.entry.span.start);
        report.add(
            mode.file,
            problem.help("initialize it with `custom-initialize-default`, or remove the cookie"),
        );
    }
}
