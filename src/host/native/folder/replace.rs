//! Gives a file new contents, and keeps its owner, group, mode and links.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use super::{destination, owner};

/// Writes a new file beside the old and renames it, so that a crash at any instant leaves one or the other whole.
pub fn replace(path: &Path, bytes: &[u8], locked: bool) -> io::Result<()> {
    let path = link_target(path)?;
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::other("it is read-only; allow writing to it"));
    }
    let (copy, file) = create_copy(&path, locked)?;
    let replaced = fill(&copy, file, old.as_ref(), bytes).and_then(|can_stand_in| {
        if can_stand_in {
            match fs::rename(&copy, &path) {
                // A file that is mounted by itself, as in a container, can only be written in place.
                Err(error) if error.kind() == ErrorKind::ResourceBusy => {}
                renamed => return renamed,
            }
        }
        match OpenOptions::new().read(true).write(true).open(&path) {
            Ok(file) => overwrite(file, &copy, bytes),
            // A file that root has left in the player's own folder becomes the player's again.
            Err(_) if owner::owns_its_folder(&copy) => fs::rename(&copy, &path),
            Err(error) => Err(error),
        }
    });
    replaced.inspect_err(|_| drop(fs::remove_file(&copy)))?;
    // The file is in place either way; this only hurries its name to the disk.
    let _ = File::open(owner::folder_of(&path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// The file that a link leads to, whether or not it exists yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let target = destination(path);
    if target.is_symlink() {
        return Err(io::Error::other("it is a link that leads in a circle; mend the link"));
    }
    if !owner::folder_of(&target).is_dir() {
        return Err(io::Error::other(format!("it links to {target:?}, whose folder is missing; mend the link")));
    }
    Ok(target)
}

/// Under the lock one name will do, so crashes cannot litter the folder.
fn create_copy(path: &Path, locked: bool) -> io::Result<(PathBuf, File)> {
    let create = |extension: &str| {
        let copy = path.with_added_extension(extension);
        let _ = fs::remove_file(&copy);
        File::create_new(&copy).map(|file| (copy, file))
    };
    match locked.then(|| create("new")) {
        Some(Err(error)) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        Some(Ok(created)) => Ok(created),
        _ => create(&format!("{}.new", std::process::id())),
    }
}

/// Says whether renaming the copy would keep all that the old file has.
fn fill(path: &Path, mut file: File, old: Option<&Metadata>, bytes: &[u8]) -> io::Result<bool> {
    let mut can_stand_in = true;
    if let Some(old) = old {
        can_stand_in = owner::copy(old, &file) && !owner::has_hard_links(old);
        // Some file systems have no permissions to set.
        let _ = file.set_permissions(old.permissions());
    } else {
        owner::follow_folder(path);
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(can_stand_in)
}

/// A full disk leaves the file as it was. A crash leaves the finished copy, under a name that no later save takes.
fn overwrite(mut file: File, copy: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut old_bytes = Vec::new();
    file.read_to_end(&mut old_bytes)?;
    let spare = copy.with_extension(format!("{}.copy", jiff::Timestamp::now().as_millisecond()));
    fs::rename(copy, &spare)?;
    let mut write = |bytes: &[u8]| {
        file.rewind()?;
        file.write_all(bytes)?;
        file.set_len(bytes.len() as u64)?;
        file.sync_all()
    };
    let written = write(bytes);
    if written.is_ok() || write(&old_bytes).is_ok() {
        let _ = fs::remove_file(spare);
    }
    written
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_without_a_lock_spares_the_copy_that_another_process_is_writing() {
        let folder = tempfile::tempdir().unwrap();
        let (file, others) = (folder.path().join("file"), folder.path().join("file.new"));
        fs::write(&others, "theirs").unwrap();
        replace(&file, b"ours", false).unwrap();
        assert_eq!([file, others].map(|path| fs::read_to_string(path).unwrap()), ["ours", "theirs"]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
