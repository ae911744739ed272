//! `lint --fix` never makes a file worse.

use std::fs;

use loaddefs_gen::{Diagnostic, Options, apply_fixes, lint};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::common::Sandbox;

const MISSPELT: &str = ";;###autoload\n(defun f ())\n";
const RIGHT: &str = ";;;###autoload\n(defun f ())\n";

fn fixed(name: &str, source: impl AsRef<[u8]>) -> Vec<u8> {
    let sandbox = Sandbox::new();
    sandbox.write(name, source);
    let outcome = sandbox.lint("--fix .");
    assert!(outcome.status < 2, "{outcome:?}");
    fs::read(sandbox.path(name)).unwrap()
}

#[test]
fn safe_fixes_are_made_and_every_other_byte_is_kept() {
    let file = |cookies: [&str; 6]| {
        let forms = cookies
            .iter()
            .enumerate()
            .map(|(n, cookie)| format!("{cookie}\r\n(defun f{n} () (interactive))  \r\n"));
        [
            b"\xEF\xBB\xBF;; Zo\xE9\r\n",
            forms.collect::<String>().as_bytes(),
            b";;;###autoload\r\n(thing x ())",
        ]
        .concat()
    };
    let before = file([
        ";;###autolaod",
        "  ;;;###autoload",
        ";;;###autoload\t",
        ";;;###autoloads",
        ";;;###autoload ; Why.",
        ";;;###autoload (autoload 'f5 \"old\")",
    ]);
    let cookie = ";;;###autoload";
    let after = file([
        cookie,
        cookie,
        cookie,
        cookie,
        ";; Why.\r\n;;;###autoload",
        ";;;###autoload (autoload 'f5 \"a\" nil t)",
    ]);
    assert_eq!(fixed("a.el", before), after);
    assert_eq!(fixed("a.el", MISSPELT.replace('\n', "\r")), RIGHT.replace('\n', "\r").as_bytes());
}

#[test]
fn what_may_be_meant_otherwise_is_left() {
    for source in [
        ";;; ### Autoloads\n(defun f ())\n",
        ";; ###autoload\n(defun f ())\n",
        ";;;;###autoload\n(defun f ())\n",
        ";;;###autoload-disabled\n(defun f ())\n",
        ";;;###autoload ;; (add-hook 'x 'y)\n(defun f ())\n",
        ";;;###autoload ; Later.\n\n(defun f ())\n",
        "  ;;;###autoload is left off on purpose\n(defun f ())\n",
        "(defun f ())\n  ;;;###autoload\n",
        ";;;###autoload (autoload 'f \"other\")\n(cl-defmethod f ((thing string)))\n",
        ";;;###autoload (autoload 'f \"a\" nil nil)\n(defun f () (interactive))\n",
    ] {
        assert_eq!(fixed("a.el", source), source.as_bytes(), "{source}");
    }
}

#[test]
fn an_edit_that_does_harm_is_dropped_and_the_others_are_made() {
    for harmful in [
        ";;###autoload (foo\n;;###autoload  bar)\n",
        ";;###autoload\n(thing x ())\n",
        ";;###autoload\n(require 'org)\n",
    ] {
        let around = |slip: &str| [slip, harmful, &slip.replace(" f ", " g ")].concat();
        assert_eq!(String::from_utf8_lossy(&fixed("a.el", around(MISSPELT))), around(RIGHT));
    }
    let sandbox = Sandbox::with(&[("a.el", MISSPELT), ("b.el", RIGHT)]);
    assert!(sandbox.changes(|| drop(sandbox.lint("--fix .").exits(1))).is_empty());
}

#[test]
fn line_ends_are_made_alike_unless_a_value_would_change() {
    assert_eq!(
        fixed("a.el", ";; One.\n;;;###autoload\r\n(defun f ())\r\n"),
        b";; One.\r\n;;;###autoload\r\n(defun f ())\r\n"
    );
    let with_values = "(defun f ())\n(defconst s \"x\r\ny\")\n(defconst c ?\r\n \"D.\")\n\n\n";
    assert_eq!(
        fixed("a.el", format!(";;;###autoload\r\n{with_values}")),
        format!(";;;###autoload\n{with_values}").as_bytes()
    );
}

