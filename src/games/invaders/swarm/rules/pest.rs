//! One pest, and what it does when it leaves its place.

use super::cannon;
use super::formation::Member;
use super::hazard::{Harm, Lane};
use super::kind::Kind;
use super::patch::cabbage_place;
use super::tuning::GROUND;
use crate::console::motion::{between, cosine};
use crate::console::{Point, Rect};

pub const HATCH_TICKS: i32 = 15;
/// A pest puffs up for this long before it fires, and is poised for this long before it dives or drops.
pub const WIND_UP_TICKS: i32 = 26;
pub const POISE_TICKS: i32 = 36;
const DIVE_PIXELS: i32 = 2;
const DIVE_SIZE: (i32, i32) = (8, 10);
const DROP_TICKS: i32 = 100;
/// A thief holds a cabbage this far below its own middle.
pub const HOLD_PIXELS: i32 = 10;
const LEAF_HITS: i32 = 3;
/// A beetle hides for this many beats, and then looks out for as many.
const HIDING_BEATS: i32 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Act {
    /// With the ticks that are left. It cannot be hit yet.
    Hatching(i32),
    Marching,
    Firing(i32),
    /// The ticks are negative while it is poised.
    Diving {
        from: Point,
        to_x: i32,
        ticks: i32,
    },
    Dropping {
        from: Point,
        cabbage: usize,
        ticks: i32,
    },
    Carrying {
        cabbage: usize,
    },
}

/// What a pest's act has come to on this tick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    Fired,
    /// Its dive is over, and it is hatching again in its place.
    Returned,
    Grabbed(usize),
    Escaped(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pest {
    /// No other pest of its wave has it.
    pub number: u32,
    pub member: Member,
    pub at: Point,
    pub act: Act,
    /// What its leaf can still take.
    pub leaf_hits: i32,
}

impl Pest {
    pub fn new(number: u32, member: Member, hatch_ticks: i32) -> Pest {
        let leaf_hits = if member.is_trickster && member.kind == Kind::Beetle { LEAF_HITS } else { 0 };
        Pest { number, member, at: member.home, act: Act::Hatching(hatch_ticks), leaf_hits }
    }

    pub fn kind(&self) -> Kind {
        self.member.kind
    }

    pub fn is_trickster(&self, kind: Kind) -> bool {
        self.member.is_trickster && self.kind() == kind
    }

    pub fn is_in_formation(&self) -> bool {
        matches!(self.act, Act::Hatching(_) | Act::Marching | Act::Firing(_))
    }

    pub fn is_hidden(&self, beat: i32) -> bool {
        self.leaf_hits > 0 && (beat + self.member.home.0 / 40).div_euclid(HIDING_BEATS) % 2 == 0
    }

    /// The cabbage that it is after, or holds.
    pub fn cabbage(&self) -> Option<usize> {
        if let Act::Dropping { cabbage, .. } | Act::Carrying { cabbage, .. } = self.act { Some(cabbage) } else { None }
    }

    /// For the players' shots.
    pub fn hit_box(&self) -> Option<Rect> {
        let width = if self.is_trickster(Kind::Aphid) { 19 } else { 15 };
        (!matches!(self.act, Act::Hatching(_))).then_some(Rect::around(self.at.0, self.at.1, width, 12))
    }

    /// What hurts a cannon, while it dives.
    pub fn dive_box(&self) -> Option<Rect> {
        matches!(self.act, Act::Diving { .. }).then_some(Rect::around(self.at.0, self.at.1, DIVE_SIZE.0, DIVE_SIZE.1))
    }

    /// Where and when its dive will cross the cannon's row, which is shown from the moment that it is poised.
    pub fn lane(&self) -> Option<Lane> {
        let Act::Diving { from, to_x, ticks } = self.act else { return None };
        let due = (cannon::Y - (DIVE_SIZE.1 + cannon::HIT_SIZE.1) / 2 - from.1) / DIVE_PIXELS - ticks;
        let crossing = (DIVE_SIZE.1 + cannon::HIT_SIZE.1) / DIVE_PIXELS + 1;
        Some(Lane {
            harm: Harm::Dive,
            x: to_x,
            width: DIVE_SIZE.0,
            from,
            wait: due.max(0),
            ticks: crossing + due.min(0),
        })
    }

    /// `place` is its place in the formation now.
    pub fn tick(&mut self, place: Point) -> Option<Deed> {
        if self.is_in_formation() {
            self.at = place;
        }
        match &mut self.act {
            Act::Marching => {}
            Act::Hatching(..=1) => self.act = Act::Marching,
            Act::Firing(..=1) => {
                self.act = Act::Marching;
                return Some(Deed::Fired);
            }
            Act::Hatching(ticks) | Act::Firing(ticks) => *ticks -= 1,
            Act::Diving { from, to_x, ticks } => {
                *ticks += 1;
                self.at = dive(*from, *to_x, *ticks);
                if self.at.1 > GROUND {
                    (self.at, self.act) = (place, Act::Hatching(2 * HATCH_TICKS));
                    return Some(Deed::Returned);
                }
            }
            Act::Dropping { from, cabbage, ticks } => {
                *ticks += 1;
                let ((x, y), cabbage) = (cabbage_place(*cabbage), *cabbage);
                // It is over the cabbage by half way, so that there is time to line up on it.
                self.at =
                    (between(from.0, x, *ticks, DROP_TICKS / 2), between(from.1, y - HOLD_PIXELS, *ticks, DROP_TICKS));
                if *ticks == DROP_TICKS {
                    self.act = Act::Carrying { cabbage };
                    return Some(Deed::Grabbed(cabbage));
                }
            }
            Act::Carrying { cabbage } => {
                self.at.1 -= 1;
                if self.at.1 < -HOLD_PIXELS {
                    return Some(Deed::Escaped(*cabbage));
                }
            }
        }
        None
    }
}

/// It swerves first, and comes down the last of the way in a straight line.
fn dive(from: Point, to_x: i32, ticks: i32) -> Point {
    let y = from.1 + ticks.max(0) * DIVE_PIXELS;
    let swerved = 128 - cosine(between(0, 128, y - from.1, cannon::Y - 24 - from.1), 128);
    (between(from.0, to_x, swerved, 256), y)
}
