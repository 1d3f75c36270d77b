//! Chooses where to go: to food, round prey, or out of a gate, by what each brings for the time that it takes.

use super::loops::{corner_cuts, flicks, loops};
use super::paths::Paths;
use super::sight::{HARM_COST, STEP_COST, Sight, Worth};
use crate::games::caterpillar::crawl::rules::layout::HOME;
use crate::games::caterpillar::crawl::rules::mutation::Aim;
use crate::games::caterpillar::crawl::rules::tuning::SECOND;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::{Cell, Direction, Pose};

/// A plan that still holds is compared with others only this often.
const THINKING_STEPS: u32 = 4;
/// It is given up only for one that is this much better, in percent.
const LOYALTY_PERCENT: i32 = 140;
const LEAVING_TICKS: u32 = 7 * SECOND;

#[derive(Default)]
pub struct Planner {
    plan: Vec<Pose>,
    /// What the plan is worth besides what lies on it.
    bonus: i32,
    steps_since_thought: u32,
}

fn rank(worth: Worth, bonus: i32) -> i32 {
    let value = worth.value + bonus;
    if value > 0 { value * 1000 / (worth.cost + 6 * STEP_COST) } else { value }
}

impl Planner {
    /// The heading of the step after `sight.pose`. `gate` is the one that it would leave by.
    pub fn next_heading(&mut self, sight: &Sight, gate: Option<Cell>) -> Direction {
        let follows = self.plan.first().is_some_and(|&next| sight.step(sight.pose, next.heading) == Some(next));
        let present = follows.then(|| rank(sight.worth(&self.plan), self.bonus)).filter(|&rank| rank > 0);
        self.steps_since_thought += 1;
        if present.is_none() || self.steps_since_thought >= THINKING_STEPS {
            self.think(sight, gate, present.map_or(i32::MIN, |rank| rank * LOYALTY_PERCENT / 100));
        }
        if self.plan.is_empty() { sight.pose.heading } else { self.plan.remove(0).heading }
    }

    fn think(&mut self, sight: &Sight, gate: Option<Cell>, mut best: i32) {
        self.steps_since_thought = 0;
        if best == i32::MIN {
            self.plan.clear();
        }
        for (mut path, bonus) in options(sight, &Paths::new(sight), gate) {
            let worth = sight.worth(&path);
            let rank = rank(worth, bonus);
            if rank > best && worth.steps > 0 {
                path.truncate(worth.steps);
                (self.plan, self.bonus, best) = (path, bonus, rank);
            }
        }
    }
}

/// Paths, each with what it is worth besides what lies on it.
fn options(sight: &Sight, paths: &Paths, gate: Option<Cell>) -> Vec<(Vec<Pose>, i32)> {
    let (world, bed) = (sight.world, &sight.known.bed);
    let mut options = Vec::new();
    for &(cell, _) in &sight.food {
        let neighbours = sight.food.iter().filter(|(other, _)| other.distance(cell) <= 2).count() as i32;
        options.push((paths.to(cell), 25 * (neighbours - 1)));
    }
    if sight.known.coils {
        let mut rings = loops(sight, paths);
        // Straight to the body, which ends a ring that is already begun.
        let ends = sight.trail.iter().copied().skip(3).step_by(2).filter(|cell| cell.distance(sight.pose.cell) <= 6);
        rings.extend(ends.map(|cell| paths.to(cell)));
        if world.mutations.contains(&"trellis") {
            rings.extend(corner_cuts(sight, paths));
        }
        if sight.has_wasp_on_tail() {
            rings.extend(flicks(sight));
        }
        options.extend(rings.into_iter().map(|path| (path, 0)));
    }
    if let Some(gate) = gate.filter(|_| world.gates_open) {
        options.push((paths.to(gate), if world.gardener_in < LEAVING_TICKS { 8 * HARM_COST } else { 90 }));
    }
    // With nothing better to do it keeps moving, near the middle or the boss.
    let middle = world.boss.as_ref().and_then(|boss| boss.cells.cells().nth(10)).unwrap_or(HOME);
    for (right, down) in [(-5, -3), (5, -3), (5, 3), (-5, 3), (-9, 0), (9, 0)] {
        let cell = Cell(middle.0 + right, middle.1 + down);
        if bed.inner.contains(cell) && cell.distance(sight.pose.cell) > 3 {
            options.push((paths.to(cell), 5));
        }
    }
    options
}

/// Whether the active mutation has something to act on.
pub fn wants_active(sight: &Sight) -> bool {
    let Some((_, active, _)) = sight.known.mutations.active().filter(|_| sight.world.recharge == 0) else {
        return false;
    };
    let Pose { cell, heading, .. } = sight.pose;
    let reach = match active.aim {
        Aim::Ahead(cells) => cell.ray(heading).take(cells).collect::<CellSet>().grown(),
        Aim::Around(cells) => CellSet::around(cell, cells),
        Aim::Ring(ring) => {
            let body = &sight.trail[..sight.length.min(sight.trail.len())];
            return sight.known.coils && sight.ring_value(&ring(&sight.known.bed, body), 0) >= HARM_COST;
        }
    };
    sight.world.pests.iter().any(|pest| pest.harmful && reach.contains(Cell(pest.x, pest.y)))
}
