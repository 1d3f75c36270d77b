//! Another play of the same level and seed, which runs alongside and touches nothing.

use std::rc::Rc;

use super::timeline::Timeline;
use crate::assets::sounds::editor as sounds;
use crate::console::any_game::AnyGame;
use crate::console::{Cues, TICKS_PER_SECOND};
use crate::shell::recording::Recording;

/// The lead changes with every bite, so only the end of a spell behind is worth a sound.
const SPELL_TICKS: u32 = 2 * TICKS_PER_SECOND;

/// Whose play it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rival {
    Best,
    Solver,
    Other,
}

/// A play that is to be beaten.
#[derive(Clone)]
pub struct Challenge {
    pub rival: Rival,
    pub recording: Rc<Recording>,
    /// How many it won in, if it won a puzzle.
    pub moves: Option<u32>,
}

pub struct Ghost {
    pub challenge: Challenge,
    timeline: Timeline,
    ticks_ahead: u32,
}

impl Challenge {
    /// What a sentence calls it.
    pub fn name(&self) -> &'static str {
        match (self.rival, self.recording.assisted) {
            (Rival::Best, _) => "your best",
            (Rival::Solver, _) => "the solver",
            (Rival::Other, false) => "the ghost",
            (Rival::Other, true) => "the assisted ghost",
        }
    }
}

impl Ghost {
    /// `game` is at its first tick.
    pub fn new(challenge: Challenge, game: Box<dyn AnyGame>) -> Ghost {
        Ghost { challenge, timeline: Timeline::new(game), ticks_ahead: 0 }
    }

    pub fn game(&self) -> &dyn AnyGame {
        self.timeline.game()
    }

    /// Its own play has ended, and only its score is left.
    pub fn is_finished(&self) -> bool {
        self.timeline.ending().is_some() || self.timeline.ticks() == self.challenge.recording.inputs.ticks()
    }

    /// Goes forward or back to the player's tick, or as far as its recording goes.
    pub fn follow(&mut self, player: &Timeline, cues: &mut Cues) {
        if let back @ 1.. = self.timeline.ticks().saturating_sub(player.ticks()) {
            self.timeline.rewind(back);
        }
        let mut unheard = Cues::default();
        while self.timeline.ticks() < player.ticks()
            && let Some(input) = self.challenge.recording.inputs.get(self.timeline.ticks())
        {
            self.timeline.advance(input, &mut unheard);
        }
        if self.game().score() > player.game().score() {
            self.ticks_ahead += 1;
        } else if self.game().score() < player.game().score() && std::mem::take(&mut self.ticks_ahead) >= SPELL_TICKS {
            cues.play(&sounds::AHEAD);
        }
    }
}
