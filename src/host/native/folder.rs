//! The data folder on a real disk.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::shell::profile::store::{Disk, Rewrite};

const LARGEST_MEGABYTES: u64 = 64;
/// A process that has been stopped while it holds the lock must not hang the others.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

#[derive(Debug, Clone)]
pub struct Folder(pub PathBuf);

impl Folder {
    /// The platform's place for a program of this name.
    pub fn usual(name: &str) -> Option<Folder> {
        directories::ProjectDirs::from("", "", name).map(|folders| Folder(folders.data_dir().into()))
    }

    /// The lock lasts until the file is dropped, or its process dies.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.0)?;
        let file = OpenOptions::new().create(true).append(true).read(true).open(self.0.join(".lock"))?;
        let began = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::WouldBlock) if began.elapsed() < LONGEST_WAIT => {
                    std::thread::sleep(Duration::from_millis(5))
                }
                Err(TryLockError::WouldBlock) => return Err(io::Error::other("another program has it locked")),
                // Some network drives have no locks, and saving without one is better than not saving.
                Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => return Ok(file),
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
    }
}

impl Disk for Folder {
    fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        match read_at_most(&self.0.join(name), LARGEST_MEGABYTES << 20) {
            Ok(bytes) => Ok(bytes),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(Vec::new()),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                Err(format!("it is larger than {LARGEST_MEGABYTES} MB; move some of it elsewhere"))
            }
            Err(error) => Err(cause(error)),
        }
    }

    fn update(&self, name: &str, rewrite: Rewrite) -> Result<(), String> {
        let _lock = self.lock().map_err(cause)?;
        let bytes = rewrite(&self.read(name)?)?;
        if bytes.len() as u64 > LARGEST_MEGABYTES << 20 {
            return Err(format!("it would grow past {LARGEST_MEGABYTES} MB; move some of it elsewhere"));
        }
        replace(&self.0.join(name), &bytes).map_err(cause)
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        match fs::remove_file(self.0.join(name)) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(cause(error)),
            _ => Ok(()),
        }
    }
}

/// Fails with `FileTooLarge` if there is more.
pub fn read_at_most(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    // A pipe or a device has no length, so the reading is limited too.
    if file.metadata()?.len() > limit || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

/// Writes a new file beside the old and renames it, so that a crash at any instant leaves one or the other whole.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A link stays a link to the same file.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let permissions = fs::metadata(&path).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::other("it is read-only"));
    }
    // The lock is held, so one name will do, and crashes cannot litter the folder.
    let new = path.with_added_extension("new");
    let written = File::create(&new).and_then(|mut file| {
        file.write_all(bytes)?;
        // Some file systems have no permissions to set.
        let _ = permissions.map(|permissions| file.set_permissions(permissions));
        file.sync_all()
    });
    written.and_then(|()| fs::rename(&new, &path)).inspect_err(|_| drop(fs::remove_file(&new)))?;
    // The file is in place either way; this only hurries its name to the disk.
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
    Ok(())
}

/// Creates a file that is named for the time, and never one that exists.
pub fn create_dated(folder: &Path, stem: &str, extension: &str) -> io::Result<(PathBuf, File)> {
    fs::create_dir_all(folder)?;
    let stem = format!("{stem}-{}", jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S"));
    let (mut path, mut number) = (folder.join(format!("{stem}.{extension}")), 1);
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return created.map(|file| (path, file)),
        }
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
}

pub fn cause(error: io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full".into(),
        ErrorKind::PermissionDenied => "permission is denied".into(),
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only".into(),
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => "a file is in the place of its folder".into(),
        ErrorKind::IsADirectory => "it is a folder".into(),
        _ => error.to_string(),
    }
}
