//! What the pests throw at the cannon. Each may wait before it does harm, and is shown while it waits.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::cannon;
use super::tuning::{GROUND, WIDTH};
use crate::console::{Point, Rect};

/// A bomb's place and speed are in these parts of a pixel.
pub const FINE: i32 = 64;
pub const BOMB_PIXELS: i32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Bomb {
    fine: Point,
    pub speed: Point,
    pub wait: i32,
}

impl Bomb {
    /// The columns of the cannon's row at which one can be thrown from here. A flatter path would sweep too much of it.
    pub fn reach(from: Point) -> RangeInclusive<i32> {
        let reach = (cannon::Y - from.1).max(0) * 5 / 4;
        from.0 - reach..=from.0 + reach
    }

    /// It reaches the cannon's row at column `x`, or as near as it can. `speed` is along its path, in `FINE` parts.
    pub fn toward(from: Point, x: i32, speed: i32, wait: i32) -> Bomb {
        let (right, down) =
            (x.clamp(*Bomb::reach(from).start(), *Bomb::reach(from).end()) - from.0, (cannon::Y - from.1).max(1));
        let length = (right * right + down * down).isqrt();
        Bomb { fine: (from.0 * FINE, from.1 * FINE), speed: (speed * right / length, speed * down / length), wait }
    }

    pub fn at(&self) -> Point {
        self.after(0)
    }

    /// Where it is after this many ticks of flight.
    pub fn after(&self, ticks: i32) -> Point {
        ((self.fine.0 + self.speed.0 * ticks) / FINE, (self.fine.1 + self.speed.1 * ticks) / FINE)
    }

    /// The ticks of flight until its middle is on this row.
    pub fn ticks_to(&self, y: i32) -> i32 {
        (y * FINE - self.fine.1) / self.speed.1.max(1)
    }

    /// The ground that it will sweep as it crosses the cannon's row, and when.
    pub fn lane(&self) -> Lane {
        let reach = (cannon::HIT_SIZE.1 + BOMB_PIXELS) / 2;
        let (first, last) = (self.ticks_to(cannon::Y - reach).max(0), self.ticks_to(cannon::Y + reach) + 1);
        let (enters, leaves) = (self.after(first).0, self.after(last).0);
        let (x, width) = ((enters + leaves + 1) / 2, (enters - leaves).abs() + BOMB_PIXELS + 1);
        Lane { harm: Harm::Bomb, x, width, from: self.at(), wait: self.wait + first, ticks: last - first }
    }

    pub fn hit_box(&self) -> Option<Rect> {
        let (x, y) = self.at();
        (self.wait == 0).then_some(Rect::around(x, y, BOMB_PIXELS, BOMB_PIXELS))
    }

    /// Says whether it is still on the screen.
    pub fn fly(&mut self) -> bool {
        if self.wait > 0 {
            self.wait -= 1;
        } else {
            self.fine = (self.fine.0 + self.speed.0, self.fine.1 + self.speed.1);
        }
        let (x, y) = self.at();
        y < GROUND && (-BOMB_PIXELS..WIDTH + BOMB_PIXELS).contains(&x)
    }
}

/// What has felled a cannon.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Harm {
    Bomb,
    Dive,
    /// A column from the top of the screen.
    Jet,
    /// What is left of a lobbed lump.
    Puddle,
    /// The boss itself.
    Slam,
    /// The formation has come down to the hedges.
    Landing,
}

/// A stretch of the ground that is marked, and then harmful for a while. Hedges are no cover from it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lane {
    pub harm: Harm,
    pub x: i32,
    pub width: i32,
    /// Where it is thrown from.
    pub from: Point,
    pub wait: i32,
    /// For which it does harm, once it has waited.
    pub ticks: i32,
}

impl Lane {
    pub fn area(&self) -> Rect {
        Rect::new(self.x - self.width / 2, 0, self.width, GROUND)
    }

    /// Says whether it is still there.
    pub fn tick(&mut self) -> bool {
        if self.wait > 0 {
            self.wait -= 1;
        } else {
            self.ticks -= 1;
        }
        self.ticks > 0
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Hazards {
    pub bombs: Vec<Bomb>,
    pub lanes: Vec<Lane>,
}
