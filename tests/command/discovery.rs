//! Which files are scanned, and under which names.

use crate::common::{Sandbox, command_named};

fn with_commands(paths: &[&str]) -> Sandbox {
    let sandbox = Sandbox::new();
    for path in paths {
        sandbox.write(path, command_named("f"));
    }
    sandbox
}

fn load_names(sandbox: &Sandbox, arguments: &str) -> Vec<String> {
    let output = sandbox.run(&format!("--stdout {arguments}")).exits(0).stdout;
    output
        .lines()
        .filter_map(|line| {
            Some(line.strip_prefix("(autoload 'f \"")?.split('"').next()?.to_owned())
        })
        .collect()
}

#[test]
fn the_walk_skips_hidden_and_unsearchable_directories() {
    let sandbox = with_commands(&[
        "a.el",
        "sub/b.el",
        "sub/deep/c.el",
        ".git/d.el",
        "off/e.el",
        "off/.nosearch",
        "off/in/f.el",
    ]);
    assert_eq!(load_names(&sandbox, ". out.el"), ["a", "sub/b", "sub/deep/c"]);
    assert_eq!(load_names(&sandbox, "--no-recurse . out.el"), ["a"]);
    assert_eq!(load_names(&sandbox, "sub/b.el . sub out.el"), ["a", "sub/b", "sub/deep/c"]);
    assert_eq!(load_names(&sandbox, "--no-recurse sub off/out.el"), ["../sub/b"]);
}

#[test]
fn subdirs_el_shortens_load_names() {
    let sandbox = with_commands(&["sub/b.el", "sub/deep/c.el", "x.el.d/y.el.z.el"]);
    sandbox.write("subdirs.el", "");
    assert_eq!(load_names(&sandbox, ". out.el"), ["b", "deep/c", "y.el.z"]);
}

#[test]
fn of_files_with_one_name_the_last_found_comes_first() {
    assert_eq!(
        load_names(&with_commands(&["a.el", "x/a.el", "x/y/a.el", "z/a.el"]), ". out.el"),
        ["z/a", "x/y/a", "x/a", "a"]
    );
}

#[test]
fn ignore_files_count_only_when_asked() {
    let sandbox = with_commands(&["a.el", "gen.el", "sub/gen.el", "sub/b.el", "build/c.el"]);
    sandbox.write(".gitignore", "/sub/gen.el\nbuild/\n");
    assert_eq!(load_names(&sandbox, ". out.el").len(), 5);
    assert_eq!(load_names(&sandbox, "--gitignore . out.el"), ["a", "sub/b", "gen"]);
}

#[test]
fn exclusions_are_in_gitignore_syntax() {
    let sandbox = with_commands(&[
        "src/a.el",
        "src/a-test.el",
        "src/keep-test.el",
        "src/sub/a.el",
        "src/test/b.el",
    ]);
    let arguments =
        "--exclude *-test.el --exclude !keep* --exclude test/ --exclude /a.el src src/out.el";
    assert_eq!(load_names(&sandbox, arguments), ["sub/a", "keep-test"]);
    sandbox.run("--exclude a{ src out.el").exits(2).says("bad-option");
}

#[test]
fn a_source_that_is_missing_or_not_lisp_is_an_error() {
    let sandbox = with_commands(&["a.el", "notes.txt"]);
    sandbox
        .run("absent notes.txt a.el out.el")
        .exits(2)
        .says("absent: error")
        .says("notes.txt: error");
    sandbox.run(".").exits(2).says("SOURCE");
    assert_eq!(sandbox.read("out.el"), "");
}

#[cfg(unix)]
#[test]
fn links_to_files_keep_their_names_and_linked_directories_are_skipped() {
    use std::os::unix::fs::symlink;
    let sandbox = with_commands(&["repo/real.el", "build/own.el"]);
    symlink("../repo/real.el", sandbox.path("build/linked.el")).unwrap();
    symlink("../repo", sandbox.path("build/directory.el")).unwrap();
    symlink("nowhere", sandbox.path("build/.#own.el")).unwrap();
    assert_eq!(load_names(&sandbox, "build build/out.el"), ["linked", "own"]);
    symlink(".", sandbox.path("../alias")).unwrap();
    let through_link = sandbox.path("").parent().unwrap().join("alias/work/build/out.el");
    assert_eq!(
        load_names(&sandbox, &format!("build {}", through_link.display())),
        ["linked", "own"]
    );
    symlink("nowhere", sandbox.path("build/broken.el")).unwrap();
    sandbox.run("build build/out.el").exits(2).says("broken.el");
}

#[test]
fn a_package_is_named_by_option_description_or_directory() {
    let sandbox = with_commands(&[
        "one-1.2pre3/a.el",
        "two-mode/a.el",
        "checkout/a.el",
        "checkout/three-pkg.el",
    ]);
    let written =
        sandbox.changes(|| sandbox.run("package one-1.2pre3/ two-mode checkout").is_silent());
    let expected = [
        "checkout/three-autoloads.el",
        "one-1.2pre3/one-autoloads.el",
        "two-mode/two-mode-autoloads.el",
    ];
    assert!(written.keys().eq(expected), "{:?}", written.keys());
    sandbox.run("package --name four checkout").is_silent();
    assert!(sandbox.read("checkout/four-autoloads.el").contains("(add-to-list 'load-path"));
    sandbox.run("package --name ../four checkout").exits(2);
    sandbox.run("package --name four checkout two-mode").exits(2);
}

