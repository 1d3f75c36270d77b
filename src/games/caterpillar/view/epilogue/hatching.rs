//! The shot inside the glasshouse: the chrysalis stirs and cracks, and the butterfly spreads its wings.

use super::setting::along;
use super::wings::dust;
use crate::assets::sprites::ending as art;
use crate::console::motion::{between, cosine, flung, scatter, sine};
use crate::console::{Canvas, Colour, Point, Screen, Sprite, Style};
use crate::games::caterpillar::view::drift;

const STIRS: i32 = 70;
const CRACKS: i32 = 170;
const SPLITS: i32 = 215;
const EMERGES: i32 = 260;
const UNFOLDS: i32 = EMERGES + 30;
const UNFOLDING_FRAMES: i32 = 7;
const TICKS_PER_POSE: i32 = 9;
const OPEN: i32 = UNFOLDS + UNFOLDING_FRAMES * TICKS_PER_POSE;
const BEATS: i32 = OPEN + 40;
const LIFTS: i32 = 470;
pub const TICKS: i32 = 560;

const SPARK_TICKS: i32 = 110;
const GLITTER_TICKS: i32 = 96;
const GLITTER_GAP_TICKS: i32 = 4;

pub fn draw(canvas: &mut Canvas, tick: i32) {
    canvas.sprite(art::INSIDE_SKY, 0, 0);
    drift::draw(canvas, art::FLAKE, 24, Screen::WIDE.area(), tick as u32);
    canvas.sprite(art::INSIDE_ROOM, 0, 0);
    for placed in art::HANGING.placed() {
        canvas.centred(chrysalis(tick), placed.x, placed.y, Style::new());
    }
    if tick >= EMERGES {
        draw_sparks(canvas, place(EMERGES), tick - EMERGES);
        draw_glitter(canvas, tick);
        // As in flight, it moves only when its pose changes.
        let since = if tick < OPEN { UNFOLDS } else { BEATS };
        let (x, y) = place(tick - (tick - since).rem_euclid(TICKS_PER_POSE));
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

/// It leaves the shell as its wings open, hovers before the window, and then rises.
fn place(tick: i32) -> Point {
    match tick {
        ..LIFTS => along(art::EMERGING, tick - UNFOLDS, OPEN - UNFOLDS),
        _ => along(art::LIFT_OFF, tick - LIFTS, TICKS - LIFTS),
    }
}

fn butterfly(tick: i32) -> Sprite {
    const BEAT: [u32; 6] = [0, 1, 2, 3, 2, 1];
    let poses_since = |start: i32| (tick - start).max(0) / TICKS_PER_POSE;
    match tick {
        ..OPEN => art::UNFOLDING.frame(poses_since(UNFOLDS) as u32),
        _ => art::HOVERING.frame(BEAT[poses_since(BEATS) as usize % BEAT.len()]),
    }
}

/// Gold falls from round the edges of the open wings.
fn draw_glitter(canvas: &mut Canvas, tick: i32) {
    for age in (tick % GLITTER_GAP_TICKS..GLITTER_TICKS.min(tick - OPEN)).step_by(GLITTER_GAP_TICKS as usize) {
        let ((x, y), hash) = (place(tick - age), scatter([tick - age]));
        let (turn, reach) = ((hash % 256) as i32, 56 + (hash / 256 % 24) as i32);
        let (right, down) = (cosine(turn, reach), sine(turn, reach - 12) + age / 5 - 12);
        canvas.centred(dust(age, GLITTER_TICKS), x + right, y + down, Style::new());
    }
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
