//! What the shell lays over a running game: notices, a badge, a hint and a rewind's counter.

use super::arrange::status_area;
use super::caption::Caption;
use super::prompt::Prompt;
use super::screen_buttons;
use super::surface::{LABEL_POINT, draw_label, draw_sign};
use super::theme::{OUTLINE, PALE, PAPER, PAPER_EDGE, TEXT, WOOD};
use crate::console::font::{DISPLAY_HEIGHT, LINE_HEIGHT, text_width, wrap};
use crate::console::{Button, Canvas, Rect};

/// A message that does not stop play, centred on row `y` as far as the screen allows.
pub fn draw_notice(canvas: &mut Canvas, text: &str, y: i32) {
    let screen = canvas.screen().area();
    let lines = wrap(text, screen.w - 24);
    let width = lines.iter().map(|line| text_width(line)).max().unwrap_or(0);
    let mut label = Rect::around(screen.w / 2, y, width + 16 + LABEL_POINT, lines.len() as i32 * LINE_HEIGHT + 4);
    label.y = label.y.min(screen.h - 1 - label.h).max(1);
    draw_label(canvas, label, PAPER, PAPER_EDGE);
    // The hole for its string.
    canvas.rounded(Rect::around(label.x + 6, label.centre().1, 3, 3), WOOD);
    for (line, y) in lines.iter().zip((label.y + 3..).step_by(LINE_HEIGHT as usize)) {
        canvas.text(line, label.x + 12 + (width - text_width(line)) / 2, y, TEXT);
    }
}

/// Where a badge with these words goes: just clear of the bottom of the screen.
pub fn badge_area(text: &str, screen: Rect) -> Rect {
    let width = text_width(text) + 16;
    Rect::new((screen.w - width) / 2, screen.h - 15, width, 14)
}

pub fn draw_badge(canvas: &mut Canvas, text: &str) {
    let sign = badge_area(text, canvas.screen().area());
    draw_sign(canvas, sign);
    Caption::small(text, PALE).with_shadow(OUTLINE).around(sign.centre().0, sign.y + 6).draw(canvas);
}

/// A button and what it does, in the bottom right corner, beside any of a pointer's `buttons`.
pub fn draw_hint(canvas: &mut Canvas, prompt: &Prompt, buttons: &[Button]) {
    let (screen, width) = (canvas.screen().area(), prompt.width() + 9);
    let plate = Rect::new(screen.w - width - buttons.len() as i32 * screen_buttons::SIZE, screen.h - 15, width + 1, 16);
    canvas.rounded(plate.inset(-1), OUTLINE);
    canvas.rounded(plate, WOOD);
    prompt.draw(canvas, (plate.x + 4, plate.y + 3), PALE);
}

/// Large words on a sign at the top of the screen, where it covers a status line and not the play.
pub fn draw_counter(canvas: &mut Canvas, text: &str) {
    let screen = canvas.screen().area();
    let caption = Caption::title(text, screen.w - 20, PALE).with_shadow(OUTLINE);
    let width = caption.width() + 18;
    // On a tall screen the scores reach the middle, so it hangs under them.
    let top = if screen.h > screen.w { status_area(screen).h } else { -1 };
    let sign = Rect::new((screen.w - width) / 2, top, width, DISPLAY_HEIGHT + 8);
    draw_sign(canvas, sign);
    caption.around(screen.w / 2, sign.centre().1).draw(canvas);
}
