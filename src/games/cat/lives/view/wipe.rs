//! The band of night that sweeps over the street between one scene and the next.

use crate::console::motion::between;
use crate::console::{Canvas, Colour, Rect, Screen};

const SCREEN: Rect = Screen::WIDE.area();
/// Its edges lean forward in steps of this many rows.
const STEP_PIXELS: i32 = 4;

/// It comes in from the right as `time` goes from `-span` to 0, when it covers all, and has left by `span`.
pub fn draw(canvas: &mut Canvas, time: i32, span: i32) {
    if time.abs() >= span {
        return;
    }
    let steps = SCREEN.h / STEP_PIXELS;
    let width = SCREEN.w + steps;
    let left = between(width, -width, time + span, 2 * span);
    for step in 0..steps {
        canvas.fill(Rect::new(left - step, step * STEP_PIXELS, width, STEP_PIXELS), Colour::NIGHT);
    }
}
