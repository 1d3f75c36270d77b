//! Paper to write on, and lines of text on it.

use crate::console::font::{text_width, wrap};
use crate::console::{Canvas, Colour, Rect};

/// Closer than a panel's, so that a card holds four lines.
const LINE_PITCH: i32 = 9;

pub fn draw(canvas: &mut Canvas, area: Rect, face: Colour) {
    canvas.rounded(area, Colour::INK);
    canvas.fill(area.inset(1), Colour::SAND);
    canvas.fill(Rect { h: area.h - 3, ..area.inset(1) }, face);
}

/// The thick rim of whatever the cursor is on.
pub fn draw_rim(canvas: &mut Canvas, area: Rect) {
    canvas.rounded(area.inset(-3), Colour::INK);
    canvas.rounded(area.inset(-2), Colour::GOLD);
}

/// Wraps text, and centres it both ways.
pub fn write(canvas: &mut Canvas, text: &str, area: Rect, ink: Colour) {
    let lines = wrap(text, area.w);
    let top = area.centre().1 - lines.len() as i32 * LINE_PITCH / 2 + 1;
    for (line, y) in lines.into_iter().zip((top..).step_by(LINE_PITCH as usize)) {
        canvas.text(line, area.x + (area.w - text_width(line)) / 2, y, ink);
    }
}
