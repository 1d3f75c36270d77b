//! The bottles. Each owns its picture and its effect.

use super::{Cat, tuning};
use crate::assets::{sounds::cat as sounds, sprites::cat as art};
use crate::console::{Colour, Rect, Sound, Sprite};

#[derive(Debug)]
pub struct Kind {
    pub name: &'static str,
    /// Whether a cat should want it.
    pub welcome: bool,
    pub effect: fn(&mut Cat),
    /// The least and the most that it lies off the easy line.
    pub offset_pixels: (i32, i32),
    pub sprite: Sprite,
    pub splash: Colour,
    pub sound: &'static Sound,
}

impl PartialEq for Kind {
    fn eq(&self, other: &Kind) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Kind {}

pub static POISON: Kind = Kind {
    name: "poison",
    welcome: true,
    effect: |cat| {
        cat.score += tuning::POISON_POINTS;
        cat.become_invincible();
    },
    offset_pixels: tuning::POISON_OFFSET_PIXELS,
    sprite: art::POISON,
    splash: Colour::LIME,
    sound: &sounds::POISON,
};

pub static POTION: Kind = Kind {
    name: "potion",
    welcome: false,
    effect: |cat| cat.score = cat.score.saturating_sub(tuning::POTION_POINTS),
    offset_pixels: tuning::POTION_OFFSET_PIXELS,
    sprite: art::POTION,
    splash: Colour::PINK,
    sound: &sounds::POTION,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pickup {
    pub kind: &'static Kind,
    pub hit_box: Rect,
}
