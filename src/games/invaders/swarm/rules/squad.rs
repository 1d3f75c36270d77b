//! How a squad of a formation moves. A pest's place depends on the beat alone.

use super::tuning::WIDTH;
use crate::console::motion::{cosine, sine};
use crate::console::{Point, Rect};

pub const CELL: Point = (20, 16);
const STRIDE_PIXELS: i32 = 4;
/// No pest's middle comes nearer to the side, unless it rides a belt.
const MARGIN_PIXELS: i32 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    /// From one side of the screen to the other.
    March,
    /// A little way from side to side.
    Sway,
    /// Off one side and on at the other.
    Belt,
    /// A wave runs along it.
    Ripple,
    /// It turns about its middle.
    Wheel,
    /// It widens and closes up.
    Breathe,
}

impl Motion {
    pub const WORDS: [(&str, Motion); 6] = [
        ("march", Motion::March),
        ("sway", Motion::Sway),
        ("belt", Motion::Belt),
        ("ripple", Motion::Ripple),
        ("wheel", Motion::Wheel),
        ("breathe", Motion::Breathe),
    ];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Squad {
    pub motion: Motion,
    /// 1 if it sets out to the right or clockwise, and otherwise -1.
    pub way: i32,
    /// From the middle of its top left pest to that of its bottom right one.
    pub span: Rect,
}

impl Squad {
    /// Where the pest that was drawn at `(x, y)` is on this beat.
    pub fn place(&self, (x, y): Point, beat: i32) -> Point {
        let (middle, beat) = (self.span.centre(), beat * self.way);
        let (left, right) = (self.span.x - MARGIN_PIXELS, WIDTH - MARGIN_PIXELS - self.span.right());
        let room = left.min(right);
        let (x, y) = match self.motion {
            Motion::March => {
                let width = (left + right).max(1);
                (x - left + width - ((left + beat * STRIDE_PIXELS).rem_euclid(2 * width) - width).abs(), y)
            }
            Motion::Sway => (x + sine(beat * 8, room.min(14)), y),
            Motion::Belt => return ((x + beat * STRIDE_PIXELS).rem_euclid(WIDTH), y),
            Motion::Ripple => (x + sine(beat * 4, room.min(20)), y + sine(beat * 20 - x, 6)),
            Motion::Wheel => {
                // It turns in cells, which are wider than they are tall, so a ring keeps its outline.
                let (across, down, turn) = (x - middle.0, (y - middle.1) * CELL.0 / CELL.1, beat * 4);
                let turned = (cosine(turn, across) - sine(turn, down), sine(turn, across) + cosine(turn, down));
                (middle.0 + turned.0, middle.1 + turned.1 * CELL.1 / CELL.0)
            }
            Motion::Breathe => {
                let most = room.min(self.span.w / 4);
                (x + (x - middle.0) * (most - cosine(beat * 8, most)) / self.span.w.max(1), y)
            }
        };
        (x.clamp(MARGIN_PIXELS, WIDTH - MARGIN_PIXELS), y)
    }
}
