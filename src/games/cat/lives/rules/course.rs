//! One district's street, which is laid piece by piece just ahead of the screen.

use std::collections::VecDeque;

use super::district::{COMMON_PIECES, District};
use super::piece::Piece;
use super::thing::{Sighting, Thing};
use super::tuning;
use crate::console::Rng;
use crate::console::motion::between;
use crate::games::cat::rules::tuning::CAT_SIZE_PIXELS;

/// Further than the screen shows, or a search looks.
const AHEAD_PIXELS: i32 = 360;
/// The cat sets out this far along the first roof, so that the roof fills the screen behind it.
const BEHIND_PIXELS: i32 = 96;
/// Nothing swings further than this from its home toward the cat.
const SWING_PIXELS: i32 = 64;
/// Of every three pieces, this many are the district's own.
const OWN_IN_THREE: i32 = 2;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Course {
    pub things: Vec<Thing>,
    /// Still to be laid, each with its version.
    plan: VecDeque<(&'static Piece, usize)>,
    laid_to: i32,
    next_number: u32,
    /// Where the planned pieces end. From there the street is one piece over and over.
    pub length: i32,
    filler: &'static Piece,
    /// Where the cat leaves the district, once that is known.
    pub exit: Option<i32>,
}

fn named(name: &str) -> &'static Piece {
    COMMON_PIECES.iter().find(|piece| piece.name == name).expect("the built-in pieces are tested")
}

/// The piece that costs least. A tier too hard costs as much as three too easy, a use as two, and being among the last
/// three as nine. Chance adds up to one and a half.
fn choose(pieces: &'static [Piece], tier: i32, earlier: &[&Piece], rng: &mut Rng) -> &'static Piece {
    let cost = |piece: &&Piece| {
        let uses = earlier.iter().filter(|other| std::ptr::eq(**other, *piece)).count() as i32;
        let is_recent = earlier.iter().rev().take(3).any(|other| std::ptr::eq(*other, *piece));
        let distance = if piece.tier > tier { 3 * (piece.tier - tier) } else { tier - piece.tier };
        10 * (distance + 2 * uses + 9 * i32::from(is_recent)) + rng.range(0, 14)
    };
    pieces.iter().filter(|piece| piece.tier > 0).min_by_key(cost).expect("the built-in pieces are tested")
}

impl Course {
    /// It runs for about `length` through these tiers, in tenths, between the pieces of these names.
    pub fn new(
        district: &'static District,
        [first, filler]: [&str; 2],
        length: i32,
        tiers: (i32, i32),
        seed: u64,
    ) -> Course {
        let (mut rng, mut pieces) = (Rng::new(seed), vec![named(first)]);
        let mut end = pieces[0].width() - BEHIND_PIXELS;
        while end < length {
            // The second is the district's own, so that it shows at once what is new.
            let is_own = pieces.len() == 1 || rng.range(1, 3) <= OWN_IN_THREE;
            let tier = (between(tiers.0, tiers.1, end, length) / 10).min(3);
            let piece = choose(if is_own { &district.pieces } else { &COMMON_PIECES }, tier, &pieces, &mut rng);
            end += piece.width();
            pieces.push(piece);
        }
        let plan = pieces.into_iter().map(|piece| (piece, rng.range(0, 1) as usize)).collect();
        let mut course = Course {
            things: Vec::new(),
            plan,
            laid_to: -BEHIND_PIXELS,
            next_number: 0,
            length: end,
            filler: named(filler),
            exit: None,
        };
        course.scroll_to(0);
        course
    }

    pub fn scroll_to(&mut self, cat_x: i32) {
        self.things.retain(|thing| thing.gone_at() > cat_x);
        while self.laid_to < cat_x + AHEAD_PIXELS {
            let (piece, version) = self.plan.pop_front().unwrap_or((self.filler, 0));
            for &thing in &piece.versions[version] {
                self.add(Thing { home: thing.home.moved(self.laid_to, 0), ..thing });
            }
            self.laid_to += piece.width();
        }
    }

    #[cfg(test)]
    pub fn stop_laying(&mut self) {
        self.laid_to = i32::MAX;
    }

    pub fn add(&mut self, thing: Thing) {
        self.things.push(Thing { number: self.next_number, ..thing });
        self.next_number += 1;
    }

    /// Fills `near` with all that a cat at this place could touch, or is about to.
    pub fn look_around(&self, cat_x: i32, near: &mut Vec<Sighting>) {
        let (left, right) = (cat_x - 2 * tuning::REACH_PIXELS, cat_x + CAT_SIZE_PIXELS + tuning::CLEARANCE_PIXELS);
        near.clear();
        let things = self.things.iter().filter(|thing| thing.home.x < right + SWING_PIXELS);
        near.extend(
            things
                .filter_map(|thing| thing.seen_from(cat_x))
                .filter(|thing| thing.area.right() > left && thing.area.x < right),
        );
    }
}
