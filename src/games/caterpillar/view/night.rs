//! The light around the head and the lamps at night. The moonlight beyond it is the palette's.

use super::geometry::{Point, centre};
use crate::assets::sprites::{gardens as art, terrain};
use crate::console::motion::between;
use crate::console::{Canvas, Colour, Mask, Recolour, Rect, Screen, Style};
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::rules::terrain::{Solid, Terrain};

/// How far each band of a light reaches, from the faintest to the brightest.
const GLOW_PIXELS: [i32; 3] = [58, 44, 27];
const LAMP_PIXELS: [i32; 3] = [34, 25, 15];
const STREAKS: [i32; 5] = [2, -1, 1, -2, 0];
/// Far enough to show the whole screen from any cell.
const EVERYWHERE_PIXELS: i32 = 370;

const fn lit([ground, furrow, shade, snow]: [Colour; 4], lawn: [Colour; 4]) -> Recolour {
    Recolour::swapping(&[
        (art::SOIL, ground),
        (art::SOIL_LIT, ground),
        (art::FURROW, furrow),
        (art::SOIL_SHADE, shade),
        (art::PATH, snow),
        (art::CHALK, snow),
        (art::LAWN_LIT, lawn[0]),
        (art::LAWN, lawn[1]),
        (art::LAWN_SHADE, lawn[2]),
        (art::LAWN_DEEP, lawn[3]),
        // The ground in high contrast.
        (Colour::NIGHT, Colour::SLATE),
        (Colour::NAVY, Colour::SLATE),
    ])
}

/// Moonlit snow is lighter than the faintest band, and a light that darkened it first would flicker as it passed.
static BANDS: [Recolour; 3] = [
    lit(
        [art::DIM, art::DIM_FURROW, art::DIM_SHADE, art::DIM_SNOW],
        [art::LAWN_LIT, art::LAWN_LIT, art::LAWN, art::LAWN_SHADE],
    ),
    lit(
        [art::WARM, art::WARM_FURROW, art::WARM_SHADE, art::WARM_SNOW],
        [art::WARM, art::WARM, art::WARM_FURROW, art::WARM_SHADE],
    ),
    lit(
        [art::BRIGHT, art::BRIGHT_FURROW, art::BRIGHT_SHADE, art::WARM_SNOW],
        [art::BRIGHT, art::BRIGHT, art::BRIGHT_FURROW, art::BRIGHT_SHADE],
    ),
];

/// What lies within each band of some lamp.
pub struct Lamps([Mask; 3]);

impl Lamps {
    pub fn new(garden: &Garden) -> Lamps {
        Lamps(LAMP_PIXELS.map(|reach| {
            let mut band = Mask::empty();
            for cell in garden.cells_of(Terrain::Solid(Solid::Lamp)) {
                add_pool(&mut band, centre(cell), reach);
            }
            band
        }))
    }

    fn band(&self, number: usize, head: Point, reach: i32) -> Mask {
        let mut band = self.0[number].clone();
        add_pool(&mut band, head, reach);
        band
    }

    pub fn light_ground(&self, canvas: &mut Canvas, head: Point) {
        let mut brighter = Mask::empty();
        for number in (0..BANDS.len()).rev() {
            // In a hurry, the head's brighter bands would add to the flicker of its passing.
            let reach = if number > 0 && canvas.is_hurried() { 0 } else { GLOW_PIXELS[number] };
            let band = self.band(number, head, reach);
            canvas.fill_mask(&(&band - &brighter), &BANDS[number]);
            brighter = band;
        }
    }

    /// With no light round the head.
    pub fn light_ground_alone(&self, canvas: &mut Canvas) {
        let [faint, middle, bright] = &self.0;
        for (band, colours) in [&(faint - middle), &(middle - bright), bright].into_iter().zip(&BANDS) {
            canvas.fill_mask(band, colours);
        }
    }

    /// Where things can be seen. It closes in as night falls, so the garden can be studied first.
    pub fn visible(&self, head: Point, ticks: i32, nightfall_ticks: i32) -> Mask {
        self.band(0, head, between(EVERYWHERE_PIXELS, GLOW_PIXELS[0], ticks, nightfall_ticks))
    }
}

/// Its edge frays into streaks. They keep to the ground's rows, so that a moving light does not flicker.
fn add_pool(band: &mut Mask, (x, y): Point, reach: i32) {
    for row in (y - reach).max(0)..(y + reach).min(Screen::WIDE.area().h) {
        let half = (reach.pow(2) - (row - y).pow(2)).isqrt() + STREAKS[row as usize % STREAKS.len()];
        band.add(Rect::new(x - half, row, 2 * half, 1));
    }
}

/// Good cabbages glint in the dark.
pub fn draw_glints(canvas: &mut Canvas, state: &GardenState, visible: &Mask, clock: u32) {
    for (x, y) in state.good_cabbages().map(|cabbage| centre(cabbage.cell)).filter(|&at| !visible.contains(at)) {
        canvas.centred(terrain::GLINT.frame((clock + x as u32) / 30), x, y, Style::new());
    }
}
