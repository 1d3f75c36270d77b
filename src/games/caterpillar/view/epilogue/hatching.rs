//! The shot inside the glasshouse: the chrysalis stirs and cracks, and the butterfly spreads its wings.

use super::setting::{INSIDE, along};
use super::wings::dust;
use crate::assets::sprites::ending as art;
use crate::console::motion::{between, flung, scatter};
use crate::console::{Canvas, Colour, Point, Screen, Sprite, Style};
use crate::games::caterpillar::view::drift;

const STIRS: i32 = 70;
const CRACKS: i32 = 170;
const SPLITS: i32 = 215;
const EMERGES: i32 = 260;
const UNFOLDS: i32 = EMERGES + 30;
const UNFOLDING_FRAMES: i32 = 9;
const TICKS_PER_POSE: i32 = 7;
const OPEN: i32 = UNFOLDS + UNFOLDING_FRAMES * TICKS_PER_POSE;
const BEATS: i32 = OPEN + 40;
const LIFTS: i32 = 470;
pub const TICKS: i32 = 560;

const SPARK_TICKS: i32 = 110;

pub fn draw(canvas: &mut Canvas, tick: i32) {
    // The camera rests before the wings open, so that nothing else moves while they do.
    let shift = (between(10, 0, tick, EMERGES), 0);
    let middle = along(art::LIFT_OFF, 0, 1);
    INSIDE.draw(canvas, shift, |canvas| {
        drift::draw(canvas, art::FLAKE, 24, Screen::WIDE.area(), tick as u32);
        if tick >= EMERGES {
            canvas.centred(art::GLORY, middle.0, middle.1, Style::new());
        }
    });
    for placed in art::HANGING.placed() {
        canvas.centred(chrysalis(tick), placed.x + shift.0, placed.y, Style::new());
    }
    if tick >= EMERGES {
        draw_sparks(canvas, middle, tick - EMERGES);
        // As in flight, it moves only when its pose changes.
        let posed = tick - (tick - BEATS).rem_euclid(TICKS_PER_POSE);
        let (x, y) = along(art::LIFT_OFF, posed - LIFTS, TICKS - LIFTS);
        canvas.centred(butterfly(tick), x, y, Style::new());
    }
    let glare = between(0, 256, tick - EMERGES + 20, 20).min(between(256, 0, tick - EMERGES, 45));
    canvas.fade(Colour::PEACH, glare);
}

/// Its frames are at rest, swung left, swung right, cracked, split and empty.
fn chrysalis(tick: i32) -> Sprite {
    const STIRRING: [u32; 10] = [1, 0, 2, 0, 0, 0, 1, 2, 1, 2];
    art::CHRYSALIS.frame(match tick {
        ..STIRS => 0,
        STIRS..CRACKS => STIRRING[(tick - STIRS) as usize / 10 % STIRRING.len()],
        CRACKS..SPLITS => 3,
        SPLITS..EMERGES => 4,
        _ => 5,
    })
}

fn butterfly(tick: i32) -> Sprite {
    let (sprite, since) = if tick < OPEN { (art::UNFOLDING, UNFOLDS) } else { (art::HOVERING, BEATS) };
    sprite.frame(((tick - since).max(0) / TICKS_PER_POSE) as u32)
}

fn draw_sparks(canvas: &mut Canvas, (x, y): Point, age: i32) {
    if age >= SPARK_TICKS {
        return;
    }
    for number in 0..40 {
        let (right, down) = flung(scatter([number]), age, 24, 1);
        canvas.centred(dust(age, SPARK_TICKS), x + right, y + down, Style::new());
    }
}
