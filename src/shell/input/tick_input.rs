//! What the shell is told of the player on each tick.

use super::keys::{Control, Device, PadButton};
use super::pointer::{Phase, Pointer};
use crate::console::{Buttons, Input};

/// A control going down, and what that types.
#[derive(Debug, Clone)]
pub struct Press {
    pub control: Control,
    pub text: String,
}

/// A pad's button as the pad itself has it, before any layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PadPress {
    pub pad: usize,
    pub own: PadButton,
    /// Since anything was last pressed or let go.
    pub ticks: u32,
}

/// What a keyboard does to a field of text, apart from its presses.
#[derive(Debug, Clone)]
pub enum Typing {
    /// The system repeats a key that is held.
    Repeat(Press),
    /// An input method has composed these characters.
    Add(String),
    /// The host's own field now holds this.
    Replace(String),
    Done,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PauseReason {
    Asked,
    FocusLost,
    PadUnplugged,
}

/// What the player last pressed anything on, which decides what the prompts show.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct LastUsed {
    pub device: Device,
    /// A pointer has been used since that device.
    pub pointer: bool,
    /// It was a real key, pad or finger, and not a script. Only those get the help that hands need.
    pub by_hand: bool,
    /// The host shows touch controls beside the picture.
    pub has_touch_controls: bool,
}

/// All that the player did in one tick.
#[derive(Debug, Default)]
pub struct TickInput {
    /// The buttons, as a game gets them.
    pub game: Input,
    /// The buttons, as a menu gets them: the presses of both players, and a held direction again at intervals.
    pub menu: Buttons,
    /// Whether fast forward is held.
    pub forward: bool,
    /// The key or pad button itself, bound or not.
    pub press: Option<Press>,
    /// The latest press that is still down.
    pub held: Option<Control>,
    /// The same, if it is a pad's.
    pub pad_held: Option<PadPress>,
    pub typing: Option<Typing>,
    pub pointer: Pointer,
    /// Why a game in play should pause now.
    pub pause: Option<PauseReason>,
    /// Rewind has been let go too soon to count.
    pub brushed_rewind: bool,
    /// A pad has just become this player's, in a game for two.
    pub seated: Option<usize>,
}

impl TickInput {
    /// Whether anything at all went down.
    pub fn any_press(&self) -> bool {
        self.press.is_some() || !self.menu.is_empty() || self.pointer.phase == Phase::Pressed
    }
}
