//! What passes between a host and the shell.

use std::path::PathBuf;

use super::input::{Key, PadButton, PadModel, PointerEvent, Scripted};
use super::level_folder::Purpose;
use super::profile::store::Reply;
use super::profile::{OwnLevels, Today};
use super::reload::Snapshot;
use super::scene::Scene;
use super::transfer::{Incoming, Report};
use crate::console::Button;
use crate::console::cartridge::GameMode;

/// Something that happened outside.
#[derive(Clone)]
#[allow(dead_code, reason = "no one host has every kind of input")]
pub enum Event {
    /// `key` is its position, and `text` is what it types in the player's layout.
    Key {
        key: Key,
        down: bool,
        text: String,
    },
    /// The system repeats a key that is held. Only text takes notice.
    KeyRepeat {
        key: Key,
        text: String,
    },
    /// Characters that an input method has composed.
    Composed(String),
    /// All that the host's own field of text now holds.
    Text(String),
    /// That field's Enter.
    TextDone,
    /// The host now shows touch controls.
    TouchShown,
    Touch {
        player: usize,
        button: Button,
        down: bool,
    },
    /// A pad keeps its number while it is plugged in.
    Pad {
        pad: usize,
        button: PadButton,
        down: bool,
    },
    PadFound(usize, PadModel),
    PadGone(usize),
    Pointer(PointerEvent),
    FocusLost,
    /// A script holds these down from now on.
    Script(Scripted),
    /// Something for the player to read, which does not stop play.
    Notice(String),
    /// The same, for the answer to something that the player has just asked for.
    Answer(String),
    Today(Today),
    Stored(Reply),
    /// A file has been dropped on the window, and is still to be read.
    DroppedPath(PathBuf),
    /// A file that has been dropped or picked, or else why it cannot be read.
    Dropped(PathBuf, Result<Vec<u8>, String>),
    /// Answers `Task::Paste`, or comes when the player pastes. An error is why the clipboard cannot be read.
    Pasted(Result<String, String>),
    /// Answers `Task::Copy`.
    Copied(Result<(), String>),
    /// The keys for pasting, where the host must be asked for the clipboard.
    PasteKey,
    /// A link has been followed to the page that is open. This is its code.
    Linked(String),
    /// Answers `Task::Import`.
    Imported(Report),
    /// An import or another tab has changed the stored files.
    Changed(Snapshot),
    /// Answers `Task::ReadLevel`.
    LevelRead(LevelFile, Result<Vec<u8>, String>),
    /// Answers `Task::ListLevels`.
    LevelsListed(GameMode, OwnLevels),
}

/// Work for the host on the clipboard, or on files other than the stored ones.
pub enum Task {
    ReadDropped(PathBuf),
    Import(Incoming),
    ReadLevel(LevelFile),
    /// List the player's folder of levels for this mode.
    ListLevels(GameMode),
    SaveScreenshot(Box<Scene>),
    SaveClip(Vec<Scene>),
    Copy(String),
    Paste,
}

#[derive(Clone)]
pub struct LevelFile {
    pub mode: GameMode,
    pub path: PathBuf,
    pub purpose: Purpose,
}
