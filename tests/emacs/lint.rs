//! Checks what `lint` says of the corpus against what Emacs does.

use std::collections::BTreeSet;

use crate::Version::V30;
use crate::real_inputs::{corpus, run_package};

const FAILURES: [&str; 4] =
    ["copied-definer", "method-on-unloaded-type", "void-function", "void-variable"];

#[test]
fn start_up_findings_are_what_emacs_does() {
    let (sandbox, names) = corpus();
    let linted: Vec<_> = names
        .iter()
        .map(|name| sandbox.run(&format!("lint --format short {name}")).stdout)
        .collect();
    run_package(&sandbox, "--quiet", &names);
    let (mut predicted, mut observed) = (BTreeSet::new(), BTreeSet::new());
    for (name, findings) in names.iter().zip(linted) {
        let form = format!(
            r#"(let ((file (car (directory-files "{name}" t "-autoloads\\.el\\'"))) (before (length load-history)))
                 ;; Advice on a primitive would load the native compiler, which is no doing of the package.
                 (setq native-comp-enable-subr-trampolines nil)
                 (condition-case nil (load file nil t) (error (princ "fails") (kill-emacs)))
                 (when (> (length load-history) (1+ before)) (princ "loads")))"#
        );
        let has = |rule: &&str| findings.contains(&format!("[{rule}]"));
        let prediction = if FAILURES.iter().any(has) {
            "fails"
        } else if has(&"loads-library") {
            "loads"
        } else {
            ""
        };
        predicted.insert((name, prediction.to_owned()));
        observed.insert((name, V30.eval(&sandbox, &form).exits(0).stdout));
    }
    let (false_alarms, missed): (Vec<_>, Vec<_>) =
        (predicted.difference(&observed).collect(), observed.difference(&predicted).collect());
    assert!(missed.is_empty(), "lint says {false_alarms:?}, but Emacs {missed:?}");
}
