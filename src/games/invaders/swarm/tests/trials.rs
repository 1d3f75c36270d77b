//! Whole plays by the built-in player, and by bots with human limits. The xtask's figures come from this too.

use crate::console::{Button, Controller, Input};
use crate::games::invaders::swarm::bot::pilot::{Bot, Skill};
use crate::games::invaders::swarm::rules::battle::Battle;
use crate::games::invaders::swarm::rules::event::Event;
use crate::games::invaders::swarm::rules::tuning::RULES;

/// Half an hour.
const MOST_TICKS: usize = 108_000;

pub const PRACTISED: Skill = Skill {
    reaction_ticks: 13,
    decision_ticks: 6,
    slip_pixels: 5,
    margin_pixels: 7,
    lapse_percent: 2,
    pause_ticks: 8,
    makes_chains: true,
};
#[allow(dead_code, reason = "the xtask plays it")]
pub const SLOPPY: Skill = Skill {
    reaction_ticks: 20,
    decision_ticks: 10,
    slip_pixels: 9,
    margin_pixels: 7,
    lapse_percent: 10,
    pause_ticks: 14,
    makes_chains: true,
};
#[allow(dead_code, reason = "the xtask plays it")]
pub const SURVIVING: Skill = Skill { makes_chains: false, ..PRACTISED };

pub struct Trial {
    pub battle: Battle,
    /// Of each tick.
    pub inputs: Vec<Input>,
    pub events: Vec<Event>,
}

impl Trial {
    /// One bot for each skill plays from the start of a stage, until it ends or `is_enough`.
    pub fn play(seed: u64, stage: usize, skills: &[Skill], is_enough: fn(&Battle) -> bool) -> Trial {
        let battle = Battle::new(seed, RULES, stage, skills.len());
        let mut trial = Trial { battle, inputs: Vec::new(), events: Vec::new() };
        let mut pilots = Vec::from_iter(
            (0..skills.len()).map(|player| Bot::new(skills[player], player, seed as i32 - player as i32)),
        );
        let mut input = Input::default();
        while !trial.battle.is_over() && !is_enough(&trial.battle) && trial.inputs.len() < MOST_TICKS {
            for (pilot, controller) in pilots.iter_mut().zip(&mut input.players) {
                let held = pilot.play(&trial.battle);
                *controller = Controller { held, pressed: held.without(controller.held) };
            }
            trial.battle.tick(input, &mut trial.events);
            trial.inputs.push(input);
        }
        trial
    }

    pub fn count(&self, is_wanted: impl Fn(Event) -> bool) -> usize {
        self.events.iter().filter(|&&event| is_wanted(event)).count()
    }

    /// The script that plays it again, once the opening panel is dismissed.
    #[allow(dead_code, reason = "the xtask plays it")]
    pub fn script(&self) -> Vec<String> {
        let line = |input: &Input| {
            let mut line = String::from("1");
            for (prefix, controller) in ["", "2:"].into_iter().zip(input.players) {
                for button in Button::ALL.into_iter().filter(|&button| controller.held.has(button)) {
                    line += &format!(" {prefix}{}", button.name());
                }
            }
            line
        };
        self.inputs.iter().map(line).collect()
    }
}
