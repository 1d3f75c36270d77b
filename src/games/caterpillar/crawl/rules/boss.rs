//! What all bosses share: they enter, attack in their own way, rest, and are hurt by a ring while they rest.

use serde::Serialize;

use super::event::Event;
use super::hazard::{Cause, Shot, Target};
use super::motion::{Move, WAYS};
use super::pest::Pest;
use super::plot::Plot;
use super::ring::Ring;
use super::tuning::SECOND;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::terrain::Terrain;

pub const ENTERING_TICKS: u32 = 5 * SECOND / 2;
pub const HURT_TICKS: u32 = SECOND;
pub const BEATEN_TICKS: u32 = 5 * SECOND / 2;
pub const PHASES: u32 = 3;
/// A boss keeps this many cells between itself and the fence.
const CLEARANCE: i8 = 2;

/// A boss. Its id also names its sprites.
#[derive(Debug)]
pub struct BossKind {
    pub cause: Cause,
    pub name: &'static str,
    /// What it asks of the coil, in one line.
    pub hint: &'static str,
    /// The side of its square, in cells.
    pub size: i8,
    /// Its garden feeds the caterpillar until that is this long: at least four more than half of it needs.
    pub fed_length: u32,
    /// A few of these stand along the fence of its garden.
    pub ornament: Terrain,
    /// A ring round all of it wounds it twice, and one round half of it once.
    pub health: u32,
    /// For each phase. None is under four seconds.
    pub rest_ticks: [u32; 3],
    pub movement: Movement,
    /// Is called on each tick from its entrance to its defeat, but for those on which it is reeling.
    pub act: fn(&mut Boss, &mut Plot, &mut Vec<Pest>),
}

/// Only one that crawls touches anything on its way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Movement {
    Crawling,
    Flying,
    Burrowing,
    Striding,
}

impl BossKind {
    /// The lengths that close a ring round half of it, and round all of it.
    pub fn ring_lengths(&self) -> [u32; 2] {
        let size = self.size as u32;
        [size.div_ceil(2), size].map(|rows| 2 * (size + rows) + 5)
    }
}

impl PartialEq for BossKind {
    fn eq(&self, other: &BossKind) -> bool {
        self.cause.id == other.cause.id
    }
}

impl Eq for BossKind {}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum BossStance {
    Entering,
    Moving,
    Warning,
    Striking,
    Resting,
    Hurt,
    Beaten,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Boss {
    pub kind: &'static BossKind,
    /// Its top left cell.
    pub corner: Cell,
    pub last_move: Move,
    pub faces_left: bool,
    pub stance: BossStance,
    /// In this stance.
    pub ticks: u32,
    pub health: u32,
    /// How many times it has struck since it last rested.
    pub strikes: u32,
    pub target: Cell,
    /// Since it entered. Like all its ticks, these slow down with the pests.
    pub age: u32,
    /// It has already played its one trick of this rest.
    pub has_feinted: bool,
}

/// How many times a ring wounds a boss that rests on these cells. Any `extra` wounds need only a quarter of it.
pub fn wounds(cells: CellSet, ring: &Ring, extra: u32) -> u32 {
    let quarters = 4 * (cells & ring.inside).count() / cells.count();
    if quarters == 0 { 0 } else { quarters / 2 + extra }
}

impl Boss {
    pub fn new(kind: &'static BossKind, corner: Cell) -> Boss {
        Boss {
            kind,
            corner,
            last_move: Move { from: corner, began: 0, ticks: 1 },
            faces_left: true,
            stance: BossStance::Entering,
            ticks: 0,
            health: kind.health,
            strikes: 0,
            target: corner,
            age: 0,
            has_feinted: false,
        }
    }

    /// From 0.
    pub fn phase(&self) -> u32 {
        ((self.kind.health - self.health) * PHASES / self.kind.health).min(PHASES - 1)
    }

    pub fn cells_at(&self, corner: Cell) -> CellSet {
        CellSet::block(corner, self.kind.size, self.kind.size)
    }

    pub fn cells(&self) -> CellSet {
        self.cells_at(self.corner)
    }

    pub fn middle(&self) -> Cell {
        Cell(self.corner.0 + self.kind.size / 2, self.corner.1 + self.kind.size / 2)
    }

    pub fn rest_ticks(&self) -> u32 {
        self.kind.rest_ticks[self.phase() as usize]
    }

    pub fn rest_left(&self) -> u32 {
        if self.stance == BossStance::Resting { self.rest_ticks().saturating_sub(self.ticks) } else { 0 }
    }

