//! The steps from the files that were found to the bytes of each output.

use std::mem;
use std::path::Path;

use super::out_of_tree::OutOfTree;
use super::{checks, shadows, stale};
use crate::analyze::Analyzer;
use crate::analyze::library::SymbolIndex;
use crate::base::allow::AllowComments;
use crate::base::diagnostic::Diagnostic;
use crate::base::error::Error;
use crate::base::locate::locate_all;
use crate::base::{parallel, paths};
use crate::emit::pages::{Page, Pages, PrintedFile, PrintedSection};
use crate::emit::{self, SectionPrinter, existing};
use crate::model::{Destination, FileAutoloads};
use crate::options::Options;
use crate::workspace::discover::{self, FoundFiles};
use crate::workspace::{FileId, ResolvedPath, Source, SourceFile, Sources, load_names};
use crate::write::{self, Generated, Output, OutputRole};

pub struct Run<'r> {
    pub main: ResolvedPath,
    /// Whether the caller named the main output, or it is named after a package.
    pub role: OutputRole,
    pub out_of_tree: Option<OutOfTree>,
    pub current: &'r Path,
    pub options: &'r Options,
}

/// What is kept of the files once their texts and their models are gone.
#[derive(Default)]
struct Analyzed {
    printed: Vec<PrintedFile>,
    diagnostics: Vec<Diagnostic>,
    unreadable: Vec<(FileId, Diagnostic)>,
}

impl<'r> Run<'r> {
    /// A run whose main output the caller has named.
    pub fn for_output(output: &Path, current: &'r Path, options: &'r Options) -> Self {
        let output = ResolvedPath::new(output, current);
        let relative_to = options.relative_to.as_ref().map(|path| ResolvedPath::new(path, current));
        let out_of_tree = relative_to.and_then(|directory| OutOfTree::new(&output, &directory));
        let main = match &out_of_tree {
            Some(build) => build.main_output(&output),
            None => output,
        };
        Run { main, role: OutputRole::Named, out_of_tree, current, options }
    }

    pub fn generate(&self, mut found: FoundFiles) -> Generated {
        let mut dependencies = discover::dependencies(self.current, self.options);
        let mut sources = Sources::default();
        let own = sources.add(self.prepare(mem::take(&mut found.files)));
        let foreign = sources.add(mem::take(&mut dependencies.files));
        let analyzed = self.analyze(&sources, &own, &foreign);

        let mut generated = self.assemble(&sources, &analyzed, &found, &dependencies);
        generated.inputs.extend(foreign.iter().map(|&file| sources[file].path.clone()));
        let directories = found.directories.iter().chain(&dependencies.directories);
        generated.directories =
            directories.map(|place| paths::or_current(&place.given).to_owned()).collect();
        generated.has_no_temp_files =
            !found.may_have_temp_files && !dependencies.may_have_temp_files;
        generated.ignore_files = found.ignore_files;
        self.options.drop_allowed(&mut generated.diagnostics);
        generated
    }

    /// Puts the pages together, and finds the faults that lie in no single file.
    fn assemble(
        &self,
        sources: &Sources,
        analyzed: &Analyzed,
        found: &FoundFiles,
        dependencies: &FoundFiles,
    ) -> Generated {
        let mut pages = Pages::new(&analyzed.printed, sources, &self.main, self.options);
        let mut diagnostics =
            [&found.errors[..], &dependencies.errors, &analyzed.diagnostics].concat();
        // A link to a secondary output that is not made yet leads nowhere.
        let unreadable =
            analyzed.unreadable.iter().filter(|&&(file, _)| !pages.writes(&sources[file]));
        diagnostics.extend(unreadable.map(|(_, error)| error.clone()));
        // Outputs that depended on one another would never be up to date.
        let (earlier_outputs, inputs): (Vec<&PrintedFile>, Vec<_>) =
            pages.inputs.iter().copied().partition(|file| file.is_output);
        let files: Vec<_> = inputs.iter().map(|file| &sources[file.id]).collect();
        if self.options.add_to_load_path {
            pages.main.load_path_forms = emit::load_path::forms(&files, pages.main.directory());
            diagnostics.extend(shadows::warnings(&files, &self.main, self.options.emacs.dialect()));
        }
        diagnostics.extend(checks::faults(
            &pages,
            sources,
            &found.roots,
            self.out_of_tree.as_ref(),
        ));

        let outputs = self.outputs(&pages, &mut diagnostics);
        let earlier_outputs: Vec<_> =
            earlier_outputs.iter().map(|file| &sources[file.id]).collect();
        let result = stale::RunResult { inputs: &files, found, pages: &pages, outputs: &outputs };
        let stale = stale::warnings(&earlier_outputs, &result, self.out_of_tree.as_ref());
        Generated {
            outputs,
            stale_outputs: stale.iter().map(|warning| warning.file.clone()).collect(),
            diagnostics: diagnostics.into_iter().chain(stale).collect(),
            inputs: files.iter().map(|file| file.path.clone()).collect(),
            newest_input: inputs.iter().filter_map(|file| file.modified).max(),
            makes_directories: self.out_of_tree.is_some(),
            ..Generated::default()
        }
    }

