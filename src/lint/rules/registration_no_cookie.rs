use crate::base::diagnostic::{Problem, Rule, Severity};
use crate::emacs::forms::Role;
use crate::lint::report::Report;
use crate::semantic::code::Op;
use crate::semantic::{PackageIndex, SymbolSet};

pub static RULE: Rule = Rule {
    name: "registration-no-cookie",
    severity: Severity::Warning,
    summary: "An input method's function is autoloaded, but the form that registers it is not.",
    explanation: "\
        `set-input-method` offers only the methods that have been registered. Nothing loads the \
        library before one is chosen, so the call of `register-input-method` needs a cookie too.",
    bad: r#"
;;; kettle.el
;;;###autoload
(defun kettle-activate (_name))
(register-input-method "kettle" "UTF-8" #'kettle-activate "K")
"#,
    good: r#"
;;; kettle.el
;;;###autoload
(defun kettle-activate (_name))
;;;###autoload
(register-input-method "kettle" "UTF-8" #'kettle-activate "K")
"#,
};

pub fn check(package: &PackageIndex, report: &mut Report) {
    let at_startup = package.startup_forms().flat_map(|(.., form)| form.descendants());
    let installed: SymbolSet =
        at_startup.filter(|node| node.op == Op::Function).map(|node| node.symbol).collect();
    for file in package.files.iter().filter(|file| file.is_scanned) {
        let lost = file.code.installed_on_load(Role::InputMethod).filter_map(|(form, method)| {
            let function = package.autoload(method.descendants()[0].symbol)?.definition;
            (!installed.contains(&function.symbol)
                && !package.dialect.startup.functions.has(&function.name))
            .then_some((form, &function.name))
        });
        report.add_first(lost.map(|(form, name)| {
            let message = format!("`{name}` is autoloaded, but its input method is unknown until something loads this file");
            let help = "put `;;;###autoload` on the line before this form";
            (file.number, Problem::new(&RULE, message).at(form.offset as usize).help(help))
        }));
    }
}
