//! The data folder on a real disk.

mod links;
mod lock;
mod owner;
mod replace;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::shell::profile::store::{Disk, Rewrite, largest_bytes};
pub use links::destination;
pub use lock::LOCK;
pub use replace::replace;

#[derive(Debug, Clone)]
pub struct Folder(pub PathBuf);

impl Folder {
    /// The platform's place for a program of this name.
    pub fn usual(name: &str) -> Option<Folder> {
        directories::ProjectDirs::from("", "", name).map(|folders| Folder(folders.data_dir().into()))
    }

    fn open_lock(&self) -> Result<File, String> {
        lock::open(&self.0).map_err(|error| match self.0.join(LOCK).symlink_metadata() {
            Ok(_) => format!("the file {LOCK} beside it cannot be opened; delete that"),
            Err(_) => cause_and_remedy(error),
        })
    }
}

impl Disk for Folder {
    fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        let path = self.0.join(name);
        // Opening a pipe would wait for its other end.
        if path.metadata().is_ok_and(|found| !found.is_file() && !found.is_dir()) {
            return Err(format!("it is a pipe or a device, not a file of up to {}; move it away", limit(name)));
        }
        match read_at_most(&path, largest_bytes(name)) {
            Ok(bytes) => Ok(bytes),
            Err(_) if path.is_dir() => Err("it is a folder; move it away".into()),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(Vec::new()),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                Err(format!("it is larger than {}; move some of it elsewhere", limit(name)))
            }
            Err(error) => Err(cause_and_remedy(error)),
        }
    }

    fn update(&self, name: &str, rewrite: Rewrite) -> Result<(), String> {
        let path = self.0.join(name);
        owner::create_folders(owner::folder_of(&path)).map_err(cause_and_remedy)?;
        let lock = self.open_lock()?;
        let locked = lock::wait(|| lock.try_lock())?;
        let bytes = rewrite(&self.read(name)?)?;
        if bytes.len() as u64 > largest_bytes(name) {
            return Err(format!("it would grow past {}; move some of it elsewhere", limit(name)));
        }
        replace(&path, &bytes, locked).map_err(cause_and_remedy)
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        match fs::remove_file(self.0.join(name)) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(cause_and_remedy(error)),
            _ => Ok(()),
        }
    }

    fn sizes(&self, folder: &str) -> Vec<(String, u64)> {
        let sized = |entry: fs::DirEntry| {
            let size = entry.metadata().ok().filter(fs::Metadata::is_file)?.len();
            Some((format!("{folder}/{}", entry.file_name().to_str()?), size))
        };
        fs::read_dir(self.0.join(folder)).into_iter().flatten().flatten().filter_map(sized).collect()
    }
}

fn limit(name: &str) -> String {
    match largest_bytes(name) >> 10 {
        kilobytes @ ..1024 => format!("{kilobytes} KB"),
        kilobytes => format!("{} MB", kilobytes >> 10),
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

/// Creates a file that is named for the time, and never one that exists.
pub fn create_dated(folder: &Path, stem: &str, extension: &str) -> io::Result<(PathBuf, File)> {
    owner::create_folders(folder)?;
    let stem = format!("{stem}-{}", jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S"));
    let (mut path, mut number) = (folder.join(format!("{stem}.{extension}")), 1);
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            Err(error) => return Err(error),
            Ok(file) => {
                owner::follow_folder(&path);
                return Ok((path, file));
            }
        }
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
}

fn cause_and_remedy(error: io::Error) -> String {
    let remedy = match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "; make some room",
        ErrorKind::PermissionDenied => "; check who owns it and its folder",
        ErrorKind::ReadOnlyFilesystem => "; name another folder with --data-dir",
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => "; move that away",
        _ => "",
    };
    cause(error) + remedy
}

pub fn cause(error: io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full".into(),
        ErrorKind::PermissionDenied => "permission is denied".into(),
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only".into(),
        ErrorKind::AlreadyExists | ErrorKind::NotADirectory => {
            "a file or a broken link is in the place of its folder".into()
        }
        ErrorKind::IsADirectory => "it is a folder".into(),
        _ => error.to_string(),
    }
}
