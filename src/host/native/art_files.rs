//! Finds the files of a folder of art. `build.rs` includes this too.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The sheets and pictures in `root` and in the folders directly inside it, each with the name of that folder, in order.
pub fn list(root: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let mut files = Vec::from_iter(list_folder(root)?.into_iter().map(|path| (String::new(), path)));
    for entry in fs::read_dir(root)? {
        let folder = entry?.path();
        if folder.is_dir() {
            files.extend(list_folder(&folder)?.into_iter().map(|path| (name(&folder), path)));
        }
    }
    files.sort();
    Ok(files)
}

pub fn list_folder(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    // Editors keep their own hidden files beside the one that is open.
    paths.retain(|path| {
        !name(path).starts_with('.') && path.extension().is_some_and(|ending| ending == "txt" || ending == "png")
    });
    paths.sort();
    Ok(paths)
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

/// A number that changes when any of the files is saved, added, renamed or removed.
pub fn stamp(files: &[(String, PathBuf)]) -> u64 {
    let saved = |path: &Path| fs::metadata(path).and_then(|found| found.modified()).ok();
    let facts = Vec::from_iter(files.iter().map(|(folder, path)| (folder, name(path), saved(path))));
    BuildHasherDefault::<DefaultHasher>::new().hash_one(facts)
}
