//! Files as people save them, and faults of Emacs that the fixtures do not show.

use std::io::Write;

use flate2::{Compression, write::GzEncoder};

use crate::common::{Outcome, Sandbox};

const CLEAN: &str = ";; -*- lexical-binding: t -*-\n;;;###autoload\n(defun é (a)\n  \"One.\nTwo 灯.\"\n  a)\n(defvar é-count 0)\n";

fn generate(source: impl AsRef<[u8]>) -> Outcome {
    let sandbox = Sandbox::new();
    sandbox.write("a.el", source);
    sandbox.run("--stdout . out.el")
}

#[test]
fn line_ends_and_marks_make_no_difference() {
    let utf_16 = |text: &str| -> Vec<u8> {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let crlf = CLEAN.replace('\n', "\r\n");
    let mixed = [
        CLEAN.replacen('\n', "\r\n", 4),
        crlf.replacen("\r\n", "\n", 2),
        CLEAN.replace('\n', "\r"),
    ];
    for variant in mixed
        .map(String::into_bytes)
        .into_iter()
        .chain([utf_16(&crlf), format!("\u{FEFF}{crlf}").into_bytes()])
    {
        assert_eq!(generate(variant).exits(0).stdout, generate(CLEAN).stdout);
    }
    generate(&utf_16(CLEAN)[2..]).exits(2).says("UTF-16");
}

#[test]
fn a_return_that_is_only_in_a_string_is_kept() {
    generate(";;;###autoload\n(defconst a \"x\r\ny\")\n").exits(0).says("\"x\r\ny\"");
}

#[test]
fn a_cookie_may_say_encoding() {
    generate(b";; -*- encoding: latin-1 -*-\n;;;###autoload\n(defun a () \"\xE9\" 1)")
        .exits(0)
        .says("é");
}

#[test]
fn japanese_escapes_need_no_cookie() {
    generate(";;;###autoload\n(defun a () \"\x1b$B$\"$$\x1b(B\" 1)").exits(0).says("あい");
}

#[test]
fn unsupported_characters_that_are_spelled_in_ascii_never_pass_for_it() {
    let cases =
        [("iso-2022-7bit", "\x1b$(H!!\x1b(B"), ("utf-7", "+AOk-"), ("chinese-hz", "~{0!~}")];
    for (coding, doc) in cases {
        generate(format!(";; -*- coding: {coding} -*-\n;;;###autoload\n(defun a () \"{doc}\" 1)"))
            .exits(2)
            .says("[undecodable]");
    }
    generate(";;;###autoload\n(defun a () \"\x1b,0!\x1b(B\" 1)").exits(2).says("[undecodable]");
}

#[test]
fn undecodable_bytes_are_an_error_only_where_they_reach_the_output() {
    generate(b";;;###autoload\n(defun a () \"Doc.\" (list \"\xE9\" ?\xE9 'b\xE9))\n(defun a-\xE9 ())\n(defun a-b ())\n").exits(0);
    let reaching: [&[u8]; 5] = [
        b"\n(defvar a ?\xE9)",
        b"\n(defun a\xE9 ())",
        b"\n(defun a (\xE9))",
        b" (put 'a 'b \"\xE9\")",
        b"\n(list)\n(defvar abc\xE9 1)",
    ];
    for source in reaching {
        generate([b";;;###autoload", source].concat()).exits(2).says("[undecodable]");
    }
}

/// In Shift JIS, `\x95\\` is one character.
#[test]
fn a_second_byte_that_looks_like_a_backslash_hides_no_cookie_in_silence() {
    let hiding: [&[u8]; 4] = [
        b"(defvar a-b \"\x95\\\")\n;;;###autoload\n(defun a ())\n(defvar a-c \"\x95\\\")\n",
        b"(defvar a-b \"\x95\\\")\n;;;###autoload\n(defun a ())\n",
        b";;;###autoload\n(defun b () (f \"\x95\\\"))\n;;;###autoload\n(defun a () (f \"\x95\\\"))\n",
        b";;;###autoload\n(defun b () (f ?\x95\\))\n;;;###autoload\n(defun a ())\n",
    ];
    for source in hiding {
        let sandbox = Sandbox::new();
        for emacs in [28, 30] {
            let arguments = format!("--emacs {emacs} --stdout . out.el");
            sandbox.write("a.el", source);
            sandbox.run(&arguments).exits(2).says("[undecodable]").says("coding: shift_jis");
            sandbox.write("a.el", [b";; -*- coding: shift_jis -*-\n", source].concat());
            sandbox.run(&arguments).exits(0).says("(autoload 'a ");
        }
    }
}

#[test]
fn such_a_byte_with_no_cookie_after_it_stops_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("a.el", b"(defvar abc-d \"\x95\\\")\n(defvar xyz-d 1)\n");
    for emacs in [28, 30] {
        let outcome = sandbox.run(&format!("--emacs {emacs} --stdout . out.el"));
        outcome.exits(0).says("'(\"abc-d\" \"xyz-d\")");
    }
}

