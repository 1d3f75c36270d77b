//! The title's picture: a sunlit glasshouse, the logo, the caterpillar on a leaf, and the selected game's packet.

use super::cover;
use crate::assets::sprites::title as art;
use crate::console::cartridge::Cover;
use crate::console::motion::{scatter, sine};
use crate::console::{Baked, Canvas, Colour, Layer, Rect, Screen, Stage};

/// Where the title's choices go.
pub const SIGNPOST: Rect = Rect::new(7, 60, 89, 98);
/// What the keeper of a stall takes, at the right of the screen.
pub(super) const KEEPER_WIDTH: i32 = 70;

const STEP_TICKS: u32 = 12;
/// How far the head has sunk in each frame of the body. `art/title/caterpillar.py` moves the antennae to match.
const NOD: [i32; 8] = [0, 0, 0, 1, 1, 1, 1, 0];

static GLASSHOUSE: Baked<Layer> =
    Baked::new(|| Layer::new(Screen::WIDE, |canvas| canvas.sprite(art::GLASSHOUSE, 0, 0)));
static STILL: Baked<Layer> = Baked::new(|| Layer::new(Screen::WIDE, |canvas| draw_stage(canvas, art::STILL, 0)));

/// What lies behind the title, and behind the pages that it opens.
pub fn draw_glasshouse(canvas: &mut Canvas, clock: u32) {
    canvas.use_palette(art::PALETTE, clock);
    canvas.backdrop(&GLASSHOUSE);
    // Dust drifts up through the sunlight.
    for mote in 0..14 {
        let (hash, drift) = (scatter([mote, 3]), (clock % 7680) as i32);
        let x = (hash % 320) as i32 + sine(drift / 2 + mote * 40, 9);
        canvas.dot(x, ((hash / 320 % 160) as i32 - drift / 12).rem_euclid(160), Colour::WHITE);
    }
}

pub fn draw_title(canvas: &mut Canvas, cover: Option<Cover>, clock: u32) {
    draw_glasshouse(canvas, clock);
    canvas.layer(&STILL);
    if let Some(cover) = cover {
        cover::print(canvas, cover, clock);
    }
    draw_caterpillar(canvas, clock);
    draw_butterfly(canvas, clock);
}

/// The title's caterpillar, looking over the counter of a stall.
pub fn draw_keeper(canvas: &mut Canvas, clock: u32) {
    draw_glasshouse(canvas, clock);
    canvas.shifted(128, 45, |canvas| draw_caterpillar(canvas, clock));
}

fn draw_stage(canvas: &mut Canvas, stage: Stage, frame: u32) {
    for placed in stage.placed() {
        canvas.sprite(placed.sprite.frame(frame), placed.x, placed.y);
    }
}

/// It breathes, waves and nods, and now and then it blinks.
fn draw_caterpillar(canvas: &mut Canvas, clock: u32) {
    let (step, blinks) = (clock / STEP_TICKS, clock % 200 >= 190);
    draw_stage(canvas, art::BODY, step);
    canvas.shifted(0, NOD[step as usize % NOD.len()], |canvas| draw_stage(canvas, art::HEAD, blinks.into()));
}

fn draw_butterfly(canvas: &mut Canvas, clock: u32) {
    let time = (clock % 1536) as i32;
    let (right, down) = (sine(time / 3, 7), sine(time / 2, 5) + sine(time * 4, 2));
    canvas.shifted(right, down, |canvas| draw_stage(canvas, art::FLIGHT, clock / 9));
}