#[test]
fn a_file_keeps_its_encoding() {
    let latin =
        |line: &[u8]| [b";; -*- coding: latin-1 -*- \xE9\n", line, b"\n(defun f ())\n"].concat();
    assert_eq!(fixed("a.el", latin(b";;###autoload")), latin(b";;;###autoload"));
    let wide: Vec<_> = "\u{FEFF}"
        .encode_utf16()
        .chain(MISSPELT.encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect();
    for (name, source) in [
        ("a.el", latin(b";;;###autoload ; caf\xE9")),
        ("é.el", latin(b";;;###autoload (autoload 'f \"old\")")),
        ("a.el", wide),
    ] {
        assert_eq!(fixed(name, &source), source);
    }
}

#[test]
fn only_the_bytes_that_must_change_do() {
    let file = |library: &str, docstring: &[u8]| {
        let start =
            format!(";; -*- coding: latin-1 -*-\n;;;###autoload (autoload 'f \"{library}\" \"");
        [start.as_bytes(), docstring, b"\")\n(defun f ())\n"].concat()
    };
    for docstring in [&b"caf\xE9"[..], br"caf\u00e9"] {
        assert_eq!(fixed("a.el", file("old", docstring)), file("a", docstring));
    }
    // This source is all ASCII, so only its cookie says that UTF-8 would be wrong in it.
    assert_eq!(fixed("é.el", file("old", b"")), file("old", b""));
}

#[test]
fn a_compressed_file_is_left_alone() {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::none());
    std::io::Write::write_all(&mut encoder, format!("\n{MISSPELT}").as_bytes()).unwrap();
    let stored = encoder.finish().unwrap();
    assert_eq!(fixed("a.el.gz", &stored), stored);
}

#[test]
fn it_lists_its_edits_and_can_show_them_instead() {
    let sandbox = Sandbox::with(&[("a.el", MISSPELT)]);
    for arguments in ["--diff .", "--fix --diff ."] {
        sandbox.lint(arguments).exits(1).says("-;;###autoload\n+;;;###autoload\n");
    }
    sandbox.lint("--fix --allow cookie-misspelt .").is_silent();
    assert_eq!(sandbox.read("a.el"), MISSPELT);
    sandbox.lint("--fix .").exits(0).says("fixed a.el:1 [cookie-misspelt]");
    sandbox.lint("--diff .").is_silent();
}

#[test]
fn a_read_only_or_changed_file_is_left_alone_with_a_message() {
    let sandbox = Sandbox::with(&[("a.el", MISSPELT), ("b.el", ";;###autoload\n(defun g ())\n")]);
    let findings = lint(&[sandbox.path("b.el")], &Options::default()).unwrap();
    let changed = sandbox.read("b.el") + ";; More.\n";
    sandbox.write("b.el", &changed);
    assert!(apply_fixes(&findings).unwrap_err().to_string().contains("has changed"));
    assert_eq!(sandbox.read("b.el"), changed);

    let mut permissions = fs::metadata(sandbox.path("a.el")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(sandbox.path("a.el"), permissions).unwrap();
    sandbox.lint("--fix .").exits(2).says("read-only").says("fixed b.el:1");
    assert_eq!(sandbox.read("a.el"), MISSPELT);
}

/// Windows lets few users make links.
#[cfg(unix)]
#[test]
fn a_symlink_is_followed_and_a_file_with_hard_links_is_left_alone() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let sandbox = Sandbox::with(&[("real", MISSPELT)]);
    fs::set_permissions(sandbox.path("real"), PermissionsExt::from_mode(0o751)).unwrap();
    fs::hard_link(sandbox.path("real"), sandbox.path("twin")).unwrap();
    symlink("real", sandbox.path("a.el")).unwrap();
    assert!(
        sandbox.changes(|| drop(sandbox.lint("--fix .").exits(2).says("hard links"))).is_empty()
    );

    fs::remove_file(sandbox.path("twin")).unwrap();
    sandbox.lint("--fix .").exits(0);
    assert!(sandbox.path("a.el").is_symlink());
    assert_eq!(sandbox.read("real"), RIGHT);
    assert_eq!(fs::metadata(sandbox.path("real")).unwrap().permissions().mode() & 0o777, 0o751);
}

