//! What hurts, and the things that pests and mutations leave in a garden: marks, shots and patches.

use serde::Serialize;

use super::motion::Way;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::Cell;

/// Who is to blame for a hit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cause {
    pub id: &'static str,
    /// What the last panel says.
    pub words: &'static str,
}

pub const BITE: Cause = Cause { id: "bite", words: "You bit yourself: that ring was empty." };
/// It costs what a bite does, but nothing that forgives an empty ring forgives this.
pub const SLIP: Cause = Cause { id: "bite", words: "You rode on your own back for too long." };
pub const POISON: Cause = Cause { id: "poison", words: "You ate a poison cabbage." };
pub const BOOT: Cause = Cause { id: "gardener", words: "The gardener trod on you." };

/// A hit as it is about to land. Mutations may soften it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hit {
    pub cause: Cause,
    /// It falls on the whole body, and not just the head.
    pub from_above: bool,
    pub segments: u32,
    /// How many of the lost segments can be eaten again.
    pub leaves: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MarkKind {
    /// Something is about to cross it, or to be put on it. The mark itself does nothing.
    Lane,
    /// It hurts the head.
    Spot,
    /// These three hurt any part of the body.
    Cloud,
    Boot,
    Hill,
}

/// A warning on the ground, with a count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mark {
    pub kind: MarkKind,
    pub cells: CellSet,
    pub ticks: u32,
    pub ticks_left: u32,
    pub cause: Cause,
    /// The pest whose end takes the mark away.
    pub owner: Option<u32>,
}

impl Mark {
    pub fn new(kind: MarkKind, cells: CellSet, ticks: u32, cause: Cause) -> Mark {
        Mark { kind, cells, ticks, ticks_left: ticks, cause, owner: None }
    }
}

impl MarkKind {
    pub fn strikes_body(self) -> bool {
        matches!(self, MarkKind::Cloud | MarkKind::Boot | MarkKind::Hill)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shot {
    /// Names its sprite.
    pub id: &'static str,
    pub cell: Cell,
    pub way: Way,
    pub ticks_per_cell: u32,
    pub age: u32,
    pub target: Target,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// The body stops it, so a long one is a shield.
    Head(Cause),
    /// It does this much harm.
    Pests(u32),
}

impl Shot {
    pub fn new(id: &'static str, cell: Cell, way: Way, ticks_per_cell: u32, target: Target) -> Shot {
        Shot { id, cell, way, ticks_per_cell, age: 0, target }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PatchKind {
    /// It allows no turn, as ice does.
    Slime,
    /// It hurts the head, which breaks it.
    Strand(Cause),
    /// The player's own, which traps pests.
    Cobweb,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Patch {
    pub kind: PatchKind,
    pub cells: CellSet,
    /// By the plot's clock.
    pub until: u32,
}
