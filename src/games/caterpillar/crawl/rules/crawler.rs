//! The caterpillar in a garden: its body, its steering, and how it stands toward harm.

use std::collections::VecDeque;

use super::tuning;
use crate::console::Input;
use crate::games::caterpillar::rules::caterpillar::Caterpillar;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::{Cell, Direction, Pose};
use crate::games::caterpillar::rules::player::STRIDE;
use crate::games::caterpillar::rules::steering::Steering;

/// What a species and its mutations change in the common rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Traits {
    pub steps_per_second: u32,
    pub most_length: u32,
    /// How many cells behind the tail close a ring too.
    pub thread_cells: usize,
    /// By how many cells a ring catches beyond its line.
    pub ring_reach: u32,
    /// What a ring does to a boss besides its own wounds.
    pub extra_wounds: u32,
    pub trip_ticks: u32,
    /// The chance that a clump has a psychedelic cabbage.
    pub swirl_percent: i32,
    /// How many more poisons each garden keeps.
    pub extra_poisons: usize,
}

impl Traits {
    pub const PLAIN: Traits = Traits {
        steps_per_second: 7,
        most_length: tuning::MOST_LENGTH,
        thread_cells: 0,
        ring_reach: 0,
        extra_wounds: 0,
        trip_ticks: tuning::TRIP_TICKS,
        swirl_percent: 15,
        extra_poisons: 0,
    };
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Crawler {
    /// Its `hurry_steps` are those of a dash.
    pub caterpillar: Caterpillar,
    pub traits: Traits,
    /// The cells of the body.
    pub cells: CellSet,
    /// From the tail backward.
    pub thread: VecDeque<Cell>,
    pub steering: Steering,
    /// How much of the next step has passed, out of `STRIDE`.
    pub progress: u32,
    pub flinch_ticks: u32,
    pub steps: u32,
    /// For how many steps the head has been on top of the body.
    pub riding_steps: u32,
    /// Since the last turn.
    pub straight_steps: u32,
    pub safe_ticks: u32,
    /// It takes the next hit.
    pub has_shield: bool,
}

impl Crawler {
    /// `body` is head first, and its head is where `start` says.
    pub fn new(start: Pose, body: VecDeque<Cell>, traits: Traits) -> Crawler {
        let mut caterpillar = Caterpillar::new(start);
        caterpillar.body = body;
        caterpillar.behind_tail = caterpillar.tail();
        Crawler {
            cells: caterpillar.body.iter().copied().collect(),
            caterpillar,
            traits,
            thread: VecDeque::new(),
            steering: Steering::default(),
            progress: 0,
            flinch_ticks: 0,
            steps: 0,
            riding_steps: 0,
            straight_steps: 0,
            safe_ticks: tuning::FIRST_SAFE_TICKS,
            has_shield: false,
        }
    }

    pub fn head(&self) -> Cell {
        self.caterpillar.head()
    }

    /// With the growth that is still to come.
    pub fn length(&self) -> u32 {
        self.caterpillar.full_length()
    }

    pub fn is_tripping(&self) -> bool {
        self.caterpillar.trip_ticks > 0
    }

    pub fn is_dashing(&self) -> bool {
        self.caterpillar.hurry_steps > 0
    }

    /// Starts a trip, or makes one longer, up to twice the usual.
    pub fn trip(&mut self, ticks: u32) {
        self.caterpillar.trip_ticks = (self.caterpillar.trip_ticks + ticks).min(2 * self.traits.trip_ticks);
    }

    pub fn keep_safe(&mut self, ticks: u32) {
        self.safe_ticks = self.safe_ticks.max(ticks);
    }

    pub fn grow(&mut self, segments: u32) {
        self.caterpillar.growing += segments.min(self.traits.most_length.saturating_sub(self.length()));
    }