#[cfg(target_os = "linux")]
#[test]
fn extended_attributes_are_kept() {
    use rustix::fs::{XattrFlags, getxattr, setxattr};
    let (sandbox, mut value) = (Sandbox::with(&[("a.el", MISSPELT)]), [0; 4]);
    let is_supported =
        setxattr(sandbox.path("a.el"), "user.tag", b"blue", XattrFlags::empty()).is_ok();
    sandbox.lint("--fix .").exits(0);
    if is_supported {
        getxattr(sandbox.path("a.el"), "user.tag", &mut value).unwrap();
        assert_eq!(&value, b"blue");
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_stops_halfway_leaves_the_source_whole() {
    let source = format!(";;;###autoload   \n(defun f ())\n{}", ";; Padding.\n".repeat(1000));
    let sandbox = Sandbox::with(&[("a.el", &source)]);
    let mut limited = sandbox.command("sh");
    limited.args(["-c", "ulimit -c 0; ulimit -f 2; exec loaddefs-gen lint --fix a.el"]);
    assert!(!limited.output().unwrap().status.success());
    assert_eq!(sandbox.read("a.el"), source);
    sandbox.lint("--fix .").exits(0);
    assert_eq!(sandbox.files().len(), 1, "the temporary file is removed");
}

const LINES: [&str; 22] = [
    ";;;###autoload",
    ";;###autoload",
    "  ;;;###autoload",
    ";;;###autoload ",
    ";;;###autoloads",
    ";;;###autoload ; Why.",
    ";;###autoload (put 'a",
    ";;###autoload (put 'a 'b 1)",
    "  ;;;###autoload (absent)",
    ";;;###autoload (autoload 'f \"old\")",
    "(defun f () (interactive))",
    "(defun f () (interactive))",
    "(defun g () (interactive))",
    "(defun h ())",
    "(defvar v (absent))",
    "(thing x ())",
    "(define-minor-mode \"m\")",
    "(defconst text \"one",
    "two\")",
    "(list ?",
    ")",
    "",
];

/// The lines that are not comments, with the line ends that Emacs would keep in a value.
fn code(text: &str) -> Vec<&str> {
    let is_converted = text.matches("\r\n").count() == text.matches('\n').count();
    let mut is_in_string = false;
    let lines = text.split_terminator('\n').filter_map(|line| {
        let is_comment = !is_in_string && line.trim_start().starts_with(';');
        is_in_string ^= !is_comment && line.matches('"').count() % 2 == 1;
        let keeps_end = !is_converted && (is_in_string || line.ends_with("?\r"));
        (!is_comment).then_some(if keeps_end { line } else { line.trim_suffix('\r') })
    });
    lines.collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn fixing_keeps_the_code_and_only_takes_findings_away(
        lines in prop::collection::vec((select(&LINES[..]), prop::bool::weighted(0.2)), 1..9),
    ) {
        let old: String = lines.iter().flat_map(|&(line, has_return)| [line, if has_return { "\r\n" } else { "\n" }]).collect();
        let sandbox = Sandbox::with(&[("a.el", &old)]);
        let findings = || lint(&[sandbox.path("")], &Options::default()).unwrap();
        let before = findings();
        let changed = apply_fixes(&before).unwrap();
        let (new, after) = (sandbox.read("a.el"), findings());

        prop_assert_eq!(code(&old), code(&new));
        prop_assert_eq!(changed == 1, old != new);
        prop_assert!(changed == 0 || after.len() < before.len());
        for finding in &after {
            let count = |findings: &[Diagnostic]| findings.iter().filter(|other| other.rule == finding.rule).count();
            prop_assert!(count(&after) <= count(&before), "{}", finding);
        }
    }
}
