//! The colours and the frame that every panel shares.

use crate::console::{Canvas, Colour, Recolour, Rect};

pub const PAPER: Colour = Colour::NIGHT;
pub const TITLE: Colour = Colour::YELLOW;
pub const TEXT: Colour = Colour::WHITE;
pub const QUIET: Colour = Colour::MIST;
/// Behind a marked row, a button and a card.
pub const RAISED: Colour = Colour::SLATE;
/// Behind the selected choice.
pub const HIGHLIGHT: Colour = Colour::GRASS;
/// The selected card, and the two strengths of text on it.
pub const CARD: Colour = Colour::CREAM;
pub const CARD_TEXT: Colour = Colour::INK;
pub const CARD_QUIET: Colour = Colour::LOAM;

/// A wooden frame with a shadow, around dark paper.
pub fn draw_frame(canvas: &mut Canvas, frame: Rect) {
    // Only the strips that show are painted, of the shadow and of each border, since a panel can fill the screen.
    canvas.fill(Rect::new(frame.right() - 1, frame.y + 3, 3, frame.h - 1), Recolour::SHADOW);
    canvas.fill(Rect::new(frame.x + 3, frame.bottom(), frame.w - 4, 3), Recolour::SHADOW);
    draw_border(canvas, frame, 2, Colour::INK);
    draw_border(canvas, frame.inset(1), 3, Colour::TIMBER);
    canvas.fill(Rect::new(frame.x + 2, frame.y + 1, frame.w - 4, 1), Colour::PINE);
    canvas.fill(Rect::new(frame.x + 1, frame.y + 2, 1, frame.h - 4), Colour::PINE);
    draw_border(canvas, frame.inset(3), 1, Colour::INK);
    canvas.fill(frame.inset(4), PAPER);
}

/// The rim of a rectangle, less its four corner pixels.
fn draw_border(canvas: &mut Canvas, Rect { x, y, w, h }: Rect, thickness: i32, colour: Colour) {
    for top in [y, y + h - thickness] {
        canvas.fill(Rect::new(x + 1, top, w - 2, thickness), colour);
    }
    for left in [x, x + w - thickness] {
        canvas.fill(Rect::new(left, y + 1, thickness, h - 2), colour);
    }
}
