//! The night, and the light around the head and the lamps.

use std::sync::LazyLock;

use super::geometry::{Point, centre};
use crate::assets::sprites::seasons as art;
use crate::console::motion::between;
use crate::console::{Canvas, Recolour, Screen, Style};
use crate::games::caterpillar::rules::grid::Cell;
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::rules::terrain::{Solid, Terrain};

/// How far each shade of dusk reaches beyond a light.
const FRINGE_PIXELS: [i32; 3] = [0, 7, 12];
/// By how many fringes lie between a pixel and the nearest light.
static DARKNESS: [Recolour; 4] = {
    let (none, once) = (Recolour::swapping(&[]), Recolour::SHADOW);
    [Recolour::swapping(&[]), none.then(once), once.then(once), once.then(once).then(once)]
};
const DARKEST: u8 = 3;
const WIDTH: usize = Screen::WIDE.width as usize;
const GLOW_PIXELS: i32 = 52;
const LAMP_PIXELS: i32 = 28;

/// The darkness around a light, for the rows from its centre down. The upper half is the mirror image.
struct Halo {
    reach: i32,
    /// Half the width of a row, and the number of rows.
    radius: i32,
    darkness: Vec<u8>,
}

static GLOW: LazyLock<Halo> = LazyLock::new(|| Halo::new(GLOW_PIXELS));
static LAMP: LazyLock<Halo> = LazyLock::new(|| Halo::new(LAMP_PIXELS));

impl Halo {
    fn new(reach: i32) -> Halo {
        let radius = reach + FRINGE_PIXELS[2];
        let mut darkness = vec![DARKEST; (2 * radius * radius) as usize];
        for (row, down) in darkness.chunks_exact_mut(2 * radius as usize).zip(0..) {
            draw_light(row, radius, down, reach);
        }
        Halo { reach, radius, darkness }
    }

    /// Lightens one row of the screen, which lies `down` rows from a light in column `x`.
    fn lighten(&self, row: &mut [u8], x: i32, down: i32) {
        if down >= self.radius {
            return;
        }
        let left = x - self.radius;
        let own = &self.darkness[(2 * self.radius * down) as usize..][..2 * self.radius as usize];
        let (row, own) = (&mut row[left.max(0) as usize..], &own[(-left).max(0) as usize..]);
        for at in 0..row.len().min(own.len()) {
            row[at] = row[at].min(own[at]);
        }
    }
}

/// Draws a light's fringes over one row of darkness, from the outermost in.
fn draw_light(row: &mut [u8], x: i32, down: i32, reach: i32) {
    for (darkness, extra) in FRINGE_PIXELS.into_iter().enumerate().rev() {
        let half = (((reach + extra).pow(2) - down * down).max(0) as f32).sqrt() as i32;
        let [from, to] = [x - half, x + half].map(|edge| edge.clamp(0, row.len() as i32) as usize);
        row[from..to].fill(darkness as u8);
    }
}

/// Darkens all that lies beyond the glow-worm's light and the lamps'. Good cabbages glint in the dark.
pub fn draw(canvas: &mut Canvas, state: &GardenState, features: &[Cell], head: Point, clock: u32) {
    // Dusk falls as play begins, so the garden can be studied first.
    let glow = between(340, GLOW_PIXELS, clock as i32, 80);
    let is_lamp = |&&cell: &&Cell| state.garden.terrain(cell) == Terrain::Solid(Solid::Lamp);
    let lamps: Vec<Point> = features.iter().filter(is_lamp).map(|&cell| centre(cell)).collect();
    for y in 0..i32::from(Screen::WIDE.height) {
        let mut row = [DARKEST; WIDTH];
        if glow == GLOW.reach {
            GLOW.lighten(&mut row, head.0, (y - head.1).abs());
        } else {
            draw_light(&mut row, head.0, y - head.1, glow);
        }
        for lamp in &lamps {
            LAMP.lighten(&mut row, lamp.0, (y - lamp.1).abs());
        }
        canvas.recolour_row(y, &row, &DARKNESS);
    }

    for cabbage in state.good_cabbages() {
        let (x, y) = centre(cabbage.cell);
        let is_lit = |light: Point, reach: i32| (x - light.0).pow(2) + (y - light.1).pow(2) <= reach * reach;
        if !is_lit(head, glow) && !lamps.iter().any(|&lamp| is_lit(lamp, LAMP_PIXELS)) {
            canvas.centred(art::GLINT.frame((clock + x as u32) / 30), x, y, Style::new());
        }
    }
}
