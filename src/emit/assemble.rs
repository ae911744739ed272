//! Groups the sections of all files by the output that they go to.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use crate::analyze::extract::{Extracted, Job};
use crate::base::diagnostic::Problem;
use crate::base::{paths, rules};
use crate::emit::{self, Page, Part};
use crate::workspace::discover::{Place, SourceFile};

pub struct Assembly<'a> {
    /// The main output comes first.
    pub pages: Vec<(&'a Place, Page<'a>)>,
    /// The files that are not themselves outputs, from an earlier run.
    pub sources: Vec<(&'a SourceFile, &'a Extracted)>,
}

pub fn assemble<'a>(
    files: &'a [SourceFile],
    extracted: &'a [Extracted],
    job: &Job<'a>,
) -> Assembly<'a> {
    let new_page = |place: &'a Place, is_main| Page {
        absolute: &place.absolute,
        is_main,
        parts: Vec::new(),
        idle_sources: Vec::new(),
        extra_data: job.options.extra_data.as_deref(),
        provides_feature: job.options.provide || !is_main,
        has_versions: job.options.package_versions,
    };
    let mut main = new_page(job.main, true);
    let mut secondary = BTreeMap::new();
    for (number, (file, extracted)) in files.iter().zip(extracted).enumerate() {
        for section in &extracted.sections {
            let page = match &section.destination {
                None => &mut main,
                Some(place) => {
                    &mut secondary
                        .entry(&place.absolute)
                        .or_insert_with(|| (place, new_page(place, false)))
                        .1
                }
            };
            page.parts.push(Part { number, file, extracted, section });
        }
    }
    let names: HashSet<_> = secondary.keys().map(|path| path.file_name()).collect();
    let is_output = |file: &SourceFile| {
        names.contains(&file.path.file_name())
            && secondary.contains_key(&file.directory.absolute.join(&file.name))
    };
    let sources: Vec<_> =
        files.iter().zip(extracted).filter(|(file, _)| !is_output(file)).collect();
    let is_idle = |extracted: &Extracted| {
        extracted.sections.iter().all(|section| section.destination.is_some())
    };
    main.idle_sources =
        sources.iter().filter(|(_, extracted)| is_idle(extracted)).map(|(file, _)| *file).collect();
    let mut pages: Vec<_> = [(job.main, main)].into_iter().chain(secondary.into_values()).collect();
    pages.iter_mut().for_each(|(_, page)| emit::sort(&mut page.parts, job.dialect));
    Assembly { pages, sources }
}

/// An output's name goes into its first line, where Emacs looks for variables to set.
pub fn check_output_name(path: &Path) -> Result<(), Problem> {
    match path.file_name().and_then(|name| name.to_str()) {
        Some(name)
            if !name.contains("-*-")
                && !name.ends_with(".gz")
                && !name.contains(char::is_control) =>
        {
            Ok(())
        }
        _ => {
            let message = format!("{:?} cannot be the name of an output", paths::file_name(path));
            Err(Problem::new(&rules::BAD_OPTION, message)
                .help("use UTF-8 without control characters or `-*-`; outputs are not compressed"))
        }
    }
}

/// A source's name goes into `autoload` forms, where it must name the file exactly.
pub fn check_source_name(file: &SourceFile, main: &Place) -> Result<(), Problem> {
    let is_garbled = file.path.to_str().is_none()
        && file.name_from(paths::parent(&main.absolute)).contains(char::REPLACEMENT_CHARACTER);
    match is_garbled {
        true => {
            Err(Problem::new(&rules::UNDECODABLE, "the file's name is not UTF-8").help("rename it"))
        }
        false => Ok(()),
    }
}
