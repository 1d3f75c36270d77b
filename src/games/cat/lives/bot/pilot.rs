//! The built-in player. It takes the bold line, with hands that never slip.

use super::search::{MOVE_TICKS, MOVES_BETWEEN_PRESSES, Search, Taste};
use crate::console::{Button, Buttons};
use crate::games::cat::lives::rules::journey::{Journey, Phase};
use crate::games::cat::lives::rules::runner::{Presses, Runner};

pub const BOLD: Taste = Taste { greed: 4, margin_pixels: 4, caution: 4 };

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
            (self.search, self.ticks) = (None, 0);
        }
        // A new search starts shallow, where the cat is safe, and gains a move on it with each move.
        let search = self.search.get_or_insert_with(|| Search::new(journey.runner, MOVES_BETWEEN_PRESSES, self.taste));
        if !search.is_deep() {
            search.deepen(journey);
        }
        let presses =
            if self.ticks.is_multiple_of(MOVE_TICKS) { search.take_move(journey) } else { Presses::default() };
        self.ticks += 1;
        self.expected = journey.foresee(journey.runner, presses);
        presses
    }
}
