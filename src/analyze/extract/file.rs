//! Extracts from the text of one file.

use std::collections::BTreeMap;
use std::mem;
use std::path::PathBuf;

use memchr::memmem;

use super::{Entry, Extracted, Job, Section};
use crate::analyze::docstring::Columns;
use crate::analyze::eval::{self, Evaluator};
use crate::analyze::expand::{Expander, hand_written_cookie};
use crate::analyze::scan::{self, Cookie, Marked, locals, prefixes};
use crate::base::diagnostic::Problem;
use crate::base::locate::locate;
use crate::base::{paths, rules};
use crate::emacs::version::version_numbers;
use crate::emit;
use crate::lisp::{Heap, Printer, Reader, Value, text};
use crate::workspace::discover::SourceFile;
use crate::workspace::headers;
use crate::workspace::source::Source;

pub fn undecodable(offset: usize) -> Problem {
    let problem =
        Problem::new(&rules::UNDECODABLE, "these bytes are not text in the file's encoding");
    problem.at(offset).help("save the file as UTF-8, or name its encoding: -*- coding: latin-1 -*-")
}

struct Extraction<'a, 'x> {
    file: &'x SourceFile,
    text: &'a [u8],
    job: &'x Job<'x>,
    expander: Expander<'a, 'x>,
    /// The file's `generated-autoload-file`, and where it is set.
    local_destination: Option<(String, usize)>,
    sections: BTreeMap<Option<PathBuf>, Section>,
    problems: Vec<Problem>,
    /// A buffer for what one cookie gives.
    printed: Vec<u8>,
    result: Extracted,
}

pub fn extract<'a>(
    file: &SourceFile,
    load_prefix: &str,
    (source, text): (&Source, &'a [u8]),
    job: &Job,
    heap: Heap<'a>,
    evaluator: Option<&mut Evaluator<'a>>,
) -> Extracted {
    let Job { options, dialect, .. } = *job;
    let locals = locals::read(text, heap, dialect);
    let load_name = locals.load_name.unwrap_or_else(|| [load_prefix, file.library()].concat());
    let columns = Columns {
        line: locals.fill_column.unwrap_or(Columns::DEFAULT_LINE),
        // A local `fill-column` keeps Emacs's own setting from reaching the buffer that it fills in.
        paragraph: (locals
            .fill_column
            .map(|_| Columns::DEFAULT_LINE)
            .or(locals.docstring_fill_column))
        .unwrap_or(dialect.docstring_fill_column),
    };
    let expander = Expander {
        heap,
        dialect,
        load_name: heap.string(&load_name),
        columns,
        evaluator,
        notes: Default::default(),
    };
    let mut extraction = Extraction {
        file,
        text,
        job,
        expander,
        local_destination: locals.destination,
        sections: BTreeMap::new(),
        printed: Vec::with_capacity(4096),
        problems: [&source.warnings[..], &locals.problems].concat(),
        result: Extracted {
            load_name,
            modified: source.modified,
            skipped_at: locals.skipped_at,
            mentions_marking: dialect.expands_marked_macros && eval::mentions_marking(text),
            ..Extracted::default()
        },
    };
    if options.package_versions
        && !(dialect.reads_all_local_variables && locals.skipped_at.is_some())
    {
        extraction.add_version();
    }
    let is_excluded = job.excluded.iter().any(|place| file.is(&place.absolute));
    if locals.skipped_at.is_none() && !is_excluded {
        let wants_prefixes = options.prefixes && !locals.omits_prefixes;
        let reader = Reader::new(heap, text).with_shorthands(locals.shorthands);
        let scan = scan::scan(text, reader, dialect, wants_prefixes);
        extraction.problems.extend(scan.problems);
        scan.cookies.into_iter().for_each(|(cookie, marked)| extraction.add_cookie(cookie, marked));
        if wants_prefixes && !scan.names.is_empty() {
            extraction.add_prefixes(&scan.names);
        }
    }
    extraction.finish(source)
}

