//! The butterfly, from the moment that it hatches.

use super::geometry::Point;
use crate::assets::sprites::caterpillar as art;
use crate::console::motion::{between, scatter, sine};
use crate::console::{Baked, Canvas, Colour, Layer, Recolour, Sprite, Style};

const DRYING_TICKS: i32 = 40;
const WING_FRAME_TICKS: i32 = 6;
/// It leaves a star this often.
const STAR_TICKS: i32 = 3;

/// The frames of each small butterfly, in its own hue.
static FLOCK: Baked<[Vec<Layer>; 24]> = Baked::new(|| {
    let wings = art::SMALL_BUTTERFLY;
    std::array::from_fn(|number| {
        let colours = in_hue(number as i32);
        let style = Style::new().recoloured(&colours);
        (0..wings.frames()).map(|frame| Layer::of_sprite(wings.frame(frame), style)).collect()
    })
});

/// It unfolds its wings and dries them, then crosses the garden and leaves by the far side.
///
/// Its pattern would flicker if it drifted, so it is either still or quick.
pub fn draw_flight(canvas: &mut Canvas, wings: Sprite, (x, y): Point, time: i32) {
    let across = if x < 160 { 1 } else { -1 };
    let place = |flown: i32| {
        let rise = 14 + between(0, y - 60, flown, 40);
        (x + across * (2 * flown + flown * flown / 24), y - rise + sine(flown * 6, flown.min(24) / 2))
    };
    let flown = (time - DRYING_TICKS).max(0);
    for back in (STAR_TICKS..40.min(flown)).step_by(STAR_TICKS as usize) {
        let born = (flown - back) / STAR_TICKS * STAR_TICKS;
        let ((x, y), noise, colours) = (place(born), scatter([born]), in_hue(born));
        let (star, style) = (art::STAR.frame(back as u32 / 14), Style::new().recoloured(&colours));
        canvas.centred(star, x + (noise % 9) as i32 - 4, y + (noise / 9 % 13) as i32, style);
    }
    // The frames run from open to folded, and back.
    let frame = if flown == 0 { (2 - time / WING_FRAME_TICKS).max(0) } else { flown / WING_FRAME_TICKS };
    let ((x, y), wings, shadow) = (place(flown), wings.frame(frame as u32), canvas.shadow());
    canvas.centred(wings, x + 4, y + 12, Style::new().silhouette(shadow));
    canvas.centred(wings, x, y, Style::new());
}

/// Turns a sprite's yellows to one hue of the wheel, and leaves its outline.
fn in_hue(hue: i32) -> Recolour {
    let levels = [(Colour::YELLOW, 9), (Colour::GOLD, 7), (Colour::AMBER, 6)];
    Recolour::swapping(&levels.map(|(yellow, level)| (yellow, Colour::wheel(level, hue))))
}

/// A butterfly for every garden of the year rises to meet the last.
pub fn draw_flock(canvas: &mut Canvas, time: i32) {
    for (frames, number) in FLOCK.iter().zip(0..) {
        let noise = scatter([number, 11]);
        let (x, rest) = (8 + number * 13, 18 + (noise % 150) as i32);
        let (x, y) = (x + sine(time * 2 + number * 70, 6), (rest + 170 - time * 3 / 2).max(rest));
        canvas.layer_centred(&frames[(time + number * 5) as usize / 12 % frames.len()], x, y);
    }
}
