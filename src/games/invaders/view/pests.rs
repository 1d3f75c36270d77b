//! What each species of invader is called, and how it looks.

use crate::assets::sprites::invaders as art;
use crate::console::{Colour, Row, Sprite};
use crate::games::invaders::rules::tuning;

pub struct Pest {
    pub name: &'static str,
    pub sprite: Sprite,
    pub splash: Colour,
}

/// In the order of `tuning::SPECIES`.
pub const PESTS: [Pest; 3] = [
    Pest { name: "Moth", sprite: art::MOTH, splash: Colour::CREAM },
    Pest { name: "Beetle", sprite: art::BEETLE, splash: Colour::SKY },
    Pest { name: "Aphid", sprite: art::APHID, splash: Colour::PINK },
];

/// Rows of help that say what each target is worth, the highest first.
pub fn score_table() -> Vec<Row> {
    let mut rows = vec![Row::pictured(art::SAUCER, "Flying snail: 50 to 300 points")];
    for (pest, species) in PESTS.iter().zip(&tuning::SPECIES).rev() {
        rows.push(Row::pictured(pest.sprite, format!("{}: {} points", pest.name, species.points)));
    }
    rows
}
