//! Distances over a garden's ground, for a head with no body behind it and every gate open.

use super::cabbage::Cabbage;
use super::cell_set::CellSet;
use super::garden::Garden;
use super::grid::{COLUMNS, Cell, Direction, Pose, ROWS};

const POSES: usize = COLUMNS as usize * ROWS as usize * 8;
pub const FAR: u16 = 9999;

fn index(pose: Pose) -> usize {
    (pose.cell.1 as usize * COLUMNS as usize + pose.cell.0 as usize) * 8
        + pose.heading as usize * 2
        + usize::from(pose.diving)
}

/// The steps from each pose to a goal, or `FAR`.
pub struct Distances(Vec<u16>);

impl Distances {
    pub fn of(&self, pose: Pose) -> u16 {
        self.0[index(pose)]
    }

    /// With the best heading, on a cell that is no burrow.
    pub fn of_cell(&self, cell: Cell) -> u16 {
        let mut least = FAR;
        for heading in Direction::ALL {
            least = least.min(self.of(Pose { cell, heading, diving: false }));
        }
        least
    }

    pub fn has_cell(&self, cell: Cell) -> bool {
        self.of_cell(cell) < FAR
    }
}

/// The poses that are one step before a pose, by index. There is one for each heading but the reverse.
#[derive(Clone, Copy, Default)]
struct Predecessors {
    count: u16,
    indices: [u16; 3],
}

/// The graph of the poses that can be reached from the start.
pub struct Routes {
    /// Nearest first.
    pub poses: Vec<Pose>,
    predecessors: Vec<Predecessors>,
    /// The indices of the poses that are outside.
    outside: Vec<u16>,
}

impl Routes {
    /// It keeps off the poisons among `cabbages`, unless those or the garden's scattered ones include an antidote.
    pub fn new(garden: &Garden, cabbages: &[Cabbage]) -> Routes {
        let has_antidote = cabbages.iter().any(|cabbage| cabbage.variety.rules().antidote)
            || garden.scatter.iter().any(|(variety, _)| variety.rules().antidote);
        let mut blocked = CellSet::default();
        for cabbage in cabbages {
            if !cabbage.is_good() && !has_antidote {
                blocked.insert(cabbage.cell);
            }
        }
        Routes::explore(garden, garden.start, |from, way| {
            garden.step_with_any_gates(from, way).filter(|to| !blocked.contains(to.cell))
        })
    }

    /// From any pose, by the steps that `step` allows.
    pub fn explore(garden: &Garden, start: Pose, mut step: impl FnMut(Pose, Direction) -> Option<Pose>) -> Routes {
        let mut poses = vec![start];
        let mut predecessors = vec![Predecessors::default(); POSES];
        let mut outside = Vec::new();
        let mut next = 0;
        while let Some(&from) = poses.get(next) {
            if garden.is_outside(from.cell) {
                outside.push(index(from) as u16);
            }
            for way in Direction::ALL {
                if way == from.heading.opposite() {
                    continue;
                }
                let Some(to) = step(from, way) else { continue };
                let before = &mut predecessors[index(to)];
                if before.count == 0 && to != start {
                    poses.push(to);
                }
                before.indices[usize::from(before.count)] = index(from) as u16;
                before.count += 1;
            }
            next += 1;
        }
        Routes { poses, predecessors, outside }
    }

    /// The indices of the poses on a cell inside the garden that can be reached.
    fn poses_on(&self, cell: Cell) -> impl Iterator<Item = u16> {
        let first = index(Pose { cell, heading: Direction::Right, diving: false });
        (first..first + 8).filter(|&at| self.predecessors[at].count > 0).map(|at| at as u16)
    }

    /// For a cell inside the garden.
    pub fn reaches(&self, cell: Cell) -> bool {
        self.poses_on(cell).next().is_some()
    }

    /// For a cell inside the garden.
    pub fn distances_to(&self, cell: Cell) -> Distances {
        self.search_back(self.poses_on(cell).collect())
    }

    pub fn distances_out(&self) -> Distances {
        self.search_back(self.outside.clone())
    }

    /// Breadth first, against the direction of travel, from the poses in `queue`.
    fn search_back(&self, mut queue: Vec<u16>) -> Distances {
        let mut steps = vec![FAR; POSES];
        for &goal in &queue {
            steps[usize::from(goal)] = 0;
        }
        queue.reserve(self.poses.len());
        let mut next = 0;
        while let Some(&at) = queue.get(next) {
            let (before, distance) = (&self.predecessors[usize::from(at)], steps[usize::from(at)] + 1);
            for &earlier in &before.indices[..usize::from(before.count)] {
                if steps[usize::from(earlier)] == FAR {
                    steps[usize::from(earlier)] = distance;
                    queue.push(earlier);
                }
            }
            next += 1;
        }
        Distances(steps)
    }
}
