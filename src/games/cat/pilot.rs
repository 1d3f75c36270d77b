//! The built-in player: a depth-first search for leaps that touch no column and no potion, at most five a second.

use super::rules::flight::Flight;
use super::rules::{Rules, tuning};
use crate::console::Rect;

/// It hovers this long before its first leap, as a player would.
const START_DELAY_TICKS: u32 = 41;
const LEAST_TICKS_BETWEEN_LEAPS: i32 = 12;
/// Each search starts this far ahead, where the plan in hand will have brought the cat, and has that long to finish.
const REPLAN_TICKS: i32 = 60;
/// With the search's head start, it sees no further than a player does.
const HORIZON_TICKS: i32 = 180;
const TRIES_A_TICK: u32 = 800;

pub struct Pilot {
    /// The distances at which to leap.
    plan: Vec<i32>,
    search: Option<Search>,
    /// The distance from which the next search starts.
    next_start: i32,
    last_leap: i32,
    ticks_hovered: u32,
    dead_ends: DeadEnds,
}

impl Pilot {
    pub fn new() -> Pilot {
        Pilot {
            plan: Vec::new(),
            search: None,
            next_start: 0,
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
        if self.search.is_none() && rules.distance + REPLAN_TICKS >= self.next_start {
            self.begin_search(rules);
        }
        self.continue_search(rules);
        if self.search.as_ref().is_some_and(|search| search.start <= rules.distance) {
            return None;
        }
        let leaping = self.plan.contains(&rules.distance);
        if leaping {
            self.last_leap = rules.distance;
        }
        Some(leaping)
    }

    fn begin_search(&mut self, rules: &Rules) {
        let start = self.next_start.max(rules.distance);
        let mut root =
            Node { flight: rules.flight, distance: rules.distance, last_leap: self.last_leap, tried: Tried::Neither };
        while root.distance < start {
            root = root.next(self.plan.contains(&root.distance));
        }
        self.search = Some(Search { start, path: vec![root] });
        self.next_start = start + REPLAN_TICKS;
    }

    fn continue_search(&mut self, rules: &Rules) {
        let Some(search) = &mut self.search else { return };
        match search.advance(rules, &mut self.dead_ends) {
            Found::Route => {
                self.plan.retain(|leap| (rules.distance..search.start).contains(leap));
                self.plan.extend(search.leaps());
            }
            // The old plan is still good for a while.
            Found::DeadEnd => {}
            Found::NothingYet => return,
        }
        self.search = None;
    }
}

/// Where the cat is at the start of a tick.
#[derive(Clone, Copy)]
struct Node {
    flight: Flight,
    distance: i32,
    last_leap: i32,
    tried: Tried,
}

/// Which of a node's two moves the search has tried.
#[derive(Clone, Copy)]
enum Tried {
    Neither,
    One { leaping: bool },
    Both,
}

impl Node {
    fn next(self, leaping: bool) -> Node {
        let last_leap = if leaping { self.distance } else { self.last_leap };
        Node { flight: self.flight.next(leaping), distance: self.distance + 1, last_leap, tried: Tried::Neither }
    }

    /// The game begins with a leap.
    fn allows(self, leaping: bool) -> bool {
        if leaping { self.distance - self.last_leap >= LEAST_TICKS_BETWEEN_LEAPS } else { self.distance > 0 }
    }

    /// On the course.
    fn hit_box(self) -> Rect {
        self.flight.hit_box().moved(self.distance, 0)
    }
}

enum Found {
    Route,
    DeadEnd,
    NothingYet,
}

struct Search {
    start: i32,
    /// A node for each tick from the start.
    path: Vec<Node>,
}

impl Search {
    /// Does one tick's share of looking for a route to the horizon.
    fn advance(&mut self, rules: &Rules, dead_ends: &mut DeadEnds) -> Found {
        for _ in 0..TRIES_A_TICK {
            let Some(node) = self.path.last_mut() else { return Found::DeadEnd };
            if node.distance == self.start + HORIZON_TICKS {
                return Found::Route;
            }
            let leaping;
            match node.tried {
                Tried::Neither => {
                    leaping = node.hit_box().y > lowest_wanted(rules, node.hit_box());
                    node.tried = Tried::One { leaping };
                }
                Tried::One { leaping: first } => {
                    leaping = !first;
                    node.tried = Tried::Both;
                }
                Tried::Both => {
                    dead_ends.insert(self.start, *node);
                    self.path.pop();
                    continue;
                }
            }
            let next = node.next(leaping);
            if node.allows(leaping) && !dead_ends.contains(self.start, next) && is_safe(rules, next) {
                self.path.push(next);
            }
        }
        Found::NothingYet
    }

    /// The distances at which the path leaps.
    fn leaps(&self) -> impl Iterator<Item = i32> {
        self.path[1..].iter().filter(|node| node.last_leap == node.distance - 1).map(|node| node.last_leap)
    }
}

fn is_safe(rules: &Rules, node: Node) -> bool {
    let (course, cat) = (&rules.course, node.hit_box());
    let touches_potion = course.pickups.iter().any(|pickup| pickup.kind.is_harmful() && pickup.hit_box.overlaps(cat));
    if node.flight.is_grounded() || touches_potion {
        return false;
    }
    let invincible = node.distance - rules.distance < rules.invincible_ticks;
    invincible || course.columns.iter().all(|column| column.half_touching(cat).is_none())
}

/// The row at which a leap is due: just under a good bottle if one is next, and otherwise low in the next gap.
fn lowest_wanted(rules: &Rules, cat: Rect) -> i32 {
    let course = &rules.course;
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

/// The flights from which a search cannot reach its horizon. Those within a pixel count as one, to keep it small.
struct DeadEnds {
    /// For each tick of a search, and each row of the screen.
    places: Vec<Place>,
}

/// Stamped with its search's start, since clearing every place for the next would take longer than a frame.
#[derive(Clone, Copy)]
struct Place {
    start: i32,
    /// A bit for each speed.
    speeds: [u32; 3],
}

impl DeadEnds {
    fn new() -> DeadEnds {
        let unused = Place { start: -1, speeds: [0; 3] };
        DeadEnds { places: vec![unused; ((HORIZON_TICKS + 1) * tuning::GROUND_PIXELS) as usize] }
    }

    /// The word that holds this node's bit, and that bit.
    fn word_and_bit(&mut self, start: i32, node: Node) -> (&mut u32, u32) {
        let place = &mut self.places[((node.distance - start) * tuning::GROUND_PIXELS + node.hit_box().y) as usize];
        if place.start != start {
            *place = Place { start, speeds: [0; 3] };
        }
        // Speeds closer than half a tick's gravity share a bit, so that they all fit.
        let speed = (node.flight.speed - tuning::LEAP_MILLIPIXELS) / (tuning::GRAVITY_MILLIPIXELS / 2);
        (&mut place.speeds[speed as usize / 32], 1 << (speed % 32))
    }

    fn contains(&mut self, start: i32, node: Node) -> bool {
        let (word, bit) = self.word_and_bit(start, node);
        *word & bit != 0
    }

    fn insert(&mut self, start: i32, node: Node) {
        let (word, bit) = self.word_and_bit(start, node);
        *word |= bit;
    }
}
