//! Whole plays by the search, and by bots with human limits. The xtask's figures come from this too.

use std::collections::VecDeque;

use crate::console::{Buttons, Input, Rng};
use crate::games::cat::lives::bot::pilot::{Pilot, buttons};
use crate::games::cat::lives::bot::search::{MOVE_TICKS, MOVES_BETWEEN_PRESSES, Search, Taste};
use crate::games::cat::lives::rules::breed::BREEDS;
use crate::games::cat::lives::rules::event::Event;
use crate::games::cat::lives::rules::journey::{Journey, Phase, Route};
use crate::games::cat::lives::rules::runner::{Presses, Runner};

/// Half an hour.
const MOST_TICKS: u32 = 108_000;

#[derive(Clone, Copy)]
pub struct Skill {
    /// It acts on nothing newer than this, its own slips included.
    pub reaction_ticks: u32,
    /// A press is early or late by the sum of three draws of up to this many ticks, whose deviation is half a tick more.
    pub slip_ticks: i32,
    /// One press in this many is not made at all.
    pub lapses: i32,
    pub taste: Taste,
}

pub const BOUNCING: Taste = Taste { greed: 3, margin_pixels: 9, caution: 16, slot_pixels: 10 };
pub const SURVIVING: Taste = Taste { greed: 0, ..BOUNCING };
/// Its presses err by about 40 ms, and the sloppy one's by about 75.
pub const PRACTISED: Skill = Skill { reaction_ticks: 12, slip_ticks: 2, lapses: 50, taste: BOUNCING };
pub const SLOPPY: Skill = Skill { reaction_ticks: 18, slip_ticks: 4, lapses: 20, taste: BOUNCING };

/// It plans each press a reaction time ahead, from where it will be if its hands do as they are told.
pub struct Bot {
    skill: Skill,
    rng: Rng,
    search: Option<Search>,
    /// From now until the search's root: what it means to press, and what its hands will press.
    meant: VecDeque<Presses>,
    hands: VecDeque<Presses>,
    /// Where it believes that it is now.
    believed: Runner,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Bot {
        let idle = |ticks: u32| VecDeque::from(vec![Presses::default(); ticks as usize]);
        let (meant, hands) = (idle(skill.reaction_ticks), idle(3 * skill.reaction_ticks));
        Bot { skill, rng: Rng::new(seed), search: None, meant, hands, believed: Runner::new() }
    }

    pub fn play(&mut self, journey: &Journey) -> Presses {
        if journey.phase != Phase::Running {
            return Presses::default();
        }
        if self.meant.len() <= self.skill.reaction_ticks as usize {
            self.plan(journey);
        }
        let meant = self.meant.pop_front().unwrap_or_default();
        self.believed = journey.foresee(self.believed, meant);
        self.hands.push_back(Presses::default());
        self.hands.pop_front().unwrap_or_default()
    }

    fn plan(&mut self, journey: &Journey) {
        // It cannot tell that a press has gone wrong while that is still early or late.
        let count = |presses: &VecDeque<Presses>| presses.iter().filter(|&&each| each != Presses::default()).count();
        if self.believed != journey.runner && count(&self.meant) == count(&self.hands) {
            (self.search, self.believed) = (None, journey.runner);
        }
        let search = self.search.get_or_insert_with(|| {
            let root = self.meant.iter().fold(journey.runner, |runner, &meant| journey.foresee(runner, meant));
            let since_press = self.meant.iter().rev().take_while(|&&meant| meant == Presses::default()).count() as u32;
            let rest =
                (u32::from(MOVES_BETWEEN_PRESSES) * MOVE_TICKS).saturating_sub(since_press + 1).div_ceil(MOVE_TICKS);
            Search::new(root, rest as u8, self.skill.taste)
        });
        while search.missing_moves() > 0 {
            search.deepen(journey, 1);
        }
        let presses = search.take_move(journey);
        if presses != Presses::default() && self.rng.range(1, self.skill.lapses) > 1 {
            let slip: i32 = (0..3).map(|_| self.rng.range(-self.skill.slip_ticks, self.skill.slip_ticks)).sum();
            self.hands[self.meant.len().saturating_add_signed(slip as isize)] = presses;
        }
        self.meant.push_back(presses);
        self.meant.extend((1..MOVE_TICKS).map(|_| Presses::default()));
    }
}

pub struct Trial {
    pub journey: Journey,
    /// What was pressed on each tick.
    pub presses: Vec<Presses>,
    pub events: Vec<Event>,
}

impl Trial {
    /// Plays until it ends, or `legs` districts are behind it.
    pub fn play(route: Route, seed: u64, legs: usize, mut player: impl FnMut(&Journey) -> Presses) -> Trial {
        let mut trial =
            Trial { journey: Journey::new(route, &BREEDS[0], seed), presses: Vec::new(), events: Vec::new() };
        let (mut events, mut held) = (Vec::new(), Buttons::default());
        while !trial.journey.is_over() && trial.journey.leg < legs && trial.presses.len() < MOST_TICKS as usize {
            let presses = player(&trial.journey);
            trial.journey.tick(Input::changing(held, buttons(presses)), &mut events);
            held = buttons(presses);
            trial.presses.push(presses);
            trial.events.append(&mut events);
        }
        trial
    }

    pub fn by_search(route: Route, seed: u64, legs: usize, taste: Taste) -> Trial {
        let mut pilot = Pilot::new(taste);
        Trial::play(route, seed, legs, |journey| pilot.play(journey))
    }

    pub fn by_bot(route: Route, seed: u64, legs: usize, skill: Skill) -> Trial {
        let mut bot = Bot::new(skill, seed);
        Trial::play(route, seed, legs, |journey| bot.play(journey))
    }

    pub fn count(&self, is_wanted: impl Fn(Event) -> bool) -> usize {
        self.events.iter().filter(|&&event| is_wanted(event)).count()
    }

    /// The script that plays it again, once the opening panel is dismissed.
    #[allow(dead_code, reason = "the xtask plays it")]
    pub fn script(&self) -> Vec<String> {
        let word = |presses: Presses| {
            if presses.leap {
                "a"
            } else if presses.pounce {
                "down"
            } else {
                ""
            }
        };
        self.presses
            .chunk_by(|one, other| one == other)
            .map(|same| format!("{} {}", same.len(), word(same[0])))
            .collect()
    }

    /// The fewest ticks from one press to the next.
    pub fn least_gap(&self) -> usize {
        let ticks = Vec::from_iter((0..self.presses.len()).filter(|&tick| self.presses[tick] != Presses::default()));
        ticks.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(usize::MAX)
    }
}