    pub fn is_harmful(&self) -> bool {
        // Whoever was on it when it woke has a moment to get off.
        let is_awake = self.stance == BossStance::Moving && self.ticks > SECOND;
        self.kind.movement == Movement::Crawling
            && (is_awake || matches!(self.stance, BossStance::Warning | BossStance::Striking))
    }

    /// While it glides, it hurts only where it both was and will be.
    pub fn hurts(&self, cell: Cell, clock: u32) -> bool {
        let has_arrived = clock - self.last_move.began >= self.last_move.ticks;
        self.is_harmful()
            && self.cells().contains(cell)
            && (has_arrived || self.cells_at(self.last_move.from).contains(cell))
    }

    pub fn tick(&mut self, plot: &mut Plot, pests: &mut Vec<Pest>) {
        self.ticks += 1;
        self.age += 1;
        match self.stance {
            BossStance::Entering if self.ticks >= ENTERING_TICKS => self.take_stance(BossStance::Moving, plot),
            BossStance::Hurt if self.ticks >= HURT_TICKS => self.take_stance(BossStance::Moving, plot),
            BossStance::Entering | BossStance::Hurt | BossStance::Beaten => {}
            _ => (self.kind.act)(self, plot, pests),
        }
        if self.rest_left() > 0 && self.ticks > 0 && self.rest_left().is_multiple_of(SECOND) {
            plot.events.push(Event::BossCounted);
        }
    }

    pub fn take_stance(&mut self, stance: BossStance, plot: &mut Plot) {
        (self.stance, self.ticks) = (stance, 0);
        match stance {
            BossStance::Moving => self.has_feinted = false,
            BossStance::Warning => plot.events.push(Event::PestWarned),
            BossStance::Striking => self.strikes += 1,
            BossStance::Resting => {
                self.strikes = 0;
                plot.events.push(Event::BossRests);
            }
            _ => {}
        }
    }

    pub fn wound(&mut self, wounds: u32, plot: &mut Plot) {
        self.health = self.health.saturating_sub(wounds);
        plot.marks.retain(|mark| mark.cause != self.kind.cause);
        plot.events.push(if self.health == 0 { Event::BossBeaten } else { Event::BossHurt });
        self.take_stance(if self.health == 0 { BossStance::Beaten } else { BossStance::Hurt }, plot);
    }

    /// Every place for its corner at which it is clear of the fence.
    pub fn places(&self, plot: &Plot) -> CellSet {
        let mut near_fence = CellSet::FULL - plot.bed.inner;
        for _ in 0..CLEARANCE {
            near_fence = near_fence.grown();
        }
        for _ in 1..self.kind.size {
            near_fence = near_fence | near_fence.shifted(Direction::Left);
            near_fence = near_fence | near_fence.shifted(Direction::Up);
        }
        CellSet::FULL - near_fence
    }

    /// The place that puts its middle nearest to a cell.
    pub fn place_near(&self, cell: Cell, plot: &Plot) -> Cell {
        let wanted = Cell(cell.0 - self.kind.size / 2, cell.1 - self.kind.size / 2);
        self.places(plot).cells().min_by_key(|corner| corner.distance(wanted)).unwrap_or(self.corner)
    }

    pub fn move_to(&mut self, corner: Cell, ticks: u32, plot: &Plot) {
        if corner.0 != self.corner.0 {
            self.faces_left = corner.0 < self.corner.0;
        }
        self.last_move = Move { from: self.corner, began: plot.clock, ticks };
        self.corner = corner;
    }

    /// Takes a step toward its target when one is due, and says whether it is there.
    pub fn travel(&mut self, ticks_per_cell: u32, plot: &Plot) -> bool {
        let is_due = self.ticks.is_multiple_of(ticks_per_cell);
        let is_there = self.corner == self.target;
        if is_due && !is_there {
            self.move_to(self.corner.toward(self.corner.direction_to(self.target)), ticks_per_cell, plot);
        }
        is_due && is_there
    }

    /// Fires from its middle, along each of these places in `WAYS`.
    pub fn fire(&self, id: &'static str, ways: impl Iterator<Item = usize>, ticks_per_cell: u32, plot: &mut Plot) {
        for way in ways {
            plot.shots.push(Shot::new(id, self.middle(), WAYS[way % 8], ticks_per_cell, Target::Head(self.kind.cause)));
        }
        plot.events.push(Event::Fired);
    }
}
