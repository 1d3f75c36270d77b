//! How things other than the caterpillar move: from cell to cell, in any of eight ways.

use crate::games::caterpillar::rules::grid::{Cell, Direction};

/// The last move of a pest or a boss.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub from: Cell,
    /// By the plot's clock.
    pub began: u32,
    pub ticks: u32,
}

/// A step to one of the eight neighbouring cells.
pub type Way = (i8, i8);

/// Clockwise from the right.
pub const WAYS: [Way; 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

/// A direction's place in `WAYS`.
pub fn way_of(direction: Direction) -> usize {
    2 * direction as usize
}

/// The place in `WAYS` of the one that points most nearly from one cell to another.
pub fn way_between(from: Cell, to: Cell) -> usize {
    let (right, down) = (to.0 - from.0, to.1 - from.1);
    let part = |own: i8, other: i8| if 2 * own.abs() >= other.abs() { own.signum() } else { 0 };
    WAYS.iter().position(|&way| way == (part(right, down), part(down, right))).unwrap_or(0)
}
