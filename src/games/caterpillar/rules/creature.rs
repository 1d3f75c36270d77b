//! Creatures. Where each is depends on the count of steps alone, so a player can always work it out.

use super::cell_set::CellSet;
use super::grid::Cell;
use super::tuning;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slug {
    /// One whole patrol, from where it starts.
    path: Vec<Cell>,
}

impl Slug {
    /// It follows its trail round a loop, or to the end and back.
    pub fn new(start: Cell, mut trail: CellSet) -> Slug {
        let mut path = vec![start];
        let mut end = start;
        trail.remove(start);
        while let Some(next) = end.neighbours().into_iter().find(|&cell| trail.contains(cell)) {
            trail.remove(next);
            path.push(next);
            end = next;
        }
        let is_loop = path.len() > 2 && start.neighbours().contains(&end);
        if !is_loop {
            for at in (1..path.len() - 1).rev() {
                path.push(path[at]);
            }
        }
        Slug { path }
    }

    /// The cell on which it starts, and all that it goes on to.
    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// The steps after which it is back where it was.
    pub fn period(&self) -> u32 {
        self.path.len() as u32 * tuning::SLUG_STEPS
    }

    pub fn cell(&self, steps: u32) -> Cell {
        self.path[(steps / tuning::SLUG_STEPS) as usize % self.path.len()]
    }

    /// Whether a head that steps onto `cell` after this many steps meets it. The rest of the body is safe.
    pub fn guards(&self, cell: Cell, steps: u32) -> bool {
        self.cell(steps) == cell || self.cell(steps + 1) == cell
    }
}

/// 1 means that the bird pecks at every seed as the next step ends.
pub fn steps_until_peck(steps: u32) -> u32 {
    tuning::PECK_STEPS - steps % tuning::PECK_STEPS
}
