//! All that is in a garden but the pests and the boss, who act on it.

use std::sync::Arc;

use super::bed::Bed;
use super::crawler::Crawler;
use super::event::Event;
use super::food::{Food, FoodKind};
use super::hazard::{BITE, Cause, Hit, Mark, MarkKind, Patch, PatchKind, Shot};
use super::random::pick_cell;
use super::tuning;
use super::year::Year;
use crate::console::Rng;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::{Cell, Direction, Pose};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Plot {
    pub bed: Arc<Bed>,
    /// From 0.
    pub season: usize,
    pub year: Year,
    pub rng: Rng,
    /// Ticks of play, which stand still in a hit-stop.
    pub clock: u32,
    pub crawler: Crawler,
    pub food: Vec<Food>,
    pub marks: Vec<Mark>,
    pub shots: Vec<Shot>,
    pub patches: Vec<Patch>,
    /// Where the pests stand, so that they keep off each other.
    pub pest_cells: CellSet,
    /// A pest is clinging to it, so no other may.
    pub is_tail_taken: bool,
    serials: u32,
    /// Where something was lately eaten or killed without a ring, each with the step on which that was.
    pub taken: Vec<(Cell, u32)>,
    pub gates_open: bool,
    /// Little more comes up, and any hit ends the run, so that every stay has an end.
    pub is_trampled: bool,
    /// For this long, all but the caterpillar runs at half speed.
    pub slow_ticks: u32,
    pub hit_stop_ticks: u32,
    eaten_thirds: u32,
    pub points: u32,
    pub points_percent: u32,
    /// The hits and the events of this tick, which the round takes.
    pub hits: Vec<Hit>,
    pub events: Vec<Event>,
}

impl Plot {
    pub fn new(bed: Arc<Bed>, crawler: Crawler, season: usize, year: Year, rng: Rng) -> Plot {
        Plot {
            bed,
            season,
            year,
            rng,
            clock: 0,
            crawler,
            food: Vec::new(),
            marks: Vec::new(),
            shots: Vec::new(),
            patches: Vec::new(),
            pest_cells: CellSet::default(),
            is_tail_taken: false,
            serials: 0,
            taken: Vec::new(),
            gates_open: false,
            is_trampled: false,
            slow_ticks: 0,
            hit_stop_ticks: 0,
            eaten_thirds: 0,
            points: 0,
            points_percent: year.points_percent(),
            hits: Vec::new(),
            events: Vec::new(),
        }
    }

    /// For a new pest.
    pub fn next_serial(&mut self) -> u32 {
        self.serials += 1;
        self.serials
    }

    /// Returns what the points came to.
    pub fn score(&mut self, points: u32) -> u32 {
        let points = points * self.points_percent / 100 * if self.crawler.is_tripping() { 2 } else { 1 };
        self.points = self.points.saturating_add(points);
        points
    }

    /// In segments, toward the quota.
    pub fn eaten(&self) -> u32 {
        self.eaten_thirds / 3
    }

    /// Food that can add no length pays double.
    pub fn worth(&self, food: Food) -> u32 {
        food.kind.points() * if self.crawler.length() >= self.crawler.traits.most_length { 2 } else { 1 }
    }

    /// Takes the food at this place in the list into the mouth.
    pub fn eat(&mut self, at: usize) {
        let food = self.food.remove(at);
        self.note_taken(food.cell);
        let points = self.score(self.worth(food));
        self.digest(food);
        self.events.push(Event::Ate { food, points });
    }

    pub fn note_taken(&mut self, cell: Cell) {
        let steps = self.crawler.steps;
        self.taken.retain(|&(_, step)| steps - step <= tuning::MOST_LENGTH);
        self.taken.push((cell, steps));
    }

    /// Grows by some food, which the caller has taken from the ground.
    pub fn digest(&mut self, food: Food) {
        let before = self.eaten();
        self.eaten_thirds += food.kind.thirds();
        self.crawler.grow(self.eaten() - before);
        if food.kind == FoodKind::Psychedelic {
            self.crawler.trip(self.crawler.traits.trip_ticks);
        }
    }

    pub fn hit_by(&self, cause: Cause) -> Hit {
        let usual = if cause.id == BITE.id { tuning::BITE_SEGMENTS } else { tuning::HIT_SEGMENTS[self.season] };
        let segments = usual + self.crawler.length() / tuning::LENGTH_PER_EXTRA_SEGMENT;
        let leaves = if self.year.drops_leaves() { tuning::LEAVES_PER_HIT } else { 0 };
        Hit { cause, from_above: false, segments: segments + self.year.extra_hit_segments(), leaves }
    }

    /// Whether a hit ends the run.
    pub fn is_in_peril(&self) -> bool {
        self.crawler.length() <= tuning::LEAST_LENGTH || self.is_trampled
    }

