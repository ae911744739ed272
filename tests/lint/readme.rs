//! The commands that a README names, and that users cannot run.

use crate::{rules_in, with_cookies};

/// Whether a package with this README and this main file gets a finding. `@` is a cookie.
#[track_caller]
fn is_reported(readme: &str, main: &str) -> bool {
    let main = format!(";; Package-Requires: ((emacs \"30.1\"))\n{}", with_cookies(main));
    let extra = "(defun tea-pour () (interactive))";
    let rules = rules_in(&[("README.org", readme), ("tea.el", &main), ("tea-pot.el", extra)], "");
    std::assert_matches!(&*rules, "" | "command-no-cookie", "{readme} {main}: {rules}");
    !rules.is_empty()
}

#[test]
fn the_command_that_users_start_with_needs_a_cookie() {
    for (readme, main) in [
        ("Run =tea=.", "(defun tea () (interactive) (tea))"),
        ("(tea-mode 1)", "@(defun tea-start ())(define-minor-mode tea-mode \"D.\")"),
        ("(global-tea-mode +1)\r\n", "(define-minor-mode global-tea-mode \"D.\" :global t)"),
        (
            "`M-x tea-a` or `M-x tea-b`",
            "(defun tea-a () (interactive))(defun tea-b () (interactive))",
        ),
        ("M-x tea-pour RET", "@(defun tea () (interactive))"),
        ("(require 'tea)\nM-x tea-pour", ""),
    ] {
        assert!(is_reported(readme, main), "{readme} {main}");
    }
}

#[test]
fn a_readme_that_loads_the_file_needs_none() {
    for readme in [
        "Nothing here names it.",
        "(require 'tea)",
        "(use-package tea\n  :bind (\"C-c t\" . tea))",
        "(load \"~/lisp/tea.el\")",
        "(autoload 'tea \"tea\" nil t)",
    ] {
        assert!(!is_reported(readme, "(defun tea () (interactive))"), "{readme}");
    }
}

#[test]
fn a_command_that_may_come_later_needs_none() {
    for (readme, main) in [
        ("M-x tea", "@(defun tea () (interactive))"),
        ("M-x tea-next", "@(defun tea ())(defun tea-next () (interactive))"),
        ("tea-mode", "@(defun tea-start () (tea-mode))(define-minor-mode tea-mode \"D.\")"),
        ("M-x tea-pour", "@(defun tea () (require 'tea-pot))"),
        ("M-x tea-pour", "(autoload 'tea-pour \"tea-pot\" nil t)@(defun tea ())"),
        ("Bind tea-pour in your own keymap.", ""),
    ] {
        assert!(!is_reported(readme, main), "{readme} {main}");
    }
}

#[test]
fn a_folder_of_ones_own_lisp_is_left_to_its_init_file() {
    let (readme, tea) = (("README", "M-x tea"), ("tea.el", "(defun tea () (interactive))"));
    assert_eq!(rules_in(&[readme, tea], ""), "command-no-cookie");
    assert_eq!(rules_in(&[readme, tea, ("init.el", "(require 'tea)")], ""), "");
}
