//! Creatures. Where each is depends on the count of steps alone, so a player can always work it out.

use super::grid::Cell;
use super::tuning;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slug {
    /// One whole round, from where it starts.
    round: Vec<Cell>,
}

impl Slug {
    /// It follows its trail round a loop, or to the end and back.
    pub fn new(start: Cell, is_trail: impl Fn(Cell) -> bool) -> Slug {
        let mut round = vec![start];
        while let Some(next) = round
            .last()
            .and_then(|last| last.neighbours().into_iter().find(|cell| is_trail(*cell) && !round.contains(cell)))
        {
            round.push(next);
        }
        let is_loop = round.len() > 2 && start.neighbours().contains(&round[round.len() - 1]);
        let way_back = if is_loop { &[] } else { round.get(1..round.len() - 1).unwrap_or_default() };
        Slug { round: round.iter().chain(way_back.iter().rev()).copied().collect() }
    }

    pub fn cell(&self, steps: u32) -> Cell {
        self.round[(steps / tuning::SLUG_STEPS) as usize % self.round.len()]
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