#[test]
fn a_head_is_read_as_the_whole_form_would_be() {
    let sandbox =
        Sandbox::with(&[("a.el", ";;;###autoload\n(defun a () () \"Doc.\" (interactive))")]);
    sandbox.run("--emacs 28 --stdout . out.el").says("Doc.\" t nil)");
    for (open, close) in [("'(1 .?()", "'(1 .?))"), ("?a?\"", "?a?\""), ("#1=?\"", "#2=?\"")] {
        let defun = |name, body| format!(";;;###autoload\n(defun {name} () (list {body}))\n");
        generate([defun("a", open), defun("b", ""), defun("c", close)].concat())
            .exits(0)
            .says("(autoload 'b ");
    }
}

#[test]
fn a_compiled_file_is_named_as_such() {
    generate(b";ELC\x1e\0\0\0\n;;; Compiled").exits(2).says("byte-compiled");
}

#[test]
fn words_after_a_cookie_are_refused_unless_they_are_in_a_string() {
    generate(";;;###autoload the entry point\n(defun a ())").exits(2).says("cookie-suffix");
    generate(";;;###autoload (defvar a 1 \"One\n;;;###autoloadand two.\")")
        .exits(0)
        .says("\"One\nand two.\")");
}

#[test]
fn what_emacs_would_garble_is_written_cleanly_with_a_warning() {
    generate(";;;###autoload\n(defvar a 1 #(\"Doc\" 0 1 (k v)))")
        .says("#(\"\\\nDoc\" 0 1 (k v))")
        .says("garbled-by-emacs");
    generate(";;;###autoload\n(define-minor-mode long-灯籠-mode nil)")
        .says("灯籠\nmode'")
        .says("garbled-by-emacs");
}

#[test]
fn one_unreadable_name_does_not_cost_the_other_prefixes() {
    generate("(defthing [a b])\n(defun abc-d ())\n").exits(0).says("'(\"abc-d\")");
}

#[test]
fn a_structure_inherits_slots_from_another_file() {
    let sandbox = Sandbox::with(&[("a.el", ";;;###autoload\n(cl-defstruct (b (:include p)) own)")]);
    sandbox.run("--stdout . out.el").exits(0).says("come from `p`");
    sandbox.write("p.el", "(cl-defstruct p given)");
    sandbox.run("--stdout . out.el").says("(autoload 'b-given \"a\")").never_says("come from");
}

#[test]
fn gzip_may_have_several_members_and_padding() {
    let member = |text: &str| {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(text.as_bytes()).unwrap();
        encoder.finish().unwrap()
    };
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.el.gz",
        [member(";;;###autoload\n(defun "), member("f ())"), vec![0; 512]].concat(),
    );
    sandbox.run("--stdout . out.el").exits(0).says("(autoload 'f \"a\")");
}

#[test]
fn only_the_lines_of_the_block_are_settings() {
    for tail in [
        ";; End:\n;; Never write\n;; no-update-autoloads: t\n",
        ";; my-no-update-autoloads: t\n;; End:\n",
    ] {
        generate(format!(
            ";;;###autoload\n(defun a ())\n;; Local Variables:\n;; fill-column: 70\n{tail}"
        ))
        .exits(0)
        .says("(autoload 'a")
        .says("takes this mention of `no-update-autoloads` for a setting");
    }
}

#[test]
fn a_body_that_does_not_read_is_left_to_lint() {
    let sandbox = Sandbox::with(&[(
        "a.el",
        ";;;###autoload\n(defun a () \"Doc.\" (list #<x> ?\\)) (interactive))\n",
    )]);
    sandbox.run("--stdout . out.el").exits(0).says("(autoload 'a \"a\" \"\\\nDoc.\")");
    sandbox.run("lint --format short .").exits(1).says("a.el:2:27").says("[unreadable-form]");
}

#[test]
fn emacs_28_takes_a_blank_before_the_colon_of_a_setting() {
    let source =
        ";;;###autoload\n(defun a ())\n;; Local Variables:\n;; no-update-autoloads : t\n;; End:\n";
    Sandbox::with(&[("a.el", source)])
        .run("--emacs 28 --stdout . out.el")
        .exits(0)
        .never_says("(autoload 'a");
}
