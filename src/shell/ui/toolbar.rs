//! A row of prompts along the bottom of a game, each of which a pointer can press.

use super::prompt::Prompt;
use super::theme::{OUTLINE, PALE, WOOD};
use crate::console::{Button, Canvas, Point, Rect, Screen};

const HEIGHT: i32 = 15;
const GAP: i32 = 5;
const PADDING: i32 = 4;

fn plates(prompts: &[Prompt], screen: Screen) -> impl Iterator<Item = (&Prompt, Rect)> {
    let (screen, pitch) = (screen.area(), |prompt: &Prompt| prompt.width() + 2 * PADDING + GAP);
    let mut left = (screen.w - prompts.iter().map(pitch).sum::<i32>() + GAP) / 2;
    prompts.iter().map(move |prompt| {
        left += pitch(prompt);
        (prompt, Rect::new(left - pitch(prompt), screen.h - HEIGHT + 1, pitch(prompt) - GAP, HEIGHT))
    })
}

/// Each is tapped on an area a little larger than its picture.
pub fn toolbar_button_at(prompts: &[Prompt], screen: Screen, at: Point) -> Option<Button> {
    plates(prompts, screen).find(|(_, plate)| plate.inset(-GAP / 2).contains(at))?.0.holds
}

pub fn draw_toolbar(canvas: &mut Canvas, prompts: &[Prompt]) {
    for (prompt, plate) in plates(prompts, canvas.screen()) {
        canvas.rounded(plate.inset(-1), OUTLINE);
        canvas.rounded(plate, WOOD);
        prompt.draw(canvas, (plate.x + PADDING - 1, plate.y + 3), PALE);
    }
}
