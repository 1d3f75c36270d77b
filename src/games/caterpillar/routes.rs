//! Distances over a garden's ground, for a head with no body behind it and every gate open.

use std::collections::VecDeque;

use super::cabbage::Cabbage;
use super::garden::{Garden, Pose};
use super::grid::{COLUMNS, Cell, Direction, Grid, ROWS};

const POSES: usize = COLUMNS as usize * ROWS as usize * 8;
pub const FAR: u16 = 9999;

fn index(pose: Pose) -> usize {
    (pose.cell.1 as usize * COLUMNS as usize + pose.cell.0 as usize) * 8
        + pose.heading as usize * 2
        + usize::from(pose.diving)
}

/// The ways in which a head can be on a cell that is no burrow.
pub fn poses_on(cell: Cell) -> impl Iterator<Item = Pose> {
    Direction::ALL.into_iter().map(move |heading| Pose { cell, heading, diving: false })
}

/// Steps for each pose, or `FAR`.
pub struct Distances(Vec<u16>);

impl Distances {
    pub fn of(&self, pose: Pose) -> u16 {
        self.0[index(pose)]
    }

    pub fn has(&self, pose: Pose) -> bool {
        self.of(pose) < FAR
    }
}

pub struct Routes<'a> {
    garden: &'a Garden,
    /// Every pose that can be reached from the start, nearest first.
    pub poses: Vec<Pose>,
    /// For each pose, those that are one step before it.
    before: Vec<Vec<u16>>,
}

impl<'a> Routes<'a> {
    /// It keeps off the deadly ones of `cabbages`, unless the garden has an antidote.
    pub fn new(garden: &'a Garden, cabbages: &[Cabbage]) -> Routes<'a> {
        let mut blocked = Grid::filled(false);
        let mut varieties =
            cabbages.iter().map(|cabbage| cabbage.variety).chain(garden.scatter.iter().map(|&(variety, _)| variety));
        if !varieties.any(|variety| variety.antidote) {
            cabbages.iter().for_each(|cabbage| blocked[cabbage.cell] = !cabbage.variety.good);
        }
        let (mut poses, mut before, mut next) = (vec![garden.start], vec![Vec::new(); POSES], 0);
        while let Some(&from) = poses.get(next) {
            // On ice, a shut gate allows turns that an open one does not.
            let step = |way| garden.step(from, way, true).or_else(|| garden.step(from, way, false));
            for to in Direction::ALL.into_iter().filter_map(step).filter(|to| !blocked[to.cell]) {
                if before[index(to)].is_empty() && to != garden.start {
                    poses.push(to);
                }
                before[index(to)].push(index(from) as u16);
            }
            next += 1;
        }
        Routes { garden, poses, before }
    }

    /// 0 for every pose that can be reached.
    pub fn reached(&self) -> Distances {
        self.distances_to(|_| true)
    }

    pub fn distances_out(&self) -> Distances {
        self.distances_to(|cell| self.garden.is_outside(cell))
    }

    pub fn distances_to(&self, is_goal: impl Fn(Cell) -> bool) -> Distances {
        let mut steps = vec![FAR; POSES];
        let mut queue: VecDeque<usize> =
            self.poses.iter().filter(|pose| is_goal(pose.cell)).map(|&pose| index(pose)).collect();
        queue.iter().for_each(|&at| steps[at] = 0);
        while let Some(at) = queue.pop_front() {
            for earlier in self.before[at].iter().map(|&earlier| usize::from(earlier)) {
                if steps[earlier] == FAR {
                    steps[earlier] = steps[at] + 1;
                    queue.push_back(earlier);
                }
            }
        }
        Distances(steps)
    }
}
