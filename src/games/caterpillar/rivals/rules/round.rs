//! One round, from the count to the closing of the gates.

use std::cmp::Ordering;

use super::arena::{self, Arena};
use super::crop::Crop;
use super::event::{Deed, Event};
use super::prey::{Catch, Prey};
use super::tuning;
use crate::console::Input;
use crate::games::caterpillar::crawl::rules::crawler::{Crawler, Traits};
use crate::games::caterpillar::crawl::rules::ring::{Closing, Ring};
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::{Cell, Direction, Pose};

pub const SEATS: [usize; 2] = [0, 1];
/// Here the thread closes no ring. It is the way that the tail has come, along which new segments are laid.
const TRAITS: Traits = Traits { thread_cells: tuning::MOST_LENGTH as usize, ..Traits::PLAIN };

/// What one seat brings to a tick.
#[derive(Debug, Clone, Copy, Default)]
pub struct Hand {
    pub input: Input,
    pub never_bites: bool,
}

/// A step that is about to be taken, with the cells of the ring that it closes.
struct Step {
    to: Pose,
    coil: Option<(CellSet, Catch)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    pub arena: &'static Arena,
    pub rivals: [Crawler; 2],
    pub crop: Crop,
    /// From the start of the count. They go on in a hit-stop, and after the end.
    pub ticks: u32,
    /// The tick on which the gates closed.
    pub closed_at: Option<u32>,
    /// Whether the first seat's tail is out of the other's reach.
    pub is_first_guarded: bool,
    hit_stop_ticks: u32,
    /// For each seat, until it can bite itself again.
    mercy_ticks: [u32; 2],
}

/// The ring that a caterpillar would close if it took these steps.
pub fn ring_after(crawler: &Crawler, steps: &[Cell]) -> Option<Ring> {
    let (last, earlier) = steps.split_last()?;
    if !crawler.cells.contains(*last) && !earlier.contains(last) {
        return None;
    }
    let length = crawler.length_after(steps.len());
    Some(Closing::on_path(&crawler.path_after(steps)[..length], length)?.ring)
}

impl Round {
    pub fn new(arena: &'static Arena, seed: u64) -> Round {
        let rivals = SEATS.map(|seat| {
            let (start, body) = arena::start(seat, tuning::FIRST_LENGTH);
            Crawler { safe_ticks: 0, ..Crawler::new(start, body, TRAITS) }
        });
        let crop = Crop::new(arena.bed.roomy - rivals[0].cells - rivals[1].cells, seed);
        Round {
            arena,
            rivals,
            crop,
            ticks: 0,
            closed_at: None,
            is_first_guarded: false,
            hit_stop_ticks: 0,
            mercy_ticks: [0; 2],
        }
    }

    /// Since the count ended, and up to the closing of the gates.
    pub fn played_ticks(&self) -> u32 {
        self.closed_at.unwrap_or(self.ticks).saturating_sub(tuning::READY_TICKS)
    }

    pub fn is_overtime(&self) -> bool {
        self.played_ticks() >= tuning::PLAY_TICKS
    }

    /// Until the gates close, or in overtime until they close at the latest.
    pub fn ticks_left(&self) -> u32 {
        match self.closed_at {
            Some(_) => 0,
            None if self.is_overtime() => tuning::PLAY_TICKS + tuning::OVERTIME_TICKS - self.played_ticks(),
            None => tuning::PLAY_TICKS - self.played_ticks(),
        }
    }

    pub fn is_playing(&self) -> bool {
        self.ticks >= tuning::READY_TICKS && self.closed_at.is_none()
    }

    pub fn ticks_since_closing(&self) -> Option<u32> {
        self.closed_at.map(|tick| self.ticks - tick)
    }

    /// The seat of the longer one.
    pub fn leader(&self) -> Option<usize> {
        greater(self.rivals.each_ref().map(Crawler::length))
    }

    pub fn is_guarded(&self, seat: usize) -> bool {
        seat == 0 && self.is_first_guarded
    }

    /// What this seat can ring.
    pub fn prey(&self, seat: usize) -> Prey {
        let prey = Prey::new(self.rivals[seat].length(), &self.rivals[1 - seat], self.crop.cells());
        if self.is_guarded(1 - seat) { Prey { safe_steps: u32::MAX, ..prey } } else { prey }
    }

    pub fn move_from(&self, seat: usize, from: Pose, turn: Option<Direction>) -> Pose {
        self.arena.bed.next_move(from, turn, false, self.rivals[seat].cells)
    }

    pub fn next_move(&self, seat: usize) -> Pose {
        self.move_from(seat, self.rivals[seat].caterpillar.pose(), self.rivals[seat].steering.turn())
    }

    pub fn tick(&mut self, hands: [Hand; 2], events: &mut Vec<Event>) {
        let was_playing = self.is_playing();
        self.ticks += 1;
        if self.ticks == tuning::READY_TICKS {
            events.push(Event::Started);
        }
        if !was_playing {
            return;
        }
        for (crawler, hand) in self.rivals.iter_mut().zip(hands) {
            crawler.steer(hand.input);
        }
        if self.hit_stop_ticks > 0 {
            self.hit_stop_ticks -= 1;
        } else {
            self.crawl(hands, events);
        }
        self.tick_clock(events);
    }

