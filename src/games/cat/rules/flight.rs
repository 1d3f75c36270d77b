//! How the cat rises and falls.

use super::tuning;
use crate::console::Rect;

const MILLI: i32 = 1000;
const FLOOR: i32 = (tuning::GROUND_PIXELS - tuning::CAT_SIZE_PIXELS) * MILLI;

/// The cat's height and its downward speed, in thousandths of a pixel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Flight {
    y: i32,
    pub speed: i32,
}

impl Flight {
    pub const HOVERING: Flight = Flight { y: tuning::CAT_FIRST_Y_PIXELS * MILLI, speed: 0 };

    /// One tick later. The top of the screen and the ground both stop it.
    pub fn next(self, leaping: bool) -> Flight {
        let speed = if leaping { tuning::LEAP_MILLIPIXELS } else { self.speed };
        let speed = (speed + tuning::GRAVITY_MILLIPIXELS).min(tuning::FASTEST_FALL_MILLIPIXELS);
        let y = self.y + speed;
        Flight { y: y.clamp(0, FLOOR), speed: if y < 0 { 0 } else { speed } }
    }

    pub fn is_grounded(self) -> bool {
        self.y == FLOOR
    }

    pub fn bounced(self) -> Flight {
        Flight { speed: tuning::LEAP_MILLIPIXELS, ..self }
    }

    /// The cat's, on screen.
    pub fn hit_box(self) -> Rect {
        Rect::new(tuning::CAT_X_PIXELS, self.y / MILLI, tuning::CAT_SIZE_PIXELS, tuning::CAT_SIZE_PIXELS)
    }
}
