//! Saving. A change leaves the shell as a `Request`, and its result comes back as a `Reply`.
//!
//! Between the two stands the `Store`, which a host runs wherever waiting does no harm. It applies each change to the
//! file as it is at that moment, so other processes and editors lose nothing.

use std::collections::BTreeMap;

use super::document::{self, Edit};
use super::leaderboard::{self, Boards, Change, Faults};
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
        SETTINGS | PROGRESS | PADS => document::LARGEST_BYTES,
        SIGNINGS => signings::LARGEST_BYTES as u64,
        _ => recording::LARGEST_BYTES,
    }
}

/// Turns a file's contents into what they should be, or says why it must be left alone.
pub type Rewrite<'a> = &'a mut dyn FnMut(&[u8]) -> Result<Vec<u8>, String>;

/// Where a host keeps the files. A missing file is an empty one, and an error is its cause in plain words.
pub trait Disk {
    fn read(&self, name: &str) -> Result<Vec<u8>, String>;

    /// Replaces the file whole or not at all, with no other writer in between.
    fn update(&self, name: &str, rewrite: Rewrite) -> Result<(), String>;

    fn remove(&self, name: &str) -> Result<(), String>;
}

#[derive(Debug, Clone)]
pub enum Request {
    Score(Change),
    Edit(&'static str, Edit),
    /// Replace the file of this name with a recording, or remove it.
    Suspend(String, Option<Recording>),
    ReadBoards,
    /// Drop these, which for a large leaderboard takes longer than a tick should.
    Free(Boards),
    /// Try again whatever has failed.
    Retry,
}

#[derive(Debug, Clone)]
pub enum Reply {
    /// The leaderboard, with the first `changes` of this launch in it.
    Boards {
        boards: Boards,
        changes: usize,
        faults: Option<Faults>,
    },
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
    recording: Option<Recording>,
    /// Whether it has changed since the last try.
    changed: bool,
    failed_before: bool,
}

impl Unsaved {
    fn save(&self, file: &str, disk: &dyn Disk) -> Result<(), String> {
        if !self.scores.is_empty() {
            disk.update(file, &mut |bytes| leaderboard::rewrite(bytes, &self.scores))
        } else if !self.edits.is_empty() {
            disk.update(file, &mut |bytes| document::rewrite(bytes, &self.edits))
        } else if !self.signings.is_empty() {
            disk.update(file, &mut |bytes| signings::rewrite(bytes, |file| file.add(&self.signings)))
        } else if let Some(recording) = &self.recording {
            disk.update(file, &mut |_| recording::write(recording).map(String::into_bytes))
        } else {
            disk.remove(file)
        }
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
        let mut retry = false;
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
                Request::Suspend(file, recording) => self.file(&file).recording = recording,
                Request::ReadBoards => self.boards_wanted = true,
                Request::Free(boards) => drop(boards),
                Request::Retry => retry = true,
            }
        }
        let mut replies = Vec::new();
        for (file, unsaved) in std::mem::take(&mut self.unsaved) {
            if !retry && !unsaved.changed {
                self.unsaved.insert(file, unsaved);
            } else if let Err(cause) = unsaved.save(&file, disk) {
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