    pub fn hurt(&mut self, cause: Cause) {
        self.hits.push(self.hit_by(cause));
    }

    pub fn food_cells(&self) -> CellSet {
        self.food.iter().map(|food| food.cell).collect()
    }

    /// The plain ones, oldest first.
    pub fn cabbages(&self) -> impl Iterator<Item = Cell> {
        self.food.iter().filter(|food| food.kind == FoodKind::Good).map(|food| food.cell)
    }

    pub fn patch_cells(&self, is_wanted: fn(PatchKind) -> bool) -> CellSet {
        let wanted = self.patches.iter().filter(|patch| is_wanted(patch.kind));
        wanted.fold(CellSet::default(), |all, patch| all | patch.cells)
    }

    /// Where something can be put.
    pub fn free_cells(&self) -> CellSet {
        self.bed.roomy - self.crawler.cells - self.food_cells() - self.pest_cells
    }

    /// Where a harmful thing would come too suddenly.
    pub fn near_head(&self) -> CellSet {
        CellSet::around(self.crawler.head(), 2) | CellSet::around(self.head_after(3), 2)
    }

    /// Puts food on a cell, or as near to it as is free.
    pub fn sprout(&mut self, kind: FoodKind, near: Cell) {
        let free = self.free_cells();
        let nearest = (0..4).map(|reach| free & CellSet::around(near, reach)).find(|cells| !cells.is_empty());
        if let Some(cell) = nearest.and_then(|cells| pick_cell(&mut self.rng, cells)) {
            self.food.push(Food { cell, kind, born: self.clock });
        }
    }

    pub fn spread(&mut self, kind: PatchKind, cells: CellSet, ticks: u32) {
        self.patches.push(Patch { kind, cells, until: self.clock + ticks });
    }

    pub fn is_on(&self, kind: PatchKind, cell: Cell) -> bool {
        self.patches.iter().any(|patch| patch.kind == kind && patch.cells.contains(cell))
    }

    /// The step after `from`, if the player asks for this turn.
    pub fn move_from(&self, from: Pose, turn: Option<Direction>) -> Pose {
        let is_sliding = self.is_on(PatchKind::Slime, from.cell) || self.crawler.is_dashing();
        let garden = &self.bed.garden;
        let ahead = garden.step(from, from.heading, self.gates_open);
        if let Some(to) = ahead.filter(|_| is_sliding || turn.is_none()) {
            return to;
        }
        let poisons: CellSet = self.food.iter().filter(|food| !food.is_good()).map(|food| food.cell).collect();
        self.bed.next_move(from, turn, self.gates_open, self.crawler.cells | poisons | self.pest_cells)
    }

    pub fn next_move(&self) -> Pose {
        self.move_from(self.crawler.caterpillar.pose(), self.crawler.steering.turn())
    }

    /// Where the head will be if nobody steers it.
    pub fn head_after(&self, steps: u32) -> Cell {
        (0..steps).fold(self.crawler.caterpillar.pose(), |pose, _| self.move_from(pose, None)).cell
    }

    /// Whether a strike on the whole body could be escaped: it falls on nothing that is already bound to be there.
    pub fn is_fair(&self, cells: CellSet, ticks: u32) -> bool {
        let too_late_to_turn: CellSet = (1..=3).map(|steps| self.head_after(steps)).collect();
        !cells.overlaps(self.crawler.cells_after(ticks) | too_late_to_turn)
    }

    /// Counts the marks down, and lets those fall that have run out.
    pub fn tick_marks(&mut self) {
        for mark in &mut self.marks {
            mark.ticks_left -= 1;
        }
        while let Some(at) = self.marks.iter().position(|mark| mark.ticks_left == 0) {
            let mark = self.marks.remove(at);
            self.events.push(Event::Landed(mark));
            if mark.kind.strikes_body() && mark.cells.overlaps(self.crawler.cells) {
                self.hits.push(Hit { from_above: true, ..self.hit_by(mark.cause) });
            } else if mark.kind == MarkKind::Spot && mark.cells.contains(self.crawler.head()) {
                self.hurt(mark.cause);
            }
        }
    }

    pub fn tick_clock(&mut self) {
        self.clock += 1;
        let (clock, crawler) = (self.clock, &mut self.crawler);
        crawler.safe_ticks = crawler.safe_ticks.saturating_sub(1);
        crawler.caterpillar.trip_ticks = crawler.caterpillar.trip_ticks.saturating_sub(1);
        self.slow_ticks = self.slow_ticks.saturating_sub(1);
        self.food.retain(|food| !food.has_withered(clock));
        self.patches.retain(|patch| patch.until > clock);
    }
}
