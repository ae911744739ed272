//! Generation: find the sources, analyse and print each, and put the pages together.

mod checks;
mod out_of_tree;
mod run;
mod shadows;
mod stale;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::paths;
use crate::options::Options;
use crate::workspace::{ResolvedPath, current_directory, discover, package};
use crate::write::{Generated, OutputRole};
use out_of_tree::OutOfTree;
use run::Run;

/// Works out what `output`, and any outputs that the sources name, should hold. Writes nothing.
///
/// Each source is a directory or a file.
pub fn generate(
    sources: &[impl AsRef<Path>],
    output: impl AsRef<Path>,
    options: &Options,
) -> Generated {
    if let Some(Err(error)) = options.relative_to.as_deref().map(OutOfTree::require_directory) {
        return Generated::failed(error);
    }
    in_current_directory(|current| {
        let run = Run::for_output(output.as_ref(), current, options);
        run.generate(discover::on_disk(
            sources,
            current,
            paths::parent(&run.main.absolute),
            options,
        ))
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
        Run::for_output(output.as_ref(), current, options)
            .generate(discover::in_memory(sources, current))
    })
}

/// Works out `directory/NAME-autoloads.el` as `package-generate-autoloads` does. Writes nothing.
///
/// Without a `name`, the name is that of the only `NAME-pkg.el`, or else the directory's without its
/// version. A clone's `lisp` directory takes the clone's name, if it has a library of that name.
///
/// As in package.el, no subdirectory is scanned, and the output's top and its `provide` form are
/// fixed. So `recurse`, `extra_data`, `provide` and `relative_to` in the options are not used.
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
        let top = ResolvedPath::new(directory.as_ref(), current).absolute;
        let found = discover::on_disk(&[&directory], current, &top, &options);
        match package::output(directory.as_ref(), &found, name) {
            Ok(main) => Run {
                main,
                role: OutputRole::OfPackage,
                out_of_tree: None,
                current,
                options: &options,
            }
            .generate(found),
            Err(error) => Generated::failed(error),
        }
    })
}

fn in_current_directory(work: impl FnOnce(&Path) -> Generated) -> Generated {
    current_directory().map_or_else(Generated::failed, |current| work(&current))
}
