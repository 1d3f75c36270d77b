//! The saucer, which two chains in a row call, and which starts a fever when it is hit.

use super::tuning::WIDTH;
use crate::console::Rect;

pub const CHAINS_TO_CALL: u32 = 2;
/// After a fever it stays away until this many pests have been shot. A clock would reward waiting.
pub const REST_KILLS: u32 = 72;
pub const Y: i32 = 9;
const SIZE: (i32, i32) = (26, 12);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Saucer {
    /// With the kills that it still waits for.
    Away(u32),
    Flying {
        x: i32,
        way: i32,
    },
}

impl Saucer {
    pub fn hit_box(self) -> Option<Rect> {
        if let Saucer::Flying { x, .. } = self { Some(Rect::around(x, Y, SIZE.0, SIZE.1)) } else { None }
    }

    /// It comes from the side that is further from the cannon, which gives time to clear a line of fire.
    pub fn answering(cannon_x: i32) -> Saucer {
        if cannon_x < WIDTH / 2 {
            Saucer::Flying { x: WIDTH + SIZE.0 / 2, way: -1 }
        } else {
            Saucer::Flying { x: -SIZE.0 / 2, way: 1 }
        }
    }

    pub fn count_kill(&mut self) {
        if let Saucer::Away(kills) = self {
            *kills = kills.saturating_sub(1);
        }
    }

    /// One that gets away can be called again at once.
    pub fn tick(&mut self) {
        if let Saucer::Flying { x, way } = self {
            *x += *way;
            if !(-SIZE.0..WIDTH + SIZE.0).contains(x) {
                *self = Saucer::Away(0);
            }
        }
    }
}
