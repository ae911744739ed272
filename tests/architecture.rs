//! The rules of docs/development.md that the compiler does not enforce.

mod common;

use std::collections::BTreeMap;

use common::{files_in, repository};
use regex::{Captures, Regex};

/// Each may import only from those before it.
const LAYERS: [&str; 13] = [
    "base",
    "lisp",
    "emacs",
    "options",
    "workspace",
    "model",
    "analyze",
    "emit",
    "write",
    "semantic",
    "lint",
    "commands",
    "cli",
];
const WITH_DISK: [&str; 3] = ["workspace", "write", "cli"];
const DISK_ACCESS: &str = r"\bfs::|\bstd::fs\b|\bFile::|\bOpenOptions\b|\btempfile\b|\bignore::|\bdunce::canonicalize\b|\brustix\b|\bcurrent_dir\(|\bpath::absolute\b|\bprocess::Command\b|\.(try_exists|exists|is_file|is_dir|is_symlink|metadata|symlink_metadata|canonicalize|read_link|read_dir)\(\)";

struct Module {
    /// From `src`, such as `analyze/scan/mod.rs`.
    path: String,
    /// Without its comment lines.
    code: String,
}

impl Module {
    fn layer(&self) -> &str {
        self.path.split(['/', '.']).next().unwrap()
    }

    /// The layers that it names, where it should not.
    fn wrong_imports(&self) -> Vec<String> {
        let own = LAYERS.iter().position(|layer| *layer == self.layer());
        let allowed = &LAYERS[..=own.unwrap_or_else(|| panic!("{} is in no layer", self.path))];
        let depth = self.path.trim_suffix("/mod.rs").split('/').count();
        let to_the_top =
            Regex::new(&format!(r"\b(?:crate::|(?:super::){{{depth}}})(\w*)")).unwrap();
        // Inside a module of tests, `super` is the file itself.
        let tests = Regex::new(r"(?ms)^#\[cfg\(test\)\]\r?\nmod \w+ \{.*?^\}").unwrap();
        let code =
            tests.replace_all(&self.code, |found: &Captures| found[0].replace("super::", ""));
        let named = to_the_top.captures_iter(&code).map(|found| found.get(1).unwrap().as_str());
        named.filter(|name| !allowed.contains(name)).map(str::to_owned).collect()
    }

    fn disk_access(&self) -> Option<&str> {
        let found = Regex::new(DISK_ACCESS).unwrap().find(&self.code)?;
        (!WITH_DISK.contains(&self.layer())).then_some(found.as_str())
    }
}

/// Those of the library. The command is a crate of its own, and so has only the public names.
fn modules() -> Vec<Module> {
    let mut modules = Vec::new();
    for (path, bytes) in files_in(&repository("src")) {
        let path = path.to_str().unwrap().replace('\\', "/");
        if path.ends_with(".rs") && path != "lib.rs" && !path.starts_with("cli/") {
            let text = String::from_utf8(bytes).unwrap();
            let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            modules.push(Module { path, code: lines.collect::<Vec<_>>().join("\n") });
        }
    }
    assert!(modules.len() > 50);
    modules
}

#[test]
fn imports_go_one_way() {
    for module in modules() {
        assert_eq!(module.wrong_imports(), [""; 0], "in {}", module.path);
    }
}

#[test]
fn only_three_layers_touch_the_disk() {
    let pattern = Regex::new(DISK_ACCESS).unwrap();
    for module in modules().iter().filter(|module| pattern.is_match(&module.code)) {
        assert_eq!(module.disk_access(), None, "in {}", module.path);
    }
}

#[test]
fn breaches_are_seen() {
    let module = |path: &str, code: &str| Module { path: path.into(), code: code.into() };
    assert_eq!(
        module("lisp/a.rs", "use crate::emit::Rank; use crate::base::paths;").wrong_imports(),
        ["emit"]
    );
    assert_eq!(module("lisp/mod.rs", "use super::analyze::scan;").wrong_imports(), ["analyze"]);
    let after_tests = "#[cfg(test)]\nmod tests {\n    use super::a;\n}\nuse crate::emit::Rank;";
    assert_eq!(module("options.rs", after_tests).wrong_imports(), ["emit"]);
    assert_eq!(module("model/a.rs", "use crate::{base, write};").wrong_imports(), [""]);
    assert_eq!(module("analyze/a.rs", "if path.exists() {}").disk_access(), Some(".exists()"));
    assert_eq!(module("write/a.rs", "fs::read(path)").disk_access(), None);
}

#[test]
fn the_files_of_the_command_import_each_other_in_no_circle() {
    let import = Regex::new(r"\bcrate::(\w+)").unwrap();
    let mut imports: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (path, bytes) in files_in(&repository("src/cli")) {
        let module = path.iter().next().unwrap().to_str().unwrap().trim_suffix(".rs").to_owned();
        let text = String::from_utf8(bytes).unwrap();
        let named = import.captures_iter(&text).map(|found| found[1].to_owned());
        imports.entry(module).or_default().extend(named);
    }
    assert!(imports["job"].contains(&"watch".to_owned()));
    // Files that import none of those that are left are taken away, until only circles remain.
    while let Some((leaf, _)) =
        imports.iter().find(|(_, named)| !named.iter().any(|name| imports.contains_key(name)))
    {
        imports.remove(&leaf.clone());
    }
    assert_eq!(Vec::from_iter(imports.keys()), [""; 0]);
}
