//! The console's controller.

/// A button, whatever key or pad it comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Button {
    /// Up.
    Up,
    /// Down.
    Down,
    /// Left.
    Left,
    /// Right.
    Right,
    /// Confirm, or a game's main action.
    A,
    /// Back, or a game's second action.
    B,
    /// Pause. The console acts on it.
    Start,
    /// Rewind. The console acts on it.
    Rewind,
    /// Fast forward. The console acts on it, and no game is told of it.
    Forward,
}

impl Button {
    pub(crate) const ALL: [Button; 9] = {
        use Button::*;
        [Up, Down, Left, Right, A, B, Start, Rewind, Forward]
    };

    pub(crate) fn is_direction(self) -> bool {
        matches!(self, Button::Up | Button::Down | Button::Left | Button::Right)
    }

    /// Its word in scripts.
    pub(crate) fn name(self) -> &'static str {
        ["up", "down", "left", "right", "a", "b", "start", "rewind", "forward"][self as usize]
    }
}

/// A set of buttons.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Buttons(u16);

impl Buttons {
    /// Whether the button is in the set.
    pub fn has(self, button: Button) -> bool {
        self.0 & (1 << button as u8) != 0
    }

    /// The set with one more button.
    pub fn with(self, button: Button) -> Buttons {
        Buttons(self.0 | 1 << button as u8)
    }

    /// One bit for each button that a game is told of, as a recording holds them.
    pub(crate) fn to_byte(self) -> u8 {
        self.0 as u8
    }

    pub(crate) fn from_byte(byte: u8) -> Buttons {
        Buttons(byte.into())
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn union(self, other: Buttons) -> Buttons {
        Buttons(self.0 | other.0)
    }

    pub(crate) fn without(self, other: Buttons) -> Buttons {
        Buttons(self.0 & !other.0)
    }
}

impl FromIterator<Button> for Buttons {
    fn from_iter<I: IntoIterator<Item = Button>>(buttons: I) -> Buttons {
        buttons.into_iter().fold(Buttons::default(), Buttons::with)
    }
}

/// One player's buttons during one tick.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Controller {
    /// Those that are down.
    pub held: Buttons,
    /// Those that went down on this tick.
    pub pressed: Buttons,
}

impl Controller {
    /// Holds a button down, as a new press if `pressed`.
    pub(crate) fn hold(&mut self, button: Button, pressed: bool) {
        self.held = self.held.with(button);
        if pressed {
            self.pressed = self.pressed.with(button);
        }
    }
}

/// All that a game learns from outside during one tick.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Input {
    /// Each player's own buttons.
    pub players: [Controller; 2],
    /// Whether the assist is on that keeps the player from harm. It can change in mid-game.
    pub invincible: bool,
    /// The best score on this play's board, or 0.
    pub best_score: u64,
}

impl Input {
    /// Whether either player holds the button down.
    pub fn held(&self, button: Button) -> bool {
        self.players.iter().any(|player| player.held.has(button))
    }

    /// Whether either player pressed the button on this tick.
    pub fn pressed(&self, button: Button) -> bool {
        self.players.iter().any(|player| player.pressed.has(button))
    }

    /// A tick on which the first player holds `held`, after one on which it held `before`.
    pub(crate) fn changing(before: Buttons, held: Buttons) -> Input {
        let first = Controller { held, pressed: held.without(before) };
        Input { players: [first, Controller::default()], ..Input::default() }
    }

    /// A tick on which the first player presses these buttons.
    pub(crate) fn pressing(buttons: &[Button]) -> Input {
        Input::changing(Buttons::default(), buttons.iter().copied().collect())
    }
}
