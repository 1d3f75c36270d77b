//! Saving. A change leaves the shell as a `Request`, and its result comes back as a `Reply`.
//!
//! Between the two stands the `Store`, which a host runs wherever waiting does no harm. It applies each change to the
//! file as it is at that moment, so other processes and editors lose nothing.

use std::collections::BTreeMap;

use super::best_plays;
use super::board::Board;
use super::days::DAYS;
pub use super::disk::{Disk, Rewrite};
use super::document::{self, Edit};
use super::leaderboard::{self, Boards, Change, Faults};
use super::level_save::LevelSave;
use super::pad_layouts::PADS;
use super::signings::{self, Signing};
use crate::console::job::Job;
use crate::shell::recording::{self, Recording};

pub const LEADERBOARD: &str = "LEADERBOARD.txt";
pub const MAPPINGS: &str = "gamecontrollerdb.txt";
pub const PROGRESS: &str = "progress.toml";
pub const SETTINGS: &str = "settings.toml";
pub const SIGNINGS: &str = "signings.toml";

/// The most bytes that a stored file may have.
pub fn largest_bytes(name: &str) -> u64 {
    match name {
        LEADERBOARD => 64 << 20,
        MAPPINGS => 8 << 20,
        SETTINGS | PROGRESS | PADS | DAYS => document::LARGEST_BYTES,
        SIGNINGS => signings::LARGEST_BYTES as u64,
        _ => recording::LARGEST_BYTES,
    }
}

#[derive(Debug, Clone)]
pub enum Request {
    Score(Change),
    Edit(&'static str, Edit),
    /// Replace the file of this name.
    Whole(String, Contents),
    ReadBoards,
    ReadBestPlay(Board),
    /// Drop these, which for a large leaderboard takes longer than a tick should.
    Free(Boards),
    /// Try again whatever has failed.
    Retry,
}

#[derive(Debug, Clone, Default)]
pub enum Contents {
    #[default]
    Removed,
    Suspended(Recording),
    /// Unless the one there is better.
    BestPlay(Recording),
    Level(LevelSave),
}

#[derive(Debug, Clone)]
pub enum Reply {
    /// The leaderboard, with the first `changes` of this launch in it.
    Boards {
        boards: Boards,
        changes: usize,
        faults: Option<Faults>,
    },
    BestPlay(Board, Recording),
    Notice(String),
    /// Something is still waiting to be saved.
    Unsaved,
}

/// What is waiting to be saved in one file.
#[derive(Default)]
struct Unsaved {
    scores: Vec<Change>,
    edits: Vec<Edit>,
    signings: Vec<Signing>,
    whole: Contents,
    /// Whether it has changed since the last try.
    changed: bool,
    failed_before: bool,
}

impl Unsaved {
    /// Returns anything that the player should be told.
    fn save(&self, file: &str, disk: &dyn Disk) -> Result<Option<String>, String> {
        if !self.scores.is_empty() {
            disk.update(file, &mut |bytes| leaderboard::rewrite(bytes, &self.scores))?;
        } else if !self.edits.is_empty() {
            disk.update(file, &mut |bytes| document::rewrite(bytes, &self.edits))?;
        } else if !self.signings.is_empty() {
            disk.update(file, &mut |bytes| signings::rewrite(bytes, |file| file.add(&self.signings)))?;
        } else {
            return self.whole.save(file, disk);
        }
        Ok(None)
    }

    fn replace(&mut self, contents: Contents) {
        self.whole = match (std::mem::take(&mut self.whole), contents) {
            (Contents::Level(earlier), Contents::Level(later)) => Contents::Level(earlier.then(later)),
            (_, contents) => contents,
        };
    }
}

impl Contents {
    fn save(&self, file: &str, disk: &dyn Disk) -> Result<Option<String>, String> {
        match self {
            Contents::Removed => disk.remove(file)?,
            Contents::Suspended(play) => disk.update(file, &mut |_| recording::write(play).map(String::into_bytes))?,
            Contents::BestPlay(play) => drop(best_plays::keep(disk, file, play)?),
            Contents::Level(level) => {
                let spare = level.apply(disk, file)?;
                return Ok(spare.map(|spare| format!("{file} was changed elsewhere. That version is now {spare}.")));
            }
        }
        Ok(None)
    }
}

fn read_best_play(disk: &dyn Disk, board: Board) -> Option<Reply> {
    let file = best_plays::file(board.as_str());
    match best_plays::read(disk, &file) {
        Ok(recording) => Some(Reply::BestPlay(board, recording?)),
        Err(cause) => Some(Reply::Notice(format!("Cannot read {file}: {cause}. It is left as it is."))),
    }
}

pub struct Store {
    games: Vec<&'static str>,
    /// By the file's name.
    unsaved: BTreeMap<String, Unsaved>,
    scores_saved: usize,
    boards_wanted: bool,
}

impl Store {
    pub fn new(games: Vec<&'static str>) -> Store {
        Store { games, unsaved: BTreeMap::new(), scores_saved: 0, boards_wanted: false }
    }

