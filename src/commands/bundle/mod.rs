//! Makes one file that activates all installed packages and speeds up Emacs's search for libraries.

mod layout;
mod requirements;

use std::path::Path;

use super::generate::generate_package;
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{parallel, paths, rules};
use crate::options::Options;
use crate::workspace::installed::{Autoloads, Inputs, Installed, Package, left_out};
use crate::workspace::{Place, current_directory};
use crate::write::{Generated, Output, Role};

/// Works out the bundle `output`, which activates the packages in `folders`. Writes nothing.
///
/// Each folder has a directory for each package, as package.el's `elpa` has. `options.exclude`
/// can leave some out. The other options apply to the packages that have no autoloads file.
pub fn generate_bundle(
    folders: &[impl AsRef<Path>],
    output: impl AsRef<Path>,
    options: &Options,
) -> Generated {
    run(folders, output.as_ref(), options).unwrap_or_else(Generated::failed)
}

fn run(
    folders: &[impl AsRef<Path>],
    output: &Path,
    options: &Options,
) -> Result<Generated, Diagnostic> {
    let current = current_directory()?;
    let output = Place::new(output, &current);
    let top = paths::parent(&output.absolute);
    let mut installed = Installed::default();
    for folder in folders {
        installed.add_folder(&Place::new(folder.as_ref(), &current), options)?;
    }
    check_output(&output, &installed.packages)?;
    let Installed { packages, mut diagnostics, mut inputs, directories } = installed;
    diagnostics.extend(requirements::check(&packages, options.emacs.dialect()));

    let mut entries = Vec::new();
    for entry in parallel::map(&packages, parallel::FEW_FILES, |it| entry(it, top, options)) {
        entries.push(entry.text);
        diagnostics.extend(entry.diagnostics);
        inputs.extend(entry.inputs);
    }
    let bundle = Output {
        path: output.given,
        contents: layout::bundle(&entries),
        role: Role::Named,
        has_extra_data: false,
    };
    Ok(Generated {
        outputs: vec![bundle],
        diagnostics,
        newest_input: inputs.newest,
        inputs: inputs.files,
        directories,
        ..Generated::default()
    })
}

fn check_output(output: &Place, packages: &[Package]) -> Result<(), Diagnostic> {
    let refuse = |rule, message| Err(Problem::new(rule, message).in_file(&output.given));
    let top = paths::parent(&output.absolute);
    if output.absolute.extension().is_none_or(|extension| extension != "el") {
        refuse(&rules::BAD_OPTION, "the name of a bundle must end in .el")
    } else if packages.iter().any(|package| package.directory.absolute == top) {
        refuse(&rules::UNSAFE_OUTPUT, "a bundle cannot be inside one of its own packages")
    } else {
        Ok(())
    }
}

/// What one package adds to the bundle.
#[derive(Default)]
struct Entry {
    text: Vec<u8>,
    diagnostics: Vec<Diagnostic>,
    inputs: Inputs,
}

fn entry(package: &Package, top: &Path, options: &Options) -> Entry {
    let mut entry = Entry::default();
    let printed = match &package.autoloads {
        Autoloads::Text { file_name, text } => layout::entry(package, file_name, text, top),
        Autoloads::OnlyCompiled { file_name } => {
            layout::entry(package, file_name, b"(load load-file-name nil t t)", top)
        }
        Autoloads::Missing => {
            let text = generate_autoloads(package, options, &mut entry);
            layout::entry(package, &format!("{}-autoloads.el", package.name), &text, top)
        }
    };
    match printed {
        Ok(text) => entry.text = text,
        Err(flaw) => {
            let problem =
                Problem::new(&rules::LEFT_OUT, format!("the package is left out: {flaw}"));
            entry.diagnostics.push(problem.in_file(&package.directory.given));
        }
    }
    entry
}

/// A package whose autoloads cannot be made still goes on `load-path`.
fn generate_autoloads(package: &Package, options: &Options, entry: &mut Entry) -> Vec<u8> {
    let generated = generate_package(&package.directory.given, Some(&package.name), options);
    entry.inputs = Inputs { files: generated.inputs, newest: generated.newest_input };
    for diagnostic in generated.diagnostics {
        entry.diagnostics.push(if diagnostic.is_error() {
            left_out(&diagnostic, &format!("`{}` has no autoloads", package.name))
        } else {
            diagnostic
        });
    }
    let main = generated.outputs.into_iter().next();
    main.map_or_else(|| options.emacs.dialect().load_path_form.into(), |main| main.contents)
}
