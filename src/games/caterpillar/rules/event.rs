//! What the rules report. Decoration and sound are driven from these.

use super::cabbage::{Cabbage, Variety};
use super::grid::Cell;

/// What can kill a caterpillar.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hazard {
    Cabbage(Variety),
    OwnBody,
    Rival,
    Slug,
    Bird,
}

/// Something that happened to one player during a tick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// It began to hold back from a deadly step.
    Flinched,
    Ate {
        cabbage: Cabbage,
        points: u32,
        multiplier: u32,
    },
    /// It bit a deadly cabbage while invincible.
    Spat(Cabbage),
    /// It ate the last good cabbage.
    Cleared,
    TailLeft(Cell),
    EnteredBurrow,
    GatesOpened,
    GatesClosed,
    /// The bird has begun its dive.
    BirdComing,
    /// More segments are out of the cleared garden than ever before. `cell` holds the last of them.
    SegmentOut {
        count: usize,
        cell: Cell,
        points: u32,
    },
    Escaped,
    Died(Hazard),
}
