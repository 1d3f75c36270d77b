//! The built-in player: a search for leaps that touch no column and no potion, at most five a second.

use std::collections::HashSet;

use super::flight::Flight;
use super::{Cat, tuning};
use crate::console::{Button, Buttons, Pilot, Rect};

const LEAST_TICKS_BETWEEN_LEAPS: i32 = 12;
/// It sees no further than a player does.
const HORIZON_TICKS: i32 = 200;
const REPLAN_TICKS: i32 = 40;
const MOST_NODES: usize = 60_000;

pub fn new() -> Pilot<Cat> {
    // The distances at which to leap.
    let (mut leaps, mut last_leap) = (Vec::new(), -LEAST_TICKS_BETWEEN_LEAPS);
    Box::new(move |game| {
        if game.distance % REPLAN_TICKS == 0 {
            let mut search =
                Search { game, end: game.distance + HORIZON_TICKS, dead_ends: HashSet::new(), leaps: Vec::new() };
            if search.fly(game.flight, game.distance, last_leap) {
                leaps = search.leaps;
            }
        }
        let leaping = leaps.contains(&game.distance) && (game.distance > 0 || game.ticks > 40);
        last_leap = if leaping { game.distance } else { last_leap };
        Some(Buttons::from_iter(leaping.then_some(Button::A)))
    })
}

struct Search<'a> {
    game: &'a Cat,
    end: i32,
    dead_ends: HashSet<(i32, i32, i32)>,
    leaps: Vec<i32>,
}

impl Search<'_> {
    /// Whether the horizon can be reached from here. If so, the leaps that it takes are in `self.leaps`.
    fn fly(&mut self, flight: Flight, distance: i32, last_leap: i32) -> bool {
        let cat = flight.hit_box().moved(distance, 0);
        if flight.is_grounded() || self.is_unwelcome(cat, distance) || self.dead_ends.len() > MOST_NODES {
            return false;
        }
        if distance == self.end {
            return true;
        }
        let eager = distance == 0 || cat.y > self.lowest_wanted(cat);
        for leaping in [eager, !eager] {
            let next = flight.next(leaping);
            let allowed = if leaping { distance - last_leap >= LEAST_TICKS_BETWEEN_LEAPS } else { distance > 0 };
            // Flights within a pixel of each other count as one, which keeps the search small.
            let key = (next.hit_box().y, next.speed, distance);
            if allowed && !self.dead_ends.contains(&key) {
                if self.fly(next, distance + 1, if leaping { distance } else { last_leap }) {
                    self.leaps.extend(leaping.then_some(distance));
                    return true;
                }
                self.dead_ends.insert(key);
            }
        }
        false
    }

    fn is_unwelcome(&self, cat: Rect, distance: i32) -> bool {
        let (course, invincible) = (&self.game.course, distance < self.game.distance + self.game.invincible_ticks);
        course.pickups.iter().any(|pickup| !pickup.kind.welcome && pickup.hit_box.overlaps(cat))
            || !invincible && course.columns.iter().any(|column| column.blocks(cat))
    }

    /// The row at which a leap is due: under a welcome bottle if one is next, and otherwise low in the next gap.
    fn lowest_wanted(&self, cat: Rect) -> i32 {
        let course = &self.game.course;
        let Some(column) = course.columns.iter().find(|column| column.gap.right() > cat.x) else {
            return tuning::CAT_FIRST_Y_PIXELS;
        };
        let mut bottles = course.pickups.iter().filter(|pickup| pickup.kind.welcome).map(|pickup| pickup.hit_box);
        let next = bottles.find(|bottle| bottle.right() > cat.x && bottle.x < column.gap.x);
        next.map_or(column.middle() + 4, |bottle| bottle.y + 6)
    }
}
