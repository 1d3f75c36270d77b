//! The night, and the light around the head and the lamps.

use super::geometry::{Point, centre};
use crate::assets::sprites::seasons as art;
use crate::console::motion::between;
use crate::console::{Canvas, Recolour, Rect, Style};
use crate::games::caterpillar::rules::grid::Cell;
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::rules::terrain::{Solid, Terrain};

/// How far each shade of dusk reaches beyond a light.
const FRINGE_PIXELS: [i32; 3] = [0, 7, 12];
static DARKNESS: [Recolour; 3] = {
    let once = Recolour::SHADOW;
    [Recolour::swapping(&[]).then(once), once.then(once), once.then(once).then(once)]
};
const GLOW_PIXELS: i32 = 52;
const LAMP_PIXELS: i32 = 28;

/// Darkens all that lies beyond the glow-worm's light and the lamps'. Good cabbages glint in the dark.
pub fn draw(canvas: &mut Canvas, state: &GardenState, features: &[Cell], head: Point, clock: u32) {
    let garden = &state.garden;
    // Dusk falls as play begins, so the garden can be studied first.
    let glow = between(340, GLOW_PIXELS, clock as i32, 80);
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
    for (x, y) in state.good_cabbages().map(|cabbage| centre(cabbage.cell)) {
        if lights.iter().all(|&(light, reach)| (x - light.0).pow(2) + (y - light.1).pow(2) > reach * reach) {
            canvas.centred(art::GLINT.frame((clock + x as u32) / 30), x, y, Style::new());
        }
    }
}
