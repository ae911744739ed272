//! Compares with Emacs on random forms.

use std::env;

use crate::Version::{self, V28, V29, V30, V31};
use crate::common::{Files, Sandbox, assert_same};
use crate::random_forms::Forms;

const FORMS_PER_FILE: usize = 10;

fn setting(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// Each section as a file of its own, so that a failure shows every difference.
fn sections(text: &str) -> Files {
    let parts = text.split("\n\x0c\n;;;").enumerate();
    parts.map(|(number, part)| (format!("section {number}").into(), part.into())).collect()
}

/// `$RANDOM_FORMS` and `$RANDOM_SEED` choose a longer or another run.
fn compare(version: Version) {
    let mut forms = Forms::new(setting("RANDOM_SEED", 1), version);
    let sandbox = Sandbox::new();
    for number in 0..setting("RANDOM_FORMS", 2000) as usize / FORMS_PER_FILE {
        sandbox.write(format!("f{number:05}.el"), forms.file(FORMS_PER_FILE));
    }
    let ours = sandbox.run(&format!("{} --stdout . out.el", version.flag())).exits(0).stdout;
    version.reference(
        &sandbox,
        &format!(r#"({} "." (expand-file-name "out.el"))"#, version.generator()),
    );
    assert_same(&sections(&sandbox.read("out.el")), &sections(&ours));
}

#[test]
fn forms() {
    compare(V30);
}

#[test]
fn forms_for_emacs_28() {
    compare(V28);
}

#[test]
#[ignore = "needs $EMACS29"]
fn forms_for_emacs_29() {
    compare(V29);
}

#[test]
#[ignore = "needs $EMACS31"]
fn forms_for_emacs_31() {
    compare(V31);
}