#[test]
fn a_clone_with_a_lisp_folder_says_which_directory_to_name() {
    for (clone, folder, name) in
        [("scone.el", "lisp", "scone"), ("bun-main", "lisp", "bun"), ("tart", "src/elisp", "tart")]
    {
        let sandbox =
            with_commands(&[&format!("{clone}/{folder}/{name}.el"), &format!("{clone}/build.el")]);
        let named = std::path::Path::new(clone).join(folder);
        sandbox
            .run(&format!("package {clone}"))
            .exits(2)
            .says(&format!("name {} instead", named.display()));
        sandbox.run(&format!("package {clone}/{folder}")).is_silent();
        assert!(
            sandbox.read(&format!("{clone}/{folder}/{name}-autoloads.el")).contains("(autoload 'f")
        );
    }
}

#[test]
fn ignore_files_above_a_repository_do_not_count() {
    let sandbox = with_commands(&["project/lisp/a.el", "project/lisp/b.el", "project/.git/HEAD"]);
    sandbox.write(".gitignore", "*.el\n");
    sandbox.write("project/.gitignore", "b.el\n");
    assert_eq!(load_names(&sandbox, "--gitignore project/lisp project/out.el"), ["lisp/a"]);
}

#[cfg(unix)] // Windows lets few users make links.
#[test]
fn one_folder_by_two_names_gives_the_plain_load_name() {
    let sandbox = with_commands(&["dotfiles/emacs/lisp/a.el", "dotfiles/emacs/lisp/sub/b.el"]);
    std::os::unix::fs::symlink("dotfiles/emacs", sandbox.path("config")).unwrap();
    for (arguments, expected) in [
        ("config/lisp dotfiles/emacs/lisp/out.el", &["a", "sub/b"][..]),
        ("dotfiles/emacs/lisp config/out.el", &["lisp/a", "lisp/sub/b"]),
        ("config/lisp dotfiles/emacs/lisp out.el", &["config/lisp/a", "config/lisp/sub/b"]),
        ("config/.. out.el", &["dotfiles/emacs/lisp/a", "dotfiles/emacs/lisp/sub/b"]),
        ("config/lisp/a.el dotfiles/emacs/lisp/sub/out.el", &["../a"]),
        ("--exclude-file config/lisp/a.el dotfiles/emacs/lisp config/lisp/out.el", &["sub/b"]),
    ] {
        assert_eq!(load_names(&sandbox, arguments), expected, "{arguments}");
    }
}

#[test]
fn a_tree_on_the_load_path_has_bare_names_and_warns_of_shadows() {
    let sandbox = with_commands(&["lisp/a.el", "lisp/sub/b.el", "lisp/x/a.el", "lisp/x/color.el"]);
    assert_eq!(load_names(&sandbox, "--add-to-load-path lisp out.el"), ["a", "a", "b", "color"]);
    let warnings = sandbox.run("--add-to-load-path --format short lisp out.el").exits(0).stderr;
    let warnings = warnings.replace('\\', "/");
    assert!(warnings.contains("lisp/x/a.el: warning: lisp/a.el comes first"), "{warnings}");
    assert!(
        warnings.contains("color.el: warning: this file hides Emacs's own `color`"),
        "{warnings}"
    );
}

#[test]
fn a_hidden_output_provides_its_name_as_emacs_spells_it() {
    Sandbox::new().run("--stdout . .loaddefs.el").exits(0).says("(provide '.loaddefs)");
}

#[test]
fn ignore_files_are_those_that_git_would_obey() {
    let sandbox = with_commands(&["r/a.el", "r/b.el", "r/m/b.el", "r/m/c.el"]);
    sandbox.write(".ignore", "a.el\n");
    sandbox.write("r/.git/info/exclude", "b.el\n{a,x}.el\n");
    sandbox.write("r/m/.git", "gitdir: ../.git/modules/m\n");
    sandbox.write("r/.git/modules/m/info/exclude", "c.el\n");
    assert_eq!(load_names(&sandbox, "--gitignore r r/out.el"), ["a", "m/b"]);
    sandbox.run("--gitignore --depfile out.d r r/out.el").is_silent();
    assert!(sandbox.read("out.d").contains("modules/m/info/exclude"));
}

#[cfg(unix)] // Windows lets few users make links.
#[test]
fn an_ignore_file_that_cannot_be_read_is_an_error() {
    let sandbox = with_commands(&["a.el"]);
    std::os::unix::fs::symlink(".gitignore", sandbox.path(".gitignore")).unwrap();
    sandbox.run("--gitignore . out.el").exits(2).says(".gitignore: error: cannot read");
}

#[test]
fn a_pattern_with_a_leading_dot_matches_at_the_top() {
    let sandbox = Sandbox::new();
    for name in ["test/dropped", "test/spared", "sub/test/kept"] {
        sandbox.write(format!("{name}.el"), command_named(name));
    }
    sandbox.run("--exclude ./test . -").exits(0).says("kept").never_says("dropped");
    let negated = sandbox.run("--exclude=./test/* --exclude !./test/spared.el . -").exits(0);
    negated.says("spared").never_says("dropped");
}