    fn tick_clock(&mut self, events: &mut Vec<Event>) {
        let played = self.played_ticks();
        let is_level = self.leader().is_none();
        if played >= tuning::PLAY_TICKS && !is_level || played == tuning::PLAY_TICKS + tuning::OVERTIME_TICKS {
            self.closed_at = Some(self.ticks);
            events.push(Event::GatesClosed(self.leader()));
        } else if played == tuning::PLAY_TICKS {
            events.push(Event::Overtime);
        } else if played.is_multiple_of(tuning::CLUMP_TICKS) && self.crop.cabbages.len() < tuning::MOST_CABBAGES {
            self.crop.sprout(self.arena.bed.roomy - self.rivals[0].cells - self.rivals[1].cells, self.ticks);
            events.push(Event::Sprouted);
        }
    }

    /// Both steps are judged before either is taken, and every loss comes before any gain, so neither seat goes first.
    fn crawl(&mut self, hands: [Hand; 2], events: &mut Vec<Event>) {
        let may_bite = SEATS.map(|seat| !hands[seat].never_bites && self.mercy_ticks[seat] == 0);
        let steps = SEATS.map(|seat| self.due_step(seat, may_bite[seat], events));
        let due = || SEATS.into_iter().filter_map(|seat| Some((seat, steps[seat].as_ref()?)));
        for (crawler, mercy_ticks) in self.rivals.iter_mut().zip(&mut self.mercy_ticks) {
            crawler.safe_ticks = crawler.safe_ticks.saturating_sub(1);
            *mercy_ticks = mercy_ticks.saturating_sub(1);
        }
        for (seat, step) in due() {
            if let Some((_, catch)) = step.coil.filter(|(_, catch)| catch.stolen > 0) {
                self.rob(1 - seat, catch.stolen, events);
            }
        }
        let (standing, mut eaten) = (self.crop.cells(), CellSet::default());
        for (seat, step) in due() {
            eaten = eaten | self.take(seat, step, standing, events);
            let is_bite = step.coil.is_some_and(|(_, catch)| catch.is_bite()) || self.rivals[seat].has_slipped();
            if is_bite && may_bite[seat] && self.mercy_ticks[seat] == 0 {
                let lost = self.shorten(seat, tuning::BITE_SEGMENTS, tuning::BITE_MERCY_TICKS);
                events.push(Event::Of(seat, Deed::Bit { lost }));
            }
        }
        self.crop.remove(eaten);
    }

    /// `None` between steps, and while the head flinches from a bite.
    fn due_step(&mut self, seat: usize, may_bite: bool, events: &mut Vec<Event>) -> Option<Step> {
        if !self.rivals[seat].tick_stride() {
            return None;
        }
        let (to, crawler) = (self.next_move(seat), &self.rivals[seat]);
        let ring = ring_after(crawler, &[to.cell]).filter(|_| crawler.riding_steps == 0);
        let coil = ring.map(|ring| (ring.cells(), self.prey(seat).catch(&ring, &[to.cell], 0)));
        if may_bite && coil.is_some_and(|(_, catch)| catch.is_bite()) && self.rivals[seat].flinch() {
            if self.rivals[seat].flinch_ticks == 1 {
                events.push(Event::Of(seat, Deed::Flinched));
            }
            return None;
        }
        Some(Step { to, coil })
    }

    /// Takes a step, and returns which of the `standing` cabbages it ate. Two who come to one together both have it.
    fn take(&mut self, seat: usize, step: &Step, standing: CellSet, events: &mut Vec<Event>) -> CellSet {
        let crawler = &mut self.rivals[seat];
        crawler.step(step.to);
        let (deed, eaten, growth) = match step.coil {
            Some((ring, catch)) if catch.size() > 0 => (Deed::Coiled { ring, catch }, catch.cabbages, catch.size()),
            Some((_, catch)) if catch.touches => (Deed::Missed, CellSet::default(), 0),
            _ if standing.contains(step.to.cell) => (Deed::Ate(step.to.cell), CellSet::around(step.to.cell, 0), 1),
            _ => return CellSet::default(),
        };
        crawler.grow(growth);
        crawler.grow_along_thread();
        events.push(Event::Of(seat, deed));
        eaten
    }

    fn rob(&mut self, seat: usize, segments: u32, events: &mut Vec<Event>) {
        let cells = self.rivals[seat].caterpillar.body.iter().rev().take(segments as usize).copied().collect();
        let lost = self.shorten(seat, segments, tuning::ROBBED_SAFE_TICKS);
        self.rivals[seat].keep_safe(tuning::ROBBED_SAFE_TICKS);
        self.hit_stop_ticks = tuning::HIT_STOP_TICKS;
        events.push(Event::Of(seat, Deed::Robbed { lost, cells }));
    }

    /// Returns how many segments there were to lose.
    fn shorten(&mut self, seat: usize, segments: u32, mercy_ticks: u32) -> u32 {
        let crawler = &mut self.rivals[seat];
        let lost = segments.min(crawler.length().saturating_sub(tuning::KEPT_LENGTH));
        crawler.shrink(lost);
        self.mercy_ticks[seat] = mercy_ticks;
        lost
    }
}

/// The seat that has more of something.
pub fn greater([first, second]: [u32; 2]) -> Option<usize> {
    match first.cmp(&second) {
        Ordering::Greater => Some(0),
        Ordering::Less => Some(1),
        Ordering::Equal => None,
    }
}
