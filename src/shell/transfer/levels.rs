//! Keeps imported levels in the player's folder: each once, and none in the place of another.

use std::path::PathBuf;

use crate::console::cartridge::GameMode;
use crate::console::levels::LARGEST_LEVEL_BYTES;
use crate::console::text;
use crate::shell::level_folder::{self, Folders, MOST_LEVELS};

/// Each level that the mode lists, with its text or why that cannot be read.
pub fn kept(disk: &dyn Folders, mode: &GameMode) -> Vec<(PathBuf, Result<String, String>)> {
    let Some(format) = mode.files() else { return Vec::new() };
    let mut levels = Vec::new();
    for path in level_folder::candidates(disk.list(&level_folder::name(mode))) {
        let bytes = disk.read_level(&path);
        if level_folder::is_listed(format, &path, bytes.as_deref().ok()) {
            levels.push((path, bytes.map(|bytes| text::decode(&bytes))));
        }
    }
    levels
}

/// A mode's folder, which is read once for all the levels of an import.
pub struct Shelf {
    pub mode: GameMode,
    texts: Vec<String>,
    /// The labels of all its files, listed or not, in lower case.
    taken: Vec<String>,
}

impl Shelf {
    pub fn open(disk: &dyn Folders, mode: &GameMode) -> Shelf {
        let paths = disk.list(&level_folder::name(mode));
        let taken = paths.iter().map(|path| level_folder::label(path).to_lowercase()).collect();
        let texts = kept(disk, mode).into_iter().filter_map(|(_, text)| text.ok()).collect();
        Shelf { mode: mode.clone(), texts, taken }
    }

    /// Returns the label that it has been given, or `None` if it was there already.
    pub fn keep(&mut self, disk: &dyn Folders, name: &str, bytes: &[u8]) -> Result<Option<String>, String> {
        let (text, noun) = (text::decode(bytes), self.mode.level_noun);
        if self.texts.iter().any(|other| other.trim() == text.trim()) {
            return Ok(None);
        }
        if bytes.len() as u64 > LARGEST_LEVEL_BYTES {
            return Err(format!("it is larger than {} KB", LARGEST_LEVEL_BYTES >> 10));
        }
        if self.texts.len() >= MOST_LEVELS {
            return Err(format!("there are {MOST_LEVELS} {noun}s already, which is the most that are kept"));
        }
        let stem = level_folder::safe_stem(name, noun);
        let label = level_folder::numbered(&stem, |label| self.taken.contains(&label.to_lowercase()));
        let file = level_folder::file_called(&self.mode, &label);
        disk.update(&file, &mut |old| match old {
            [] => Ok(bytes.into()),
            _ => Err("another file has just taken its name; try again".into()),
        })?;
        self.taken.push(label.to_lowercase());
        self.texts.push(text);
        Ok(Some(label))
    }
}
