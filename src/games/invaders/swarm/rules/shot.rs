//! What the players fire, and the pods that give them weapons.

use super::kind::Weapon;
use super::tuning::{GROUND, WIDTH};
use crate::console::{Point, Rect};

pub const MUZZLE_Y: i32 = 146;
pub const SPEED_PIXELS: i32 = 8;
pub const BLAST_PIXELS: i32 = 27;
/// Any slower, and a falling pod would flash.
const POD_SPEED_PIXELS: i32 = 3;
/// As it falls, a pod drifts toward a cannon that is within this many columns.
const POD_PULL_PIXELS: i32 = 44;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ammo {
    Seed,
    /// The spread's side shots, and what the shield sends back.
    Pellet,
    /// It goes through pests and leaves.
    Lance,
    /// It bursts on what it hits.
    Bulb,
}

impl Ammo {
    pub fn of(weapon: Option<Weapon>) -> Ammo {
        match weapon {
            Some(Weapon::Beam) => Ammo::Lance,
            Some(Weapon::Bomb) => Ammo::Bulb,
            _ => Ammo::Seed,
        }
    }

    pub fn reload_ticks(self) -> i32 {
        match self {
            Ammo::Seed | Ammo::Pellet => 10,
            Ammo::Lance => 16,
            Ammo::Bulb => 26,
        }
    }

    /// To a boss.
    pub fn damage(self) -> i32 {
        match self {
            Ammo::Seed | Ammo::Pellet => 1,
            Ammo::Lance => 3,
            Ammo::Bulb => 5,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shot {
    pub player: usize,
    pub ammo: Ammo,
    pub at: Point,
    /// Pixels to the right in each tick.
    pub lean: i32,
    /// It flies straight up from the muzzle, and has hit nothing yet.
    pub is_aimed: bool,
}

impl Shot {
    pub fn aimed(player: usize, ammo: Ammo, x: i32) -> Shot {
        Shot { player, ammo, at: (x, MUZZLE_Y), lean: 0, is_aimed: true }
    }

    pub fn pellet(player: usize, at: Point, lean: i32) -> Shot {
        Shot { player, ammo: Ammo::Pellet, at, lean, is_aimed: false }
    }

    /// As long as its step, so that it cannot skip anything.
    pub fn hit_box(&self) -> Rect {
        Rect::around(self.at.0, self.at.1, 3, SPEED_PIXELS)
    }

    /// Says whether it is still on the screen.
    pub fn fly(&mut self) -> bool {
        self.at = (self.at.0 + self.lean, self.at.1 - SPEED_PIXELS);
        self.at.1 > -SPEED_PIXELS && (0..WIDTH).contains(&self.at.0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pod {
    pub weapon: Weapon,
    pub at: Point,
    /// Ticks that it has lain on the ground.
    pub lain: i32,
}

impl Pod {
    pub const LYING_TICKS: i32 = 100;

    /// Says whether it is still there.
    pub fn fall(&mut self, nearest_cannon: Option<i32>) -> bool {
        let gap = nearest_cannon.map(|x| x - self.at.0).filter(|gap| gap.abs() <= POD_PULL_PIXELS);
        let floor = GROUND - 7;
        let drift = gap.filter(|_| self.lain == 0).map_or(0, i32::signum);
        self.at = (self.at.0 + drift, (self.at.1 + POD_SPEED_PIXELS).min(floor));
        self.lain += i32::from(self.at.1 == floor);
        self.lain < Pod::LYING_TICKS
    }
}
