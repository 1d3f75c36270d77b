//! The cats' colours. All are drawn from the ginger one's sprites.

use crate::console::{Colour, Recolour};
use crate::games::cat::lives::rules::breed::{BREEDS, Breed};

/// Its fur from light to dark, its stripes, and then its bib and its collar, each lit and shaded.
const GINGER: [Colour; 8] = [
    Colour::YELLOW,
    Colour::GOLD,
    Colour::AMBER,
    Colour::CLAY,
    Colour::PAPER,
    Colour::CREAM,
    Colour::CORAL,
    Colour::RED,
];

const fn coat(own: [Colour; 8]) -> Recolour {
    let mut pairs = [(Colour::INK, Colour::INK); 8];
    let mut number = 0;
    while number < pairs.len() {
        pairs[number] = (GINGER[number], own[number]);
        number += 1;
    }
    Recolour::swapping(&pairs)
}

/// In the order of the breeds.
static COATS: [Recolour; BREEDS.len()] = [
    coat(GINGER),
    coat([
        Colour::STONE,
        Colour::STONE,
        Colour::SLATE,
        Colour::NIGHT,
        Colour::WHITE,
        Colour::MIST,
        Colour::YELLOW,
        Colour::GOLD,
    ]),
    coat([
        Colour::WHITE,
        Colour::WHITE,
        Colour::LILAC,
        Colour::MIST,
        Colour::PAPER,
        Colour::CREAM,
        Colour::SKY,
        Colour::BLUE,
    ]),
    coat([
        Colour::PINE,
        Colour::TIMBER,
        Colour::LOAM,
        Colour::SOIL,
        Colour::PAPER,
        Colour::CREAM,
        Colour::MINT,
        Colour::JADE,
    ]),
    coat([
        Colour::ICE,
        Colour::MIST,
        Colour::DUSK,
        Colour::NAVY,
        Colour::WHITE,
        Colour::LILAC,
        Colour::CORAL,
        Colour::RED,
    ]),
    coat([
        Colour::BLUSH,
        Colour::PINK,
        Colour::MAUVE,
        Colour::VIOLET,
        Colour::WHITE,
        Colour::LILAC,
        Colour::MINT,
        Colour::JADE,
    ]),
];

/// On poison its fur is on the wheel, whose turning changes hue and not brightness.
pub static GLOWING: Recolour = {
    let [light, body, shade] = [Colour::wheel(10, 1), Colour::wheel(9, 0), Colour::wheel(9, 14)];
    coat([light, body, shade, Colour::wheel(8, 8), Colour::PAPER, Colour::CREAM, Colour::CORAL, Colour::RED])
};

pub fn of(breed: &Breed) -> &'static Recolour {
    &COATS[BREEDS.iter().position(|other| other.id == breed.id).unwrap_or(0)]
}
