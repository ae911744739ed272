//! All that differs between operating systems.

use std::fs::File;
use std::io;
use std::path::Path;

use memmap2::MmapMut;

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

/// Zeroed memory, in huge pages if it is large and the system has them: a fault for each small
/// page costs several times as much as reading a file into it.
pub fn buffer(length: usize) -> io::Result<MmapMut> {
    const HUGE_PAGE: usize = 2 << 20;
    if length <= HUGE_PAGE / 4 {
        return MmapMut::map_anon(HUGE_PAGE / 4);
    }
    let buffer = MmapMut::map_anon(length.next_power_of_two().max(4 * HUGE_PAGE))?;
    #[cfg(target_os = "linux")]
    let _ = buffer.advise(memmap2::Advice::HugePage);
    Ok(buffer)
}
