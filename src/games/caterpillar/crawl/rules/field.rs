//! A plot with its pests and its boss, and what the caterpillar can do to them.

use super::boss::{self, Boss, BossStance};
use super::event::{Catch, Event};
use super::food::{Food, FoodKind};
use super::hazard::{Cause, POISON, PatchKind, Shot, Target};
use super::pest::{Pest, Stance};
use super::plot::Plot;
use super::ring::Ring;
use super::tuning;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::Cell;

/// The player's shots fly this many cells.
const SHOT_RANGE: u32 = 9;
/// Enough to kill any pest.
pub const DEADLY: u32 = u32::MAX;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    pub plot: Plot,
    pub pests: Vec<Pest>,
    pub boss: Option<Boss>,
}

impl Field {
    /// One tick of all but the caterpillar.
    pub fn tick(&mut self) {
        self.plot.pest_cells = self.pests.iter().map(|pest| pest.cell).collect();
        self.plot.is_tail_taken = self.pests.iter().any(|pest| pest.clinging);
        for pest in &mut self.pests {
            pest.tick(&mut self.plot);
        }
        if let Some(boss) = &mut self.boss {
            boss.tick(&mut self.plot, &mut self.pests);
        }
        self.plot.tick_marks();
        for mut shot in std::mem::take(&mut self.plot.shots) {
            if self.fly(&mut shot) {
                self.plot.shots.push(shot);
            }
        }
    }

    /// Says whether the shot flies on.
    fn fly(&mut self, shot: &mut Shot) -> bool {
        shot.age += 1;
        let has_moved = shot.age.is_multiple_of(shot.ticks_per_cell);
        if has_moved {
            shot.cell = Cell(shot.cell.0 + shot.way.0, shot.cell.1 + shot.way.1);
        }
        let is_stopped = match shot.target {
            Target::Head(cause) if shot.cell == self.plot.crawler.head() => {
                self.plot.hurt(cause);
                true
            }
            Target::Head(_) => self.plot.crawler.cells.contains(shot.cell),
            Target::Pests(harm) => {
                has_moved && self.prick(CellSet::around(shot.cell, 1), harm)
                    || shot.age >= SHOT_RANGE * shot.ticks_per_cell
            }
        };
        !is_stopped && self.plot.bed.inner.contains(shot.cell)
    }

    /// What would hurt a head on this cell, besides its own body.
    pub fn danger_at(&self, cell: Cell) -> Option<Cause> {
        let plot = &self.plot;
        if let Some(pest) = self.pests.iter().find(|pest| pest.cell == cell && pest.is_harmful()) {
            return Some(pest.kind.cause);
        }
        if let Some(boss) = self.boss.as_ref().filter(|boss| boss.hurts(cell, plot.clock)) {
            return Some(boss.kind.cause);
        }
        if plot.food.iter().any(|food| food.cell == cell && food.is_harmful(plot.clock)) {
            return Some(POISON);
        }
        plot.patches.iter().find_map(|patch| match patch.kind {
            PatchKind::Strand(cause) if patch.cells.contains(cell) => Some(cause),
            _ => None,
        })
    }

    /// Harms the pests on these cells, and says whether there was one.
    pub fn prick(&mut self, cells: CellSet, harm: u32) -> bool {
        let mut any = false;
        for pest in self.pests.iter_mut().filter(|pest| cells.contains(pest.cell)) {
            any |= pest.prick(harm, &mut self.plot);
        }
        if any {
            self.kill(false, |pest| pest.health == 0);
        }
        any
    }

    /// Each drops a leaf.
    pub fn kill(&mut self, ringed: bool, is_doomed: impl Fn(&Pest) -> bool) {
        let plot = &mut self.plot;
        for pest in self.pests.extract_if(.., |pest| is_doomed(pest)) {
            plot.marks.retain(|mark| mark.owner != Some(pest.serial));
            plot.pest_cells.remove(pest.cell);
            plot.events.push(Event::Killed { id: pest.kind.id(), cell: pest.cell, ringed });
            plot.sprout(FoodKind::Leaf, pest.cell);
            if !ringed {
                plot.score(tuning::PEST_POINTS);
                plot.note_taken(pest.cell);
            }
        }
    }

