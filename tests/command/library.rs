//! The library's own interface.

use loaddefs_gen::{Options, generate, generate_from_memory};

use crate::common::{Sandbox, command_named};

#[test]
fn memory_and_disk_give_the_same_outputs() {
    let named = ";;;###side-autoload\n(defun c ())";
    let sources = [
        ("z/a.el", &*command_named("b")),
        ("a.el", &command_named("a")),
        ("subdirs.el", ""),
        ("z/y/c.el", named),
    ];
    let (sandbox, options) = (Sandbox::with(&sources), Options::default());
    let from_disk = generate(&[sandbox.path("")], sandbox.path("out.el"), &options);
    let from_memory = generate_from_memory(
        sources.map(|(name, text)| (sandbox.path(name), text)),
        sandbox.path("out.el"),
        &options,
    );
    assert_eq!(from_disk.outputs(), from_memory.outputs());
    assert_eq!(from_disk.check().unwrap().len(), 2);
    assert_eq!((from_memory.write().unwrap(), from_disk.write().unwrap()), (2, 0));
    assert!(from_disk.check().unwrap().is_empty());
}

#[test]
fn after_an_error_there_is_nothing_to_write() {
    let outside = ";;;###autoload\n(defun a ())\n;; Local Variables:\n;; generated-autoload-file: \"../x.el\"\n;; End:";
    let generated = generate_from_memory([("a.el", outside)], "out.el", &Options::default());
    assert!(generated.outputs().is_empty());
    assert!(
        generated
            .write()
            .unwrap_err()
            .to_string()
            .replace('\\', "/")
            .starts_with("a.el:4:4: error: ../x.el is outside")
    );
}
