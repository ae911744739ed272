//! Checks what `lint` says of the corpus against what Emacs does.

use std::collections::BTreeSet;

use serde_json::Value;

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

/// Puts every package on `load-path`, with its autoloads.
const ACTIVATE: &str = r#"
  (dolist (file (file-expand-wildcards "*/*-autoloads.el" t))
    (push (file-name-directory file) load-path)
    (with-demoted-errors "%S" (load file nil t)))"#;

/// A form that is true in a new session if `finding` is. `None` if another test covers its rule.
fn claim(finding: &Value) -> Option<String> {
    let text = |key| finding[key].as_str().unwrap();
    let names: Vec<_> = text("message").split('`').skip(1).step_by(2).collect();
    let file = format!("(expand-file-name {:?})", text("file"));
    let is_void = |name: &str| format!("(not (or (indirect-function '{name}) (boundp '{name})))");
    let defined_later = |name| format!("(and {} (load {file} nil t) (not {0}))", is_void(name));
    Some(match text("rule") {
        // A file that needs its sibling badly enough does not even load.
        "sibling-not-loaded" => {
            format!(
                "(progn (ignore-errors (autoload-do-load (symbol-function '{}))) {})",
                names[1],
                is_void(names[0])
            )
        }
        "bookmark-handler" => defined_later(names[0]),
        "target-not-autoloaded" | "copied-body-void" => is_void(names.last()?),
        "deferred-target" => format!("(and (require '{} nil t) {})", names[1], is_void(names[0])),
        "autoload-not-interactive" => {
            format!("(and (not (commandp '{0})) (load {file} nil t) (commandp '{0}))", names[0])
        }
        "mode-entry-no-cookie" => format!(
            "(let ((before {1})) (load {file} nil t) (rassq '{0} (seq-difference {1} before)))",
            names[0], names[1]
        ),
        "cookie-misspelt" | "cookie-in-subdirectory" => {
            // The first cookie, or what is almost one, is on the finding's line.
            let line = &finding["line"];
            format!(
                "(with-temp-buffer (insert-file-contents {file}) (forward-line {line})
                   (let ((form (read (current-buffer))))
                     (if (eq (car form) 'add-to-list)
                         (not (member (eval (nth 2 form)) (symbol-value (eval (nth 1 form)))))
                       (not (fboundp (cadr form))))))"
            )
        }
        "shadows-library" => format!(
            "(let ((name (file-name-nondirectory {file})))
               (cdr (seq-filter (lambda (folder) (file-exists-p (expand-file-name name folder)))
                                (delete-dups (mapcar #'file-name-as-directory load-path)))))"
        ),
        rule if rule == "loads-library" || FAILURES.contains(&rule) => return None,
        rule => panic!("say how Emacs confirms `{rule}`"),
    })
}

#[test]
#[ignore = "compiles a dozen packages, and starts an Emacs for each finding"]
fn at_most_one_finding_in_twenty_is_a_false_alarm() {
    let (sandbox, names) = corpus();
    let findings = sandbox.run("lint --format json .").exits(1).stdout;
    let findings: Vec<Value> =
        findings.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    run_package(&sandbox, "--quiet", &names);
    // Only a compiled file is without what `eval-when-compile` requires.
    let with_siblings = findings.iter().filter(|finding| finding["rule"] == "sibling-not-loaded");
    let folders: BTreeSet<_> =
        with_siblings.filter_map(|finding| finding["file"].as_str()?.split('/').next()).collect();
    for folder in folders {
        V30.eval(&sandbox, &format!("(progn {ACTIVATE} (byte-recompile-directory {folder:?} 0))"));
    }
    let is_denied = |claim: String| {
        let form = format!("(progn {ACTIVATE} (when {claim} (princ \"confirmed\")))");
        !V30.eval(&sandbox, &form).stdout.ends_with("confirmed")
    };
    let denied: Vec<_> =
        findings.iter().filter(|finding| claim(finding).is_some_and(is_denied)).collect();
    let list: Vec<_> = denied
        .iter()
        .map(|finding| format!("{}: {}", finding["file"], finding["message"]))
        .collect();
    println!("Emacs denies {} of {} findings: {list:#?}", denied.len(), findings.len());
    assert!(20 * denied.len() <= findings.len());
}
