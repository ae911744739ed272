//! All that differs between operating systems.

use std::fs::{self, File, FileTimes, Metadata};
use std::io;
use std::path::Path;
use std::time::SystemTime;

#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

pub fn set_modified(path: &Path, time: SystemTime) -> io::Result<()> {
    fs::set_times(path, FileTimes::new().set_modified(time))
}

/// Copies the extended attributes, which hold access control lists too.
#[cfg(any(target_os = "linux", target_os = "macos"))]
pub fn copy_attributes(from: &Path, to: &File) -> io::Result<()> {
    use rustix::fs::{XattrFlags, fsetxattr, getxattr, listxattr};

    const MAX_BYTES: usize = 64 << 10;
    let (mut names, mut value) = (vec![0; MAX_BYTES], vec![0; MAX_BYTES]);
    // A file system without attributes refuses to list them.
    let length = listxattr(from, &mut names[..]).unwrap_or_default();
    for name in names[..length].split(|&byte| byte == 0).filter(|name| !name.is_empty()) {
        let length = getxattr(from, name, &mut value[..])?;
        // The system keeps some attributes to itself, such as security labels.
        let _ = fsetxattr(to, name, &value[..length], XattrFlags::empty());
    }
    Ok(())
}

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub fn copy_attributes(_from: &Path, _to: &File) -> io::Result<()> {
    Ok(())
}

#[cfg(unix)]
mod unix {
    pub use std::os::unix::fs::symlink as link;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    use rustix::fs::{AtFlags, CWD, Timespec, Timestamps, UTIME_NOW, utimensat};

    use super::*;

    /// Makes temporary files that get the permissions of any new file, not private ones.
    pub fn temporary_files() -> tempfile::Builder<'static, 'static> {
        let mut builder = tempfile::Builder::new();
        builder.permissions(PermissionsExt::from_mode(0o666));
        builder
    }

    /// Only root may give a file away, but a member of its group may keep that.
    pub fn copy_owner(from: &Metadata, to: &File) -> io::Result<()> {
        let group = fchown(to, None, Some(from.gid()));
        fchown(to, Some(from.uid()), None).and(group)
    }

    pub fn has_hard_links(metadata: &Metadata) -> bool {
        metadata.nlink() > 1
    }

    /// A file can be replaced while it is open.
    pub fn is_in_use(_error: &io::Error) -> bool {
        false
    }

    /// Whoever may write a file may set both its times to "now". Any other time takes its owner.
    pub fn touch(path: &Path) -> io::Result<()> {
        let now = Timespec { tv_sec: 0, tv_nsec: UTIME_NOW };
        let times = Timestamps { last_access: now, last_modification: now };
        Ok(utimensat(CWD, path, &times, AtFlags::empty())?)
    }
}

#[cfg(windows)]
mod windows {
    pub use std::os::windows::fs::symlink_file as link;

    use super::*;

    pub fn temporary_files() -> tempfile::Builder<'static, 'static> {
        tempfile::Builder::new()
    }

    /// A new file takes its access rights from its folder.
    pub fn copy_owner(_from: &Metadata, _to: &File) -> io::Result<()> {
        Ok(())
    }

    /// The standard library does not count them here.
    pub fn has_hard_links(_metadata: &Metadata) -> bool {
        false
    }

    /// An open file cannot be replaced, and virus scanners and indexers open each for a moment.
    pub fn is_in_use(error: &io::Error) -> bool {
        const ACCESS_DENIED: i32 = 5;
        const SHARING_VIOLATION: i32 = 32;
        matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION))
    }

    pub fn touch(path: &Path) -> io::Result<()> {
        set_modified(path, SystemTime::now())
    }
}
