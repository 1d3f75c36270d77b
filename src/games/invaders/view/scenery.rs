//! The allotment behind the play. Each wave comes at the next time of day.

use crate::assets::sprites::allotment as art;
use crate::console::motion::{between, cosine};
use crate::console::{Canvas, ScenePalette, Screen, Stage};
use crate::games::invaders::rules::field::Field;
use crate::games::invaders::rules::tuning::ENTRY_TICKS;

/// In the order of the frames of `art::HORIZON`.
const LOOKS: [&ScenePalette; 4] = [art::PALETTE, art::DUSK, art::DAWN, art::AFTERNOON];
const DUSK: u32 = 1;
const WIDTH: i32 = Screen::TALL.width as i32;
/// The light has changed by the time that the cannon is in play.
const CHANGE_TICKS: i32 = ENTRY_TICKS as i32;

pub fn draw(canvas: &mut Canvas, field: &Field, clock: u32) {
    let look_of = |wave: u32| (wave - 1) % LOOKS.len() as u32;
    let (before, now) = (look_of(field.wave.max(2) - 1), look_of(field.wave));
    let change = if field.wave == 1 { 256 } else { between(0, 256, field.wave_ticks as i32, CHANGE_TICKS) };
    canvas.blend_palettes(LOOKS[before as usize], LOOKS[now as usize], change, clock);
    let look = if change < 128 { before } else { now };

    canvas.sprite(art::SKY, 0, 0);
    if look == DUSK {
        draw_standing(canvas, art::STARS, clock / 20);
    }
    // The last wave's sun or moon sinks behind the hills, and then this wave's comes up.
    let sunk = art::HORIZON.height() / 2 - cosine(change, art::HORIZON.height() / 2);
    canvas.sprite(art::HORIZON.frame(look), 0, art::SKY.height() - art::HORIZON.height() + sunk);
    draw_drifting(canvas, art::CLOUDS, clock / 24, 0);
    if look != DUSK {
        draw_drifting(canvas, art::FLOCK, clock / 7, clock / 10);
    }
    draw_standing(canvas, art::LANDSCAPE, clock / 28);
    canvas.recede();
}

/// Neighbours are on different frames, so that they do not move in step.
fn draw_standing(canvas: &mut Canvas, stage: Stage, frame: u32) {
    for (placed, number) in stage.placed().iter().zip(0..) {
        canvas.sprite(placed.sprite.frame(frame + number), placed.x, placed.y);
    }
}

/// What leaves on the left comes back on the right, a while later.
fn draw_drifting(canvas: &mut Canvas, stage: Stage, distance: u32, frame: u32) {
    const MARGIN: i32 = 96;
    for (placed, number) in stage.placed().iter().zip(0..) {
        let x = (placed.x + MARGIN - distance as i32).rem_euclid(WIDTH + MARGIN) - MARGIN;
        canvas.sprite(placed.sprite.frame(frame + number), x, placed.y);
    }
}
