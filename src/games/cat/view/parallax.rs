//! A layer of scenery that scrolls more slowly the further off it is.

use crate::console::{Canvas, Screen, Sprite, Stage, Style};

const FRAME_TICKS: u32 = 11;

/// A strip that repeats, and whatever moves on it.
pub struct Layer {
    pub stage: Stage,
    pub strip: Sprite,
    /// It scrolls by one pixel for this many that the cat flies.
    pub depth: i64,
    /// Eighths of a pixel that the cat would have to fly in a tick to move it as the wind does.
    pub wind: i64,
}

impl Layer {
    pub fn draw(&self, canvas: &mut Canvas, distance: i32, clock: u32, style: Style) {
        let width = self.strip.width();
        let travelled = (8 * i64::from(distance) + self.wind * i64::from(clock)).div_euclid(8 * self.depth);
        let scroll = travelled.rem_euclid(width.into()) as i32;
        // It starts one copy early, since a shake can uncover the screen's left edge.
        for left in (-scroll - width..=Screen::WIDE.area().w + 8).step_by(width as usize) {
            for (placed, number) in self.stage.placed().iter().zip(0..) {
                canvas.styled(placed.sprite.frame(clock / FRAME_TICKS + number), left + placed.x, placed.y, style);
            }
        }
    }
}
