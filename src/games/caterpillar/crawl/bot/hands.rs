//! A bot's hands: the time from seeing to pressing, and the turns that come early or late.

use std::collections::VecDeque;

use super::planner::{Planner, wants_active};
use super::shopping::Shopper;
use super::sight::{Knowledge, Sight};
use crate::console::{Button, Buttons, Rng};
use crate::games::caterpillar::crawl::rules::bed::Bed;
use crate::games::caterpillar::crawl::rules::layout::{HOME, ground};
use crate::games::caterpillar::crawl::rules::mutation_set::MutationSet;
use crate::games::caterpillar::crawl::rules::mutations;
use crate::games::caterpillar::crawl::rules::random::one_in;
use crate::games::caterpillar::crawl::rules::run::Run;
use crate::games::caterpillar::crawl::rules::species::SPECIES;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::crawl::world::World;
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::{Cell, Direction, Grid};
use crate::games::caterpillar::rules::terrain::Terrain;

/// Between its presses on a question, so that whoever is watching can follow.
const READING_TICKS: u32 = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Skill {
    pub reaction_ticks: u32,
    /// One turn in this many comes a step early or late.
    pub slips: Option<i32>,
    /// It fails to notice one in this many marks and shots.
    pub overlooks: Option<u32>,
    pub coils: bool,
}

impl Skill {
    pub const PERFECT: Skill = Skill { reaction_ticks: 0, slips: None, overlooks: None, coils: true };
}

/// What it has decided for one step.
#[derive(Clone, Copy, Default)]
struct Intent {
    turn: Option<Direction>,
    uses_active: bool,
}

pub struct Bot {
    skill: Skill,
    shopper: Shopper,
    rng: Rng,
    planner: Planner,
    /// With the number of its garden.
    known: Option<(u32, Knowledge)>,
    /// The garden and the step that it last saw.
    seen: (u32, u32),
    /// For the coming steps. They are decided, and too late to change.
    intents: VecDeque<Intent>,
    /// What it is about to press, and in how many ticks.
    press: Option<(Buttons, u32)>,
    reading_ticks: u32,
}

impl Bot {
    pub fn new(skill: Skill, shopper: Shopper, seed: u64) -> Bot {
        Bot {
            skill,
            shopper,
            rng: Rng::new(seed),
            planner: Planner::default(),
            known: None,
            seen: (0, 0),
            intents: VecDeque::new(),
            press: None,
            reading_ticks: 0,
        }
    }

    /// The buttons for a run's next tick. This is all that a bot touches of a run: what its state line holds.
    pub fn play(&mut self, run: &Run) -> Buttons {
        self.buttons((run.round.stop.number, run.round.field.plot.crawler.steps), run.cursor(), || World::of(run))
    }

    /// `now` is the world's `garden` and `steps`, and `cursor` is a panel's `selected`.
    fn buttons<'a>(&mut self, now: (u32, u32), cursor: Option<usize>, world: impl FnOnce() -> World<'a>) -> Buttons {
        if let Some(cursor) = cursor {
            self.reading_ticks += 1;
            if !self.reading_ticks.is_multiple_of(READING_TICKS) {
                return Buttons::default();
            }
            let is_there = self.shopper.answer(&world()) == cursor;
            return Buttons::default().with(if is_there { Button::A } else { Button::Down });
        }
        if now != self.seen {
            self.seen = now;
            self.look(&world());
        }
        match self.press.take() {
            Some((buttons, 0)) => buttons,
            waiting => {
                self.press = waiting.map(|(buttons, ticks)| (buttons, ticks - 1));
                Buttons::default()
            }
        }
    }

    /// What it sees now decides a press that comes `reaction_ticks` later: some whole steps, and a part of one.
    fn look(&mut self, world: &World) {
        let known = match self.known.take() {
            Some((garden, known)) if garden == world.garden => known,
            _ => {
                (self.planner, self.intents) = Default::default();
                study(world, self.skill)
            }
        };
        let pace = known.traits.steps_per_second;
        let lag_steps = self.skill.reaction_ticks * pace / SECOND;
        let delay_ticks = self.skill.reaction_ticks - lag_steps * SECOND / pace;

        if self.is_turning(0) && self.slips() {
            self.intents.push_front(Intent::default());
        } else if self.intents.len() < lag_steps as usize {
            self.intents.push_back(Intent::default());
        } else {
            let sight = Sight::new(world, &known, self.intents.iter().map(|intent| intent.turn));
            let heading = self.planner.next_heading(&sight, self.shopper.gate(world));
            let turn = Some(heading).filter(|&heading| heading != sight.pose.heading);
            self.intents.push_back(Intent { turn, uses_active: turn.is_none() && wants_active(&sight) });
        }
        if self.intents.len() > lag_steps as usize {
            if !self.is_turning(0) && self.is_turning(1) && self.slips() {
                self.intents.swap(0, 1);
            }
            let Intent { turn, uses_active } = self.intents.pop_front().unwrap_or_default();
            let buttons = turn.map(Direction::button).into_iter().chain(uses_active.then_some(Button::A));
            self.press = Some((buttons.collect(), delay_ticks));
        }
        self.known = Some((world.garden, known));
    }

    fn is_turning(&self, steps_from_now: usize) -> bool {
        self.intents.get(steps_from_now).is_some_and(|intent| intent.turn.is_some())
    }

    /// Each turn is asked about twice: whether it is early, and whether it is late.
    fn slips(&mut self) -> bool {
        self.skill.slips.is_some_and(|odds| one_in(&mut self.rng, 2 * odds))
    }
}

/// It knows what its species and its mutations do, as a player who has read the cards does.
fn study(world: &World, Skill { coils, overlooks, .. }: Skill) -> Knowledge {
    let mut terrain = Grid::filled(Terrain::Outside);
    for (cell, symbol) in Cell::all().zip(world.map.iter().flat_map(|row| row.chars())) {
        terrain[cell] = ground(symbol);
    }
    let mut owned = MutationSet::default();
    for mutation in world.mutations.iter().filter_map(|id| mutations::find(id)) {
        owned.add(mutation, None);
    }
    let species = SPECIES.iter().find(|species| species.id == world.species).unwrap_or(&SPECIES[0]);
    let bed = Bed::new(Garden::new(terrain, world.body[0], world.heading), HOME);
    Knowledge { bed, traits: owned.adjust(species.traits), mutations: owned, coils, overlooks }
}
