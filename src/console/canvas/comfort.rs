//! The player's comfort options. The canvas applies them, so that no game needs to ask.

use super::{Canvas, Screen};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Comfort {
    /// Nothing shakes.
    pub steady: bool,
    /// Colours do not cycle, and nothing ripples.
    pub calm: bool,
    pub high_contrast: bool,
    /// The game is running fast, so small repeated movements stop, or they would flicker.
    pub hurried: bool,
}

impl Canvas {
    /// A second canvas with the same options.
    pub(crate) fn scratch(&self, screen: Screen) -> Canvas {
        Canvas { comfort: self.comfort, ..Canvas::new(screen) }
    }

    pub(crate) fn is_hurried(&self) -> bool {
        self.comfort.hurried
    }

    pub(crate) fn is_high_contrast(&self) -> bool {
        self.comfort.high_contrast
    }

    pub(crate) fn is_calm(&self) -> bool {
        self.comfort.calm
    }

    /// Draws jolted by this much, unless the player has turned screen shake off.
    pub fn shaken(&mut self, right: i32, down: i32, draw: impl FnOnce(&mut Canvas)) {
        if self.comfort.steady { draw(self) } else { self.shifted(right, down, draw) }
    }

    /// Marks all that has been drawn so far as scenery, which is darkened for a player who wants high contrast.
    pub fn recede(&mut self) {
        if self.comfort.high_contrast {
            self.clear(self.receded());
        }
    }
}
