//! Inputs past a limit are refused by name. The benchmark shows how time grows below the limits.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};

use crate::common::Sandbox;

#[test]
fn a_source_past_256_mib_is_refused() {
    let sandbox = Sandbox::new();
    std::fs::File::create(sandbox.path("a.el")).unwrap().set_len((256 << 20) + 1).unwrap();
    let mut member = GzEncoder::new(Vec::new(), Compression::fast());
    member.write_all(&[b' '; 1 << 20]).unwrap();
    sandbox.write("b.el.gz", member.finish().unwrap().repeat(1000));
    let errors = sandbox.run(". out.el").exits(2).stderr;
    assert_eq!(errors.matches("limit of 256 MiB").count(), 2, "{errors}");
}

#[test]
fn forms_past_a_limit_are_refused() {
    let doubling =
        |head| (1..50).map(|n| format!("#{n}=({head} #{0}# #{0}#)", n - 1)).collect::<String>();
    let long = "x".repeat(17 << 20);
    for (marked, limit) in [
        (format!("\n(defvar a {}", "(".repeat(100_000)), "1,000"),
        (format!("\n(defvar a '(#0=(\"{}\") {}))", &long[..9999], doubling("list")), "16 MiB"),
        (format!("\n(progn #0=(progn ({})) {})", &long[..9999], doubling("progn")), "16 MiB"),
        (format!("\n(defvar a \"{long}\")"), "16 MiB"),
        (format!("\n'{long}"), "16 MiB"),
        (format!(" (defvar a '{long})"), "16 MiB"),
    ] {
        Sandbox::with(&[("a.el", &format!(";;;###autoload{marked}"))])
            .run(". out.el")
            .exits(2)
            .says(limit);
    }
}

#[test]
fn the_deepest_form_passes_every_command() {
    let deep = |open: &str| format!(";;;###autoload\n{}nil{}\n", open.repeat(999), ")".repeat(999));
    let sandbox = Sandbox::new();
    // Enough files for worker threads, which have the smaller stacks.
    for (number, open) in ["(list ", "(when t ", "(let () ", "(not ", "(and t ", "(progn "]
        .iter()
        .cycle()
        .take(20)
        .enumerate()
    {
        sandbox.write(format!("p{}/f{number}.el", number % 2), deep(open));
    }
    for arguments in [". out.el", "--emacs 28 . out.el", "lint p0 p1", "index p0 p1"] {
        sandbox.run(arguments).exits(0);
    }
}
