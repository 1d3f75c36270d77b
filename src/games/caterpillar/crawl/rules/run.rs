//! A whole year: gardens, moults, and the cocoon.

use super::cursor::{OPENING_TICKS, move_cursor};
use super::event::Event;
use super::hazard::Cause;
use super::moult::{Moult, MoultStep};
use super::mutation_set::MutationSet;
use super::round::{Round, RoundEnd};
use super::route::Stop;
use super::species::{SPECIES, Species};
use super::tuning;
use super::year::Year;
use crate::console::{Button, Input};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Phase {
    Garden,
    /// After a boss: go on, which is the first choice, or spin a cocoon.
    Asking {
        cursor: usize,
        ticks: u32,
    },
    Moulting(Moult),
    /// The run is won.
    Cocooned {
        ticks: u32,
    },
}

/// What a run has done, for its last panel and for the deeds that open species.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    /// Rings that caught something.
    pub coils: u32,
    pub best_catch: u32,
    pub most_poisons: u32,
    pub bosses: u32,
    pub ticks: u32,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Run {
    pub species: &'static Species,
    pub year: Year,
    /// Every garden so far, with this one.
    pub route: Vec<Stop>,
    /// Between gardens, it is the one that has been left.
    pub round: Round,
    pub phase: Phase,
    pub mutations: MutationSet,
    /// What the caterpillar takes into the next garden.
    carried_length: u32,
    /// From the gardens before this one.
    banked_points: u32,
    pub tally: Tally,
}

impl Run {
    /// The first year of the first species begins in the nursery.
    pub fn new(species: &'static Species, year: Year, seed: u64) -> Run {
        Run::starting(species, year, Stop::first(*species == SPECIES[0] && year == Year(1), seed))
    }

    pub fn starting(species: &'static Species, year: Year, first: Stop) -> Run {
        let mut owned = MutationSet::default();
        if let Some(mutation) = species.mutation() {
            owned.add(mutation, None);
        }
        Run::with(species, year, owned, vec![first], species.length)
    }

    /// A run at the entrance of the last garden of a route.
    pub fn with(species: &'static Species, year: Year, mutations: MutationSet, route: Vec<Stop>, length: u32) -> Run {
        Run {
            round: Round::new(&route, length, mutations.adjust(species.traits), year),
            species,
            year,
            route,
            phase: Phase::Garden,
            mutations,
            carried_length: length,
            banked_points: 0,
            tally: Tally::default(),
        }
    }

    pub fn length(&self) -> u32 {
        if self.phase == Phase::Garden { self.round.field.plot.crawler.length() } else { self.carried_length }
    }

    pub fn death(&self) -> Option<Cause> {
        if let Some((RoundEnd::Died(cause), _)) = self.round.end { Some(cause) } else { None }
    }

    /// The garden behind the gate that it has gone through.
    pub fn next_stop(&self) -> Option<Stop> {
        if let Some((RoundEnd::Left(stop), _)) = self.round.end { Some(stop) } else { None }
    }

    pub fn is_won(&self) -> bool {
        matches!(self.phase, Phase::Cocooned { .. })
    }

    /// Whether it has lived the whole year, and so hatches a butterfly.
    pub fn is_complete(&self) -> bool {
        self.is_won() && self.round.stop.number == tuning::GARDENS
    }

    /// A death keeps half.
    pub fn score(&self) -> u32 {
        let points = self.banked_points.saturating_add(self.round.field.plot.points);
        if self.death().is_some() { points / 2 } else { points }
    }

    /// The place of the cursor, while a question waits for the player.
    pub fn cursor(&self) -> Option<usize> {
        match &self.phase {
            &Phase::Asking { cursor, ticks } if ticks >= OPENING_TICKS => Some(cursor),
            Phase::Moulting(moult) if moult.is_asking() => Some(moult.cursor),
            _ => None,
        }
    }

    pub fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.tally.ticks += u32::from(!self.is_won() && self.death().is_none());
        let is_asking = self.cursor().is_some();
        match &mut self.phase {
            Phase::Garden => self.tick_garden(input, events),
            Phase::Asking { cursor, ticks } => {
                *ticks += 1;
                if is_asking {
                    move_cursor(cursor, 2, input, events);
                }
                if is_asking && input.pressed(Button::A) {
                    if *cursor == 0 { self.moult(events) } else { self.spin(events) }
                }
            }
            Phase::Moulting(moult) => {
                moult.tick(input, &mut self.mutations, &mut self.carried_length, events);
                if moult.step == MoultStep::Done {
                    self.go_on();
                }
            }
            Phase::Cocooned { ticks } => *ticks = ticks.saturating_add(1),
        }
    }

    fn tick_garden(&mut self, input: Input, events: &mut Vec<Event>) {
        let first = events.len();
        self.round.tick(input, &mut self.mutations, events);
        for event in &events[first..] {
            self.tally.count(event);
        }
        self.carried_length = self.round.field.plot.crawler.length();
        match self.round.end {
            Some((RoundEnd::Finished, _)) => self.spin(events),
            Some((RoundEnd::Left(_), _)) if self.round.ticks_since_end() < tuning::ZIP_TICKS => {}
            Some((RoundEnd::Left(_), _)) if self.round.stop.boss().is_some() => {
                self.phase = Phase::Asking { cursor: 0, ticks: 0 };
            }
            Some((RoundEnd::Left(_), _)) => self.moult(events),
            Some((RoundEnd::Died(_), _)) | None => {}
        }
    }

    fn moult(&mut self, events: &mut Vec<Event>) {
        self.phase = Phase::Moulting(Moult::new(&self.round.stop, self.year, &self.mutations, self.carried_length));
        events.push(Event::Confirmed);
    }

    fn spin(&mut self, events: &mut Vec<Event>) {
        self.phase = Phase::Cocooned { ticks: 0 };
        events.push(Event::Spun);
    }

    fn go_on(&mut self) {
        let Some(stop) = self.next_stop() else { return };
        self.banked_points = self.score();
        self.route.push(stop);
        self.mutations.recharge_ticks = 0;
        self.round =
            Round::new(&self.route, self.carried_length, self.mutations.adjust(self.species.traits), self.year);
        self.phase = Phase::Garden;
    }
}

impl Tally {
    fn count(&mut self, event: &Event) {
        match event {
            Event::Coiled { catch, .. } => {
                self.coils += 1;
                self.best_catch = self.best_catch.max(catch.size());
                self.most_poisons = self.most_poisons.max(catch.poisons);
            }
            Event::BossBeaten => self.bosses += 1,
            _ => {}
        }
    }
}
