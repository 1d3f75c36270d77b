//! What the page on top needs of its host's keyboard, touch controls, pads and screen.

#![allow(dead_code, reason = "no one host has every kind of input")]

use super::Shell;
use super::input::{Control, Device, Key};

/// A system may move these to other keys, as when Caps Lock is made Escape.
const MOVABLE_KEYS: [Key; 7] =
    [Key::Escape, Key::Enter, Key::Backspace, Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight];

impl Shell {
    /// The text so far, while a page takes some.
    pub fn typed_text(&self) -> Option<&str> {
        self.stack.top().typed_text()
    }

    pub fn field_name(&self) -> &str {
        self.stack.top().field_name()
    }

    /// Whether a key has a job, or may be about to be given one.
    pub fn wants_key(&self, key: Key) -> bool {
        let control = Control::Key(key);
        self.stack.top().listens_to() == Some(Device::Keyboard) && control.can_be_bound()
            || self.cx.profile.settings().bindings.slot(control, false).is_some()
    }

    /// The key to report for a press at `position`, which the system says is the key called `meaning`.
    pub fn key_for(&self, position: Key, meaning: &str) -> Key {
        let moved = MOVABLE_KEYS.into_iter().find(|key| key.to_string() == meaning);
        moved.filter(|_| !self.wants_key(position)).unwrap_or(position)
    }

    pub fn players_at_once(&self) -> usize {
        self.cx.session().map_or(1, |session| session.scenario.mode.players_at_once())
    }

    pub fn is_first_on_right(&self) -> bool {
        self.cx.session().is_some_and(|session| session.scenario.mode.first_on_right)
    }

    /// Whether that button does anything. In a puzzle it asks for a hint.
    pub fn can_fast_forward(&self) -> bool {
        self.cx
            .session()
            .is_some_and(|session| session.can_hurry() || session.is_replay() || session.puzzle().is_some())
    }

    /// A pad that is lying on the table must not rumble.
    pub fn is_in_hand(&self, pad: usize) -> bool {
        self.controls.is_in_hand(pad)
    }

    /// Only while somebody plays or watches a recording. The title's demonstrations would keep it awake for ever.
    pub fn keeps_screen_awake(&self) -> bool {
        self.is_playing() && self.cx.session().is_some_and(|session| !session.is_autoplay())
    }
}
