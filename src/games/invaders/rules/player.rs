//! The player's cannon, and its one missile.

use super::tuning;
use crate::console::Rect;

/// Each state counts the ticks that it has lasted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Player {
    /// Not on screen yet. After a death, the army waits for it.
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

    /// `right` is -1, 0 or 1.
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

    /// The left of its cell. While it is entering, that is where it will appear.
    pub fn x(self) -> i32 {
        match self {
            Player::Entering { .. } => tuning::PLAYER_X_PIXELS.0,
            Player::Playing { x, .. } | Player::Exploding { x, .. } => x,
        }
    }

    pub fn is_playing(self) -> bool {
        matches!(self, Player::Playing { .. })
    }

    /// Where a missile would start, while it is in play.
    pub fn gun(self) -> Option<i32> {
        self.is_playing().then(|| self.x() + tuning::GUN_PIXELS)
    }

    /// The part of a bomb that lies on it, if the bomb is at a height at which it kills.
    pub fn contact(self, bomb: Rect) -> Option<Rect> {
        if !self.is_playing() || !tuning::BOMB_DEADLY_Y_PIXELS.contains(&bomb.y) {
            return None;
        }
        tuning::PLAYER_HIT_BOX.moved(self.x(), tuning::PLAYER_Y_PIXELS).intersection(bomb)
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
        *self = Player::Exploding { x: self.x(), ticks: 0 };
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

    /// The part of a bomb that lies on it.
    pub fn contact(self, bomb: Rect) -> Option<Rect> {
        self.hit_box()?.intersection(bomb)
    }

    pub fn tick(&mut self) {
        match self {
            Missile::Flying { y, .. } => *y -= tuning::MISSILE_CLIMB_PIXELS,
            Missile::Bursting { ticks, .. } if *ticks > 1 => *ticks -= 1,
            _ => *self = Missile::Ready,
        }
    }

    /// Bursts a flying missile, and returns the top left of the burst.
    pub fn burst(&mut self) -> Option<(i32, i32)> {
        let missile = self.hit_box()?;
        let (x, y) = (missile.x - 3, missile.y - 2);
        *self = Missile::Bursting { x, y, ticks: tuning::MISSILE_BURST_TICKS };
        Some((x, y))
    }
}
