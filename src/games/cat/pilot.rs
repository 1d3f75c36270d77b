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
/// A search that needs more goes on in the next tick, while the cat keeps to its old plan.
const NODES_A_TICK: u32 = 500;
/// The game waits for the search once a plan is this near its end, since the last of it may lead into a wall.
const LEAST_PLANNED_TICKS: i32 = 80;

pub struct Pilot {
    /// The distances at which to leap.
    plan: Vec<i32>,
    /// The distance up to which the plan is good.
    plan_end: i32,
    /// The distance that the search in hand must reach.
    horizon: Option<i32>,
    next_search: i32,
    last_leap: i32,
    ticks_hovered: u32,
    dead_ends: DeadEnds,
}

impl Pilot {
    pub fn new() -> Pilot {
        Pilot {
            plan: Vec::new(),
            plan_end: 0,
            horizon: None,
            next_search: 0,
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
        if self.horizon.is_none() && rules.distance >= self.next_search {
            self.horizon = Some(rules.distance + HORIZON_TICKS);
            self.next_search = rules.distance + REPLAN_TICKS;
        }
        self.search(rules);
        if self.horizon.is_some() && self.plan_end - rules.distance < LEAST_PLANNED_TICKS {
            return None;
        }
        let leaping = self.plan.contains(&rules.distance);
        if leaping {
            self.last_leap = rules.distance;
        }
        Some(leaping)
    }

    /// Goes on with the search in hand, if there is one, from wherever the cat has got to.
    fn search(&mut self, rules: &Rules) {
        let Some(horizon) = self.horizon else { return };
        let dead_ends = &mut self.dead_ends;
        let mut search = Search { rules, horizon, dead_ends, nodes_left: NODES_A_TICK, leaps: Vec::new() };
        match search.fly(rules.flight, rules.distance, self.last_leap) {
            Found::Route => (self.plan, self.plan_end) = (search.leaps, horizon),
            // The old plan is still good for a while.
            Found::DeadEnd => {}
            // The dead ends are kept, so the next search goes straight to where this one stopped.
            Found::OutOfTime => return,
        }
        self.horizon = None;
    }
}

/// The flights from which a horizon cannot be reached. Those within a pixel count as one, to keep the search small.
struct DeadEnds {
    /// For each tick short of the horizon, and each row of the screen.
    places: Vec<Place>,
}

/// What an earlier search left is told by its horizon, since clearing every place would take longer than a frame.
#[derive(Clone, Copy)]
struct Place {
    horizon: i32,
    /// A bit for each speed.
    speeds: [u32; 3],
}

impl DeadEnds {
    fn new() -> DeadEnds {
        let unused = Place { horizon: -1, speeds: [0; 3] };
        DeadEnds { places: vec![unused; (HORIZON_TICKS * tuning::GROUND_PIXELS) as usize] }
    }

    /// The word that holds this flight's bit, and that bit.
    fn word_and_bit(&mut self, horizon: i32, distance: i32, flight: Flight) -> (&mut u32, u32) {
        let place = &mut self.places[((horizon - distance) * tuning::GROUND_PIXELS + flight.hit_box().y) as usize];
        if place.horizon != horizon {
            *place = Place { horizon, speeds: [0; 3] };
        }
        // Speeds closer than half a tick's gravity share a bit, so that they all fit.
        let speed = (flight.speed - tuning::LEAP_MILLIPIXELS) / (tuning::GRAVITY_MILLIPIXELS / 2);
        (&mut place.speeds[speed as usize / 32], 1 << (speed % 32))
    }

    fn contains(&mut self, horizon: i32, distance: i32, flight: Flight) -> bool {
        let (word, bit) = self.word_and_bit(horizon, distance, flight);
        *word & bit != 0
    }

    fn insert(&mut self, horizon: i32, distance: i32, flight: Flight) {
        let (word, bit) = self.word_and_bit(horizon, distance, flight);
        *word |= bit;
    }
}

enum Found {
    Route,
    DeadEnd,
    OutOfTime,
}

struct Search<'a> {
    rules: &'a Rules,
    horizon: i32,
    dead_ends: &'a mut DeadEnds,
    nodes_left: u32,
    /// The distances at which the route leaps, once one is found.
    leaps: Vec<i32>,
}

impl Search<'_> {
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
        if distance == self.horizon {
            return Found::Route;
        }
        let leap_first = distance == 0 || cat.y > self.lowest_wanted(cat);
        for leaping in [leap_first, !leap_first] {
            let allowed = if leaping { distance - last_leap >= LEAST_TICKS_BETWEEN_LEAPS } else { distance > 0 };
            let next = flight.next(leaping);
            if !allowed || self.dead_ends.contains(self.horizon, distance + 1, next) {
                continue;
            }
            match self.fly(next, distance + 1, if leaping { distance } else { last_leap }) {
                Found::Route => {
                    if leaping {
                        self.leaps.push(distance);
                    }
                    return Found::Route;
                }
                Found::DeadEnd => self.dead_ends.insert(self.horizon, distance + 1, next),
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
