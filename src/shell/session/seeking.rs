//! A replay on its way to another tick.

use crate::console::any_game::AnyGame;

/// The picture leaps no oftener than this, so that scrubbing cannot make it flash.
const LEAP_TICKS: u32 = 12;

pub struct Seeking {
    pub target: u32,
    /// What is shown meanwhile.
    pub picture: Box<dyn AnyGame>,
    ticks_shown: u32,
}

impl Seeking {
    pub fn new(target: u32, picture: Box<dyn AnyGame>) -> Seeking {
        Seeking { target, picture, ticks_shown: 0 }
    }

    /// Says whether the picture may leap now.
    pub fn tick(&mut self) -> bool {
        self.ticks_shown += 1;
        self.ticks_shown >= LEAP_TICKS
    }
}
