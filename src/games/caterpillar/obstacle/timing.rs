//! Whether a slug or the bird can be got past at all. A slug in a narrow passage cannot, nor can too much seed.

use std::collections::HashMap;

use super::cause::{Cause, Obstacle};
use super::length;
use super::slices::pause;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::routes::Routes;
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::rules::terrain::Terrain;
use crate::games::caterpillar::rules::tuning::PECK_STEPS;

/// Slugs are tried until their patrols add up to this many steps.
const MOST_PATROL_STEPS: u32 = 2000;
const MOMENTS_PER_SLICE: u32 = 200;

/// For each step of a creature's cycle, the cells on which the head cannot arrive.
type Dangers = Vec<CellSet>;

/// A pose's number, and a step of the cycle.
type Moment = (usize, usize);

pub async fn creature_in_the_way(state: &GardenState) -> Option<Obstacle> {
    if state.garden.slugs.is_empty() && !state.garden.has(Terrain::Seed) {
        return None;
    }
    let moves = Moves::new(state);
    if let Some(cell) = guarded_by_slug(state, &moves).await {
        return Some(Obstacle { cause: Cause::SlugInTheWay, cell });
    }
    guarded_by_bird(state, &moves).await.map(|cell| Obstacle { cause: Cause::TooMuchSeed, cell })
}

async fn guarded_by_slug(state: &GardenState, moves: &Moves) -> Option<Cell> {
    let mut patrol_steps = 0;
    for slug in &state.garden.slugs {
        patrol_steps += slug.period();
        if patrol_steps > MOST_PATROL_STEPS {
            break;
        }
        let guarded = |step: u32| CellSet::from_iter([slug.cell(step + slug.period() - 1), slug.cell(step)]);
        let dangers = Vec::from_iter((0..slug.period()).map(guarded));
        let passable = moves.passable(&dangers, &dangers).await;
        if let Some(cabbage) = state.good_cabbages().find(|cabbage| !passable.contains(cabbage.cell)) {
            return Some(cabbage.cell);
        }
    }
    None
}

async fn guarded_by_bird(state: &GardenState, moves: &Moves) -> Option<Cell> {
    if !state.garden.has(Terrain::Seed) {
        return None;
    }
    let seed: CellSet = state.garden.cells_of(Terrain::Seed).collect();
    // A cell that the head enters stays covered for as many steps as the body is long.
    let dangers = |length: u32| -> Dangers {
        let is_too_late = |step: u32| (PECK_STEPS - step) % PECK_STEPS < length;
        (0..PECK_STEPS).map(|step| if is_too_late(step) { seed } else { CellSet::default() }).collect()
    };
    let (short, grown) = (dangers(length::shortest(state)), dangers(length::shortest_when_clear(state)));
    let good: CellSet = state.good_cabbages().map(|cabbage| cabbage.cell).collect();
    if let Some(cell) = (good - moves.passable(&short, &short).await).cells().next() {
        return Some(cell);
    }
    // One of them is the last, and is left at full length.
    let can_be_last = good & moves.passable(&short, &grown).await;
    good.cells().next().filter(|_| can_be_last.is_empty())
}

/// The steps between the poses that the head can reach, by number. It starts in the first.
struct Moves {
    cells: Vec<Cell>,
    after: Vec<Vec<usize>>,
    before: Vec<Vec<usize>>,
    outside: Vec<usize>,
    steps_so_far: usize,
}

impl Moves {
    fn new(state: &GardenState) -> Moves {
        let garden = &state.garden;
        let poisons = if state.antidotes_in_all() == 0 { state.poisons() } else { CellSet::default() };
        let step = |from, way| garden.step_with_any_gates(from, way).filter(|to| !poisons.contains(to.cell));
        let poses = Routes::explore(garden, state.caterpillar.pose(), step).poses;
        let numbers: HashMap<_, _> = poses.iter().copied().zip(0..).collect();
        let (mut after, mut before) = (vec![Vec::new(); poses.len()], vec![Vec::new(); poses.len()]);
        for (number, &from) in poses.iter().enumerate() {
            for to in Direction::ALL.into_iter().filter_map(|way| step(from, way)) {
                after[number].push(numbers[&to]);
                before[numbers[&to]].push(number);
            }
        }
        let cells = Vec::from_iter(poses.iter().map(|pose| pose.cell));
        let outside = (0..cells.len()).filter(|&number| garden.is_outside(cells[number])).collect();
        Moves { cells, after, before, outside, steps_so_far: state.steps as usize }
    }

    /// The cells that the head can come to at a time from which it can also get out.
    async fn passable(&self, going_in: &Dangers, going_out: &Dangers) -> CellSet {
        let period = going_in.len();
        let reached = self.spread(vec![(0, self.steps_so_far % period)], &self.after, 1, going_in).await;
        let exits = self.outside.iter().flat_map(|&pose| (0..period).map(move |step| (pose, step)));
        let leads_out = self.spread(exits.collect(), &self.before, period - 1, going_out).await;
        let is_passed = |&pose: &usize| (0..period).any(|step| reached[pose][step] && leads_out[pose][step]);
        (0..self.cells.len()).filter(is_passed).map(|pose| self.cells[pose]).collect()
    }

    /// Marks each safe moment that `links` lead to. Each link moves the cycle on by `stride`.
    async fn spread(
        &self,
        mut waiting: Vec<Moment>,
        links: &[Vec<usize>],
        stride: usize,
        dangers: &Dangers,
    ) -> Vec<Vec<bool>> {
        let mut seen = vec![vec![false; dangers.len()]; self.cells.len()];
        for &(pose, step) in &waiting {
            seen[pose][step] = true;
        }
        let mut done = 0;
        while let Some((from, step)) = waiting.pop() {
            done += 1;
            if done % MOMENTS_PER_SLICE == 0 {
                pause().await;
            }
            let step = (step + stride) % dangers.len();
            for &to in &links[from] {
                if !seen[to][step] && !dangers[step].contains(self.cells[to]) {
                    seen[to][step] = true;
                    waiting.push((to, step));
                }
            }
        }
        seen
    }
}