impl<'a> Extraction<'a, '_> {
    fn section(&mut self, destination: Option<(String, usize)>) -> &mut Section {
        let (name, chosen_at) = destination.unzip();
        let destination = name.map(|name| self.file.directory.join(name));
        let destination = destination.filter(|place| place.absolute != self.job.main.absolute);
        let key = destination.as_ref().map(|place| place.absolute.clone());
        let chosen_at = chosen_at.unwrap_or(0);
        self.sections.entry(key).or_insert_with(|| Section {
            destination,
            chosen_at,
            ..Section::default()
        })
    }

    fn add_version(&mut self) {
        let Expander { heap, dialect, .. } = self.expander;
        let Some(version) = headers::header(self.text, "version").and_then(version_numbers) else {
            return;
        };
        let package = headers::header(self.text, "package").unwrap_or(paths::stem(&self.file.name));
        let entry = heap.cons(heap.intern(package), heap.list(version.into_iter().map(Value::Int)));
        let template = match dialect.purecopies_versions {
            true => "(push (purecopy '#0#) package--builtin-versions)",
            false => "(push '#0# package--builtin-versions)",
        };
        if let Ok(form) =
            Printer::new(Default::default()).to_bytes(heap.template(template, &[entry]))
        {
            self.section(self.local_destination.clone()).text.extend([&form[..], b"\n"].concat());
        }
    }

    fn add_cookie(&mut self, cookie: Cookie, marked: Marked<'a>) {
        let mut entry = Entry { cookie: cookie.offset, form: cookie.end, ..Entry::default() };
        let mut printed = mem::take(&mut self.printed);
        printed.clear();
        match marked {
            Marked::Text { line, has_line_end } => {
                (entry.is_text, entry.is_copied) = (true, true);
                emit::cookie_text(line, has_line_end, self.job.dialect, &mut printed);
            }
            Marked::Form { form, offset, undecodable: first_bad } => {
                entry.form = offset;
                entry.is_copied = matches!(form.head(), Some("autoload" | "progn"));
                entry.skips_comments = self.text[cookie.end..offset].contains(&b';');
                let result = self.print_expansion(form, entry, &mut printed);
                let garbled = first_bad
                    .filter(|_| memmem::find(&printed, text::REPLACEMENT.as_bytes()).is_some());
                if let Some(problem) = result.err().or(garbled.map(undecodable)) {
                    return self.problems.push(problem);
                }
            }
        }
        let named = cookie.name.map(|name| (format!("{name}-loaddefs.el"), cookie.offset));
        let section = self.section(named.or_else(|| self.local_destination.clone()));
        entry.start = section.text.len();
        section.text.extend_from_slice(&printed);
        section.entries.push(Entry { end: section.text.len(), ..entry });
        self.printed = printed;
    }

    fn print_expansion(
        &mut self,
        form: Value<'a>,
        entry: Entry,
        out: &mut Vec<u8>,
    ) -> Result<(), Problem> {
        let forms = self.expander.expand(form);
        let notes = mem::take(&mut self.expander.notes);
        self.problems.extend(notes.warnings.into_iter().map(|warning| warning.at(entry.cookie)));
        self.result.recent_definers.extend(notes.known_since.map(|major| (entry, major)));
        self.result.may_be_marked.extend(notes.may_be_marked);
        self.result.needs_parent_structure |= notes.needs_parent_structure;

        let forms = forms.map_err(|problem| match problem.is(&rules::CANNOT_EXPAND) {
            true => {
                let printer = Printer::new(self.job.dialect.print_style);
                let by_hand = hand_written_cookie(form, self.expander.load_name, printer);
                let problem = problem.at(entry.cookie).help("write the `autoload` form by hand");
                by_hand.into_iter().fold(problem, Problem::suggest)
            }
            false => problem.at(entry.form),
        })?;
        emit::forms(&forms, self.job.dialect, out)
            .map_err(|flaw| Problem::from(flaw).at(entry.form))?;
        let has_hash_syntax =
            memchr::memchr_iter(b'#', out).any(|at| matches!(out.get(at + 1), Some(b'$' | b'(')));
        let garbled =
            forms.iter().filter(|_| has_hash_syntax).find_map(|&form| garbled_by_emacs(form));
        self.problems.extend(garbled.map(|problem| problem.at(entry.form)));
        Ok(())
    }

    fn add_prefixes(&mut self, names: &[&'a [u8]]) {
        let Expander { heap, dialect, load_name, .. } = self.expander;
        let prefixes = prefixes::cover(names);
        if let Some(garbled) =
            prefixes.iter().find(|prefix| text::first_undecodable(prefix).is_some())
        {
            let start = memmem::find(self.text, garbled).unwrap_or(0);
            return self
                .problems
                .push(undecodable(start + text::first_undecodable(garbled).unwrap_or(0)));
        }
        let prefixes = heap.list(prefixes.into_iter().map(|prefix| heap.borrowed_string(prefix)));
        let form = heap.call("register-definition-prefixes", [load_name, heap.quote(prefixes)]);
        let destination =
            self.local_destination.clone().filter(|_| dialect.prefixes_follow_local_file);
        if let Err(flaw) = emit::forms(&[form], dialect, &mut self.section(destination).prefixes) {
            self.problems
                .push(Problem::from(flaw).help("leave the prefixes out with --no-prefixes"));
        }
    }

    fn finish(mut self, source: &Source) -> Extracted {
        let mut sections: Vec<_> = self.sections.into_values().collect();
        // Cookie lines that do not read are no news once one of them has been dropped.
        if !self.problems.iter().any(Problem::is_error) {
            let (heap, text) = (self.expander.heap, self.text);
            self.problems
                .extend(sections.iter().flat_map(|section| section.check_copied_text(heap, text)));
        }
        if source.is_unlabelled && sections.iter().any(|section| !section.text.is_ascii()) {
            let stray = text::first_undecodable(self.text).or_else(|| memchr::memchr(0, self.text));
            let message = "this byte makes Emacs read the whole file as other than UTF-8, and garble its autoloads";
            let help = "remove or escape it, or add `-*- coding: utf-8 -*-` to the first line";
            self.problems.extend(
                stray.map(|offset| Problem::new(&rules::ENCODING, message).at(offset).help(help)),
            );
        }
        if sections.iter().any(|section| section.destination.is_some()) {
            self.result.checksum = emit::checksum(self.text, self.job.dialect);
        }
        sections.iter_mut().for_each(|section| section.text.shrink_to_fit());
        sections.retain(|section| emit::shows(section, self.job.dialect));
        let diagnostics = locate(self.problems, &self.file.path, self.text);
        Extracted { sections, diagnostics, ..self.result }
    }
}

fn garbled_by_emacs(form: Value) -> Option<Problem> {
    let (message, help) = match form.nth(3) {
        Value::String(doc) if !doc.properties.is_empty() => (
            "Emacs writes this docstring so that it cannot be read back",
            "remove its text properties",
        ),
        _ if form.leaves().any(|leaf| matches!(leaf, Value::LoadFileName)) => {
            ("Emacs writes nil for the `#$` in this form", "write `load-file-name` instead")
        }
        _ => return None,
    };
    Some(Problem::new(&rules::GARBLED_BY_EMACS, message).help(help))
}
