//! Stored files. A save leaves the shell as a `Request` and comes back as a `Report`.
//!
//! Between the two stands the `Keeper`, which a host runs wherever waiting does no harm. It applies
//! each change to the file as it is at that moment, so other processes and editors lose nothing.

pub mod document;
#[cfg(any(test, target_family = "wasm"))]
pub mod import;
pub mod leaderboard;

use document::Edit;
use leaderboard::{Boards, Change};

pub const LEADERBOARD: &str = "LEADERBOARD.txt";
pub const PROGRESS: &str = "progress.toml";
pub const SETTINGS: &str = "settings.toml";

/// Turns a file's contents into what they should be, or says why it must be left alone.
pub type Rewrite<'a> = &'a mut dyn FnMut(&[u8]) -> Result<Vec<u8>, String>;

/// Where a host keeps the files. A missing file is an empty one, and an error is its cause in plain words.
pub trait Disk {
    fn read(&self, name: &str) -> Result<Vec<u8>, String>;

    /// Replaces the file whole or not at all, with no other writer in between.
    fn update(&self, name: &str, rewrite: Rewrite) -> Result<(), String>;
}

#[derive(Debug, Clone)]
pub enum Request {
    Score(Change),
    Edit(&'static str, Edit),
    /// Read the leaderboard, which another process may have added to.
    ReadBoards,
    /// Try again whatever has failed.
    Retry,
}

#[derive(Debug, Clone)]
pub enum Report {
    /// The leaderboard, with the first `changes` of this launch in it.
    Boards {
        boards: Boards,
        changes: usize,
    },
    Notice(String),
    /// Something is still waiting to be saved.
    Unsaved,
}

pub struct Keeper {
    games: Vec<&'static str>,
    scores: Vec<Change>,
    scores_saved: usize,
    edits: Vec<(&'static str, Edit)>,
    /// The files whose last save failed.
    failing: Vec<&'static str>,
}

impl Keeper {
    pub fn new(games: Vec<&'static str>) -> Keeper {
        Keeper { games, scores: Vec::new(), scores_saved: 0, edits: Vec::new(), failing: Vec::new() }
    }

    pub fn serve(&mut self, requests: impl IntoIterator<Item = Request>, disk: &dyn Disk) -> Vec<Report> {
        let (mut touched, mut read_boards, mut reports) = (Vec::new(), false, Vec::new());
        for request in requests {
            match request {
                Request::Score(change) => {
                    self.scores.push(change);
                    touched.push(LEADERBOARD);
                }
                Request::Edit(file, edit) => {
                    self.edits.push((file, edit));
                    touched.push(file);
                }
                Request::ReadBoards => read_boards = true,
                Request::Retry => {}
            }
        }
        for file in self.waiting_files() {
            let was_failing = self.failing.contains(&file);
            self.failing.retain(|&other| other != file);
            match self.save(file, disk) {
                Ok(()) => {
                    read_boards |= file == LEADERBOARD;
                    reports.extend(was_failing.then(|| Report::Notice(format!("{file} has now been saved."))));
                }
                Err(cause) => {
                    // A retry that fails as the last try did is no news.
                    let notice = Report::Notice(format!("Cannot save {file}: {cause}. It will be tried again."));
                    reports.extend(touched.contains(&file).then_some(notice));
                    reports.push(Report::Unsaved);
                    self.failing.push(file);
                }
            }
        }
        if read_boards && self.scores.is_empty() {
            reports.push(
                match disk.read(LEADERBOARD).and_then(|bytes| leaderboard::read(&bytes, &self.games, |_, _| {})) {
                    Ok(boards) => Report::Boards { boards, changes: self.scores_saved },
                    Err(cause) => Report::Notice(format!("Cannot read {LEADERBOARD}: {cause}.")),
                },
            );
        }
        reports
    }

    fn waiting_files(&self) -> Vec<&'static str> {
        let mut files: Vec<&str> = self.edits.iter().map(|&(file, _)| file).collect();
        files.extend((!self.scores.is_empty()).then_some(LEADERBOARD));
        files.sort_unstable();
        files.dedup();
        files
    }

    fn save(&mut self, file: &'static str, disk: &dyn Disk) -> Result<(), String> {
        if file == LEADERBOARD {
            disk.update(file, &mut |bytes| leaderboard::rewrite(bytes, &self.scores))?;
            self.scores_saved += std::mem::take(&mut self.scores).len();
        } else {
            let edits = || self.edits.iter().filter(|(of, _)| *of == file).map(|(_, edit)| edit);
            disk.update(file, &mut |bytes| document::rewrite(bytes, edits()))?;
            self.edits.retain(|(of, _)| *of != file);
        }
        Ok(())
    }

    /// Tries a last time. Whatever is still unsaved is described, with the scores as lines that can be pasted in.
    pub fn finish(mut self, disk: &dyn Disk) -> Vec<String> {
        let mut losses = Vec::new();
        for file in self.waiting_files() {
            if let Err(cause) = self.save(file, disk) {
                let mut loss = format!("cannot save {file}: {cause}");
                if file == LEADERBOARD {
                    let lines = leaderboard::rewrite(b"", &self.scores).unwrap_or_default();
                    loss += &format!(". These plays are not in it:\n{}", String::from_utf8_lossy(&lines).trim_end());
                }
                losses.push(loss);
            }
        }
        losses
    }
}
