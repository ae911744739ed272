//! Builds the model of one file from its text.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::path::PathBuf;

use memchr::memmem;

use super::docstring::Columns;
use super::expand::Expander;
use super::scan::locals::{self, Locals};
use super::scan::{self, ScannedCookie, cookie_diagnostics, prefixes};
use super::{Analyzer, cookie_lines};
use crate::base::diagnostic::Problem;
use crate::base::lines::contains;
use crate::base::{paths, rules};
use crate::emacs::version::version_numbers;
use crate::lisp::{Heap, MAX_FORM_BYTES, PrintError, Reader, Value, text};
use crate::model::{Destination, Entry, FileAutoloads, Marked, Section};
use crate::workspace::{FileId, Source, SourceFile, headers};

struct Analysis<'a> {
    analyzer: Analyzer<'a>,
    file: &'a SourceFile,
    text: &'a [u8],
    expander: Expander<'a>,
    /// The file's `generated-autoload-file`.
    local_destination: Option<Destination>,
    /// The sections by the absolute path of their output. The main output has the key `None`.
    sections: BTreeMap<Option<PathBuf>, Section<'a>>,
    problems: Vec<Problem>,
}

/// If `is_put_off` is given, a form that may use a marked macro only sets it, and is not expanded.
pub fn analyze<'a>(
    analyzer: Analyzer<'a>,
    id: FileId,
    source: &'a Source,
    heap: Heap<'a>,
    is_put_off: Option<&'a Cell<bool>>,
) -> FileAutoloads<'a> {
    let (file, dialect) = (&analyzer.library.sources[id], analyzer.dialect);
    let text = &*source.text;
    let locals = locals::read(text, heap, dialect);
    let load_name = locals.load_name.clone().unwrap_or_else(|| file.library_path());
    let columns = columns(&locals, dialect.docstring_fill_column);
    let local_destination = locals
        .destination
        .map(|(name, chosen_at)| Destination { place: file.directory.join(name), chosen_at });
    let mut analysis = Analysis {
        analyzer,
        file,
        text,
        expander: Expander::new(heap, analyzer, id, &load_name, columns, is_put_off),
        local_destination,
        sections: BTreeMap::new(),
        problems: [&source.warnings[..], &locals.problems].concat(),
    };

    let is_skipped = locals.skipped_at.is_some();
    if analyzer.wants_versions && !(is_skipped && dialect.reads_all_local_variables) {
        analysis.add_version();
    }
    if !is_skipped && !file.is_excluded {
        let wants_prefixes = analyzer.wants_prefixes && !locals.omits_prefixes;
        let mut reader = Reader::new(heap, text).with_shorthands(locals.shorthands);
        reader.skips_bodies = !analyzer.reads_bodies;
        let scan = scan::scan(text, reader, dialect, wants_prefixes);
        analysis.problems.extend(scan.problems);
        for scanned in scan.cookies {
            analysis.add_cookie(scanned);
        }
        if wants_prefixes && !scan.names.is_empty() {
            analysis.add_prefixes(&scan.names);
        }
    }
    analysis.read_cookie_lines();
    if source.declares_no_coding {
        analysis.check_encoding();
    }
    FileAutoloads {
        file: id,
        load_name,
        sections: analysis.sections.into_values().collect(),
        skipped_at: locals.skipped_at,
        problems: analysis.problems,
    }
}

fn columns(locals: &Locals, usual_paragraph: usize) -> Columns {
    match locals.fill_column {
        // A local `fill-column` keeps Emacs's own setting from reaching the buffer that it fills in.
        Some(line) => Columns { line, paragraph: Columns::DEFAULT_LINE },
        None => Columns {
            line: Columns::DEFAULT_LINE,
            paragraph: locals.docstring_fill_column.unwrap_or(usual_paragraph),
        },
    }
}