    /// Leaves out the main output, and says of each file how it is named and whether it counts.
    fn prepare(&self, mut files: Vec<SourceFile>) -> Vec<SourceFile> {
        let top = paths::parent(&self.main.absolute);
        let written = paths::join(self.current, &self.main.given);
        files.retain(|file| !file.is(&self.main.absolute) && !file.is(&written));
        if !self.options.add_to_load_path {
            load_names::assign(&mut files, top);
        }
        for path in &self.options.excluded_files {
            let excluded = ResolvedPath::new(path, self.current);
            let name = paths::file_name(&excluded.absolute);
            for file in files.iter_mut().filter(|file| file.name == name) {
                let directory = excluded.parent().seen_from(&file.directory.absolute);
                file.is_excluded |= directory.absolute == file.directory.absolute;
            }
        }
        files
    }

    fn analyze(&self, sources: &Sources, own: &[FileId], foreign: &[FileId]) -> Analyzed {
        let dialect = self.options.emacs.dialect();
        let analyzer = Analyzer {
            library: &SymbolIndex::new(sources, foreign, dialect),
            dialect,
            main: &self.main.absolute,
            wants_prefixes: self.options.prefixes,
            wants_versions: self.options.package_versions,
            reads_bodies: false,
        };
        let results =
            analyzer.each(own, |model, source| self.print(&sources[model.file], model, source));
        let mut analyzed = Analyzed::default();
        for (&file, result) in own.iter().zip(results) {
            let is_built =
                || self.out_of_tree.as_ref().is_some_and(|build| build.is_built(&sources[file]));
            match result {
                // A build among the sources would not have met this earlier output.
                Ok((printed, _)) if printed.is_output && is_built() => {}
                Ok((printed, diagnostics)) => {
                    analyzed.printed.push(printed);
                    analyzed.diagnostics.extend(diagnostics);
                }
                Err(error) => analyzed.unreadable.push((file, error)),
            }
        }
        analyzed
    }

    fn print(
        &self,
        file: &SourceFile,
        mut autoloads: FileAutoloads,
        source: &Source,
    ) -> (PrintedFile, Vec<Diagnostic>) {
        let dialect = self.options.emacs.dialect();
        let printer =
            SectionPrinter { dialect, main: &self.main.absolute, file, source_text: &source.text };
        let mut problems = mem::take(&mut autoloads.problems);
        let mut sections = Vec::new();
        for section in &autoloads.sections {
            match printer.print(&autoloads, section) {
                Ok(bytes) if bytes.is_empty() => {}
                Ok(bytes) => {
                    let destination = section.destination.as_ref().map(|to| self.relocated(to));
                    sections.push(PrintedSection { destination, bytes });
                }
                Err(problem) => problems.push(problem),
            }
        }
        let printed = PrintedFile {
            id: autoloads.file,
            load_name: autoloads.load_name,
            modified: source.modified,
            is_output: sections.is_empty() && existing::is_output(&source.text),
            sections,
        };
        AllowComments::drop_allowed(&mut problems, &source.text);
        (printed, locate_all(problems, &file.path, &source.text))
    }

    fn relocated(&self, destination: &Destination) -> Destination {
        let place = self.out_of_tree.as_ref().and_then(|build| build.relocate(&destination.place));
        Destination { place: place.unwrap_or_else(|| destination.place.clone()), ..*destination }
    }

    /// The bytes of every page. After an error there are none.
    fn outputs(&self, pages: &Pages, diagnostics: &mut Vec<Diagnostic>) -> Vec<Output> {
        if diagnostics.iter().any(Diagnostic::is_error) {
            return Vec::new();
        }
        let outputs = parallel::map(&pages.all(), 4, |page| self.output(page));
        Error::collect(outputs).unwrap_or_else(|error| {
            diagnostics.extend(error.diagnostics);
            Vec::new()
        })
    }

    fn output(&self, page: &Page) -> Result<Output, Diagnostic> {
        let layout = emit::layout(self.options.emacs.dialect());
        let role = if page.is_main { self.role } else { OutputRole::Secondary };
        let extra_data =
            self.options.extra_data.as_deref().filter(|_| self.role == OutputRole::Named);
        let mut contents = layout.page(page);
        if layout.keeps_frame()
            && let Some(old) = write::existing_bytes(&page.place.given, role)?
        {
            contents = existing::with_frame_of(&old, contents, extra_data.is_some());
        }
        Ok(Output {
            path: page.place.given.clone(),
            contents,
            role,
            has_extra_data: extra_data.is_some(),
        })
    }
}
