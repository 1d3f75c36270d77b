//! The band of night that sweeps over the screen between one scene and the next.

use super::motion::between;
use super::{Canvas, Colour, Rect, Screen};

const SCREEN: Rect = Screen::WIDE.area();
/// Its edges lean forward in steps of this many rows.
const STEP_PIXELS: i32 = 4;
const STEPS: i32 = SCREEN.h / STEP_PIXELS;
const WIDTH: i32 = SCREEN.w + STEPS;

fn left_edge(time: i32, span: i32) -> i32 {
    between(WIDTH, -WIDTH, time + span, 2 * span)
}

/// It comes in from the right as `time` goes from `-span` to 0, when it covers all, and has left by `span`.
pub fn draw(canvas: &mut Canvas, time: i32, span: i32) {
    if time.abs() >= span {
        return;
    }
    for step in 0..STEPS {
        canvas.fill(Rect::new(left_edge(time, span) - step, step * STEP_PIXELS, WIDTH, STEP_PIXELS), Colour::NIGHT);
    }
}

/// All that it has uncovered as it leaves. A new scene is drawn only there, so that no one frame has to fetch the whole of it.
pub fn uncovered(time: i32, span: i32) -> Rect {
    Rect { x: (left_edge(time, span) + WIDTH - STEPS).max(0), ..SCREEN }
}
