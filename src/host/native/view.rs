//! `hothouse view`: follows a file of art or sounds, and the files that it depends on.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use anyhow::{Result, anyhow};

use super::{art_files, tasks};
use crate::console::notation::library::{ArtFile, PALETTE};
use crate::console::text::escaped;
use crate::shell::Target;
use crate::shell::exhibit::{self, Mailbox};

const LOOK_EVERY: Duration = Duration::from_millis(100);
const LARGEST_BYTES: u64 = 1 << 20;
const LARGEST_FOLDER_BYTES: u64 = 8 << 20;
const MOST_FILES: usize = 1000;

/// The file, and those beside it that it needs.
type Files = (ArtFile, Vec<ArtFile>);

/// Fails if the file cannot be read at all. A mistake in it is for the window to show.
pub fn follow(path: &Path) -> Result<Target> {
    let mut last = Ok(read(path).map_err(|cause| anyhow!(cause))?);
    let (mailbox, path) = (Mailbox::default(), path.to_owned());
    let target = Target::View(art_files::name(&path), mailbox.clone());
    post(&mailbox, &last);
    // Contents are compared, since some editors and disks keep a file's time or give it only to the second.
    thread::Builder::new().spawn(move || {
        loop {
            thread::sleep(LOOK_EVERY);
            let now = read(&path);
            if now == last {
                continue;
            }
            // A save may have been caught half done.
            thread::sleep(LOOK_EVERY / 4);
            if read(&path) == now {
                post(&mailbox, &now);
                last = now;
            }
        }
    })?;
    Ok(target)
}

fn post(mailbox: &Mailbox, files: &Result<Files, String>) {
    let reading = files.as_ref().map_err(String::clone).and_then(|(file, beside)| exhibit::read(file, beside));
    if let Err(mistake) = &reading {
        // An editor that started the viewer can jump to the line.
        let _ = writeln!(io::stderr(), "{}", escaped(mistake));
    }
    mailbox.post(reading);
}

/// The file, and all beside it that it may come to need.
pub fn inputs(path: &Path) -> Vec<PathBuf> {
    let folder = folder_of(path);
    [vec![path.into(), folder.join(PALETTE)], art_files::list_folder(folder).unwrap_or_default()].concat()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

fn read(path: &Path) -> Result<Files, String> {
    let (file, folder) = (read_one(path)?, folder_of(path));
    let mut beside = Vec::from_iter(Some(folder.join(PALETTE)).filter(|palette| palette.is_file()));
    if exhibit::has_stages(&file) {
        beside = art_files::list_folder(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    }
    let bytes: u64 = beside.iter().filter_map(|path| fs::metadata(path).ok()).map(|found| found.len()).sum();
    if beside.len() > MOST_FILES || bytes > LARGEST_FOLDER_BYTES {
        return Err(format!("{}: a scene's folder holds at most {MOST_FILES} files and 8 MB", folder.display()));
    }
    Ok((file, beside.iter().map(|path| read_one(path)).collect::<Result<_, _>>()?))
}

fn read_one(path: &Path) -> Result<ArtFile, String> {
    // A pipe could be read only once, and would hold up the reading until then.
    let bytes = if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        Err("it is not a plain file; name a sheet, a picture or a file of sounds".into())
    } else {
        tasks::read(path, LARGEST_BYTES, "it is larger than 1 MB; split it".into())
    };
    let bytes = bytes.map_err(|cause| format!("{}: {cause}", path.display()))?;
    Ok(ArtFile { folder: String::new(), name: art_files::name(path), bytes })
}
