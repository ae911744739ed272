//! Any two sources can be linted and repaired, and a repair brings no new error.
#![no_main]

use loaddefs_gen::{Diagnostic, Emacs, Options, apply_fixes, lint};

libfuzzer_sys::fuzz_target!(|sources: &[u8]| {
    let package = tempfile::tempdir().unwrap();
    // A page break parts the two files.
    for (name, text) in ["a.el", "a-more.el"].iter().zip(sources.splitn(2, |&byte| byte == 0x0C)) {
        std::fs::write(package.path().join(name), text).unwrap();
    }
    let mut options = Options::default();
    options.emacs = [Emacs::V30, Emacs::V31][sources.len() % 2];
    let before = lint(&[package.path()], &options).unwrap();
    if apply_fixes(&before).unwrap() > 0 && !before.iter().any(Diagnostic::is_error) {
        let after = lint(&[package.path()], &options).unwrap();
        assert_eq!(after.iter().find(|finding| finding.is_error()), None);
    }
});
