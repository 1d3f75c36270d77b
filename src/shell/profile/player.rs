//! The player's stored state as the shell sees it. Every change takes effect at once, and queues its own save.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::Date;

use super::best_plays::{self, BestPlays};
use super::board::Board;
use super::days::{DAYS, Days, Grade};
use super::document;
use super::leaderboard::{Boards, Change, Entry, Faults};
use super::pad_layouts::{PADS, PadLayouts};
use super::progress::Progress;
use super::settings::{Setting, Settings};
use super::store::{Contents, Disk, LEADERBOARD, PROGRESS, Reply, Request, SETTINGS};
use crate::console::cartridge::GameMode;
use crate::console::levels::{LevelTitle, MapSpot};
use crate::console::{Awards, Button, Cartridge, TICKS_PER_SECOND};
use crate::shell::input::{Bindings, PadLayout};
use crate::shell::recording::{self, Recording};

/// What `load` reads, besides suspended plays.
pub const SMALL_FILES: [&str; 4] = [SETTINGS, PROGRESS, PADS, DAYS];
const RETRY_TICKS: u32 = 5 * TICKS_PER_SECOND;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Today {
    /// Dates a score.
    pub local: Date,
    /// Picks the daily level.
    pub utc: Date,
}

/// A profile's revision, and the day.
pub type Edition = (u64, Date);

/// The player's folder of levels for one mode.
#[derive(Debug, Clone, Default)]
pub struct OwnLevels {
    /// `None` where the host has no folders.
    pub folder: Option<PathBuf>,
    pub files: Vec<OwnLevel>,
}

#[derive(Debug, Clone)]
pub struct OwnLevel {
    pub path: PathBuf,
    /// Its file's name, without the endings.
    pub label: String,
    /// `None` if the file cannot be read.
    pub title: Option<LevelTitle>,
}

impl OwnLevel {
    /// Whether a word is this level's key, or its file's name with or without the extension.
    pub fn is_called(&self, word: &Path) -> bool {
        let key = self.title.as_ref().map(|title| OsStr::new(&title.key));
        [key, self.path.file_name(), self.path.file_stem()]
            .into_iter()
            .flatten()
            .any(|name| name.eq_ignore_ascii_case(word))
            || self.label.to_lowercase() == word.to_string_lossy().to_lowercase()
    }
}

#[derive(Default)]
pub struct Profile {
    pub today: Today,
    settings: Settings,
    progress: Progress,
    pad_layouts: PadLayouts,
    days: Days,
    boards: Boards,
    best_plays: BestPlays,
    /// How many changes this launch has made to `boards`.
    score_changes: usize,
    /// Those that the player has been told of. The leaderboard is read again after every save.
    board_faults: Option<Faults>,
    /// For each mode that can be suspended now, its suspended play if it has one.
    suspended: Vec<(GameMode, Option<Recording>)>,
    /// By the mode's `level_noun`, which names the folder.
    own_levels: BTreeMap<&'static str, OwnLevels>,
    /// The names of the player's own levels that have been seen, by board.
    own_level_names: BTreeMap<Board, String>,
    /// Goes up whenever the boards, the days or those names change.
    revision: u64,
    requests: Vec<Request>,
    /// Ticks until a save that has failed is tried again.
    retry_in: Option<u32>,
}

pub fn suspended_file(mode: &GameMode) -> String {
    format!("suspended-{}-{}.toml", mode.game.id, mode.key())
}

fn describe_faults(Faults { first_line, first_cause, count }: &Faults) -> String {
    let others = if *count > 1 { format!(" and {} more", count - 1) } else { String::new() };
    format!("{LEADERBOARD}, line {first_line}{others}: {first_cause}.")
}

impl Profile {
    pub fn new(defaults: Settings, today: Today) -> Profile {
        Profile { settings: defaults, today, ..Profile::default() }
    }

