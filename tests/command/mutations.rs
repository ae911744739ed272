//! Damages the fixtures at random. Nothing may panic, and all output must read back.
//!
//! `$MUTATIONS` and `$RANDOM_SEED` choose a longer or another run.

use fastrand::Rng;
use loaddefs_gen::{Emacs, Options, generate_from_memory};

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

fn mutate(rng: &mut Rng, text: &mut Vec<u8>, donor: &[u8]) {
    let at = rng.usize(..=text.len());
    let end = text.len().min(at + rng.usize(..12));
    match rng.usize(..4) {
        0 => drop(text.drain(at..end)),
        1 => text.insert(at, rng.u8(..)),
        2 => drop(
            text.splice(at..at, donor.iter().copied().skip(rng.usize(..=donor.len())).take(60)),
        ),
        _ => drop(text.splice(at..at, rng.choice(PIECES).unwrap().bytes())),
    }
}

#[test]
fn damaged_sources_give_an_error_or_readable_output() {
    let setting =
        |name, default| std::env::var(name).map_or(default, |value| value.parse().unwrap());
    let fixtures = files_in(&repository("testdata"));
    let is_input = |name: &std::path::Path| {
        name.iter().any(|part| part == "input") && name.extension() == Some("el".as_ref())
    };
    let sources: Vec<_> =
        fixtures.iter().filter(|(name, _)| is_input(name)).map(|(_, text)| text).collect();
    let mut rng = Rng::with_seed(setting("RANDOM_SEED", 1));
    let mut written = 0;
    for _ in 0..setting("MUTATIONS", 5000) {
        let [mut text, donor] = [(); 2].map(|()| sources[rng.usize(..sources.len())].clone());
        (0..rng.usize(1..4)).for_each(|_| mutate(&mut rng, &mut text, &donor));
        let mut options = Options::default();
        options.emacs = rng.choice([Emacs::V28, Emacs::V30, Emacs::V31]).unwrap();
        options.package_versions = rng.bool();
        for output in generate_from_memory([("a.el", &text)], "out.el", &options).outputs() {
            // Extra data is checked with the reader, which makes it a way to read the output back.
            options.extra_data = Some(String::from_utf8_lossy(&output.contents).into_owned());
            let reread = generate_from_memory([("a.el", "")], "out.el", &options);
            assert_eq!(reread.diagnostics(), [], "in:\n{}", options.extra_data.as_deref().unwrap());
            written += 1;
        }
    }
    assert!(written > 1000, "only {written} outputs");
}
