//! How each kind of pest looks, with its weapon.

use crate::assets::sprites::{swarm_pests as pests, swarm_things as things};
use crate::console::{Colour, Recolour, Sprite};
use crate::games::invaders::swarm::rules::kind::{Kind, Weapon};

pub struct Look {
    /// Both have the frames of `Pose`.
    pub plain: Sprite,
    pub trickster: Sprite,
    pub pip: Sprite,
    pub colour: Colour,
    /// Turns what is drawn in an aphid's greens into its own colours.
    pub from_green: Recolour,
    pub pod: Sprite,
    pub weapon_name: &'static str,
}

/// The frames after the two of a march.
#[derive(Clone, Copy)]
pub enum Pose {
    Puffed = 2,
    Startled = 3,
}

/// From light to dark.
const fn from_green([palest, light, middle, dark]: [Colour; 4]) -> Recolour {
    Recolour::swapping(&[
        (Colour::SPROUT, palest),
        (Colour::PEAR, light),
        (Colour::LIME, light),
        (Colour::APPLE, middle),
        (Colour::LEAF, middle),
        (Colour::EMERALD, dark),
        (Colour::GRASS, dark),
    ])
}

/// In the order of `Kind`.
static LOOKS: [Look; 4] = [
    Look {
        plain: pests::APHID,
        trickster: pests::FAT_APHID,
        pip: pests::APHID_PIP,
        colour: Colour::LIME,
        from_green: Recolour::swapping(&[]),
        pod: things::SPREAD_POD,
        weapon_name: "Spread",
    },
    Look {
        plain: pests::BEETLE,
        trickster: pests::LEAF_BEETLE,
        pip: pests::BEETLE_PIP,
        colour: Colour::SKY,
        from_green: from_green([Colour::ICE, Colour::SKY, Colour::BLUE, Colour::NAVY]),
        pod: things::SHIELD_POD,
        weapon_name: "Shield",
    },
    Look {
        plain: pests::SPIDER,
        trickster: pests::THIEF_SPIDER,
        pip: pests::SPIDER_PIP,
        colour: Colour::PINK,
        from_green: from_green([Colour::BLUSH, Colour::PINK, Colour::VIOLET, Colour::PLUM]),
        pod: things::BOMB_POD,
        weapon_name: "Bomb",
    },
    Look {
        plain: pests::WASP,
        trickster: pests::ACE_WASP,
        pip: pests::WASP_PIP,
        colour: Colour::GOLD,
        from_green: from_green([Colour::YELLOW, Colour::GOLD, Colour::AMBER, Colour::CLAY]),
        pod: things::BEAM_POD,
        weapon_name: "Beam",
    },
];

pub fn of(kind: Kind) -> &'static Look {
    &LOOKS[kind as usize]
}

/// Of the kind that drops it.
pub fn of_weapon(weapon: Weapon) -> &'static Look {
    of(Kind::ALL.into_iter().find(|kind| kind.weapon() == weapon).unwrap_or(Kind::Aphid))
}
