//! A row of prompts along the bottom of a game, each of which a pointer can press.

use super::prompt::Prompt;
use super::theme::{OUTLINE, PALE, WOOD};
use crate::console::{Button, Canvas, Point, Rect, Screen};

const HEIGHT: i32 = 14;
/// The least that shows a prompt's letters.
const LEAST_HEIGHT: i32 = 9;
const GAP: i32 = 5;
/// A finger that lands this far above a button still has it.
const REACH: i32 = 6;
const PADDING: i32 = 4;

#[derive(Clone)]
pub struct Toolbar {
    pub prompts: Vec<Prompt>,
    /// It sinks to stay under this.
    pub keep_clear: Rect,
}

impl Toolbar {
    fn plates(&self, screen: Screen) -> Vec<(&Prompt, Rect)> {
        let (screen, pitch) = (screen.area(), |prompt: &Prompt| prompt.width() + 2 * PADDING + GAP);
        let top = (self.keep_clear.bottom() + 1).clamp(screen.h - HEIGHT, screen.h - LEAST_HEIGHT);
        let mut left = (screen.w - self.prompts.iter().map(pitch).sum::<i32>() + GAP) / 2;
        let mut plates = Vec::new();
        for prompt in &self.prompts {
            plates.push((prompt, Rect::new(left, top, pitch(prompt) - GAP, HEIGHT + 1)));
            left += pitch(prompt);
        }
        plates
    }

    /// Each is tapped on an area a little larger than its picture.
    pub fn button_at(&self, screen: Screen, at: Point) -> Option<Button> {
        let (prompt, _) = self.plates(screen).into_iter().find(|(_, plate)| {
            plate.inset(-GAP / 2).contains((at.0, at.1 + REACH)) || plate.inset(-GAP / 2).contains(at)
        })?;
        prompt.holds.filter(|_| !self.keep_clear.contains(at))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let lowest = canvas.screen().area().h - LEAST_HEIGHT;
        for (prompt, plate) in self.plates(canvas.screen()) {
            canvas.rounded(plate.inset(-1), OUTLINE);
            canvas.rounded(plate, WOOD);
            prompt.draw(canvas, (plate.x + PADDING - 1, (plate.y + 3).min(lowest)), PALE);
        }
    }
}
