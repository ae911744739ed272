//! Makes one file that activates all installed packages and speeds up Emacs's search for libraries.

mod layout;
mod requirements;

use std::path::Path;

use super::generate::generate_package;
use crate::base::diagnostic::{Diagnostic, Problem};
use crate::base::{parallel, paths, rules};
use crate::options::Options;
use crate::workspace::installed::{Autoloads, Inputs, Installed, InstalledPackage, left_out};
use crate::workspace::package::LISP_FOLDERS;
use crate::workspace::{ResolvedPath, current_directory};
use crate::write::{Generated, Output, OutputRole};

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
    let output = ResolvedPath::new(output, &current);
    let top = paths::parent(&output.absolute);
    let mut installed = Installed::default();
    for folder in folders {
        installed.add_folder(&ResolvedPath::new(folder.as_ref(), &current), &output, options)?;
    }
    check_output(&output, &installed.packages)?;
    let Installed { mut packages, mut diagnostics, mut inputs, mut directories } = installed;
    // A clone may have its code one level further down.
    let clones = packages.iter().map(|package| package.directory.given.clone());
    directories.extend(clones.filter(|path| LISP_FOLDERS.iter().any(|name| path.ends_with(name))));
    diagnostics.extend(requirements::check(&packages, options.emacs.dialect()));

    let found = parallel::map(&packages, parallel::FEW_FILES, |package| {
        let generate = || generate_package(&package.directory.given, Some(&package.name), options);
        package.autoloads.is_none().then(generate)
    });
    for (package, generated) in packages.iter_mut().zip(found) {
        let Some(generated) = generated else { continue };
        inputs.extend(Inputs { files: generated.inputs, newest: generated.newest_input });
        diagnostics.extend(generated.diagnostics.iter().map(|found| as_warning(found, package)));
        // A package whose autoloads cannot be made still goes on `load-path`.
        let bare = || options.emacs.dialect().load_path_form.into();
        let text = generated.outputs.into_iter().next().map_or_else(bare, |file| file.contents);
        let file_name = format!("{}-autoloads.el", package.name);
        package.autoloads = Some(Autoloads { file_name, text: Some(text) });
    }
    let bundle = Output {
        path: output.given.clone(),
        contents: layout::bundle(&packages, top, &mut diagnostics),
        role: OutputRole::Named,
        has_extra_data: false,
    };
    options.drop_allowed(&mut diagnostics);
    Ok(Generated {
        outputs: vec![bundle],
        diagnostics,
        newest_input: inputs.newest,
        inputs: inputs.files,
        directories,
        ..Generated::default()
    })
}

fn check_output(output: &ResolvedPath, packages: &[InstalledPackage]) -> Result<(), Diagnostic> {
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

/// An error in one package's sources costs only that package's autoloads.
fn as_warning(diagnostic: &Diagnostic, package: &InstalledPackage) -> Diagnostic {
    if diagnostic.is_error() {
        left_out(diagnostic, &format!("`{}` has no autoloads", package.name))
    } else {
        diagnostic.clone()
    }
}
