//! A beam search through the real rules, at no more than five presses a second.
//!
//! Its frontier runs a fixed time ahead of the cat. Each line of play remembers its presses, the best line's oldest
//! press is the one that is made, and lines that disagree are dropped. So a move costs one step of the frontier.

use crate::console::Rect;
use crate::games::cat::lives::rules::event::Event;
use crate::games::cat::lives::rules::journey::Journey;
use crate::games::cat::lives::rules::kind::{Kind, Touch};
use crate::games::cat::lives::rules::runner::{Presses, Runner, Stance};
use crate::games::cat::lives::rules::thing::Sighting;
use crate::games::cat::lives::rules::tuning::{HIGH_BOUNCE_MILLIPIXELS, STREET_PIXELS};
use crate::games::cat::rules::tuning::{FASTEST_FALL_MILLIPIXELS, GRAVITY_MILLIPIXELS};

/// It chooses what to press once in this many ticks, which make a move.
pub const MOVE_TICKS: u32 = 4;
/// Twelve ticks.
pub const MOVES_BETWEEN_PRESSES: u8 = 3;
/// A second and a half, which is half of what the screen shows.
pub const DEPTH_MOVES: u32 = 23;

/// Lines that are alike in height, in speed and in whether they may press share a slot, and only the best is kept.
/// Gravity takes a line out of its slot in one move, so the line behind it cannot crowd it out.
const FINEST_SLOT_PIXELS: i32 = 10;
const SLOT_MILLIPIXELS: i32 = GRAVITY_MILLIPIXELS * MOVE_TICKS as i32;
const SLOT_SPEEDS: i32 = 4 + (FASTEST_FALL_MILLIPIXELS - HIGH_BOUNCE_MILLIPIXELS) / SLOT_MILLIPIXELS;
const SLOTS: usize = ((STREET_PIXELS / FINEST_SLOT_PIXELS + 2) * SLOT_SPEEDS * 2) as usize;
const VIEWS: usize = 128;

const MOVE_BITS: u32 = 2;
const CHOICES: [Presses; 3] = [
    Presses { leap: false, pounce: false },
    Presses { leap: true, pounce: false },
    Presses { leap: false, pounce: true },
];

const PRESS_COST: i32 = 6;
const POTION_COST: i32 = 120;
const CRASH_COST: i32 = 1_000_000;
const VET_WORTH: i32 = 4000;

/// What a player wants besides getting home.
#[derive(Debug, Clone, Copy)]
pub struct Taste {
    /// The worth of a point. With none it only survives, and pounces on nothing but the vet.
    pub greed: i32,
    /// It dislikes passing within this distance of anything that could end in a crash.
    pub margin_pixels: i32,
    /// What each tick of that costs.
    pub caution: i32,
    /// Heights this close are alike to it. Coarser is quicker, and the least is `FINEST_SLOT_PIXELS`.
    pub slot_pixels: i32,
}

#[derive(Clone, Copy)]
struct Line {
    runner: Runner,
    /// Each move's place in `CHOICES`, with the oldest in the lowest bits.
    moves: u64,
    /// Moves until it may press again.
    rest: u8,
    worth: i32,
}

impl Line {
    fn oldest(&self) -> usize {
        self.moves as usize % (1 << MOVE_BITS)
    }

    fn slot(&self, taste: Taste) -> usize {
        let speed = match self.runner.stance {
            Stance::Running { .. } => 0,
            Stance::Pouncing { .. } => 1 + i32::from(self.runner.speed > 0),
            Stance::Flying => 3 + (self.runner.speed - HIGH_BOUNCE_MILLIPIXELS) / SLOT_MILLIPIXELS,
        };
        let row = self.runner.hit_box().y.clamp(0, STREET_PIXELS) / taste.slot_pixels;
        ((row * SLOT_SPEEDS + speed) * 2) as usize + usize::from(self.rest == 0)
    }

    /// A chain is worth what it will earn beyond the frontier.
    fn promise(&self, taste: Taste) -> i32 {
        self.worth + taste.greed * 4 * self.runner.multiplier() as i32
    }
}

/// What is near each place that the frontier has reached lately. All lines share one place unless a belt parts them.
struct Views(Vec<(i32, Vec<Sighting>)>);

impl Views {
    fn at(&mut self, x: i32, journey: &Journey) -> &[Sighting] {
        let (seen_from, near) = &mut self.0[x as usize % VIEWS];
        if *seen_from != x {
            *seen_from = x;
            journey.course.look_around(x, near);
        }
        near
    }
}

pub struct Search {
    taste: Taste,
    /// The cat after the moves that are settled, and whether any have been since the lines set out from it.
    root: Line,
    has_dropped_lines: bool,
    /// The frontier, less the lines that have been moved on into `next`. `slots` has their places there.
    lines: Vec<Line>,
    next: Vec<Line>,
    slots: Vec<Option<u16>>,
    depth: u32,
    views: Views,
    events: Vec<Event>,
}

impl Search {
    /// `rest` is how many moves must pass before its first press.
    pub fn new(runner: Runner, rest: u8, taste: Taste) -> Search {
        let root = Line { runner, moves: 0, rest, worth: 0 };
        Search {
            taste,
            root,
            has_dropped_lines: false,
            lines: vec![root],
            next: Vec::new(),
            slots: vec![None; SLOTS],
            depth: 0,
            views: Views(vec![(i32::MIN, Vec::new()); VIEWS]),
            events: Vec::new(),
        }
    }

    /// How many moves further it has still to look.
    pub fn missing_moves(&self) -> u32 {
        DEPTH_MOVES.saturating_sub(self.depth)
    }

