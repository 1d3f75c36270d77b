//! The bottles, and what each does.

use serde::Serialize;

use super::tuning;
use crate::console::Rect;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Poison,
    Potion,
}

impl Kind {
    /// What drinking it adds to the score.
    pub fn points(self) -> i32 {
        match self {
            Kind::Poison => tuning::POISON_POINTS,
            Kind::Potion => tuning::POTION_POINTS,
        }
    }

    pub fn is_harmful(self) -> bool {
        self.points() < 0
    }

    pub fn makes_invincible(self) -> bool {
        self == Kind::Poison
    }

    /// The least and the most that it lies above or below the straight line between two gaps.
    pub fn offset_pixels(self) -> (i32, i32) {
        match self {
            Kind::Poison => tuning::POISON_OFFSET_PIXELS,
            Kind::Potion => tuning::POTION_OFFSET_PIXELS,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pickup {
    pub kind: Kind,
    pub hit_box: Rect,
}
