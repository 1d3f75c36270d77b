//! What can be eaten.

use super::tuning;
use crate::games::caterpillar::rules::grid::Cell;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FoodKind {
    Good,
    Giant,
    Psychedelic,
    /// It falls from a hit or from a pest, and withers. Three make a segment.
    Leaf,
    Poison,
}

impl FoodKind {
    /// As a state line has it.
    pub fn name(self) -> &'static str {
        ["good", "giant", "psychedelic", "leaf", "poison"][self as usize]
    }

    /// In thirds of a segment.
    pub fn thirds(self) -> u32 {
        match self {
            FoodKind::Giant => 9,
            FoodKind::Good | FoodKind::Psychedelic => 3,
            FoodKind::Leaf => 1,
            FoodKind::Poison => 0,
        }
    }

    pub fn points(self) -> u32 {
        match self {
            FoodKind::Giant | FoodKind::Psychedelic => 25,
            FoodKind::Leaf => 5,
            FoodKind::Good | FoodKind::Poison => 10,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Food {
    pub cell: Cell,
    pub kind: FoodKind,
    /// By the plot's clock.
    pub born: u32,
}

impl Food {
    pub fn is_good(&self) -> bool {
        self.kind != FoodKind::Poison
    }

    pub fn is_harmful(&self, clock: u32) -> bool {
        !self.is_good() && clock - self.born >= tuning::SPROUTING_TICKS
    }

    pub fn has_withered(&self, clock: u32) -> bool {
        self.kind == FoodKind::Leaf && clock - self.born >= tuning::LEAF_TICKS
    }
}
