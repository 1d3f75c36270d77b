//! Who owns a file. After one launch with `sudo`, the player's files must still be the player's.

use std::fs::{self, File, Metadata};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, fchown, lchown};
use std::path::Path;

/// Makes a folder and any that are missing above it.
pub fn create_folders(folder: &Path) -> io::Result<()> {
    let missing = Vec::from_iter(folder.ancestors().take_while(|folder| !folder.exists()));
    fs::create_dir_all(folder)?;
    for folder in missing.into_iter().rev() {
        follow_folder(folder);
    }
    Ok(())
}

/// Gives something that root has just made to the owner of the folder that it is in.
#[cfg(unix)]
pub fn follow_folder(path: &Path) {
    if let (Ok(made), Ok(folder)) = (path.symlink_metadata(), folder_of(path).metadata())
        && made.uid() == 0
        && folder.uid() != 0
    {
        // Some file systems have no owners to set.
        let _ = lchown(path, Some(folder.uid()), Some(folder.gid()));
    }
}

/// Gives a new file the owner and group of the old one, and says whether it could.
#[cfg(unix)]
pub fn copy(old: &Metadata, new: &File) -> bool {
    let _ = fchown(new, Some(old.uid()), Some(old.gid()));
    new.metadata().is_ok_and(|new| (new.uid(), new.gid()) == (old.uid(), old.gid()))
}

#[cfg(unix)]
pub fn has_hard_links(file: &Metadata) -> bool {
    file.nlink() > 1
}

/// Whether a file and its folder have one owner.
#[cfg(unix)]
pub fn owns_its_folder(path: &Path) -> bool {
    matches!((path.metadata(), folder_of(path).metadata()), (Ok(file), Ok(folder)) if file.uid() == folder.uid())
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

// On Windows a new file takes its rights from its folder.

#[cfg(not(unix))]
pub fn follow_folder(_: &Path) {}

#[cfg(not(unix))]
pub fn copy(_: &Metadata, _: &File) -> bool {
    true
}

#[cfg(not(unix))]
pub fn has_hard_links(_: &Metadata) -> bool {
    false
}

#[cfg(not(unix))]
pub fn owns_its_folder(_: &Path) -> bool {
    true
}
