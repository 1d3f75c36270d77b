//! The lock that lets one process at a time save in the data folder.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, Instant};

use super::owner;

pub const LOCK: &str = ".lock";
/// A process that has been stopped while it holds the lock must not hang the others.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

/// Opens the lock's file, and makes it if need be.
pub fn open(folder: &Path) -> io::Result<File> {
    let path = folder.join(LOCK);
    match File::create_new(&path) {
        Ok(file) => {
            owner::follow_folder(&path);
            Ok(file)
        }
        // Opening a pipe would wait for its other end.
        Err(error) if error.kind() == ErrorKind::AlreadyExists && !fs::metadata(&path)?.is_file() => Err(error),
        // A file that root has left cannot be written, but reading is enough to lock it.
        Err(error) if error.kind() == ErrorKind::AlreadyExists || path.is_file() => {
            OpenOptions::new().read(true).write(true).open(&path).or_else(|_| File::open(&path))
        }
        Err(error) => Err(error),
    }
}

/// Says whether there is a lock, which lasts until its file is dropped or its process dies.
pub fn wait(mut try_lock: impl FnMut() -> Result<(), TryLockError>) -> Result<bool, String> {
    let began = Instant::now();
    loop {
        match try_lock() {
            Ok(()) => return Ok(true),
            Err(TryLockError::WouldBlock) if began.elapsed() < LONGEST_WAIT => {
                std::thread::sleep(Duration::from_millis(5));
            }
            Err(TryLockError::WouldBlock) => return Err(format!("another program holds {LOCK}; close that program")),
            // Network and FUSE drives refuse locks with various errors. Saving without one is better than not saving.
            Err(TryLockError::Error(_)) => return Ok(false),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drive_that_refuses_locks_is_not_waited_for() {
        const ENOLCK_ON_LINUX: i32 = 37;
        assert_eq!(wait(|| Err(TryLockError::Error(io::Error::from_raw_os_error(ENOLCK_ON_LINUX)))), Ok(false));
        assert_eq!(wait(|| Err(TryLockError::Error(ErrorKind::Unsupported.into()))), Ok(false));
    }
}
