//! Paths that go round something, as a player would draw them: rectangles.

use super::paths::Paths;
use super::sight::{STEP_COST, Sight};
use crate::games::caterpillar::crawl::rules::ring::Ring;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::{Cell, Direction, Pose};

const NEAREST_TARGETS: usize = 4;
const BEST_LOOPS: usize = 6;

/// A rectangle of cells, by its first and its last.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Area(Cell, Cell);

impl Area {
    fn of(cells: CellSet) -> Option<Area> {
        let first = cells.cells().next()?;
        Some(cells.cells().fold(Area(first, first), |Area(low, high), cell| {
            Area(Cell(low.0.min(cell.0), low.1.min(cell.1)), Cell(high.0.max(cell.0), high.1.max(cell.1)))
        }))
    }

    fn grown(self, [right, down, left, up]: [i8; 4]) -> Area {
        Area(Cell(self.0.0 - left, self.0.1 - up), Cell(self.1.0 + right, self.1.1 + down))
    }

    fn cells(self) -> CellSet {
        CellSet::block(self.0, self.1.0 - self.0.0 + 1, self.1.1 - self.0.1 + 1)
    }

    /// The way along its rim from a cell of that.
    fn way_round(self, Cell(x, y): Cell, clockwise: bool) -> Direction {
        let Area(Cell(left, top), Cell(right, bottom)) = self;
        match clockwise {
            true if y == top && x < right => Direction::Right,
            true if x == right && y < bottom => Direction::Down,
            true if y == bottom && x > left => Direction::Left,
            true => Direction::Up,
            false if y == top && x > left => Direction::Left,
            false if x == left && y < bottom => Direction::Down,
            false if y == bottom && x < right => Direction::Right,
            false => Direction::Up,
        }
    }
}

/// What is worth going round: the nearest things, each alone and with its neighbours, and a boss or any half of it.
fn targets(sight: &Sight) -> Vec<Area> {
    let things: CellSet = sight.prey.iter().chain(&sight.food).map(|&(cell, _)| cell).collect();
    let mut nearest = sight.prey.clone();
    nearest.extend(sight.food.iter().min_by_key(|(cell, _)| cell.distance(sight.pose.cell)));
    nearest.sort_by_key(|&(cell, value)| (cell.distance(sight.pose.cell) + 4) * 1000 / value);
    let mut areas = Vec::new();
    for &(cell, _) in nearest.iter().take(NEAREST_TARGETS) {
        areas.extend([0, 1, 2].into_iter().filter_map(|reach| Area::of(things & CellSet::around(cell, reach))));
    }
    areas.dedup();
    if let Some(whole) = sight.world.boss.as_ref().filter(|boss| boss.rest > 0).and_then(|boss| Area::of(boss.cells)) {
        areas.extend([[0; 4], [-2, 0, 0, 0], [0, -2, 0, 0], [0, 0, -2, 0], [0, 0, 0, -2]].map(|cut| whole.grown(cut)));
        if sight.known.traits.extra_wounds > 0 {
            areas.extend([[-2, -2, 0, 0], [0, -2, -2, 0], [0, 0, -2, -2], [-2, 0, 0, -2]].map(|cut| whole.grown(cut)));
        }
    }
    areas
}

pub fn loops(sight: &Sight, paths: &Paths) -> Vec<Vec<Pose>> {
    let (bed, traits) = (&sight.known.bed, &sight.known.traits);
    let open = bed.inner & bed.garden.open_cells();
    let reach = traits.ring_reach as i8;
    let mut ranked = Vec::new();
    for target in targets(sight) {
        for sides in 0..16 {
            let rim = target.grown([0, 1, 2, 3].map(|side| (sides >> side & 1) + 1 - reach));
            let inside = rim.grown([-1; 4]).cells();
            let line = rim.cells() - inside;
            let is_too_long = line.count() as usize >= sight.length + traits.thread_cells;
            if is_too_long || rim.0.0 >= rim.1.0 || rim.0.1 >= rim.1.1 || !(line - open).is_empty() {
                continue;
            }
            let Some((cost, entry)) =
                line.cells().filter_map(|cell| Some((paths.cost(cell)?, cell))).min_by_key(|&(cost, _)| cost)
            else {
                continue;
            };
            let (cost, harms) =
                (cost + STEP_COST * line.count() as i32, line.cells().filter(|&cell| sight.hurts(cell, 12)).count());
            let value =
                sight.ring_value(&Ring { line, inside }.widened(traits.ring_reach), (cost / STEP_COST) as usize);
            if value > 0 && harms == 0 {
                ranked.push((value * 100 / cost, rim, entry));
            }
        }
    }
    ranked.sort_by_key(|&(rank, ..)| -rank);
    let mut found = Vec::new();
    for &(_, rim, entry) in ranked.iter().take(BEST_LOOPS) {
        found
            .extend([true, false].into_iter().filter_map(|clockwise| go_round(sight, paths.to(entry), rim, clockwise)));
    }
    found
}

/// Carries a path that ends on a rectangle's rim once round it, if the ground allows that.
fn go_round(sight: &Sight, mut path: Vec<Pose>, rim: Area, clockwise: bool) -> Option<Vec<Pose>> {
    let mut pose = path.last().copied().unwrap_or(sight.pose);
    let entry = pose.cell;
    loop {
        pose = sight.step(pose, rim.way_round(pose.cell, clockwise)).filter(|to| !to.diving)?;
        path.push(pose);
        if pose.cell == entry {
            return Some(path);
        }
    }
}

/// With a trellis: from the fence, round a corner of the garden that has something in it, and back to the fence.
pub fn corner_cuts(sight: &Sight, paths: &Paths) -> Vec<Vec<Pose>> {
    let (edge, mut found) = (sight.known.bed.edge, Vec::new());
    for target in targets(sight) {
        let Area(first, last) = target.grown([1; 4]);
        for bend in [first, last, Cell(first.0, last.1), Cell(last.0, first.1)] {
            let across = if bend.0 == first.0 { Direction::Right } else { Direction::Left };
            let along = if bend.1 == first.1 { Direction::Down } else { Direction::Up };
            for (inward, outward) in [(across, along), (along, across)] {
                let Some(start) = bend.ray(inward).take(9).find(|&cell| edge.contains(cell)) else { continue };
                let mut path = paths.to(start);
                let mut way = inward.opposite();
                while let Some(pose) =
                    sight.step(path.last().copied().unwrap_or(sight.pose), way).filter(|to| !to.diving)
                {
                    path.push(pose);
                    if pose.cell == bend {
                        way = outward;
                    } else if edge.contains(pose.cell) {
                        found.push(path);
                        break;
                    }
                }
            }
        }
    }
    found
}

/// The two smallest loops, which are enough to be rid of a wasp.
pub fn flicks(sight: &Sight) -> Vec<Vec<Pose>> {
    let flick = |side: usize| {
        let mut path = vec![sight.step(sight.pose, sight.pose.heading)?];
        for turns in 0..3 {
            path.push(sight.step(path[turns], path[turns].heading.sides()[side])?);
        }
        Some(path)
    };
    (0..2).filter_map(flick).collect()
}
