//! What the picture remembers, so that it can catch up with the rules.

use std::sync::Arc;

use super::acting::STUCK_TICKS;
use super::effects::{self, Effect};
use super::scenery::Scenery;
use super::tray::Tray;
use crate::console::motion::{between, sine};
use crate::console::{ArtCache, Notice, Point};
use crate::games::caterpillar::knots::place::Place;
use crate::games::caterpillar::knots::rules::{Attempt, Event, Food, Ground, Knot, Position};
use crate::games::caterpillar::rules::grid::Cell;

pub const SLIDE_TICKS: u32 = 7;
/// A pot is heavy, so a push takes longer.
pub const PUSH_TICKS: u32 = 12;
/// A gate or the way out takes this long to open.
pub const OPENING_TICKS: u32 = 9;
/// A body that slid oftener than this would flash. So in quicker steps only its ends move.
const UNHURRIED_TICKS: u32 = 30;
const QUICKEST_GAP: i32 = 4;
/// How much of the way they skip, in 256ths, at the quickest pace and at the slowest.
const SKIPPED: [i32; 2] = [256, 64];
/// Those of a restored position, or of a script that presses on every tick, would only pile up.
const MOST_EFFECTS: usize = 32;
/// The whole picture leaps at most this often, so that drumming on restart and undo cannot make it flash.
const LEAP_TICKS: u32 = 24;
const NOTICE_ROW: i32 = 20;
const NOTICE_TICKS: u32 = 150;
/// A restart that throws away this many steps may have been a slip.
const COSTLY_STEPS: u32 = 3;

#[derive(Clone, PartialEq, Eq)]
pub struct Show {
    pub name: Arc<str>,
    pub place: Place,
    pub tray: Tray,
    pub clock: u32,
    pub event: Option<Event>,
    /// Ticks since that event.
    pub age: u32,
    /// The position before it.
    pub before: Position,
    /// Ticks between that event and the one before.
    gap: u32,
    /// For how long the notice of a restart stays.
    notice_ticks: u32,
    /// Where each segment was drawn then.
    starts: Vec<Point>,
    /// Each gate and the way out, with how many ticks it has opened by.
    doors: Vec<(Cell, u32)>,
    pub effects: Vec<Effect>,
    /// Until the picture may leap again.
    leap_in: u32,
    /// What is drawn in its place until then, if a leap is waiting.
    pub held: Option<Arc<(Attempt, Show)>>,
    scenery: SharedScenery,
}

/// It follows from the knot, so it has no say in whether two games are equal.
#[derive(Clone, Default)]
struct SharedScenery(Arc<ArtCache<Scenery>>);

impl PartialEq for SharedScenery {
    fn eq(&self, _: &SharedScenery) -> bool {
        true
    }
}

impl Eq for SharedScenery {}

fn is_open(attempt: &Attempt, door: Cell) -> bool {
    let (knot, position) = (&attempt.knot, attempt.position());
    if door == knot.way_out { knot.cabbages_left(position) == 0 } else { knot.is_gate_open(position, door) }
}

impl Show {
    pub fn new(attempt: &Attempt, name: &str, place: Place) -> Show {
        let knot = &attempt.knot;
        let doors = knot.cells().filter(|&cell| matches!(knot.ground(cell), Ground::Gate | Ground::WayOut));
        Show {
            name: name.into(),
            place,
            tray: Tray::of(knot),
            clock: 0,
            event: None,
            age: 0,
            before: knot.start.clone(),
            gap: 0,
            notice_ticks: 0,
            starts: Vec::new(),
            doors: doors.map(|door| (door, if is_open(attempt, door) { OPENING_TICKS } else { 0 })).collect(),
            effects: Vec::new(),
            leap_in: 0,
            held: None,
            scenery: SharedScenery::default(),
        }
    }

    pub fn tick(&mut self, attempt: &Attempt) {
        (self.clock, self.age) = (self.clock.wrapping_add(1), self.age.saturating_add(1));
        self.notice_ticks = self.notice_ticks.saturating_sub(1);
        self.leap_in = self.leap_in.saturating_sub(1);
        if self.leap_in == 0 && self.held.take().is_some() {
            self.leap_in = LEAP_TICKS;
        }
        self.effects.retain_mut(Effect::tick);
        for (door, ticks) in &mut self.doors {
            *ticks = if is_open(attempt, *door) { OPENING_TICKS.min(*ticks + 1) } else { ticks.saturating_sub(1) };
        }
    }

