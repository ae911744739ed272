//! Checks the names and places of the outputs, and the options.

use std::path::Path;

use bumpalo::Bump;

use super::out_of_tree::OutOfTree;
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::locate::locate_all;
use crate::base::{paths, rules};
use crate::emit::pages::{Page, Pages};
use crate::lisp::{Heap, Reader};
use crate::workspace::{ResolvedPath, SourceFile, Sources};
use crate::write::guard::AllowedDirectories;

pub fn faults(
    pages: &Pages,
    sources: &Sources,
    roots: &[ResolvedPath],
    out_of_tree: Option<&OutOfTree>,
) -> Vec<Diagnostic> {
    let main = &pages.main;
    let extra_data = main.options.extra_data.as_deref().unwrap_or_default();
    let of_main = [output_name(&main.place.absolute), complete_lisp(extra_data)];
    let name_is_free = out_of_tree.map(|_| OutOfTree::check_name_is_free(main.place));
    let of_main = of_main.into_iter().chain(name_is_free).filter_map(Result::err);
    let mut faults: Vec<_> = of_main.map(|problem| problem.in_file(&main.place.given)).collect();
    for printed in pages.inputs.iter().filter(|printed| !printed.sections.is_empty()) {
        let file = &sources[printed.id];
        if let Err(problem) = source_name(file, main.directory()) {
            faults.push(problem.in_file(&file.path));
        }
    }
    if !pages.secondary.is_empty() {
        let allowed = AllowedDirectories::new(roots, main.place);
        for page in &pages.secondary {
            if let Err(problem) = destination(page, &allowed, out_of_tree) {
                faults.extend(at_first_source(problem, page, sources));
            }
        }
    }
    faults
}

fn destination(
    page: &Page,
    allowed: &AllowedDirectories,
    out_of_tree: Option<&OutOfTree>,
) -> Result<(), Problem> {
    output_name(&page.place.absolute)?;
    let Some(build) = out_of_tree else {
        return allowed.check(page.place, page.parts[0].sort_key.file);
    };
    build.check_inside(page.place)?;
    OutOfTree::check_name_is_free(page.place)
}

/// A fault in a secondary output is blamed on the first source that chose it.
fn at_first_source(problem: Problem, page: &Page, sources: &Sources) -> Vec<Diagnostic> {
    let first = &page.parts[0];
    let file = first.sort_key.file;
    let Some(chosen) = &first.section.destination else { return Vec::new() };
    let problems = vec![problem.at(chosen.chosen_at)];
    let located = sources
        .with_text(first.sort_key.id, |source| locate_all(problems, &file.path, &source.text));
    located.unwrap_or_else(|error| vec![error])
}

/// An output's name goes into its first line, where Emacs looks for variables to set.
fn output_name(path: &Path) -> Result<(), Problem> {
    let is_unsafe = |name: &str| {
        name.contains("-*-") || name.ends_with(".gz") || name.contains(char::is_control)
    };
    if path.file_name().and_then(|name| name.to_str()).is_none_or(is_unsafe) {
        let message = format!("{:?} cannot be the name of an output", paths::file_name(path));
        let help = "use UTF-8 without control characters or `-*-`; outputs are not compressed";
        return Err(Problem::new(&rules::BAD_OPTION, message).help(help));
    }
    Ok(())
}

/// A source's name goes into `autoload` forms, where it must name the file exactly.
fn source_name(file: &SourceFile, top: &Path) -> Result<(), Problem> {
    if file.path.to_str().is_none() && file.name_from(top).contains(char::REPLACEMENT_CHARACTER) {
        return Err(
            Problem::new(&rules::UNDECODABLE, "the file's name is not UTF-8").help("rename it")
        );
    }
    Ok(())
}

fn complete_lisp(extra_data: &str) -> Result<(), Problem> {
    let arena = Bump::new();
    let mut reader = Reader::new(Heap(&arena), extra_data.as_bytes());
    while reader.skip_blank() {
        if let Err(error) = reader.read() {
            let message = format!("the extra data is not complete Lisp: {error}");
            return Err(Problem::new(&rules::BAD_OPTION, message));
        }
    }
    Ok(())
}
