//! All that differs between operating systems.

use std::fs::File;
use std::io;
use std::path::Path;

/// Makes temporary files that get the permissions of any new file, not private ones.
pub fn temporary_files() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".loaddefs-gen-");
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    builder
}

/// On Unix the owner can set a file's time even if the file is read-only.
pub fn open_for_touch(path: &Path) -> io::Result<File> {
    File::options().read(true).write(!cfg!(unix)).open(path)
}