impl<'a> Analysis<'a> {
    fn section(&mut self, destination: Option<Destination>) -> &mut Section<'a> {
        let destination = destination.filter(|chosen| chosen.place.absolute != self.analyzer.main);
        let output = destination.as_ref().map(|chosen| chosen.place.absolute.clone());
        self.sections.entry(output).or_insert_with(|| Section { destination, ..Section::default() })
    }

    fn add_version(&mut self) {
        let heap = self.expander.heap;
        let Some(version) = headers::header(self.text, "version").and_then(version_numbers) else {
            return;
        };
        let package = headers::header(self.text, "package").unwrap_or(paths::stem(&self.file.name));
        let entry = heap.cons(heap.intern(package), heap.list(version.into_iter().map(Value::Int)));
        let template = if self.analyzer.dialect.purecopies_versions {
            "(push (purecopy '#0#) package--builtin-versions)"
        } else {
            "(push '#0# package--builtin-versions)"
        };
        self.section(self.local_destination.clone()).version =
            Some(heap.template(template, &[entry]));
    }

    fn add_cookie(&mut self, scanned: ScannedCookie<'a>) {
        let cookie = scanned.cookie;
        let mut entry = Entry {
            cookie: cookie.offset..cookie.end,
            span: scanned.span.clone(),
            marked: scanned.marked,
            forms: Vec::new(),
            known_since: None,
        };
        if let Marked::Form(form) = scanned.marked {
            let expanded = self.expand(form, &mut entry);
            if let Err(problem) = expanded.and_then(|()| self.check_printable(&entry, &scanned)) {
                return self.problems.push(problem);
            }
        }
        let named = cookie.name.map(|name| Destination {
            place: self.file.directory.join(format!("{name}-loaddefs.el")),
            chosen_at: cookie.offset,
        });
        self.section(named.or_else(|| self.local_destination.clone())).entries.push(entry);
    }

    fn expand(&mut self, form: Value<'a>, entry: &mut Entry<'a>) -> Result<(), Problem> {
        let (forms, notes) = self.expander.expand(form);
        self.problems
            .extend(notes.warnings.into_iter().map(|warning| warning.at(entry.cookie.start)));
        entry.known_since = notes.known_since;
        entry.forms = forms.map_err(|problem| {
            if !problem.is(&rules::CANNOT_EXPAND) {
                return problem.at(entry.span.start);
            }
            let problem = problem.at(entry.cookie.start).help("write the `autoload` form by hand");
            self.expander.suggest_cookie(problem, form)
        })?;
        Ok(())
    }

    /// Makes sure that Emacs could read the entry's forms back, which only rare syntax can prevent.
    fn check_printable(
        &mut self,
        entry: &Entry<'a>,
        scanned: &ScannedCookie,
    ) -> Result<(), Problem> {
        if !scanned.has_rare_syntax && scanned.undecodable.is_none() {
            return Ok(());
        }
        let printer = self.expander.printer();
        let mut printed = Vec::new();
        for &form in &entry.forms {
            let flawed = |flaw| Problem::from(flaw).at(entry.span.start);
            printer.print(form, &mut printed).map_err(flawed)?;
            if printed.len() > MAX_FORM_BYTES {
                return Err(flawed(PrintError::TooLarge));
            }
        }
        if let Some(offset) = scanned.undecodable.filter(|_| contains(&printed, text::REPLACEMENT))
        {
            return Err(cookie_diagnostics::undecodable(offset));
        }
        let garbled = entry.forms.iter().find_map(|&form| garbled_by_emacs(form));
        self.problems.extend(garbled.map(|problem| problem.at(entry.span.start)));
        Ok(())
    }

    fn add_prefixes(&mut self, names: &[&'a [u8]]) {
        let heap = self.expander.heap;
        let prefixes = prefixes::of_names(names);
        for prefix in &prefixes {
            if let Some(inside) = text::first_undecodable(prefix) {
                let start = memmem::find(self.text, prefix).unwrap_or(0);
                return self.problems.push(cookie_diagnostics::undecodable(start + inside));
            }
        }
        let prefixes = heap.list(prefixes.into_iter().map(|prefix| heap.borrowed_string(prefix)));
        let arguments = [self.expander.load_name, heap.quote(prefixes)];
        let follows_local_file = self.analyzer.dialect.prefixes_follow_local_file;
        let destination = self.local_destination.clone().filter(|_| follows_local_file);
        self.section(destination).prefixes =
            Some(heap.call("register-definition-prefixes", arguments));
    }

    fn read_cookie_lines(&mut self) {
        // After an earlier error a line may be missing, so the rest may not read for that reason.
        let has_failed = self.problems.iter().any(Problem::is_error);
        for section in self.sections.values_mut() {
            let problems = cookie_lines::read(&mut section.entries, self.text, self.expander.heap);
            if !has_failed {
                self.problems.extend(problems);
            }
        }
    }

    /// Warns of a byte that makes Emacs guess another encoding, if that would show in the output.
    fn check_encoding(&mut self) {
        let printer = self.expander.printer();
        let prints_as_ascii =
            |form: &Value| printer.to_bytes(*form).is_ok_and(|bytes| bytes.is_ascii());
        let entries = self.sections.values().flat_map(|section| &section.entries);
        let mut at_risk = entries.filter(|entry| !self.text[entry.span.clone()].is_ascii());
        if at_risk.all(|entry| !entry.is_text() && entry.forms.iter().all(prints_as_ascii)) {
            return;
        }
        if let Some(stray) =
            text::first_undecodable(self.text).or_else(|| memchr::memchr(0, self.text))
        {
            let message = "this byte makes Emacs read the whole file as other than UTF-8, and garble its autoloads";
            let help = "remove or escape it, or add `-*- coding: utf-8 -*-` to the first line";
            self.problems.push(Problem::new(&rules::ENCODING, message).at(stray).help(help));
        }
    }
}

fn garbled_by_emacs(form: Value) -> Option<Problem> {
    let problem = |message| Problem::new(&rules::GARBLED_BY_EMACS, message);
    if matches!(form.nth(3), Value::String(doc) if !doc.properties.is_empty()) {
        let problem = problem("Emacs writes this docstring so that it cannot be read back");
        Some(problem.help("remove its text properties"))
    } else if form.leaves().any(|leaf| matches!(leaf, Value::LoadFileName)) {
        Some(
            problem("Emacs writes nil for the `#$` in this form")
                .help("write `load-file-name` instead"),
        )
    } else {
        None
    }
}
