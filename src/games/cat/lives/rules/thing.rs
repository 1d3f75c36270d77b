//! One thing on a course.

use super::kind::{Kind, Touch};
use super::motion::Motion;
use crate::console::Rect;

/// From the cat back to the screen's edge, and past the widest picture and the longest swing.
const LEFT_BEHIND_PIXELS: i32 = 160;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Thing {
    /// In the order in which they were laid.
    pub number: u32,
    pub kind: Kind,
    /// On the course. See `Motion::apply`.
    pub home: Rect,
    pub motion: Motion,
}

/// A thing where it is on one tick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sighting {
    pub number: u32,
    pub kind: Kind,
    pub touch: Touch,
    pub area: Rect,
}

impl Thing {
    pub fn new(kind: Kind, home: Rect, motion: Motion) -> Thing {
        Thing { number: 0, kind, home, motion }
    }

    pub fn seen_from(&self, cat_x: i32) -> Option<Sighting> {
        let area = self.motion.apply(self.home, cat_x)?;
        Some(Sighting { number: self.number, kind: self.kind, touch: self.kind.touch(), area })
    }

    pub fn is_thrown(&self) -> bool {
        matches!(self.motion, Motion::Thrown { .. })
    }

    /// Once the cat is this far along, the thing is off the screen for good.
    pub fn gone_at(&self) -> i32 {
        match self.motion {
            Motion::Flying { route, .. } => self.home.x + route.last().map_or(0, |&(run, _)| run),
            _ => self.home.right() + LEFT_BEHIND_PIXELS,
        }
    }
}
