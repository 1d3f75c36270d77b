//! The best play on each board, as a recording in `replays/`. Each is read only when a page asks for it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::board::Board;
use super::disk::Disk;
use crate::shell::recording::{self, Recording};

pub const FOLDER: &str = "replays";
/// For all of them together. A browser gives a page about 5 MB.
pub const MOST_BYTES: u64 = 2 << 20;
const ENDING: &str = ".toml";

#[derive(Default)]
pub struct BestPlays {
    known: BTreeMap<Board, Recording>,
    asked: BTreeSet<Board>,
}

impl BestPlays {
    pub fn get(&self, board: &Board) -> Option<&Recording> {
        self.known.get(board)
    }

    /// Says whether its file is still to be read.
    pub fn ask(&mut self, board: &Board) -> bool {
        !self.asked.contains(board) && self.asked.insert(board.clone())
    }

    /// For when the files may have changed.
    pub fn ask_afresh(&mut self) {
        self.asked.clear();
    }

    /// Says whether it is the best that is known. In a tie the earlier play stands, as on the board.
    pub fn offer(&mut self, board: &Board, recording: &Recording) -> bool {
        let is_best = self.get(board).is_none_or(|best| recording.score > best.score);
        if is_best {
            self.known.insert(board.clone(), recording.clone());
        }
        is_best
    }
}

/// A name that a stranger's level has given the board stays inside the folder.
pub fn file(board: &str) -> String {
    format!("{FOLDER}/{}{ENDING}", board.replace(|character: char| !character.is_alphanumeric(), "-"))
}

/// The board in a name that `file` gave, as that spells it.
pub fn stem(file: &str) -> Option<&str> {
    file.strip_prefix(FOLDER)?.strip_prefix('/')?.strip_suffix(ENDING)
}

/// With their sizes.
pub fn files(disk: &dyn Disk) -> Vec<(String, u64)> {
    let mut files = disk.sizes(FOLDER);
    files.retain(|(name, _)| stem(name).is_some_and(|stem| file(stem) == *name));
    files
}

pub fn read(disk: &dyn Disk, file: &str) -> Result<Option<Recording>, String> {
    let bytes = disk.read(file)?;
    (!bytes.is_empty()).then(|| recording::read(&bytes)).transpose()
}

/// Says whether it was better than the one there. A file that cannot be read is left alone.
pub fn keep(disk: &dyn Disk, file: &str, play: &Recording) -> Result<bool, String> {
    // A play that is too long for a file has only its score kept.
    let Ok(text) = recording::write(play) else { return Ok(false) };
    let mut is_kept = false;
    disk.update(file, &mut |old| {
        is_kept = old.is_empty() || recording::read(old).is_ok_and(|best| play.score > best.score);
        Ok(if is_kept { text.as_bytes() } else { old }.into())
    })?;
    if is_kept {
        make_room(disk, file)?;
    }
    Ok(is_kept)
}

/// The oldest dailies go first, and after them the largest plays.
fn make_room(disk: &dyn Disk, spared: &str) -> Result<(), String> {
    let mut files = files(disk);
    let mut total: u64 = files.iter().map(|&(_, size)| size).sum();
    if total <= MOST_BYTES {
        return Ok(());
    }
    files.retain(|(name, _)| name != spared);
    files.sort_by_cached_key(|(name, size)| (day_of(name).unwrap_or(Date::MAX), Reverse(*size)));
    for (name, size) in files {
        if total > MOST_BYTES {
            disk.remove(&name)?;
            total -= size;
        }
    }
    Ok(())
}

fn day_of(file: &str) -> Option<Date> {
    let stem = stem(file)?;
    stem.get(stem.len().checked_sub("2026-12-25".len())?..)?.parse().ok()
}
