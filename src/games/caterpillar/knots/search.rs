//! A breadth-first search of a knot's positions, which can be run in slices.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::rules::{Knot, Position};
use crate::games::caterpillar::rules::grid::Direction;

/// Four times what a built-in knot may have. It decides whether a player's knot knows its fewest steps, and so its score, which
/// makes it part of the released rules.
pub const MOST_IN_PLAY: usize = 200_000;
/// About a quarter of a millisecond's work.
pub const SLICE: usize = 400;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Finding {
    /// No win is shorter.
    Win(Vec<Direction>),
    NoWin,
    /// It has met as many positions as it may hold.
    Full,
}

pub struct Search {
    /// In the order in which they were met, so those from `next` on are the queue. Each has the step that led to it.
    seen: IndexMap<Position, Option<(u32, Direction)>, FxBuildHasher>,
    next: usize,
    most_positions: usize,
}

impl Search {
    /// It takes all its room at once, since growing would hold up a tick.
    pub fn new(start: &Position, most_positions: usize) -> Search {
        let seen = IndexMap::with_capacity_and_hasher(most_positions, FxBuildHasher);
        let mut search = Search { seen, next: 0, most_positions };
        search.go_on_from(start);
        search
    }

    /// Is for after `NoWin`. Nothing that has been met leads to a win, so none of it is searched again.
    /// Says whether this position is new.
    pub fn go_on_from(&mut self, start: &Position) -> bool {
        !self.seen.contains_key(start) && self.seen.insert(start.clone(), None).is_none()
    }

    pub fn positions(&self) -> usize {
        self.seen.len()
    }

    pub fn met(&self) -> impl Iterator<Item = &Position> {
        self.seen.keys()
    }

    pub fn percent_full(&self) -> u32 {
        (self.seen.len() * 100 / self.most_positions.max(1)).min(100) as u32
    }

    /// Tries every step from up to `slice` more positions. `None` if it has not finished.
    pub fn run(&mut self, knot: &Knot, slice: usize) -> Option<Finding> {
        for _ in 0..slice {
            let Some((position, _)) = self.seen.get_index(self.next) else { return Some(Finding::NoWin) };
            let position = position.clone();
            for way in Direction::ALL {
                let Ok(stepped) = knot.step(&position, way) else { continue };
                if knot.is_won(&stepped.position) {
                    return Some(Finding::Win(self.route_ending(way)));
                }
                if self.seen.len() >= self.most_positions && !self.seen.contains_key(&stepped.position) {
                    return Some(Finding::Full);
                }
                self.seen.entry(stepped.position).or_insert(Some((self.next as u32, way)));
            }
            self.next += 1;
        }
        None
    }

    fn route_ending(&self, last: Direction) -> Vec<Direction> {
        let (mut route, mut at) = (vec![last], self.next);
        while let Some((before, way)) = self.seen[at] {
            route.push(way);
            at = before as usize;
        }
        route.reverse();
        route
    }
}
