//! The buttons that a pointer gets during play, in a corner that the games leave quiet.

use super::surface::draw_sign;
use super::theme::PALE;
use crate::console::font::text_width;
use crate::console::{Button, Canvas, Point, Rect, Screen};

/// Each is tapped on an area a little larger than its picture.
pub(super) const SIZE: i32 = 20;

/// Counted from the corner. On a tall screen the player is at the bottom, so they go under the scores at the top.
fn area(number: usize, screen: Screen) -> Rect {
    let Rect { w, h, .. } = screen.area();
    Rect::new(w - SIZE * (number as i32 + 1), if h > w { SIZE } else { h - SIZE }, SIZE, SIZE)
}

pub fn screen_button_at(buttons: &[Button], screen: Screen, at: Point) -> Option<Button> {
    (0..buttons.len()).find(|&number| area(number, screen).contains(at)).map(|number| buttons[number])
}

pub fn draw_screen_buttons(canvas: &mut Canvas, buttons: &[Button]) {
    for (number, button) in buttons.iter().enumerate() {
        let face = area(number, canvas.screen()).inset(3);
        draw_sign(canvas, face);
        let symbol = match button {
            Button::Rewind => "◂◂",
            Button::Forward => "▸▸",
            _ => "☰",
        };
        canvas.text(symbol, face.centre().0 - (text_width(symbol) + 1) / 2, face.y + 3, PALE);
    }
}
