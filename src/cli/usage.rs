//! Errors in the command line that clap cannot see.

use std::path::{self, Path};

use clap::error::ErrorKind;
use loaddefs_gen::{Diagnostic, Rule};

pub fn usage_error(message: &str) -> ! {
    let text = format!("{message}\n\nFor more information, try '--help'.\n");
    clap::Error::raw(ErrorKind::InvalidValue, text).exit()
}

/// The error for a last argument that was not meant as a file, which the library would write.
pub fn misspelt_output(output: &Path) -> Option<Diagnostic> {
    // `Path`'s own methods would tidy a final `/` away.
    let spelling = output.to_string_lossy();
    let error = |message, help: &str| {
        let mut error = Diagnostic::new(Rule::BAD_OPTION, output, message);
        error.help = Some(help.to_owned());
        Some(error)
    };
    if matches!(spelling.rsplit(path::is_separator).next(), Some("" | "." | "..")) {
        error("this names a directory, not a file", "the last argument names the file to write")
    } else if spelling.starts_with('@') && !spelling.ends_with(".el") && !output.exists() {
        error("there is no such file of arguments", "for an output of this name, put ./ before it")
    } else {
        None
    }
}
