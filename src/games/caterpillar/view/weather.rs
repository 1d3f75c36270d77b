//! Each season's colours and weather.

use crate::assets::sprites::seasons as art;
use crate::console::motion::{scatter, sine};
use crate::console::{Canvas, Colour, Recolour};
use crate::games::caterpillar::rules::garden::Season;

/// The colours in which the ground is drawn, and what each season makes of them.
const GROUND: [Colour; 8] =
    [Colour::FOREST, Colour::FERN, Colour::GRASS, Colour::LAWN, Colour::LEAF, Colour::PEAT, Colour::SOIL, Colour::LOAM];
const TINTS: [[u32; 8]; 4] = [
    [0x1c4838, 0x2a6840, 0x3a8048, 0x468e4e, 0x74bc60, 0x30222c, 0x463034, 0x563a38],
    [0x30441c, 0x4c6420, 0x647c24, 0x728a28, 0xa0b040, 0x4a2c20, 0x663e28, 0x784c2c],
    [0x382418, 0x583818, 0x704c1c, 0x805820, 0xb08030, 0x281c24, 0x3c282c, 0x4a322e],
    [0x485888, 0x7488b4, 0x94a8cc, 0x9eb2d4, 0xd0e0f4, 0x1c1e34, 0x2a2c46, 0x343854],
];

/// Sets spare entries to the season's colours, and returns the table that moves the ground to them.
pub fn ground_tint(canvas: &mut Canvas, season: Season) -> Recolour {
    let pairs: [(Colour, Colour); 8] = std::array::from_fn(|at| {
        let [_, rgb @ ..] = TINTS[season as usize][at].to_be_bytes();
        (GROUND[at], canvas.mix(at as u8, rgb))
    });
    Recolour::swapping(&pairs)
}

/// The same for a picture with all four seasons in it, which has spare entries only for the grass.
pub fn grass_tint(canvas: &mut Canvas, season: Season) -> Recolour {
    let pairs: [(Colour, Colour); 4] = std::array::from_fn(|at| {
        let [_, rgb @ ..] = TINTS[season as usize][at + 1].to_be_bytes();
        (GROUND[at + 1], canvas.mix(season as u8 * 4 + at as u8, rgb))
    });
    Recolour::swapping(&pairs)
}

/// Petals, drifting seeds, leaves or snow: small and slow, so that they hide nothing.
pub fn draw(canvas: &mut Canvas, season: Option<Season>, clock: u32) {
    // The fall and the wind are in pixels a second.
    let (sprite, count, fall, wind) = match season {
        Some(Season::Spring) => (art::PETAL, 16, 12, 16),
        Some(Season::Summer) => (art::FLUFF, 12, -4, 7),
        Some(Season::Autumn) => (art::LEAF, 14, 20, -24),
        Some(Season::Winter) => (art::FLAKE, 44, 16, 4),
        None => return,
    };
    let time = (clock % 1_000_000) as i32;
    for number in 0..count {
        let (noise, pace) = (scatter([number, 12]), 4 + number % 3);
        let x = (noise % 330) as i32 + time * wind * pace / 300 + sine(time * 2 + number * 53, 4);
        let y = (noise / 330 % 180) as i32 + time * fall * pace / 300;
        canvas.sprite(sprite.frame(clock / 22 + number as u32), x.rem_euclid(330) - 5, y.rem_euclid(180));
    }
}