    /// Lays the growth that is still to come along the thread at once, as far as that goes.
    pub fn grow_along_thread(&mut self) {
        while self.caterpillar.growing > 0
            && let Some(cell) = self.thread.pop_front()
        {
            self.caterpillar.growing -= 1;
            self.caterpillar.body.push_back(cell);
            self.caterpillar.behind_tail = self.thread.front().copied().unwrap_or(cell);
            self.cells.insert(cell);
        }
    }

    pub fn shrink(&mut self, segments: u32) {
        let before = Vec::from_iter(self.caterpillar.body.iter().copied());
        self.caterpillar.shrink(segments as usize);
        for &cell in before[self.caterpillar.body.len()..].iter().rev() {
            self.leave(cell);
        }
        self.cells = self.caterpillar.body.iter().copied().collect();
    }

    pub fn steer(&mut self, input: Input) {
        self.steering.read(input, self.caterpillar.heading, self.flinch_ticks > 0);
    }

    /// The way that it will face once the turns already asked for are made.
    pub fn aim(&self) -> Direction {
        self.steering.last_turn().filter(|_| self.flinch_ticks == 0).unwrap_or(self.caterpillar.heading)
    }

    /// Lets a tick pass, and says whether a step is due.
    pub fn tick_stride(&mut self) -> bool {
        if self.flinch_ticks == 0 {
            self.progress +=
                if self.is_dashing() { tuning::DASH_STEPS_PER_SECOND } else { self.traits.steps_per_second };
        }
        self.progress >= STRIDE
    }

    /// Holds a harmful step back for one more tick, and says whether it still could.
    pub fn flinch(&mut self) -> bool {
        let can = self.flinch_ticks < tuning::FLINCH_TICKS;
        self.flinch_ticks += u32::from(can);
        can
    }

    /// Takes the step that is due.
    pub fn step(&mut self, to: Pose) {
        self.progress -= STRIDE;
        self.flinch_ticks = 0;
        let is_riding = self.caterpillar.staying().any(|cell| cell == to.cell);
        // A turn that is pressed in a dash waits for its end.
        if !self.is_dashing() {
            self.steering.stepped(to.heading);
        }
        self.advance(to);
        self.riding_steps = if is_riding { self.riding_steps + 1 } else { 0 };
    }

    /// Whether it has ridden on its body for too long.
    pub fn has_slipped(&self) -> bool {
        self.riding_steps > tuning::MOST_RIDING_STEPS
    }

    pub fn advance(&mut self, to: Pose) {
        self.straight_steps = if to.heading == self.caterpillar.heading { self.straight_steps + 1 } else { 0 };
        self.caterpillar.advance(to);
        self.steps += 1;
        if self.caterpillar.tail_moved {
            self.leave(self.caterpillar.behind_tail);
        }
        self.cells = self.caterpillar.body.iter().copied().collect();
    }

    fn leave(&mut self, cell: Cell) {
        self.caterpillar.behind_tail = cell;
        if self.traits.thread_cells > 0 {
            self.thread.push_front(cell);
            self.thread.truncate(self.traits.thread_cells);
        }
    }

    /// The cells that the body lies on now, and will not have left in this many ticks however it is steered.
    pub fn cells_after(&self, ticks: u32) -> CellSet {
        // A step is held in hand, since a bite or a flinch holds the tail back.
        let steps = (ticks * self.traits.steps_per_second / tuning::SECOND).saturating_sub(1);
        self.caterpillar.body.iter().copied().take(self.length().saturating_sub(steps).max(1) as usize).collect()
    }

    /// How many cells the body lies on after this many steps.
    pub fn length_after(&self, steps: usize) -> usize {
        self.caterpillar.body.len() + steps.min(self.caterpillar.growing as usize)
    }

    /// These cells, the last first, and then all that lies behind the head: the body and its thread.
    pub fn path_after(&self, cells: &[Cell]) -> Vec<Cell> {
        cells.iter().rev().chain(&self.caterpillar.body).chain(&self.thread).copied().collect()
    }
}