    /// Reads the small files, and returns what is wrong with them. The leaderboard can be large, so it is asked for.
    pub fn load(&mut self, disk: &dyn Disk, defaults: Settings, games: &[Arc<Cartridge>]) -> Vec<String> {
        self.refresh_boards();
        let mut complaints = Vec::new();
        let unreadable = |file: &str, cause| format!("Cannot read {file}: {cause}. It is left as it is.");
        let [mut settings, mut progress, mut pads, mut days] = SMALL_FILES.map(|file| {
            disk.read(file).and_then(|bytes| document::read(&bytes)).unwrap_or_else(|cause| {
                complaints.push(unreadable(file, cause));
                Default::default()
            })
        });
        self.settings = Settings::read(&mut settings, defaults);
        self.progress = Progress::read(&mut progress, games);
        self.pad_layouts = PadLayouts::read(&mut pads);
        self.days = Days::read(&mut days, games);
        self.revision += 1;
        self.best_plays.ask_afresh();
        complaints.extend(settings.into_notices(SETTINGS));
        complaints.extend(progress.into_notices(PROGRESS));
        complaints.extend(pads.into_notices(PADS));
        complaints.extend(days.into_notices(DAYS));
        self.suspended.clear();
        for mode in games.iter().flat_map(GameMode::all).filter(|mode| mode.suspends) {
            let file = suspended_file(&mode);
            match disk.read(&file).and_then(|bytes| (!bytes.is_empty()).then(|| recording::read(&bytes)).transpose()) {
                Ok(recording) => self.suspended.push((mode, recording)),
                // Its mode is not suspended at all, since that would overwrite the file.
                Err(cause) => complaints.push(unreadable(&file, cause)),
            }
        }
        complaints
    }

