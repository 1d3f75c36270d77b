//! The rules of one tick for one player: steering, the pace of the steps, flinching, points and the finish.

use std::sync::Arc;

use super::cabbage::Cabbage;
use super::creature::steps_until_peck;
use super::event::{Event, Hazard};
use super::garden::Garden;
use super::grid::Pose;
use super::scoring::Scoring;
use super::state::GardenState;
use super::steering::Steering;
use super::terrain::Terrain;
use super::tuning;
use crate::console::{Input, Rng, TICKS_PER_SECOND};

/// A step is this many parts long, and each tick adds the speed in steps a second.
pub const STRIDE: u32 = TICKS_PER_SECOND;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Escaped,
    Killed(Hazard),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Player {
    pub state: GardenState,
    pub steering: Steering,
    /// How much of the next step has passed, out of `STRIDE`.
    pub progress: u32,
    /// For how long it has held back from a deadly step.
    pub flinch_ticks: u32,
    pub scoring: Scoring,
    /// These go on after the finish.
    pub ticks: u32,
    /// These stop at the finish.
    pub played_ticks: u32,
    pub finish: Option<Finish>,
}

impl Player {
    pub fn new(state: GardenState) -> Player {
        Player {
            state,
            steering: Steering::default(),
            progress: 0,
            flinch_ticks: 0,
            scoring: Scoring::default(),
            ticks: 0,
            played_ticks: 0,
            finish: None,
        }
    }

    pub fn classic(seed: u64) -> Player {
        let mut rng = Rng::new(seed);
        let garden = Arc::new(Garden::classic(&mut rng));
        Player::new(GardenState::new(garden, &mut rng))
    }

    pub fn next_move(&self) -> Pose {
        self.state.next_move(self.steering.turn())
    }

    pub fn is_tripping(&self) -> bool {
        self.state.caterpillar.trip_ticks > 0
    }

    pub fn is_dead(&self) -> bool {
        matches!(self.finish, Some(Finish::Killed(_)))
    }

    pub fn ticks_since_finish(&self) -> u32 {
        self.ticks - self.played_ticks
    }

    pub fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.advance_timers();
        if self.finish.is_none() {
            self.played_ticks = self.ticks;
            self.steering.read(input, self.state.caterpillar.heading, self.flinch_ticks > 0);
            self.crawl(input.invincible, events);
        }
    }

    /// The part of a tick that goes on after the finish.
    pub fn advance_timers(&mut self) {
        self.ticks += 1;
        self.state.caterpillar.trip_ticks = self.state.caterpillar.trip_ticks.saturating_sub(1);
    }

    fn crawl(&mut self, invincible: bool, events: &mut Vec<Event>) {
        if self.flinch_ticks == 0 {
            self.progress += self.state.caterpillar.steps_per_second();
        }
        if self.progress < STRIDE {
            return;
        }
        let to = self.next_move();
        let hazard = self.state.hazard(to.cell);
        if hazard.is_some() && !invincible && self.flinch_ticks < tuning::FLINCH_TICKS {
            if self.flinch_ticks == 0 {
                events.push(Event::Flinched);
            }
            self.flinch_ticks += 1;
            return;
        }
        self.progress -= STRIDE;
        self.flinch_ticks = 0;

        // A trip that this very step begins does not double its points.
        let was_tripping = self.is_tripping();
        let gates_were_open = self.state.gates_open();
        let eaten = self.state.step(to);
        self.steering.stepped(to.heading);
        match (hazard, eaten) {
            (Some(hazard), _) if !invincible => {
                self.die(hazard, events);
                return;
            }
            (Some(Hazard::Cabbage(_)), Some(cabbage)) => events.push(Event::Spat(cabbage)),
            (_, Some(cabbage)) => self.eat(cabbage, was_tripping, events),
            (_, None) => {}
        }
        self.report_step(gates_were_open, events);
        if self.state.is_clear() {
            self.score_exit(events);
        }
    }

    fn eat(&mut self, cabbage: Cabbage, tripping: bool, events: &mut Vec<Event>) {
        let (points, multiplier) = self.scoring.bite(cabbage.variety.rules().points, self.state.steps, tripping);
        events.push(Event::Ate { cabbage, points, multiplier });
        if cabbage.is_good() && self.state.is_clear() {
            events.push(Event::Cleared);
        }
    }

    fn report_step(&self, gates_were_open: bool, events: &mut Vec<Event>) {
        let caterpillar = &self.state.caterpillar;
        if caterpillar.tail_moved {
            events.push(Event::TailLeft(caterpillar.behind_tail));
        }
        if caterpillar.pose().diving {
            events.push(Event::EnteredBurrow);
        }
        match (gates_were_open, self.state.gates_open()) {
            (false, true) => events.push(Event::GatesOpened),
            (true, false) => events.push(Event::GatesClosed),
            _ => {}
        }
        if steps_until_peck(self.state.steps) == tuning::PECK_WARNING_STEPS && self.state.garden.has(Terrain::Seed) {
            events.push(Event::BirdComing);
        }
    }

    fn score_exit(&mut self, events: &mut Vec<Event>) {
        let count = self.state.segments_out();
        if let Some(points) = self.scoring.leave(count, self.is_tripping()) {
            events.push(Event::SegmentOut { count, cell: self.state.caterpillar.body[count - 1], points });
        }
        if count == self.state.caterpillar.body.len() {
            self.scoring.escape(self.ticks);
            self.finish = Some(Finish::Escaped);
            events.push(Event::Escaped);
        }
    }

    pub fn die(&mut self, hazard: Hazard, events: &mut Vec<Event>) {
        self.finish = Some(Finish::Killed(hazard));
        events.push(Event::Died(hazard));
    }
}
