//! The pipeline: discover, extract, assemble, render.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bumpalo::Bump;

use crate::analyze::extract::{self, Job};
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{parallel, paths, rules};
use crate::emit;
use crate::emit::assemble::{self, Assembly, assemble};
use crate::lisp::{Heap, Reader};
use crate::options::Options;
use crate::workspace::discover::{self, Found, Place};
use crate::workspace::{package, source};
use crate::write::{Generated, Output, Role, guard};

/// Works out what `output`, and any outputs that the sources name, should hold. Writes nothing.
///
/// Each source is a directory or a file.
pub fn generate(
    sources: &[impl AsRef<Path>],
    output: impl AsRef<Path>,
    options: &Options,
) -> Generated {
    in_current_directory(|current| {
        let found = discover::on_disk(sources, current, options);
        run(found, &Place::on_disk(output.as_ref(), current), Role::Named, current, options)
    })
}

/// Like [`generate`], for sources given by their path and their bytes.
///
/// ```
/// use loaddefs_gen::{Options, generate_from_memory};
///
/// let source = ";;;###autoload\n(defun greet () (interactive))";
/// let generated = generate_from_memory([("greet.el", source)], "out.el", &Options::default());
/// let text = String::from_utf8_lossy(&generated.outputs()[0].contents);
/// assert!(text.contains("(autoload 'greet \"greet\" nil t)"));
/// ```
pub fn generate_from_memory(
    sources: impl IntoIterator<Item = (impl Into<PathBuf>, impl AsRef<[u8]>)>,
    output: impl AsRef<Path>,
    options: &Options,
) -> Generated {
    let sources = sources.into_iter().map(|(path, bytes)| (path.into(), Arc::from(bytes.as_ref())));
    in_current_directory(|current| {
        run(
            discover::in_memory(sources, current),
            &Place::new(output.as_ref(), current),
            Role::Named,
            current,
            options,
        )
    })
}

/// Works out `directory/NAME-autoloads.el` as `package-generate-autoloads` does. Writes nothing.
///
/// Without a `name`, it is that of a lone `NAME-pkg.el`, or else the directory's less its version.
pub fn generate_package(
    directory: impl AsRef<Path>,
    name: Option<&str>,
    options: &Options,
) -> Generated {
    let dialect = options.emacs.dialect();
    let options = Options {
        recurse: false,
        extra_data: Some(dialect.load_path_form.to_owned()),
        provide: dialect.packages_provide_feature,
        ..options.clone()
    };
    in_current_directory(|current| {
        let found = discover::on_disk(&[&directory], current, &options);
        match package::output(directory.as_ref(), &found, name) {
            Ok(main) => run(found, &main, Role::OfPackage, current, &options),
            Err(error) => Generated::failed(error),
        }
    })
}

fn in_current_directory(work: impl FnOnce(&Path) -> Generated) -> Generated {
    discover::current_directory().map_or_else(Generated::failed, |current| work(&current))
}

fn run(mut found: Found, main: &Place, role: Role, current: &Path, options: &Options) -> Generated {
    found.files.retain(|file| !file.is(&main.absolute));
    let dependencies = discover::dependencies(current, options);
    let excluded: Vec<_> =
        options.excluded_files.iter().map(|path| Place::on_disk(path, current)).collect();
    let job = Job {
        options,
        dialect: options.emacs.dialect(),
        main,
        dependencies: &dependencies.files,
        excluded: &excluded,
    };
    let (extracted, _) = extract::all(&found.files, &job, |_, _| ());
    let assembly = assemble(&found.files, &extracted, &job);

    let mut diagnostics = [&found.errors[..], &dependencies.errors].concat();
    diagnostics.extend(extracted.iter().flat_map(|file| &file.diagnostics).cloned());
    diagnostics.extend(check(&assembly, &found, &job));

    let mut outputs = Vec::new();
    if !diagnostics.iter().any(Diagnostic::is_error) {
        outputs = parallel::map(&assembly.pages, 4, |(place, page)| Output {
            path: place.given.clone(),
            contents: emit::page(page, job.dialect),
            role: if page.is_main { role } else { Role::Secondary },
            has_extra_data: role == Role::Named && options.extra_data.is_some(),
        });
    }
    let inputs = assembly.sources.iter().map(|(file, _)| *file).chain(&dependencies.files);
    let directories = found.directories.iter().chain(&dependencies.directories);
    Generated {
        outputs,
        diagnostics,
        inputs: inputs.map(|file| file.path.clone()).collect(),
        directories: directories.map(|place| paths::or_current(&place.given).to_owned()).collect(),
        ignore_files: if options.gitignore { discover::ignore_files(&found) } else { Vec::new() },
        stale_outputs: Vec::new(),
        newest_input: assembly.sources.iter().filter_map(|(_, extracted)| extracted.modified).max(),
    }
}

/// The faults that lie in no one file's text.
fn check(assembly: &Assembly, found: &Found, job: &Job) -> Vec<Diagnostic> {
    let of_main = [assemble::check_output_name(&job.main.absolute), check_extra_data(job.options)];
    let mut errors: Vec<_> = of_main
        .into_iter()
        .filter_map(Result::err)
        .map(|error| error.in_file(&job.main.given))
        .collect();
    for (file, _) in assembly.sources.iter().filter(|(_, extracted)| !extracted.sections.is_empty())
    {
        errors.extend(
            assemble::check_source_name(file, job.main)
                .err()
                .map(|error| error.in_file(&file.path)),
        );
    }
    let mut bounds = None;
    for (place, page) in &assembly.pages[1..] {
        let first = page.parts[0];
        let bounds = bounds.get_or_insert_with(|| guard::Bounds::new(&found.roots, job.main));
        let result =
            assemble::check_output_name(&place.absolute).and_then(|()| match first.file.content {
                None => bounds.check_on_disk(place),
                Some(_) => bounds.check_by_name(place, first.file),
            });
        if let Err(problem) = result {
            errors.extend(source::locate(first.file, vec![problem.at(first.section.chosen_at)]));
        }
    }
    errors
}

fn check_extra_data(options: &Options) -> Result<(), Problem> {
    let arena = Bump::new();
    let mut reader =
        Reader::new(Heap(&arena), options.extra_data.as_deref().unwrap_or_default().as_bytes());
    while reader.skip_blank() {
        let invalid = |error| {
            Problem::new(
                &rules::BAD_OPTION,
                format!("the extra data is not complete Lisp: {error}"),
            )
        };
        reader.read().map_err(invalid)?;
    }
    Ok(())
}
