//! Damages the fixtures at random. Nothing may panic, and all output must read back.
//!
//! `$PROPTEST_CASES` and `$PROPTEST_RNG_SEED` choose a longer or another run.

use std::path::Path;
use std::sync::LazyLock;

use loaddefs_gen::{Emacs, Options, generate_from_memory};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::common::{files_in, repository};

const PIECES: [&str; 26] = [
    "(",
    ")",
    "\"",
    "\\",
    ";",
    "?",
    "#",
    "'",
    "`",
    ",@",
    " . ",
    "\n",
    "\r",
    "[",
    "#1=",
    "#1#",
    "\n;;;###autoload\n",
    "\n;;;###autoload ",
    " nil ",
    " :global ",
    " &key ",
    "é",
    "\\N{",
    "-*-",
    "\x1b$B",
    "\x1b$,1",
];

static SOURCES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let is_input = |name: &Path| {
        name.iter().any(|part| part == "input") && name.extension() == Some("el".as_ref())
    };
    let fixtures = files_in(&repository("testdata")).into_iter();
    fixtures.filter(|(name, _)| is_input(name)).map(|(_, text)| text).collect()
});

#[derive(Clone, Debug)]
struct Damage {
    at: Index,
    removed: usize,
    inserted: Vec<u8>,
}

fn damage() -> impl Strategy<Value = Damage> {
    let excerpt = |(source, start): (Index, Index)| {
        let source = source.get(&SOURCES);
        source.iter().copied().skip(start.index(source.len() + 1)).take(60).collect()
    };
    let inserted = prop_oneof![
        prop::collection::vec(any::<u8>(), 0..2),
        any::<(Index, Index)>().prop_map(excerpt),
        select(&PIECES).prop_map(Vec::from),
    ];
    (any::<Index>(), prop_oneof![3 => Just(0), 1 => 1..12usize], inserted)
        .prop_map(|(at, removed, inserted)| Damage { at, removed, inserted })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn damaged_sources_give_an_error_or_readable_output(
        source: Index,
        damages in prop::collection::vec(damage(), 1..4),
        emacs in select(&[Emacs::V28, Emacs::V29, Emacs::V30, Emacs::V31]),
        package_versions: bool,
    ) {
        let mut text = source.get(&SOURCES).clone();
        for damage in damages {
            let start = damage.at.index(text.len() + 1);
            text.splice(start..text.len().min(start + damage.removed), damage.inserted);
        }
        let mut options = Options::default();
        options.emacs = emacs;
        options.package_versions = package_versions;
        let generated = generate_from_memory([("a.el", &text)], "out.el", &options);
        prop_assert_eq!(generated.outputs().is_empty(), generated.diagnostics().iter().any(|found| found.is_error()));
        for output in generated.outputs() {
            // Extra data is checked with the reader, which makes it a way to read the output back.
            options.extra_data = Some(String::from_utf8_lossy(&output.contents).into_owned());
            let reread = generate_from_memory([("a.el", "")], "out.el", &options);
            prop_assert_eq!(reread.diagnostics(), [], "from:\n{}", String::from_utf8_lossy(&text));
        }
    }
}
