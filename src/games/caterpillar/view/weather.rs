//! Each season's colours and weather, and the night.

use super::{Point, centre};
use crate::assets::sprites::seasons as art;
use crate::console::motion::{between, scatter, sine};
use crate::console::{Canvas, Colour, Recolour, Rect, Style};
use crate::games::caterpillar::Caterpillar;
use crate::games::caterpillar::garden::Season;
use crate::games::caterpillar::grid::Cell;
use crate::games::caterpillar::terrain::{Solid, Terrain};

/// The colours in which the ground is drawn, and what each season makes of them.
const GROUND: [Colour; 8] =
    [Colour::FOREST, Colour::FERN, Colour::GRASS, Colour::LAWN, Colour::LEAF, Colour::PEAT, Colour::SOIL, Colour::LOAM];
const TINTS: [[u32; 8]; 4] = [
    [0x1c4838, 0x2a6840, 0x3a8048, 0x468e4e, 0x74bc60, 0x30222c, 0x463034, 0x563a38],
    [0x30441c, 0x4c6420, 0x647c24, 0x728a28, 0xa0b040, 0x4a2c20, 0x663e28, 0x784c2c],
    [0x382418, 0x583818, 0x704c1c, 0x805820, 0xb08030, 0x281c24, 0x3c282c, 0x4a322e],
    [0x485888, 0x7488b4, 0x94a8cc, 0x9eb2d4, 0xd0e0f4, 0x1c1e34, 0x2a2c46, 0x343854],
];

/// How far each shade of dusk reaches beyond a light.
const FRINGE_PIXELS: [i32; 3] = [0, 7, 12];
static DARKNESS: [Recolour; 3] = {
    let once = Recolour::SHADOW;
    [Recolour::swapping(&[]).then(once), once.then(once), once.then(once).then(once)]
};
const GLOW_PIXELS: i32 = 52;
const LAMP_PIXELS: i32 = 28;

/// Sets spare entries to the season's colours, and returns the table that moves the ground to them.
pub fn ground_tint(canvas: &mut Canvas, season: Option<Season>) -> Recolour {
    let Some(season) = season else { return Recolour::swapping(&[]) };
    let pairs: [(Colour, Colour); 8] = std::array::from_fn(|at| {
        let [_, rgb @ ..] = TINTS[season as usize][at].to_be_bytes();
        (GROUND[at], canvas.mix(at as u8, rgb))
    });
    Recolour::swapping(&pairs)
}

/// Tints the ground of a picture with all four seasons in it, which has spare colours only for the grass.
pub fn tint_strip(canvas: &mut Canvas, season: Season) {
    let pairs: [(Colour, Colour); 4] = std::array::from_fn(|at| {
        let [_, rgb @ ..] = TINTS[season as usize][at + 1].to_be_bytes();
        (GROUND[at + 1], canvas.mix(season as u8 * 4 + at as u8, rgb))
    });
    canvas.clear(&Recolour::swapping(&pairs));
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
        let (luck, pace) = (scatter([number, 12]), 4 + number % 3);
        let x = (luck % 330) as i32 + time * wind * pace / 300 + sine(time * 2 + number * 53, 4);
        let y = (luck / 330 % 180) as i32 + time * fall * pace / 300;
        canvas.sprite(sprite.frame(clock / 22 + number as u32), x.rem_euclid(330) - 5, y.rem_euclid(180));
    }
}

/// Darkens all that lies beyond the glow-worm's light and the lamps'. Good cabbages glint in the dark.
pub fn draw_night(canvas: &mut Canvas, game: &Caterpillar, features: &[Cell], head: Point) {
    let garden = &game.plot.garden;
    // Dusk falls as play begins, so the garden can be studied first.
    let glow = between(340, GLOW_PIXELS, game.ticks as i32, 80);
    let lamps = features.iter().copied().filter(|&cell| garden.terrain(cell) == Terrain::Solid(Solid::Lamp));
    let lights: Vec<(Point, i32)> = lamps.map(|cell| (centre(cell), LAMP_PIXELS)).chain([(head, glow)]).collect();
    let mut edges = Vec::new();
    for y in 0..180 {
        // An edge is its column, then the fringe that it bounds, then 1 on the way out. One number sorts quickest.
        edges.clear();
        for &((x, middle), reach) in &lights {
            for (extra, fringe) in FRINGE_PIXELS.into_iter().zip(0..) {
                let squared = (reach + extra).pow(2) - (y - middle).pow(2);
                if squared > 0 {
                    let half = (squared as f32).sqrt() as i32;
                    edges.extend([(x - half) << 3 | fringe << 1, (x + half) << 3 | fringe << 1 | 1]);
                }
            }
        }
        edges.push(320 << 3);
        edges.sort_unstable();
        let (mut inside, mut from) = ([0; FRINGE_PIXELS.len()], 0);
        for &edge in &edges {
            if let Some(depth) = inside.iter().take_while(|&&lights| lights == 0).count().checked_sub(1) {
                canvas.fill(Rect::new(from, y, (edge >> 3) - from, 1), &DARKNESS[depth]);
            }
            inside[(edge >> 1 & 3) as usize] += 1 - 2 * (edge & 1);
            from = (edge >> 3).max(0);
        }
    }
    for (x, y) in game.plot.cabbages.iter().filter(|cabbage| cabbage.variety.good).map(|cabbage| centre(cabbage.cell)) {
        if lights.iter().all(|&(light, reach)| (x - light.0).pow(2) + (y - light.1).pow(2) > reach * reach) {
            canvas.centred(art::GLINT.frame((game.ticks + x as u32) / 30), x, y, Style::new());
        }
    }
}
