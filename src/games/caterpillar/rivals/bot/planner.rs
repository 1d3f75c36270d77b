//! Where the computer goes next: round the best ring that it has thought of, or else toward something to ring.

use std::collections::VecDeque;
use std::iter::repeat_n;

use super::strength::Strength;
use crate::console::Rng;
use crate::games::caterpillar::crawl::rules::bed::Bed;
use crate::games::caterpillar::crawl::rules::crawler::Crawler;
use crate::games::caterpillar::rivals::rules::prey::Prey;
use crate::games::caterpillar::rivals::rules::round::ring_after;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::{Direction, Pose};

/// It thinks of rings only while something is this many cells away, or fewer.
const RING_REACH: i8 = 5;
/// The most steps that it takes before a ring begins.
const LONGEST_APPROACH: i32 = 3;
/// Its rings are open in the middle, so that a player can see one being drawn.
const SHORTEST_SIDE: i32 = 2;
/// About how long it takes to find the next ring, which makes a large one worth its time.
const SEARCH_STEPS: u32 = 10;
/// It takes no way that runs into its body within this many steps.
const CAUTION_STEPS: u32 = 3;
/// It hunts this many of the other's foremost cells. By the time that a ring closes there, the tail has come.
const HUNTED_CELLS: usize = 3;

/// The heading of each step, up to the one that closes a ring.
pub type Plan = VecDeque<Direction>;

pub struct Sight<'a> {
    pub bed: &'a Bed,
    pub own: &'a Crawler,
    /// As it was `Strength::reaction_steps` ago.
    pub prey: &'a Prey,
    pub strength: &'a Strength,
}

impl Sight<'_> {
    pub fn next_way(&self, plan: &mut Plan, rng: &mut Rng) -> Direction {
        let (mut best, steps) = self.judge(plan.iter().copied()).unwrap_or_default();
        plan.truncate(steps);
        let near = CellSet::around(self.own.head(), RING_REACH);
        if near.overlaps(self.prey.cabbages) || self.prey.path.iter().any(|&cell| near.contains(cell)) {
            for _ in 0..(self.strength.ideas_per_hundred_steps + rng.range(0, 99)) / 100 {
                let idea = self.idea(rng);
                if let Some((worth, steps)) = self.judge(idea.clone()).filter(|&(worth, _)| worth > best) {
                    (best, *plan) = (worth, idea.take(steps).collect());
                }
            }
        }
        plan.pop_front().unwrap_or_else(|| self.roam())
    }

    /// Straight on first, so that it wins a tie.
    fn ways(heading: Direction) -> [Direction; 3] {
        let [right, left] = heading.sides();
        [heading, right, left]
    }

    /// A few steps, and then once round a rectangle.
    fn idea(&self, rng: &mut Rng) -> impl Iterator<Item = Direction> + Clone + use<> {
        let along = Sight::ways(self.own.caterpillar.heading)[rng.range(0, 2) as usize];
        let across = along.sides()[rng.range(0, 1) as usize];
        let [length, width] = [(); 2].map(|()| rng.range(SHORTEST_SIDE, self.strength.longest_side) as usize);
        let approach = rng.range(0, LONGEST_APPROACH) as usize;
        let sides =
            [(along, approach + length), (across, width), (along.opposite(), length), (across.opposite(), width)];
        sides.into_iter().flat_map(|(way, steps)| repeat_n(way, steps))
    }

    /// What the first ring on a route is worth for its time, and the steps to it. `None` if it takes nothing.
    fn judge(&self, route: impl Iterator<Item = Direction>) -> Option<(u32, usize)> {
        let mut pose = self.own.caterpillar.pose();
        let (mut steps, mut is_riding) = (Vec::with_capacity(32), self.own.riding_steps > 0);
        for way in route {
            pose = self.bed.garden.step(pose, way, false)?;
            steps.push(pose.cell);
            is_riding &= self.own.cells.contains(pose.cell);
            if !is_riding && let Some(ring) = ring_after(self.own, &steps) {
                let catch = self.prey.catch(&ring, &steps, self.strength.reaction_steps);
                // What is stolen counts twice, since the other loses it.
                let worth = 100 * (catch.size() + catch.stolen) / (steps.len() as u32 + SEARCH_STEPS);
                return (worth > 0).then_some((worth, steps.len()));
            }
        }
        None
    }

    /// The safe way that is nearest to a cabbage, or to the one that it hunts.
    fn roam(&self) -> Direction {
        let pose = self.own.caterpillar.pose();
        let is_safe = |to: &Pose| self.is_clear(*to, CAUTION_STEPS);
        let safe = Vec::from_iter(self.moves(pose).filter(is_safe));
        let mut reached = self.prey.cabbages - self.own.cells;
        if self.strength.hunts && self.prey.tail_length() > 0 {
            reached = reached | self.prey.path.iter().copied().take(HUNTED_CELLS).collect();
        }
        let ground = (self.bed.roomy | self.bed.edge & self.bed.garden.open_cells()) - self.own.cells;
        loop {
            if let Some(to) = safe.iter().find(|to| reached.contains(to.cell)) {
                return to.heading;
            }
            let further = reached | reached.touching()[0] & ground;
            if further == reached {
                return safe.first().unwrap_or(&pose).heading;
            }
            reached = further;
        }
    }

    fn moves(&self, from: Pose) -> impl Iterator<Item = Pose> {
        Sight::ways(from.heading).into_iter().filter_map(move |way| self.bed.garden.step(from, way, false))
    }

    /// Whether there is a way on from here, of this many steps, that keeps off the body.
    fn is_clear(&self, pose: Pose, steps: u32) -> bool {
        !self.own.cells.contains(pose.cell) && (steps == 1 || self.moves(pose).any(|to| self.is_clear(to, steps - 1)))
    }
}
