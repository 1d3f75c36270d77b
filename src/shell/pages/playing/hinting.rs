//! A puzzle's hint. It is worked out between ticks, and lies over the play until the next move.

use crate::console::Cues;
use crate::console::job::{Job, Step};
use crate::console::puzzle::{Hint, Puzzle};

#[derive(Default)]
pub struct Hinting {
    job: Option<Job<Hint>>,
    hint: Option<Hint>,
    /// The puzzle's count of moves when it was asked.
    moves: u32,
    /// It was not asked for, but is counting down the undos of one that was.
    follows_on: bool,
    is_heard: bool,
}

impl Hinting {
    pub fn ask(puzzle: &dyn Puzzle) -> Hinting {
        Hinting { job: Some(puzzle.hint()), moves: puzzle.moves(), ..Hinting::default() }
    }

    /// Says whether there was anything to do.
    pub fn work(&mut self) -> bool {
        let Some(job) = &mut self.job else { return false };
        if let Step::Done(hint) = job.step() {
            // Whoever has gone back far enough is left to find the next step.
            (self.job, self.hint) = (None, Some(hint).filter(|hint| hint.goes_back || !self.follows_on));
        }
        true
    }

    pub fn tick(&mut self, puzzle: &dyn Puzzle, cues: &mut Cues) {
        if puzzle.moves() != self.moves {
            let is_going_back = self.hint.as_ref().is_some_and(|hint| hint.goes_back);
            *self = if is_going_back && puzzle.moves() < self.moves {
                // The old one stays up meanwhile, so that the words do not blink.
                Hinting { hint: self.hint.take(), follows_on: true, is_heard: true, ..Hinting::ask(puzzle) }
            } else {
                Hinting::default()
            };
        }
        if let Some(hint) = self.hint.as_ref().filter(|_| !self.is_heard) {
            cues.play(hint.sound);
            self.is_heard = true;
        }
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }
}
