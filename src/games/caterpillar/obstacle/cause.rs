//! The kinds of obstacle.

use crate::games::caterpillar::rules::grid::Cell;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Obstacle {
    pub cause: Cause,
    /// The cabbage that cannot be had, or the head if the trouble is with none of them.
    pub cell: Cell,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    OutOfReach,
    NoWayOut,
    /// Neither this cabbage nor another can be reached after the other.
    EitherOr,
    GateWithNoStone,
    GateStaysShut,
    NoStoneBeyondGate,
    ParcelsOutOfOrder,
    /// Poison is in the way, with no pickle at all.
    Poison,
    TooFewPickles,
    NoRoomToTurn {
        length: u32,
        room: u32,
    },
    NoRoomOutside {
        length: u32,
        room: u32,
    },
    SlugInTheWay,
    TooMuchSeed,
}
