//! What there is for one caterpillar to ring, and what a ring takes of it.

use super::tuning::{CELLS_PER_SEGMENT, DEFICIT_PER_SEGMENT, GRACE_STEPS, KEPT_LENGTH, SECOND};
use crate::games::caterpillar::crawl::rules::crawler::Crawler;
use crate::games::caterpillar::crawl::rules::ring::Ring;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::Cell;

/// All of it is on the screen. The rules, the ring's preview and the computer all judge a ring by it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Prey {
    /// The other's body from the head, and then the cells that its tail has only just left.
    pub path: Vec<Cell>,
    pub length: u32,
    /// For how many steps its tail cannot be stolen.
    pub safe_steps: u32,
    /// What a theft takes beyond the worth of its ring.
    pub bonus: u32,
    pub cabbages: CellSet,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Catch {
    pub stolen: u32,
    pub cabbages: CellSet,
    /// Whether the ring holds any part of the other.
    pub touches: bool,
}

impl Catch {
    /// The segments that it adds.
    pub fn size(&self) -> u32 {
        self.stolen + self.cabbages.count()
    }

    pub fn is_bite(&self) -> bool {
        self.size() == 0 && !self.touches
    }
}

impl Prey {
    pub fn new(own_length: u32, other: &Crawler, cabbages: CellSet) -> Prey {
        let just_left = other.thread.iter().take(GRACE_STEPS as usize);
        Prey {
            path: other.caterpillar.body.iter().chain(just_left).copied().collect(),
            length: other.length(),
            safe_steps: (other.safe_ticks * other.traits.steps_per_second).div_ceil(SECOND),
            bonus: other.length().saturating_sub(own_length) / DEFICIT_PER_SEGMENT,
            cabbages,
        }
    }

    pub fn tail_length(&self) -> u32 {
        self.length.saturating_sub(KEPT_LENGTH)
    }

    /// What a ring takes if the last of `steps` closes it, and this was seen `age` steps before the first.
    ///
    /// A body follows its head, so where the tail will be by then is already known.
    pub fn catch(&self, ring: &Ring, steps: &[Cell], age: usize) -> Catch {
        let on_the_way = &steps[..steps.len() - 1];
        let moved = age + on_the_way.len();
        let path = &self.path[..self.path.len().saturating_sub(moved)];
        let holds_from = |first: usize| path.iter().skip(first).any(|&cell| ring.holds(cell));
        let steals = self.safe_steps as usize <= moved && holds_from((KEPT_LENGTH as usize).saturating_sub(moved));
        Catch {
            stolen: if steals {
                (ring.cells().count() / CELLS_PER_SEGMENT + self.bonus).min(self.tail_length())
            } else {
                0
            },
            cabbages: (self.cabbages & ring.cells()) - on_the_way.iter().copied().collect(),
            touches: holds_from(0),
        }
    }
}
