//! Any source gives an error, or outputs that read back.
#![no_main]

use loaddefs_gen::{Emacs, Options, generate_from_memory};

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    let mut options = Options::default();
    options.emacs = [Emacs::V28, Emacs::V29, Emacs::V30, Emacs::V31][source.len() % 4];
    options.package_versions = source.len() % 8 < 4;
    for output in generate_from_memory([("a.el", source)], "out.el", &options).outputs() {
        // Extra data is checked with the reader, which makes it a way to read the output back.
        options.extra_data = Some(String::from_utf8_lossy(&output.contents).into_owned());
        assert_eq!(generate_from_memory([("a.el", "")], "out.el", &options).diagnostics(), []);
    }
});
