//! The text of a bundle: the fast load mode, the code that activates, and a call for each package.

use std::path::{self, Path};

use bumpalo::Bump;

use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::rules;
use crate::emacs::texts::BUNDLE_TITLE;
use crate::lisp::{Heap, PrintError, PrintStyle, Printer, Value};
use crate::workspace::installed::{Autoloads, InstalledPackage};

const FAST_LOAD: &str = include_str!("../../../lisp/loaddefs-gen-fast-load.el");
const ACTIVATION: &str = include_str!("loaddefs-gen-bundle.el");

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
;; byte-compile-warnings: nil
;; End:
";

/// The bundle for the directory `top`. A package that cannot be printed adds to `warnings`.
pub fn bundle(
    packages: &[InstalledPackage],
    top: &Path,
    warnings: &mut Vec<Diagnostic>,
) -> Vec<u8> {
    let (fast_load, activation) = (code(FAST_LOAD), code(ACTIVATION));
    let mut text = format!(
        ";;; loaddefs-gen{BUNDLE_TITLE}{HEAD}
(unless (featurep 'loaddefs-gen-fast-load)
{fast_load}(provide 'loaddefs-gen-fast-load))
(loaddefs-gen-fast-load-mode 1)
{activation};;;; The packages\n"
    )
    .into_bytes();
    for package in packages {
        let start = text.len();
        text.push(b'\n');
        if let Err(flaw) = print(package, top, &mut text) {
            text.truncate(start);
            let problem =
                Problem::new(&rules::LEFT_OUT, format!("the package is left out: {flaw}"));
            warnings.push(problem.in_file(&package.directory.given));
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
    lines.filter(|line| *line != ";;;###autoload").flat_map(|line| [line, "\n"]).collect()
}

/// Prints the call that adds a package.
///
/// The text stays a string for Emacs to read, so no fault in it can reach another package.
fn print(package: &InstalledPackage, top: &Path, out: &mut Vec<u8>) -> Result<(), PrintError> {
    let Some(Autoloads { file_name, text }) = &package.autoloads else { return Ok(()) };
    let arena = Bump::new();
    let heap = Heap(&arena);
    let directory = directory_name(&package.directory.absolute, top);
    let call = heap.template(
        "(loaddefs-gen-bundle--add '#0# :version #1# :requires '#2# :directory #3# :info #4#
           :described #5# :file #6# :autoloads #7#)",
        &[
            heap.intern(&package.name),
            package.version.as_ref().map_or(Value::Nil, |version| heap.string(version)),
            heap.list(package.requires.iter().map(|required| heap.intern(&required.name))),
            heap.borrowed_string(&directory),
            package.has_manual.into(),
            package.is_of_package_el.into(),
            heap.borrowed_string(file_name.as_bytes()),
            text.as_ref().map_or(Value::Nil, |text| heap.borrowed_string(text)),
        ],
    );
    // Every version of Emacs reads what the oldest prints.
    let style = PrintStyle { escapes_inner_punctuation: true, ..PrintStyle::EMACS_30 };
    Printer::new(style).print(call, out)
}

/// Packages below the bundle's directory move with it. The way to others would start with `..`,
/// which leads elsewhere if the bundle is loaded through a link.
fn directory_name(directory: &Path, top: &Path) -> Vec<u8> {
    let name = Path::new(".").join(directory.strip_prefix(top).unwrap_or(directory));
    let with_slash = |&byte: &u8| if path::is_separator(byte.into()) { b'/' } else { byte };
    name.as_os_str().as_encoded_bytes().iter().map(with_slash).collect()
}