    pub fn note(&mut self, event: Event, before: &Attempt, after: &Attempt) {
        let (was, now) = (before.position(), after.position());
        let leaps = before.steps().abs_diff(after.steps()) > 1 || event == Event::Restarted;
        if leaps && self.leap_in == 0 {
            self.leap_in = LEAP_TICKS;
        } else if leaps && self.held.is_none() {
            self.held = Some(Arc::new((before.clone(), self.clone())));
        }
        let mut drawn = self.segments(was);
        let swaps = after.knot.cells_of(was, Food::Drop).count() != after.knot.cells_of(now, Food::Drop).count();
        // The ends of a swap are lined up from the end that has moved.
        if swaps && event == Event::Undid {
            drawn.reverse();
        }
        let ends = Vec::from_iter(now.body.iter().map(|&cell| self.tray.centre(cell)));
        self.starts = (0..ends.len()).map(|number| drawn.get(number).copied().unwrap_or(ends[number])).collect();
        if swaps && event != Event::Undid {
            self.starts.reverse();
        }
        self.gap = if self.event.is_some() { self.age } else { UNHURRIED_TICKS };
        let middle = 1..ends.len() - 1;
        if leaps {
            self.starts.clear();
        } else if self.is_hurried() {
            self.starts[middle.clone()].copy_from_slice(&ends[middle]);
        }
        if self.effects.len() < MOST_EFFECTS {
            self.effects.extend(effects::of(event, before, after, self.tray));
        }
        let is_costly = event == Event::Restarted && before.steps() >= COSTLY_STEPS;
        self.notice_ticks = if is_costly { NOTICE_TICKS } else { self.notice_ticks.min(LEAP_TICKS) };
        (self.event, self.age, self.before) = (Some(event), 0, was.clone());
    }

    pub fn is_hurried(&self) -> bool {
        self.gap < UNHURRIED_TICKS
    }

    /// How far the picture has caught up, in 256ths.
    pub fn progress(&self) -> i32 {
        let age = self.age.min(PUSH_TICKS) as i32 + 1;
        match self.event {
            _ if self.is_hurried() => {
                let skipped = between(
                    SKIPPED[0],
                    SKIPPED[1],
                    self.gap as i32 - QUICKEST_GAP,
                    UNHURRIED_TICKS as i32 - QUICKEST_GAP,
                );
                between(skipped, 256, age - 1, 3)
            }
            // It leans on the pot before that gives.
            Some(Event::Stepped { pushed: Some(_), .. }) => between(0, 256, age * age, PUSH_TICKS.pow(2) as i32),
            _ => sine(between(0, 64, age, SLIDE_TICKS as i32), 256),
        }
    }

    /// On the way from one point to another.
    pub fn sliding(&self, from: Point, to: Point) -> Point {
        (between(from.0, to.0, self.progress(), 256), between(from.1, to.1, self.progress(), 256))
    }

    /// The middle of each segment, from the head.
    pub fn segments(&self, position: &Position) -> Vec<Point> {
        let ends = position.body.iter().map(|&cell| self.tray.centre(cell)).enumerate();
        ends.map(|(number, end)| self.starts.get(number).map_or(end, |&start| self.sliding(start, end))).collect()
    }

    /// For how many of the `OPENING_TICKS` a gate or the way out has opened.
    pub fn opening(&self, door: Cell) -> u32 {
        self.doors.iter().find(|&&(cell, _)| cell == door).map_or(0, |&(_, ticks)| ticks)
    }

    pub fn scenery(&self, knot: &Knot) -> &Scenery {
        self.scenery.0.get(|| Scenery::new(knot, self.tray, self.place))
    }

    pub fn notice(&self, attempt: &Attempt) -> Option<Notice> {
        let text = match self.notice_ticks {
            1.. => "Undo takes a restart back too.",
            0 if self.age >= STUCK_TICKS && attempt.is_stuck() => "No way on. Undo a step.",
            0 => return None,
        };
        Some(Notice { text, y: NOTICE_ROW })
    }
}
