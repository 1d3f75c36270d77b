//! What passes between a host and the shell.

use std::path::PathBuf;

use jiff::civil::Date;

use super::store::Report;
use super::{LevelChoice, Scene};
use crate::console::Buttons;

/// What the command line asks of the shell, for this launch only.
#[derive(Debug, Clone, Default)]
pub struct Launch {
    /// The id of the game to open; without one, the title.
    pub game: Option<String>,
    pub level: Option<LevelChoice>,
    pub seed: u64,
    pub two_players: bool,
    pub invincible: bool,
    pub autoplay: bool,
    pub fullscreen: bool,
    pub muted: bool,
    pub reduced_motion: bool,
    pub today: Today,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Today {
    /// Dates a score.
    pub local: Date,
    /// Picks the daily level.
    pub utc: Date,
}

/// Something that happened outside.
#[derive(Debug, Clone)]
pub enum Event {
    /// `code` is the key's position, and `text` is what it types in the player's layout.
    Key {
        code: String,
        down: bool,
        text: String,
    },
    /// Pads are numbered from 0, and an odd one is the second player's.
    Pad {
        pad: usize,
        button: String,
        down: bool,
    },
    PadGone(usize),
    FocusLost,
    /// A script holds these buttons from now on, for each player.
    Hold([Buttons; 2]),
    /// Something for the player to read, which does not stop play.
    Notice(String),
    /// The same, for the answer to something that the player has just asked for.
    Answer(String),
    Today(Today),
    Stored(Report),
    /// Answers `Errand::ReadLevel`, or brings a file that has been dropped on the window.
    LevelFile {
        path: PathBuf,
        contents: Result<Vec<u8>, String>,
        watching: bool,
    },
    /// Answers `Errand::ListLevels` with the folder, if there is one, and its files.
    LevelList(Option<PathBuf>, Vec<PathBuf>),
}

/// Work for the host on files other than the stored ones.
pub enum Errand {
    /// `watching` means that the level is being played already.
    ReadLevel {
        path: PathBuf,
        watching: bool,
    },
    /// Takes the name of a folder within the data folder.
    ListLevels(String),
    SaveScreenshot(Box<Scene>),
    SaveClip(Vec<Scene>),
}
