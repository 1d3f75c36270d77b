//! The built-in player: a depth-first search for leaps that touch no column and no potion, at most five a second.

use super::rules::flight::Flight;
use super::rules::{Rules, tuning};
use crate::console::Rect;

/// It hovers this long before its first leap, as a player would.
const START_DELAY_TICKS: u32 = 41;
const LEAST_TICKS_BETWEEN_LEAPS: i32 = 12;
/// It sees no further than a player does.
const HORIZON_TICKS: i32 = 200;
const REPLAN_TICKS: i32 = 40;
/// A search that needs more goes on in the next tick, so that no tick runs late.
const NODES_A_TICK: u32 = 8000;

pub struct Pilot {
    /// The distances at which to leap.
    plan: Vec<i32>,
    /// The distance at which the plan was last made.
    planned_at: Option<i32>,
    last_leap: i32,
    ticks_hovered: u32,
    dead_ends: DeadEnds,
}

impl Pilot {
    pub fn new() -> Pilot {
        Pilot {
            plan: Vec::new(),
            planned_at: None,
            last_leap: -LEAST_TICKS_BETWEEN_LEAPS,
            ticks_hovered: 0,
            dead_ends: DeadEnds::new(),
        }
    }

    /// `None` means that it is still searching, and must be asked again before the game moves on.
    pub fn should_leap(&mut self, rules: &Rules) -> Option<bool> {
        if !rules.has_started() && self.ticks_hovered < START_DELAY_TICKS {
            self.ticks_hovered += 1;
            return Some(false);
        }
        if rules.distance % REPLAN_TICKS == 0 && self.planned_at != Some(rules.distance) {
            let mut search = Search::new(rules, &mut self.dead_ends);
            match search.fly(rules.flight, rules.distance, self.last_leap) {
                Found::Route => self.plan = search.leaps,
                // The old plan is still good for a while.
                Found::DeadEnd => {}
                // The dead ends are kept, so the next search goes straight to where this one stopped.
                Found::OutOfTime => return None,
            }
            self.planned_at = Some(rules.distance);
            self.dead_ends.clear();
        }
        let leaping = self.plan.contains(&rules.distance);
        if leaping {
            self.last_leap = rules.distance;
        }
        Some(leaping)
    }
}

/// The flights from which the horizon cannot be reached. Those within a pixel count as one, to keep the search small.
struct DeadEnds {
    /// For each tick ahead and each row of the screen, a bit for each speed.
    speeds: Vec<u128>,
}

impl DeadEnds {
    fn new() -> DeadEnds {
        DeadEnds { speeds: vec![0; (HORIZON_TICKS * tuning::GROUND_PIXELS) as usize] }
    }

    fn index_and_bit(ticks_ahead: i32, flight: Flight) -> (usize, u128) {
        // Speeds closer than half a tick's gravity share a bit, so that they all fit.
        let speed = (flight.speed - tuning::LEAP_MILLIPIXELS) / (tuning::GRAVITY_MILLIPIXELS / 2);
        ((ticks_ahead * tuning::GROUND_PIXELS + flight.hit_box().y) as usize, 1 << speed)
    }

    fn contains(&self, ticks_ahead: i32, flight: Flight) -> bool {
        let (index, bit) = DeadEnds::index_and_bit(ticks_ahead, flight);
        self.speeds[index] & bit != 0
    }

    fn insert(&mut self, ticks_ahead: i32, flight: Flight) {
        let (index, bit) = DeadEnds::index_and_bit(ticks_ahead, flight);
        self.speeds[index] |= bit;
    }

    fn clear(&mut self) {
        self.speeds.fill(0);
    }
}

enum Found {
    Route,
    DeadEnd,
    OutOfTime,
}

struct Search<'a> {
    rules: &'a Rules,
    dead_ends: &'a mut DeadEnds,
    nodes_left: u32,
    /// The distances at which the route leaps, once one is found.
    leaps: Vec<i32>,
}

impl<'a> Search<'a> {
    fn new(rules: &'a Rules, dead_ends: &'a mut DeadEnds) -> Search<'a> {
        Search { rules, dead_ends, nodes_left: NODES_A_TICK, leaps: Vec::new() }
    }

    /// Looks for a route from here to the horizon.
    fn fly(&mut self, flight: Flight, distance: i32, last_leap: i32) -> Found {
        if self.nodes_left == 0 {
            return Found::OutOfTime;
        }
        self.nodes_left -= 1;
        let ticks_ahead = distance - self.rules.distance;
        let cat = flight.hit_box().moved(distance, 0);
        if flight.is_grounded() || self.touches_harm(cat, ticks_ahead) {
            return Found::DeadEnd;
        }
        if ticks_ahead == HORIZON_TICKS {
            return Found::Route;
        }
        let leap_first = distance == 0 || cat.y > self.lowest_wanted(cat);
        for leaping in [leap_first, !leap_first] {
            let allowed = if leaping { distance - last_leap >= LEAST_TICKS_BETWEEN_LEAPS } else { distance > 0 };
            let next = flight.next(leaping);
            if !allowed || self.dead_ends.contains(ticks_ahead, next) {
                continue;
            }
            match self.fly(next, distance + 1, if leaping { distance } else { last_leap }) {
                Found::Route => {
                    if leaping {
                        self.leaps.push(distance);
                    }
                    return Found::Route;
                }
                Found::DeadEnd => self.dead_ends.insert(ticks_ahead, next),
                Found::OutOfTime => return Found::OutOfTime,
            }
        }
        Found::DeadEnd
    }

    fn touches_harm(&self, cat: Rect, ticks_ahead: i32) -> bool {
        let course = &self.rules.course;
        if course.pickups.iter().any(|pickup| pickup.kind.is_harmful() && pickup.hit_box.overlaps(cat)) {
            return true;
        }
        let invincible = ticks_ahead < self.rules.invincible_ticks;
        !invincible && course.columns.iter().any(|column| column.half_touching(cat).is_some())
    }

    /// The row at which a leap is due: just under a good bottle if one is next, and otherwise low in the next gap.
    fn lowest_wanted(&self, cat: Rect) -> i32 {
        let course = &self.rules.course;
        let Some(column) = course.columns.iter().find(|column| column.gap.right() > cat.x) else {
            return tuning::CAT_FIRST_Y_PIXELS;
        };
        for pickup in &course.pickups {
            let bottle = pickup.hit_box;
            if !pickup.kind.is_harmful() && bottle.right() > cat.x && bottle.x < column.gap.x {
                return bottle.y + 6;
            }
        }
        column.middle() + 4
    }
}
