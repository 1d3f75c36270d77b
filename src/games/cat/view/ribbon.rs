//! The rainbow that an invincible cat leaves behind it.

use super::effects::{Effects, TRAIL_PIXELS};
use crate::console::motion::between;
use crate::console::{Canvas, Colour, Rect};
use crate::games::cat::rules::{Rules, tuning};

/// From the top down: each stripe's level and hue on the wheel, and how much sooner it ends than the longest.
/// The levels are neighbours, so that only the ribbon's edges count as a flash.
const STRIPES: [(u8, i32, i32); 6] = [(8, 15, 9), (9, 2, 4), (9, 4, 0), (8, 6, 2), (8, 10, 6), (8, 13, 11)];
/// The most of the cat's path on each side of a point that is averaged.
const SLACK_PIXELS: i32 = 12;
/// It starts under the cat's body.
const FIRST_PIXEL: i32 = 6;

/// It unrolls from where the cat drank, and shortens as the invincibility runs out.
pub fn draw_in_flight(canvas: &mut Canvas, rules: &Rules, effects: &Effects) {
    let length = between(0, TRAIL_PIXELS - SLACK_PIXELS, rules.invincible_ticks, tuning::WARNING_TICKS)
        .min(effects.glowing_ticks());
    let (x, _) = rules.flight.hit_box().centre();
    draw(canvas, x, length, |back| effects.row_at(rules.distance - back));
}

/// `row` gives the cat's centre when it was that many pixels left of `x`.
pub fn draw(canvas: &mut Canvas, x: i32, length: i32, row: impl Fn(i32) -> i32) {
    for back in FIRST_PIXEL..length {
        // The ribbon slackens as it trails, by averaging more of the path. A zigzag would flicker as it scrolled.
        let reach = (back / 2).min(SLACK_PIXELS);
        let top = (back - reach..=back + reach).map(&row).sum::<i32>() / (2 * reach + 1) - 5;
        for ((level, hue, shorter), stripe) in STRIPES.into_iter().zip(0..) {
            if back < length - shorter {
                canvas.fill(Rect::new(x - back, top + stripe * 2, 1, 2), Colour::wheel(level, hue));
            }
        }
    }
}
