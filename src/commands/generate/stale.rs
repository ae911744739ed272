//! Finds earlier outputs that no source feeds any more, but that still autoload what is gone.

use std::collections::HashSet;

use bumpalo::Bump;

use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::lines::line_end;
use crate::base::{paths, rules};
use crate::emacs::texts;
use crate::emit::existing::Existing;
use crate::lisp::{Heap, Reader};
use crate::model::{Defined, defined_in};
use crate::workspace::discover::Found;
use crate::workspace::{FileId, SourceFile, Sources, disk};
use crate::write::Output;

/// A warning for each of `leftovers` that autoloads, from this run's directories, a name that is
/// in none of its `outputs`. Such a file may be another command's, so it is never changed.
pub fn warnings(
    leftovers: &[FileId],
    sources: &Sources,
    found: &Found,
    outputs: &[Output],
) -> Vec<Diagnostic> {
    // Each was read a moment ago, so one that cannot be now is no longer there.
    let parse = |&id: &FileId| {
        Some((&sources[id], sources.with_text(id, |source| Existing::parse(&source.text)).ok()?))
    };
    let leftovers: Vec<_> = leftovers.iter().filter_map(parse).collect();
    if leftovers.is_empty() || outputs.is_empty() {
        return Vec::new();
    }
    let names: HashSet<_> =
        outputs.iter().flat_map(|output| defined(&output.contents, |_| true)).collect();
    let directories: HashSet<_> = found.directories.iter().map(|place| &*place.absolute).collect();
    let counted = sources.all().map(|file| &sources[file]).filter(|file| !file.is_excluded);
    let scanned: HashSet<_> =
        counted.map(|file| file.directory.absolute.join(&file.name)).collect();
    let is_ours = |leftover: &SourceFile, name: &str| {
        let source = paths::join(&leftover.directory.absolute, name);
        scanned.contains(&source)
            || directories.contains(paths::parent(&source)) && !disk::exists(&source)
    };
    let is_gone = |name: &str| !names.contains(name);

    let mut warnings = Vec::new();
    for (file, existing) in leftovers {
        let ours = existing
            .sections
            .iter()
            .filter(|section| source_name(section).is_some_and(|name| is_ours(file, name)));
        if let Some(name) = ours
            .flat_map(|section| defined(section, |defined| defined.loads.is_some()))
            .find(|name| is_gone(name))
        {
            let message =
                format!("no source sends autoloads here any more, but it still autoloads `{name}`");
            let problem = Problem::new(&rules::STALE_OUTPUT, message);
            warnings.push(
                problem.help("delete it, or run the command that writes it").in_file(&file.path),
            );
        }
    }
    warnings
}

fn source_name(section: &[u8]) -> Option<&str> {
    let start = memchr::memmem::find(section, texts::SECTION_TITLE.as_bytes())?
        + texts::SECTION_TITLE.len();
    str::from_utf8(&section[start..line_end(section, start)]).ok()
}

/// The names that the forms of `text` define, of those that are `wanted`.
fn defined(text: &[u8], wanted: fn(&Defined) -> bool) -> Vec<String> {
    let arena = Bump::new();
    let mut reader = Reader::new(Heap(&arena), text);
    let forms = std::iter::from_fn(|| reader.read().ok());
    forms.flat_map(defined_in).filter(wanted).map(|defined| defined.name.to_owned()).collect()
}
