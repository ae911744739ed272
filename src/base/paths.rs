//! Works on file names as Emacs does: by their spelling alone, without looking at the disk.

use std::path::{Component, Path, PathBuf};

/// How the names of our temporary files start.
pub const TEMPORARY_PREFIX: &str = ".loaddefs-gen-";

/// Joins `name` to `base`, and resolves `.` and `..` by their spelling.
pub fn join(base: &Path, name: impl AsRef<Path>) -> PathBuf {
    let mut joined = PathBuf::new();
    for component in base.join(name).components() {
        match (component, joined.components().next_back()) {
            (Component::CurDir, _) | (Component::ParentDir, Some(Component::RootDir)) => {}
            (Component::ParentDir, Some(Component::Normal(_))) => drop(joined.pop()),
            _ => joined.push(component),
        }
    }
    joined
}

/// How many times `..` begins the relative path from the directory `from` to `to`.
pub fn climb(from: &Path, to: &Path) -> usize {
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    from.components().count() - shared
}

/// The relative path from the directory `from` to the directory `to`. It is empty or ends in `/`.
pub fn steps(from: &Path, to: &Path) -> String {
    let (depth, climb) = (from.components().count(), climb(from, to));
    if climb == depth && to.is_absolute() {
        // No relative path leads to another drive.
        return with_slashes(to).trim_end_matches('/').to_owned() + "/";
    }
    let mut steps = "../".repeat(climb);
    for component in to.components().skip(depth - climb) {
        steps.push_str(&component.as_os_str().to_string_lossy());
        steps.push('/');
    }
    steps
}

pub fn parent(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Replaces the empty path, which the system refuses, with `.`.
pub fn or_current(path: &Path) -> &Path {
    if path.is_empty() { Path::new(".") } else { path }
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A file's name without its last extension.
pub fn stem(name: &str) -> &str {
    match name.bytes().rposition(|byte| byte == b'.') {
        Some(dot @ 1..) => &name[..dot],
        _ => name,
    }
}

/// The name of the library in a file called `name`, if that is Emacs Lisp source.
pub fn library_name(name: &str) -> Option<&str> {
    name.trim_suffix(".gz").strip_suffix(".el")
}

pub fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn joining_takes_dots_by_their_spelling() {
        for (base, name, joined) in [
            ("a/b", "../c", "a/c"),
            ("a", "../../c", "../c"),
            ("/", "../c", "/c"),
            ("a", "./b/.", "a/b"),
        ] {
            assert_eq!(join(base.as_ref(), name), Path::new(joined));
        }
    }

    #[test]
    fn steps_climb_only_as_far_as_they_must() {
        for (from, to, way) in [
            ("/a/b", "/a/b", ""),
            ("/a", "/a/b/c", "b/c/"),
            ("/a/b", "/a/c", "../c/"),
            ("/a", "/", "../"),
        ] {
            assert_eq!(steps(from.as_ref(), to.as_ref()), way);
        }
    }
}
