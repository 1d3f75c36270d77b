//! The built-in player. It takes the bold line, with hands that never slip.

use super::search::{MOVE_TICKS, Search, Taste};
use crate::console::{Button, Buttons};
use crate::games::cat::lives::rules::journey::{Journey, Phase};
use crate::games::cat::lives::rules::runner::{Presses, Runner};

pub const BOLD: Taste = Taste { greed: 4, margin_pixels: 4, caution: 4, slot_pixels: 18 };

/// A district begins with a long roof, and a crash with a halo, so a new search can plan to press nothing for this long.
/// That leaves it one line, which it follows by a whole move a tick until it looks far enough ahead.
const IDLE_MOVES: u8 = 32;

pub struct Pilot {
    taste: Taste,
    search: Option<Search>,
    /// Where its search has the cat now. A crash or a new district makes that wrong.
    expected: Runner,
    /// Ticks of running since the search began.
    ticks: u32,
}

pub fn buttons(presses: Presses) -> Buttons {
    [(presses.leap, Button::A), (presses.pounce, Button::Down)]
        .into_iter()
        .filter_map(|(is_pressed, button)| is_pressed.then_some(button))
        .collect()
}

impl Pilot {
    pub fn new(taste: Taste) -> Pilot {
        Pilot { taste, search: None, expected: Runner::new(), ticks: 0 }
    }

    pub fn play(&mut self, journey: &Journey) -> Presses {
        if journey.phase != Phase::Running {
            return Presses::default();
        }
        if journey.runner != self.expected {
            self.search = None;
        }
        let search = self.search.get_or_insert_with(|| {
            let mut search = Search::new(journey.runner, IDLE_MOVES, self.taste);
            search.deepen(journey, 1);
            self.ticks = 0;
            search
        });
        let tick = self.ticks % MOVE_TICKS;
        let presses = if tick == 0 { search.take_move(journey) } else { Presses::default() };
        search.deepen(journey, if search.missing_moves() > 1 { 1 } else { MOVE_TICKS - tick });
        self.ticks += 1;
        self.expected = journey.foresee(journey.runner, presses);
        presses
    }
}
