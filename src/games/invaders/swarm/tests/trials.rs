//! Whole plays by the built-in player, and by bots with human limits. The xtask's figures come from this too.

use crate::console::{Buttons, Input};
use crate::games::invaders::swarm::bot::pilot::{Pilot, Skill};
use crate::games::invaders::swarm::rules::battle::Battle;
use crate::games::invaders::swarm::rules::event::Event;
use crate::games::invaders::swarm::rules::tuning::RULES;

/// Half an hour.
const MOST_TICKS: usize = 108_000;

pub const PRACTISED: Skill =
    Skill { reaction_ticks: 13, decision_ticks: 6, slip_pixels: 5, margin_pixels: 7, lapse_percent: 2, pause_ticks: 8, makes_chains: true };
pub const SLOPPY: Skill =
    Skill { reaction_ticks: 20, decision_ticks: 10, slip_pixels: 9, margin_pixels: 7, lapse_percent: 10, pause_ticks: 14, makes_chains: true };
#[allow(dead_code, reason = "the xtask plays it")]
pub const SURVIVING: Skill = Skill { makes_chains: false, ..PRACTISED };

pub struct Trial {
    pub battle: Battle,
    /// What was held on each tick.
    pub held: Vec<Buttons>,
    pub events: Vec<Event>,
}

impl Trial {
    /// Plays alone from the start of a stage, until it ends or `is_enough`.
    pub fn play(seed: u64, stage: usize, skill: Skill, is_enough: fn(&Battle) -> bool) -> Trial {
        let mut trial = Trial { battle: Battle::new(seed, RULES, stage, 1), held: Vec::new(), events: Vec::new() };
        let mut pilot = Pilot::new(skill, 0, seed as i32);
        while !trial.battle.is_over() && !is_enough(&trial.battle) && trial.held.len() < MOST_TICKS {
            let (before, held) = (trial.held.last().copied().unwrap_or_default(), pilot.play(&trial.battle));
            trial.battle.tick(Input::changing(before, held), &mut trial.events);
            trial.held.push(held);
        }
        trial
    }

    pub fn count(&self, is_wanted: impl Fn(Event) -> bool) -> usize {
        self.events.iter().filter(|&&event| is_wanted(event)).count()
    }
}