    /// Does one of the `parts` that are left of moving the frontier on by a move, so that no one frame has all the work.
    ///
    /// If every line crashes, one that was dropped may have got through, so it sets out afresh. That is rare, and slow.
    pub fn deepen(&mut self, journey: &Journey, parts: u32) {
        self.extend(journey, self.lines.len().div_ceil(parts as usize));
        if parts == 1 && !self.finish_move() && std::mem::take(&mut self.has_dropped_lines) {
            self.lines = vec![Line { moves: 0, worth: 0, ..self.root }];
            for _ in 0..std::mem::take(&mut self.depth) {
                self.deepen(journey, 1);
            }
        }
    }

    fn extend(&mut self, journey: &Journey, count: usize) {
        for _ in 0..count {
            let Some(line) = self.lines.pop() else { return };
            for choice in 0..self.choices(&line, journey) {
                let child = self.follow(line, choice, journey);
                let slot = child.slot(self.taste);
                match self.slots[slot].map(|place| &mut self.next[usize::from(place)]) {
                    Some(rival) if rival.promise(self.taste) < child.promise(self.taste) => *rival = child,
                    Some(_) => {}
                    None => {
                        self.slots[slot] = Some(self.next.len() as u16);
                        self.next.push(child);
                    }
                }
            }
        }
    }

    /// How many of `CHOICES` are worth trying. A pounce is not, with only roofs and fish about.
    fn choices(&mut self, line: &Line, journey: &Journey) -> usize {
        if line.rest > 0 {
            return 1;
        }
        let near = self.views.at(line.runner.x(), journey);
        let has_cause = near.iter().any(|thing| !matches!(thing.touch, Touch::Ground { .. } | Touch::Food { .. }));
        if has_cause && line.runner.stance == Stance::Flying { 3 } else { 2 }
    }

    /// Says whether any line got through. If none did, it goes on with those that crashed.
    fn finish_move(&mut self) -> bool {
        let best = self.next.iter().map(|line| line.worth).max().unwrap_or(0);
        self.next.retain_mut(|line| {
            line.worth -= best;
            line.worth > -CRASH_COST / 2
        });
        std::mem::swap(&mut self.lines, &mut self.next);
        self.slots.fill(None);
        self.depth += 1;
        best > -CRASH_COST / 2
    }

    /// Settles the oldest move, and returns what to press on its first tick. It must be between two moves of the frontier.
    pub fn take_move(&mut self, journey: &Journey) -> Presses {
        let mut counts = [0; CHOICES.len()];
        for line in &self.lines {
            counts[line.oldest()] += 1;
        }
        // A move that few lines share may be a rich dead end, so it is passed over. One of the three always has a third.
        let shared = self.lines.iter().filter(|line| 4 * counts[line.oldest()] >= self.lines.len());
        let best = shared.max_by_key(|line| line.promise(self.taste)).map_or(0, Line::oldest);
        self.lines.retain_mut(|line| {
            let agrees = line.oldest() == best;
            line.moves >>= MOVE_BITS;
            agrees
        });
        self.root = self.follow(Line { worth: 0, ..self.root }, best, journey);
        (self.depth, self.has_dropped_lines) = (self.depth - 1, true);
        CHOICES[best]
    }

    fn follow(&mut self, mut line: Line, choice: usize, journey: &Journey) -> Line {
        let presses = CHOICES[choice];
        line.moves |= (choice as u64) << (MOVE_BITS * self.depth);
        if presses != Presses::default() {
            line.rest = MOVES_BETWEEN_PRESSES;
            line.worth -= PRESS_COST;
        }
        line.rest = line.rest.saturating_sub(1);
        let score = line.runner.score;
        for tick in 0..MOVE_TICKS {
            let near = self.views.at(line.runner.next_x(journey.pace()), journey);
            self.events.clear();
            let presses = if tick == 0 { presses } else { Presses::default() };
            line.runner.tick(presses, journey.surroundings(near, false), &mut self.events);
            for &event in &self.events {
                line.worth += worth(event, self.taste);
                if let Event::Crashed(_) = event {
                    line.runner.recover(journey.breed);
                }
            }
            if tick % 2 == 1 && is_close_call(&line.runner, near, self.taste.margin_pixels) {
                line.worth -= 2 * self.taste.caution;
            }
        }
        line.worth += self.taste.greed * line.runner.score.saturating_sub(score) as i32;
        line
    }
}

/// Besides its points.
fn worth(event: Event, taste: Taste) -> i32 {
    match event {
        Event::Crashed(_) => -CRASH_COST,
        Event::Bounced { off, .. } if matches!(off.kind, Kind::Vet | Kind::Brolly) => VET_WORTH,
        Event::Bounced { .. } if taste.greed == 0 => -POTION_COST,
        Event::Drank { bottle, .. } if bottle.is_harmful() => -POTION_COST,
        Event::Drank { .. } => taste.greed * 15,
        _ => 0,
    }
}

/// Coming down on top of something is no close call, if that is safe.
fn is_close_call(runner: &Runner, near: &[Sighting], margin: i32) -> bool {
    let cat = runner.hit_box();
    let is_close = |thing: &Sighting| match thing.touch {
        Touch::Harm => thing.area.inset(-margin).overlaps(cat),
        touch if touch.can_crash() => {
            Rect::new(thing.area.x - 2 * margin, thing.area.y + 2, 2 * margin + 4, thing.area.h + margin).overlaps(cat)
        }
        _ => false,
    };
    cat.y > STREET_PIXELS - 30 - margin || near.iter().any(|thing| is_close(thing) && !runner.has_used(thing.number))
}
