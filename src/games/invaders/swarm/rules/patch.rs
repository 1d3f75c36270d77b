//! What stands on the ground: the hedges that shelter the cannon, and the cabbages that it guards.

use crate::console::{Point, Rect};
use crate::games::invaders::rules::mask::{self, BOMB_BURST, Mask, SHIELD_HEIGHT};
use crate::games::invaders::rules::shield::Shield;

pub const CABBAGES: usize = 5;
pub const HEDGE_TOP: i32 = 124;
const HEDGE_WIDTH: i32 = 30;
const PITCH_PIXELS: i32 = 68;
/// Between waves, a hedge grows by this many pixels from what is left, and from its roots.
const REGROWTH_PIXELS: u32 = 2;

#[rustfmt::skip]
const HEDGE: Mask<SHIELD_HEIGHT> = mask::parse([
    "..........####..####..........",
    ".....####################.....",
    "...########################...",
    "..##########################..",
    "..##########################..",
    ".############################.",
    "##############################",
    "##############################",
    ".############################.",
    "##############################",
    "##############################",
    "##############################",
    ".############################.",
    "##############################",
    "##############################",
    ".############################.",
]);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cabbage {
    Growing,
    Carried,
    Stolen,
}

/// Its middle. Each is in a gap between the hedges.
pub fn cabbage_place(cabbage: usize) -> Point {
    ([20, 92, 160, 228, 300][cabbage], 139)
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Patch {
    pub hedges: [Shield; 4],
    pub cabbages: [Cabbage; CABBAGES],
}

impl Patch {
    pub fn new() -> Patch {
        let hedge =
            |number| Shield::shaped((58 - HEDGE_WIDTH / 2 + number * PITCH_PIXELS, HEDGE_TOP), HEDGE_WIDTH, HEDGE);
        Patch { hedges: [0, 1, 2, 3].map(hedge), cabbages: [Cabbage::Growing; CABBAGES] }
    }

    pub fn cabbages_left(&self) -> usize {
        self.cabbages.iter().filter(|&&cabbage| cabbage != Cabbage::Stolen).count()
    }

    /// If a hedge stops a bomb, the bomb takes a bite out of it here.
    pub fn stop(&mut self, bomb: Rect) -> Option<Point> {
        let (hedge, contact) = self.hedges.iter_mut().find_map(|hedge| hedge.contact(bomb).map(|at| (hedge, at)))?;
        let (x, y) = (bomb.centre().0, contact.y);
        hedge.erase(Rect::new(bomb.x, y - 1, bomb.w, 4));
        for (right, down) in [(-5, -3), (-1, -1)] {
            hedge.erase_mask(&BOMB_BURST, x + right, y + down);
        }
        Some((x, y))
    }

    pub fn flatten(&mut self, area: Rect) {
        for hedge in &mut self.hedges {
            hedge.erase(area);
        }
    }

    pub fn regrow(&mut self) {
        for hedge in &mut self.hedges {
            for _ in 0..REGROWTH_PIXELS {
                hedge.grow_within(&HEDGE);
            }
        }
    }
}
