//! The text of a bundle: the Lisp beside this file, and a call for each package.

use std::borrow::Cow;
use std::path::Path;

use bumpalo::Bump;

use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{paths, rules};
use crate::emacs::texts::BUNDLE_TITLE;
use crate::lisp::{Flaw, Heap, PrintStyle, Printer, Value};
use crate::workspace::installed::InstalledPackage;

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

/// A package, with the autoloads that count as loaded from `file_name`.
pub struct Entry<'p> {
    pub package: &'p InstalledPackage,
    pub file_name: Cow<'p, str>,
    pub text: Cow<'p, [u8]>,
}

/// The bundle for the directory `top`. An entry that cannot be printed adds to `warnings`.
pub fn bundle(entries: &[Entry], top: &Path, warnings: &mut Vec<Diagnostic>) -> Vec<u8> {
    let mut text = format!(";;; loaddefs-gen{BUNDLE_TITLE}{HEAD}").into_bytes();
    for library in LIBRARIES {
        text.extend(code(library).as_bytes());
    }
    text.extend(b";;;; The packages\n");
    text.reserve(entries.iter().map(|entry| 2 * entry.text.len()).sum());
    for entry in entries {
        let start = text.len();
        text.push(b'\n');
        if let Err(flaw) = print(entry, top, &mut text) {
            text.truncate(start);
            let problem =
                Problem::new(&rules::LEFT_OUT, format!("the package is left out: {flaw}"));
            warnings.push(problem.in_file(&entry.package.directory.given));
        }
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

/// Prints the call that adds a package.
///
/// The text stays a string for Emacs to read, so no fault in it can reach another package.
fn print(entry: &Entry, top: &Path, out: &mut Vec<u8>) -> Result<(), Flaw> {
    let Entry { package, file_name, text } = entry;
    let arena = Bump::new();
    let heap = Heap(&arena);
    let file = directory_name(&package.directory.absolute, top) + file_name;
    let call = heap.template(
        "(loaddefs-gen-bundle--add '#0# :version #1# :requires '#2# :file #3# :info #4#
           :add-to-load-path #5# :autoloads (loaddefs-gen-bundle--autoloads #6#))",
        &[
            heap.intern(&package.name),
            package.version.as_ref().map_or(Value::Nil, |version| heap.string(version)),
            heap.list(package.requires.iter().map(|name| heap.intern(name))),
            heap.string(file),
            package.has_manual.into(),
            package.needs_load_path.into(),
            heap.borrowed_string(text),
        ],
    );
    // Every version of Emacs reads what the oldest prints.
    let style = PrintStyle { escapes_inner_punctuation: true, ..PrintStyle::default() };
    Printer::new(style).print(call, out)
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
