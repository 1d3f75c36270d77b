//! What a recording holds.

use super::input_log::InputLog;
use crate::console::Outcome;
use crate::console::cartridge::FOR_TWO;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recording {
    pub game: String,
    /// As `GameMode::key` gives it.
    pub mode: String,
    pub rules: u32,
    pub level: Option<RecordedLevel>,
    pub seed: u64,
    /// Rewinding and a lower speed leave no mark on the inputs, so this cannot be worked out from them.
    pub assisted: bool,
    /// After a rewind, only the ticks that stood.
    pub inputs: InputLog,
    /// The score and outcome that the inputs are claimed to give.
    pub score: u32,
    pub outcome: Option<Outcome>,
}

impl Recording {
    pub fn mode_id(&self) -> &str {
        self.mode.strip_suffix(FOR_TWO).unwrap_or(&self.mode)
    }

    /// Only such a play shows that its level can be won.
    pub fn is_clean_win(&self) -> bool {
        self.outcome == Some(Outcome::Won) && !self.assisted
    }

    /// A play carries its own level with it, and a level is shared only once it has been won.
    pub fn may_be_shared(&self) -> bool {
        !matches!(self.level, Some(RecordedLevel::File(_))) || self.is_clean_win()
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum RecordedLevel {
    /// A campaign's level by its key, or a daily one by its date.
    Key(String),
    /// A player's own level travels with the recording, as its whole file.
    File(Vec<u8>),
}
