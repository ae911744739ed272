use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::lint::report::Report;
use crate::semantic::startup::Fault;
use crate::semantic::{PackageIndex, Symbol};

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

pub fn check(package: &PackageIndex, report: &mut Report) {
    let too_early = package
        .events()
        .iter()
        .filter(|event| event.fault == Fault::VoidFunction && event.is_immediate());
    let loading = package.needless_loads().map(|(event, _)| event);
    for event in too_early.chain(loading).filter(|event| event.is_own_initializer()) {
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
        let mode = package.autoload(Symbol::of(event.name)).map(|mode| (mode.file, mode.cookie));
        let (file, cookie) = mode.unwrap_or((event.context.file, event.context.cookie));
        let help = "initialize it with `custom-initialize-default`, or remove the cookie";
        report.add(file, Problem::new(&RULE, message).at(cookie.marked.start).help(help));
    }
}