    pub fn catch(&self, ring: &Ring) -> Catch {
        let food = || self.plot.food.iter().filter(|food| ring.holds(food.cell));
        let resting = self.boss.as_ref().filter(|boss| boss.stance == BossStance::Resting);
        Catch {
            food: food().filter(|food| food.is_good()).count() as u32,
            poisons: food().filter(|food| !food.is_good()).count() as u32,
            pests: self.squeezed(ring).len() as u32,
            wounds: resting.map_or(0, |boss| {
                boss::wounds(boss.cells(), ring, self.plot.crawler.traits.extra_wounds).min(boss.health)
            }),
        }
    }

    /// Whether closing a ring on the body would be a bite. It is none if the ring holds a pest that it cannot kill or too little
    /// of a boss, or if something was taken from inside while it was being drawn.
    pub fn is_empty(&self, ring: &Ring) -> bool {
        let steps = self.plot.crawler.steps;
        let was_inside = |&(cell, step): &(Cell, u32)| ring.inside.contains(cell) && steps - step <= ring.line.count();
        self.catch(ring).size() == 0
            && !self.pests.iter().any(|pest| pest.is_in(ring, steps))
            && !self.boss.as_ref().is_some_and(|boss| boss.health > 0 && boss.cells().overlaps(ring.cells()))
            && !self.plot.taken.iter().any(was_inside)
    }

    /// The serials of the pests that a ring would kill.
    fn squeezed(&self, ring: &Ring) -> Vec<u32> {
        let held = || {
            self.pests
                .iter()
                .filter(|pest| pest.stance != Stance::Arriving && pest.is_in(ring, self.plot.crawler.steps))
        };
        let needs_company = |pest: &&Pest| pest.kind.needs_company;
        let is_shielded =
            held().filter(needs_company).count() == 1 && self.pests.iter().filter(needs_company).count() > 1;
        held().filter(|pest| !(is_shielded && needs_company(pest))).map(|pest| pest.serial).collect()
    }

    /// Closes a ring, and says whether it caught anything. Points grow with the square of the catch.
    pub fn coil(&mut self, ring: Ring) -> bool {
        let catch = self.catch(&ring);
        if catch.size() == 0 {
            return false;
        }
        let mut worth = self.eat_within(&ring) + catch.pests * tuning::PEST_POINTS;
        let squeezed = self.squeezed(&ring);
        self.kill(true, |pest| squeezed.contains(&pest.serial));
        if let Some(boss) = self.boss.as_mut().filter(|_| catch.wounds > 0) {
            boss.wound(catch.wounds, &mut self.plot);
            worth += catch.wounds * tuning::BOSS_WOUND_POINTS;
        }
        for patch in self.plot.patches.iter_mut().filter(|patch| patch.kind != PatchKind::Cobweb) {
            patch.cells = patch.cells - ring.cells();
        }
        let points = self.plot.score(worth * catch.size());
        self.plot.hit_stop_ticks = 4 + catch.weight().min(10);
        self.plot.events.push(Event::Coiled { ring, catch, points });
        true
    }

    /// Eats the cabbages and rots the poison. Returns their points.
    fn eat_within(&mut self, ring: &Ring) -> u32 {
        let plot = &mut self.plot;
        let caught = Vec::from_iter(plot.food.extract_if(.., |food| ring.holds(food.cell)));
        let worth = caught.iter().map(|&food| plot.worth(food)).sum();
        for &food in &caught {
            plot.events.push(Event::Ringed(food));
            if food.is_good() {
                plot.digest(food);
            } else {
                plot.food.push(Food { kind: FoodKind::Good, born: plot.clock, ..food });
            }
        }
        worth
    }
}
