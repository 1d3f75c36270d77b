//! The vet's chase at the end of a district: pass after pass, until she has been hit enough.

use super::course::Course;
use super::kind::Kind;
use super::motion::{self, Motion, THROW_PIXELS};
use super::thing::Thing;
use super::tricks::{Pass, Trick};
use crate::console::Rect;

/// From a hit to her next pass.
const RECOVERY_PIXELS: i32 = 90;
/// A cat that has let her pass and is above this row gets a net aimed at it, so that hovering is no refuge.
const HIDING_PIXELS: i32 = 104;
const AIMED_AT: i32 = 30;
/// From her centre to her hand, and up to the middle of her brolly.
const HAND: (i32, i32) = (-14, -12);
const BROLLY_PIXELS: i32 = 24;
/// How far a potion rises above a straight line. A net flies flat.
const ARCH_PIXELS: i32 = 36;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Chase {
    pub trick: &'static Trick,
    pub hits: usize,
    /// The latest, and where the cat was as it began.
    pub pass: &'static Pass,
    pub pass_began: i32,
    next_pass: i32,
    /// The latest pass has not been hit.
    was_missed: bool,
}

impl Chase {
    pub fn new(trick: &'static Trick, cat_x: i32) -> Chase {
        Chase { trick, hits: 0, pass: &trick.passes[0], pass_began: cat_x, next_pass: cat_x, was_missed: false }
    }

    /// How many more hits she can take.
    pub fn health(&self) -> usize {
        self.trick.passes.len() - self.hits
    }

    pub fn take_hit(&mut self, cat_x: i32) {
        (self.hits, self.was_missed) = (self.hits + 1, false);
        self.next_pass = cat_x + RECOVERY_PIXELS;
    }

    /// Puts the whole of her next pass on the course, if it is due.
    pub fn advance(&mut self, cat: Rect, course: &mut Course) {
        let cat_x = cat.x;
        let Some(pass) = self.trick.passes.get(self.hits).filter(|_| cat_x >= self.next_pass) else { return };
        let at = |kind: Kind, x, y| {
            let (w, h) = kind.traits().size;
            Rect::new(x, y - h / 2, w, h)
        };
        let is_hiding = self.was_missed && cat.y < HIDING_PIXELS;
        let aimed = is_hiding.then_some((AIMED_AT, Kind::Net, cat.centre().1));
        for &(time, kind, row) in pass.throws.iter().chain(&aimed) {
            let (x, y) = motion::along(pass.route, time).unwrap_or_default();
            let arch = if kind.touch().can_crash() { 0 } else { ARCH_PIXELS };
            let thrown = Motion::Thrown { from: (x + HAND.0, y + HAND.1), arch };
            course.add(Thing::new(kind, at(kind, cat_x + time + THROW_PIXELS, row), thrown));
        }
        let flying = |kind, raised| Thing::new(kind, at(kind, cat_x, 0), Motion::Flying { route: pass.route, raised });
        // The brolly comes first, so that a pounce meets it before her.
        if self.trick.has_brolly {
            course.add(flying(Kind::Brolly, BROLLY_PIXELS));
        }
        let vet = flying(Kind::Vet, 0);
        course.add(vet);
        (self.pass, self.pass_began, self.next_pass) = (pass, cat_x, vet.gone_at());
        self.was_missed = true;
    }
}
