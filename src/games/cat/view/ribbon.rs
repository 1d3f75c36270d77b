//! The rainbow that an invincible cat leaves behind it.

use std::ops::Range;

use super::effects::{Effects, TRAIL_PIXELS};
use crate::console::motion::between;
use crate::console::{Canvas, Colour, Rect};
use crate::games::cat::rules::{Rules, tuning};

/// From the top down. None is much darker than one above it, so the ribbon passes as one rise of light.
pub const STRIPES: [Colour; 5] = [Colour::CORAL, Colour::AMBER, Colour::YELLOW, Colour::PEAR, Colour::ICE];
/// Rows are worked out in these parts of a pixel, so that each stripe's edge steps evenly.
const FINE: i32 = 256;
const STRIPE_PIXELS: i32 = 2;
/// Where it starts, under the cat's body: how far behind its centre, and how far below.
const ROOT: (i32, i32) = (9, 1);
const LONGEST_PIXELS: i32 = 58;
/// It widens over the first of these lengths, and comes to a point over the last.
const TAPER_PIXELS: (i32, i32) = (12, 20);
/// Each control point is the cat's mean row over a stretch of its path, and then a drop that arches the ribbon.
/// Stretches of about a leap or two stay level while the cat bobs.
const CONTROLS: [(Range<i32>, i32); 4] = [(0..5, 0), (10..52, -5), (16..60, 0), (12..TRAIL_PIXELS, 20)];

/// It unrolls from where the cat drank, and shortens as the invincibility runs out.
pub fn draw_in_flight(canvas: &mut Canvas, rules: &Rules, effects: &Effects) {
    let length = between(0, LONGEST_PIXELS, rules.invincible_ticks, tuning::WARNING_TICKS).min(effects.glowing_ticks());
    if length > 0 {
        let (x, _) = rules.flight.hit_box().centre();
        draw(canvas, x, length, |back| effects.row_at(rules.distance - back));
    }
}

/// `row` gives the cat's centre when it was that many pixels left of `x`.
///
/// The ribbon is one Bézier curve that sways after the cat, since the path has a kink at every leap and would flicker.
pub fn draw(canvas: &mut Canvas, x: i32, length: i32, row: impl Fn(i32) -> i32) {
    let controls = CONTROLS.map(|(stretch, drop)| {
        let count = stretch.end - stretch.start;
        stretch.map(&row).sum::<i32>() * FINE / count + drop * FINE
    });
    let length = length.min(LONGEST_PIXELS);
    for along in 0..length {
        let (middle, slope) = curve(controls, along);
        // A slanting band is taller than it is thick.
        let height = STRIPE_PIXELS * (FINE * FINE + slope * slope).isqrt();
        let height = between(height / 2, height, along, TAPER_PIXELS.0);
        let height = between(0, height, length - along, TAPER_PIXELS.1);
        let top = middle + ROOT.1 * FINE + FINE / 2 - height * STRIPES.len() as i32 / 2;
        for (colour, stripe) in STRIPES.into_iter().zip(0..) {
            let [from, to] = [stripe, stripe + 1].map(|edge| (top + edge * height).div_euclid(FINE));
            canvas.fill(Rect::new(x - ROOT.0 - along, from, 1, to - from), colour);
        }
    }
}

/// The curve's row this far along it, and how much that changes in a pixel.
fn curve([a, b, c, d]: [i32; 4], along: i32) -> (i32, i32) {
    let mix = |from: i32, to: i32| from + (to - from) * along / LONGEST_PIXELS;
    let (near, far) = (mix(mix(a, b), mix(b, c)), mix(mix(b, c), mix(c, d)));
    (mix(near, far), 3 * (far - near) / LONGEST_PIXELS)
}
