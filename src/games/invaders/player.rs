//! The player's pea-shooter, and its one missile.

use super::collision::{Impact, Target};
use super::tuning;
use crate::console::Rect;

/// Each state counts the ticks that it has lasted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Player {
    /// `after_death` keeps the army waiting.
    Entering {
        ticks: u32,
        after_death: bool,
    },
    Playing {
        x: i32,
        ticks: u32,
    },
    Exploding {
        x: i32,
        ticks: u32,
    },
}

impl Player {
    pub fn entering(after_death: bool) -> Player {
        Player::Entering { ticks: 0, after_death }
    }

    pub fn tick(&mut self, right: i32) {
        let (least, most) = tuning::PLAYER_X_PIXELS;
        *self = match *self {
            Player::Entering { ticks, .. } if ticks + 1 == tuning::ENTRY_TICKS => {
                Player::Playing { x: least, ticks: 0 }
            }
            Player::Entering { ticks, after_death } => Player::Entering { ticks: ticks + 1, after_death },
            Player::Playing { x, ticks } => Player::Playing { x: (x + right).clamp(least, most), ticks: ticks + 1 },
            Player::Exploding { x, ticks } => Player::Exploding { x, ticks: ticks + 1 },
        };
    }

    /// While it is in play.
    pub fn x(self) -> Option<i32> {
        if let Player::Playing { x, .. } = self { Some(x) } else { None }
    }

    pub fn gun(self) -> Option<i32> {
        self.x().map(|x| x + tuning::GUN_PIXELS)
    }

    pub fn may_be_bombed(self) -> bool {
        matches!(self, Player::Playing { ticks: tuning::GRACE_TICKS.., .. })
    }

    pub fn is_exploding(self) -> bool {
        matches!(self, Player::Exploding { .. })
    }

    pub fn has_exploded(self) -> bool {
        matches!(self, Player::Exploding { ticks: tuning::PLAYER_EXPLOSION_TICKS.., .. })
    }

    pub fn keeps_army_waiting(self) -> bool {
        matches!(self, Player::Exploding { .. } | Player::Entering { after_death: true, .. })
    }

    pub fn explode(&mut self) {
        *self = Player::Exploding { x: self.x().unwrap_or(tuning::PLAYER_X_PIXELS.0), ticks: 0 };
    }
}

impl Target for Player {
    fn contact(&self, bomb: Rect) -> Option<Rect> {
        let hit_box = tuning::PLAYER_HIT_BOX.moved(self.x()?, tuning::PLAYER_Y_PIXELS);
        hit_box.intersection(bomb).filter(|_| tuning::BOMB_DEADLY_Y_PIXELS.contains(&bomb.y))
    }

    /// Whether it dies depends on the cheat, which is not its business.
    fn hit(&mut self) -> Impact {
        Impact::PlayerHit
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Missile {
    Ready,
    Flying {
        x: i32,
        y: i32,
    },
    /// The top left of the burst, and the ticks left.
    Bursting {
        x: i32,
        y: i32,
        ticks: u32,
    },
}

impl Missile {
    pub fn hit_box(self) -> Option<Rect> {
        if let Missile::Flying { x, y } = self { Some(tuning::MISSILE_HIT_BOX.moved(x, y)) } else { None }
    }

    pub fn tick(&mut self) {
        match self {
            Missile::Flying { y, .. } => *y -= tuning::MISSILE_CLIMB_PIXELS,
            Missile::Bursting { ticks: ticks @ 2.., .. } => *ticks -= 1,
            _ => *self = Missile::Ready,
        }
    }

    /// Returns the top left of the burst.
    pub fn burst(&mut self) -> (i32, i32) {
        let (x, y) = self.hit_box().map_or((0, 0), |shot| (shot.x - 3, shot.y - 2));
        *self = Missile::Bursting { x, y, ticks: tuning::MISSILE_BURST_TICKS };
        (x, y)
    }
}

impl Target for Missile {
    fn contact(&self, bomb: Rect) -> Option<Rect> {
        self.hit_box()?.intersection(bomb)
    }

    fn hit(&mut self) -> Impact {
        let (x, y) = self.burst();
        Impact::Intercepted(x, y)
    }
}
