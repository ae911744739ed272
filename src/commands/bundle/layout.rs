//! The text of a bundle: the Lisp beside this file, and a call for each package.

use std::path::Path;

use bumpalo::Bump;

use crate::base::paths;
use crate::emacs::texts::BUNDLE_TITLE;
use crate::lisp::{Flaw, Heap, PrintStyle, Printer, Value};
use crate::workspace::installed::Package;

const LIBRARIES: [&str; 2] =
    [include_str!("loaddefs-gen-index.el"), include_str!("loaddefs-gen-bundle.el")];

const HEAD: &str = "packages (do not edit)  -*- lexical-binding: t; coding: utf-8-emacs-unix -*-
;; Load this file to activate the packages.  It is faster if byte-compiled.
";

// The page break hides the local variables of the last package from Emacs.
const TAIL: &str = "
(loaddefs-gen-bundle--activate-all)
\x0c
;; Local Variables:
;; version-control: never
;; no-update-autoloads: t
;; no-native-compile: t
;; End:
";

/// The whole bundle, around the results of [`entry`].
pub fn bundle(entries: &[Vec<u8>]) -> Vec<u8> {
    let mut text = format!(";;; loaddefs-gen{BUNDLE_TITLE}{HEAD}").into_bytes();
    for library in LIBRARIES {
        text.extend(code(library).as_bytes());
    }
    text.extend(b";;;; The packages\n");
    text.reserve(entries.iter().map(|entry| entry.len() + 2).sum::<usize>() + TAIL.len());
    for entry in entries {
        text.push(b'\n');
        text.extend(entry);
        text.push(b'\n');
    }
    text.extend(TAIL.as_bytes());
    text
}

/// The lines of `library` that define things, with LF line ends however it was checked out.
fn code(library: &str) -> String {
    let lines = library.lines().skip_while(|line| *line != ";;; Code:").skip(1);
    let lines = lines.take_while(|line| !line.starts_with("(provide "));
    lines.filter(|line| !line.starts_with("(require ")).flat_map(|line| [line, "\n"]).collect()
}

/// The call that adds `package`, whose autoloads `text` counts as loaded from `file_name`.
///
/// The text stays a string for Emacs to read, so no fault in it can reach another package.
pub fn entry(package: &Package, file_name: &str, text: &[u8], top: &Path) -> Result<Vec<u8>, Flaw> {
    let arena = Bump::new();
    let heap = Heap(&arena);
    let flag = |is_set| if is_set { Value::Symbol("t") } else { Value::Nil };
    let file = directory_name(&package.directory.absolute, top) + file_name;
    let call = heap.template(
        "(loaddefs-gen-bundle--add '#0# :version #1# :requires '#2# :file #3# :info #4#
           :add-to-load-path #5# :autoloads (loaddefs-gen-bundle--autoloads #6#))",
        &[
            heap.intern(&package.name),
            package.version.as_ref().map_or(Value::Nil, |version| heap.string(version)),
            heap.list(package.requires.iter().map(|name| heap.intern(name))),
            heap.string(file),
            flag(package.has_manual),
            flag(package.needs_load_path),
            heap.borrowed_string(text),
        ],
    );
    // Every version of Emacs reads what the oldest prints.
    let style = PrintStyle { escapes_inner_punctuation: true, ..PrintStyle::default() };
    let mut printed = Vec::with_capacity(text.len() + text.len() / 16 + 512);
    Printer::new(style).print(call, &mut printed).map(|()| printed)
}

/// Packages below the bundle's directory move with it. The way to others would start with `..`,
/// which leads elsewhere if the bundle is loaded through a link.
fn directory_name(directory: &Path, top: &Path) -> String {
    if directory.starts_with(top) {
        format!("./{}", paths::steps(top, directory))
    } else {
        paths::with_slashes(directory) + "/"
    }
}
