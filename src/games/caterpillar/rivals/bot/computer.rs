//! The computer's eyes and hands: it sees the screen late, and presses buttons as a player does.

use std::collections::VecDeque;

use super::planner::{Plan, Sight};
use super::strength::Strength;
use crate::console::{Input, Rng};
use crate::games::caterpillar::crawl::rules::random::one_in;
use crate::games::caterpillar::rivals::rules::prey::Prey;
use crate::games::caterpillar::rivals::rules::round::Round;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Computer {
    pub strength: &'static Strength,
    seat: usize,
    rng: Rng,
    /// What it has seen at each of its last few steps, and has not yet reacted to. Oldest first.
    glimpses: VecDeque<Prey>,
    /// The step at which it last looked.
    looked_at: Option<u32>,
    plan: Plan,
}

impl Computer {
    pub fn new(strength: &'static Strength, seat: usize, seed: u64) -> Computer {
        Computer { strength, seat, rng: Rng::new(seed), glimpses: VecDeque::new(), looked_at: None, plan: Plan::new() }
    }

    /// Its presses for the round's next tick. Of the other it reads only a `Prey`, and so no turn that is waiting.
    pub fn play(&mut self, round: &Round) -> Input {
        let own = &round.rivals[self.seat];
        if !round.is_playing() {
            self.glimpses.clear();
            self.plan.clear();
            self.looked_at = None;
            return Input::default();
        }
        if self.looked_at.replace(own.steps) == Some(own.steps) {
            return Input::default();
        }
        self.glimpses.push_back(round.prey(self.seat));
        if self.glimpses.len() <= self.strength.reaction_steps {
            return Input::default();
        }
        let Some(prey) = self.glimpses.pop_front() else { return Input::default() };
        let sight = Sight { bed: &round.arena.bed, own, prey: &prey, strength: self.strength };
        let way = sight.next_way(&mut self.plan, &mut self.rng);
        if way == own.caterpillar.heading || one_in(&mut self.rng, self.strength.turns_per_slip) {
            return Input::default();
        }
        Input::pressing(&[way.button()])
    }
}