    /// Saves all that it can. `read_boards` should follow.
    pub fn save(&mut self, requests: Vec<Request>, disk: &dyn Disk) -> Vec<Reply> {
        let (mut retry, mut replies) = (false, Vec::new());
        for request in requests {
            match request {
                Request::Score(change) => {
                    if let Some(signing) = Signing::of(&change)
                        && disk.read(SIGNINGS).is_ok_and(|bytes| signings::may_be_exported(&bytes, &signing.old))
                    {
                        self.file(SIGNINGS).signings.push(signing);
                    }
                    self.file(LEADERBOARD).scores.push(change);
                }
                Request::Edit(file, edit) => self.file(file).edits.push(edit),
                Request::Whole(file, contents) => self.file(&file).replace(contents),
                Request::ReadBestPlay(board) => replies.extend(read_best_play(disk, board)),
                Request::ReadBoards => self.boards_wanted = true,
                Request::Free(boards) => drop(boards),
                Request::Retry => retry = true,
            }
        }
        for (file, unsaved) in std::mem::take(&mut self.unsaved) {
            if !retry && !unsaved.changed {
                self.unsaved.insert(file, unsaved);
                continue;
            }
            let saved = unsaved.save(&file, disk).map(|news| replies.extend(news.map(Reply::Notice)));
            if let Err(cause) = saved {
                // A retry that fails as the last try did is no news.
                if unsaved.changed {
                    replies.push(Reply::Notice(format!("Cannot save {file}: {cause}. It will be tried again.")));
                }
                replies.push(Reply::Unsaved);
                self.unsaved.insert(file, Unsaved { changed: false, failed_before: true, ..unsaved });
            } else {
                self.scores_saved += unsaved.scores.len();
                self.boards_wanted |= file == LEADERBOARD;
                if unsaved.failed_before {
                    replies.push(Reply::Notice(format!("{file} has now been saved.")));
                }
            }
        }
        replies
    }

    fn file(&mut self, name: &str) -> &mut Unsaved {
        let unsaved = self.unsaved.entry(name.into()).or_default();
        unsaved.changed = true;
        unsaved
    }

    /// Reads the leaderboard, if it has been asked for or saved to, and holds all of this launch's scores.
    pub fn read_boards(&mut self, disk: &dyn Disk) -> Option<Job<Reply>> {
        if !self.boards_wanted || self.unsaved.contains_key(LEADERBOARD) {
            return None;
        }
        self.boards_wanted = false;
        let changes = self.scores_saved;
        let reading = match disk.read(LEADERBOARD) {
            Ok(bytes) => leaderboard::read_in_steps(&bytes, self.games.clone()),
            Err(cause) => Job::once(|| Err(cause)),
        };
        Some(reading.map(move |result| match result {
            Ok((boards, faults)) => Reply::Boards { boards, changes, faults },
            Err(cause) => Reply::Notice(format!("Cannot read {LEADERBOARD}: {cause}.")),
        }))
    }

    /// Tries a last time. Gives each file that is still unsaved and why, with any scores as lines to paste in.
    pub fn finish(self, disk: &dyn Disk) -> Vec<(String, String)> {
        let mut losses = Vec::new();
        for (file, unsaved) in self.unsaved {
            let Err(mut loss) = unsaved.save(&file, disk) else { continue };
            if !unsaved.scores.is_empty() {
                let lines = leaderboard::rewrite(b"", &unsaved.scores).unwrap_or_default();
                loss += &format!(". These plays are not in it:\n{}", String::from_utf8_lossy(&lines).trim_end());
            }
            losses.push((file, loss));
        }
        losses
    }
}