    pub fn tick(&mut self) {
        self.retry_in = self.retry_in.map(|ticks| ticks - 1);
        if self.retry_in == Some(0) {
            self.retry_in = None;
            self.requests.push(Request::Retry);
        }
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Returns anything that the player should be told.
    pub fn receive(&mut self, reply: Reply) -> Option<String> {
        match reply {
            Reply::Notice(text) => return Some(text),
            Reply::BestPlay(board, recording) => drop(self.best_plays.offer(&board, &recording)),
            Reply::Unsaved => self.retry_in = Some(RETRY_TICKS),
            Reply::Boards { mut boards, changes, faults } => {
                // Boards that were read before the latest change would undo it on screen.
                if changes == self.score_changes {
                    std::mem::swap(&mut boards, &mut self.boards);
                    self.revision += 1;
                }
                self.requests.push(Request::Free(boards));
                // A save may move the lines, which is no news.
                let gist = |faults: &Faults| (faults.first_cause.clone(), faults.count);
                let is_news = faults.as_ref().map(gist) != self.board_faults.as_ref().map(gist);
                self.board_faults = faults;
                return self.board_faults.as_ref().filter(|_| is_news).map(describe_faults);
            }
        }
        None
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn set(&mut self, setting: Setting, value: u32) {
        if value != self.settings.get(setting) {
            self.requests.push(Request::Edit(SETTINGS, self.settings.set(setting, value)));
        }
    }

    /// Changes a setting without storing that.
    pub fn set_for_this_launch(&mut self, setting: Setting, value: u32) {
        self.settings.set(setting, value);
    }

    pub fn set_name(&mut self, player: usize, name: &str) {
        self.requests.push(Request::Edit(SETTINGS, self.settings.set_name(player, name)));
    }

    /// With `None`, codes are shared bare.
    pub fn set_address(&mut self, address: Option<String>) {
        self.requests.push(Request::Edit(SETTINGS, self.settings.set_address(address)));
    }

    pub fn set_bindings(&mut self, bindings: Bindings) {
        for edit in self.settings.set_bindings(bindings) {
            self.requests.push(Request::Edit(SETTINGS, edit));
        }
    }

    pub fn pad_layouts(&self) -> &PadLayouts {
        &self.pad_layouts
    }

    pub fn set_pad_layout(&mut self, model: &str, layout: PadLayout) {
        for edit in self.pad_layouts.set(model, layout) {
            self.requests.push(Request::Edit(PADS, edit));
        }
    }

    pub fn boards(&self) -> &Boards {
        &self.boards
    }

    /// What is worked out from the boards and the days holds for as long as this is the same.
    pub fn edition(&self) -> Edition {
        (self.revision, self.today.utc)
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Asks for the leaderboard again, since another process may have added to it.
    pub fn refresh_boards(&mut self) {
        self.requests.push(Request::ReadBoards);
    }

    /// An entry of today's, under the name that this player last signed.
    pub fn new_entry(&self, board: Board, score: u64, player: usize) -> Entry {
        Entry { board, score, date: self.today.local, name: self.settings.names[player].clone() }
    }

    pub fn store_entry(&mut self, change: Change) {
        self.boards.apply(change.clone());
        self.score_changes += 1;
        self.revision += 1;
        self.requests.push(Request::Score(change));
    }

    /// Has it read, if that has not been done yet. `best_play` gives it once it has come.
    pub fn ask_for_best_play(&mut self, board: &Board) {
        if self.best_plays.ask(board) {
            self.requests.push(Request::ReadBestPlay(board.clone()));
        }
    }

    pub fn best_play(&self, board: &Board) -> Option<&Recording> {
        self.best_plays.get(board)
    }

    /// Keeps it if it is the board's best.
    pub fn offer_best_play(&mut self, board: &Board, recording: Recording) {
        self.ask_for_best_play(board);
        if self.best_plays.offer(board, &recording) {
            self.save_whole(best_plays::file(board.as_str()), Contents::BestPlay(recording));
        }
    }

    pub fn save_whole(&mut self, file: String, contents: Contents) {
        self.requests.push(Request::Whole(file, contents));
    }

    pub fn days(&self) -> &Days {
        &self.days
    }

    pub fn record_day(&mut self, mode: &GameMode, date: Date, grade: Grade) {
        self.requests.extend(self.days.record(mode, date, grade).map(|edit| Request::Edit(DAYS, edit)));
        self.revision += 1;
    }

    /// Every level of a mode's campaign, in order.
    pub fn map_spots(&self, mode: &GameMode) -> Vec<MapSpot> {
        mode.campaign().map_or(Vec::new(), |campaign| self.progress.spots(mode.game.id, campaign))
    }

    /// `score` is `None` for an assisted win.
    pub fn record_win(&mut self, game: &str, level_key: &str, awards: Awards, score: Option<u32>) {
        for edit in self.progress.record(game, level_key, awards, score) {
            self.requests.push(Request::Edit(PROGRESS, edit));
        }
    }

    /// The moves to where a puzzle was left.
    pub fn route(&self, game: &str, level_key: &str) -> &[Button] {
        self.progress.route(game, level_key)
    }

    pub fn set_route(&mut self, game: &str, level_key: &str, moves: Vec<Button>) {
        self.requests.extend(self.progress.set_route(game, level_key, moves).map(|edit| Request::Edit(PROGRESS, edit)));
    }

    /// The keys of what a mode's plays have earned.
    pub fn unlocks(&self, mode: &GameMode) -> &[String] {
        self.progress.unlocks(mode)
    }

    /// Says whether it is new.
    pub fn unlock(&mut self, mode: &GameMode, key: &str) -> bool {
        let Some(edit) = self.progress.unlock(mode, key) else { return false };
        self.requests.push(Request::Edit(PROGRESS, edit));
        true
    }

    pub fn own_levels(&self, mode: &GameMode) -> Option<&OwnLevels> {
        self.own_levels.get(mode.level_noun)
    }

    pub fn set_own_levels(&mut self, mode: &GameMode, levels: OwnLevels) {
        for title in levels.files.iter().filter_map(|file| file.title.as_ref()) {
            self.remember_own_level(mode, title);
        }
        self.own_levels.insert(mode.level_noun, levels);
    }

    pub fn remember_own_level(&mut self, mode: &GameMode, title: &LevelTitle) {
        self.own_level_names.insert(Board::of(mode, Some(&title.key), false), title.name.clone());
        self.revision += 1;
    }

    pub fn own_level_name(&self, mode: &GameMode, key: &str) -> Option<&str> {
        self.own_level_names.get(&Board::of(mode, Some(key), false)).map(String::as_str)
    }

    /// Whether the mode asks for it, and there is somewhere to keep the play.
    pub fn can_suspend(&self, mode: &GameMode) -> bool {
        self.suspended.iter().any(|(other, _)| other == mode)
    }

    pub fn suspended(&self, mode: &GameMode) -> Option<&Recording> {
        self.suspended.iter().find(|(other, _)| other == mode)?.1.as_ref()
    }

    /// Of the modes that have a suspended play, the one that was played last.
    pub fn latest_suspended(&self) -> Option<&GameMode> {
        let waiting = self.suspended.iter().filter(|(_, recording)| recording.is_some()).map(|(mode, _)| mode);
        waiting.max_by_key(|mode| self.progress.is_latest_suspended(mode))
    }

    /// Stops offering a suspended play that cannot be resumed. Nothing more is suspended in its mode, to spare its file.
    pub fn set_aside_suspended(&mut self, mode: &GameMode) {
        self.suspended.retain(|(other, _)| other != mode);
    }

    /// Replaces the mode's suspended play, or with `None` removes it.
    pub fn set_suspended(&mut self, mode: &GameMode, recording: Option<Recording>) {
        let Some((_, kept)) = self.suspended.iter_mut().find(|(other, _)| other == mode) else { return };
        if *kept == recording {
            return;
        }
        kept.clone_from(&recording);
        if recording.is_some() && !self.progress.is_latest_suspended(mode) {
            self.requests.push(Request::Edit(PROGRESS, self.progress.set_latest_suspended(mode)));
        }
        self.requests
            .push(Request::Whole(suspended_file(mode), recording.map_or(Contents::Removed, Contents::Suspended)));
    }
}
