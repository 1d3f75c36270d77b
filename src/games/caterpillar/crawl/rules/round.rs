//! One garden, from the entrance to a gate or a death.

use std::sync::Arc;

use super::boss::{BEATEN_TICKS, Boss, BossStance};
use super::crawler::{Crawler, Traits};
use super::event::Event;
use super::field::Field;
use super::food::FoodKind;
use super::gardener::Gardener;
use super::hazard::{Cause, Hit};
use super::mutation_set::MutationSet;
use super::pest::Stance;
use super::plot::Plot;
use super::route::{Reward, Risk, Stop, next_stops};
use super::spawner::Spawner;
use super::year::Year;
use super::{crawling, layout, tuning};
use crate::console::{Button, Input, Rng};
use crate::games::caterpillar::rules::grid::Cell;

const BOSS_CORNER: Cell = Cell(19, 5);
/// A boss that has come down on the head hurts it this often.
const CRUSH_TICKS: u32 = 4;
/// What a beaten boss leaves to eat.
const BOSS_CABBAGES: u32 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Gate {
    pub cell: Cell,
    pub stop: Stop,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RoundEnd {
    /// Through the gate to this garden.
    Left(Stop),
    /// The year's last boss is beaten.
    Finished,
    Died(Cause),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    pub stop: Stop,
    pub field: Field,
    pub gates: Vec<Gate>,
    /// A boss's garden has none.
    pub quota: u32,
    pub gardener: Gardener,
    /// `None` once the boss is beaten.
    pub spawner: Option<Spawner>,
    /// These go on in a hit-stop, and after the end.
    pub ticks: u32,
    /// With the tick on which it came.
    pub end: Option<(RoundEnd, u32)>,
}

impl Round {
    /// The last garden of a route, which is never empty.
    pub fn new(route: &[Stop], length: u32, traits: Traits, year: Year) -> Round {
        let stop = route[route.len() - 1];
        let mut rng = Rng::new(stop.seed);
        let next = if stop.number < tuning::GARDENS { next_stops(route, &mut rng) } else { Vec::new() };
        let bed = Arc::new(layout::build(&stop, next.len(), &mut rng));
        let cells = layout::gate_cells(next.len());
        let gates = cells.into_iter().zip(next).map(|(cell, stop)| Gate { cell, stop }).collect();

        let crawler = Crawler::new(bed.garden.start, layout::waiting_body(length), traits);
        let mut plot = Plot::new(bed, crawler, stop.season(), year, rng);
        if stop.reward == Some(Reward::Points) {
            plot.points_percent *= 2;
        }
        let mut field = Field { plot, pests: Vec::new(), boss: stop.boss().map(|kind| Boss::new(kind, BOSS_CORNER)) };
        let spawner = Some(Spawner::plant(&mut field, &stop));
        field.plot.events.clear();
        let (quota, patience) = match stop.boss() {
            Some(_) => (0, tuning::GARDENER_LATEST_BOSS_TICKS),
            None => (tuning::QUOTAS[stop.season()], tuning::GARDENER_LATEST_TICKS),
        };
        Round { stop, field, gates, quota, gardener: Gardener::new(patience), spawner, ticks: 0, end: None }
    }

    pub fn ticks_since_end(&self) -> u32 {
        self.end.map_or(0, |(_, tick)| self.ticks - tick)
    }

    /// Whether the head is still waiting at the entrance. For a boss, it waits until that has been announced.
    pub fn is_waiting(&self) -> bool {
        self.ticks <= tuning::READY_TICKS || self.field.boss.is_some_and(|boss| boss.stance == BossStance::Entering)
    }

    pub fn tick(&mut self, input: Input, mutations: &mut MutationSet, events: &mut Vec<Event>) {
        self.ticks += 1;
        if self.end.is_some() {
            return;
        }
        if self.is_waiting() {
            if let Some(boss) = &mut self.field.boss {
                boss.tick(&mut self.field.plot, &mut self.field.pests);
            }
            return;
        }
        self.field.plot.crawler.steer(input);
        mutations.tick(input.pressed(Button::A), &mut self.field);
        if self.field.plot.hit_stop_ticks > 0 {
            self.field.plot.hit_stop_ticks -= 1;
        } else {
            self.play(mutations, input.invincible);
        }
        self.settle(mutations, input.invincible, events);
    }

    fn play(&mut self, mutations: &MutationSet, invincible: bool) {
        self.field.plot.tick_clock();
        crawling::crawl(&mut self.field, mutations, invincible);
        if self.field.plot.slow_ticks == 0 || self.field.plot.clock.is_multiple_of(2) {
            self.tick_the_rest();
        }
        self.open_or_leave();
    }

    /// All but the caterpillar.
    fn tick_the_rest(&mut self) {
        self.field.tick();
        let plot = &mut self.field.plot;
        if let Some(boss) = self.field.boss.filter(|boss| boss.hurts(plot.crawler.head(), plot.clock))
            && boss.age.is_multiple_of(CRUSH_TICKS)
        {
            plot.hurt(boss.kind.cause);
        }
        self.gardener.tick(plot);
        if let Some(spawner) = &mut self.spawner {
            spawner.tick(&mut self.field, &self.stop);
        }
    }

    fn open_or_leave(&mut self) {
        let plot = &mut self.field.plot;
        let is_done = match self.field.boss {
            Some(boss) => boss.stance == BossStance::Beaten && boss.ticks >= BEATEN_TICKS,
            // Once nothing more will sprout, the quota may be out of reach.
            None => plot.eaten() >= self.quota || plot.is_trampled,
        };
        if is_done && self.gates.is_empty() {
            self.finish(RoundEnd::Finished);
        } else if is_done && !plot.gates_open {
            plot.gates_open = true;
            plot.events.push(Event::GatesOpened);
            let wait = if self.stop.risk == Some(Risk::Gardener) { 1 } else { tuning::GARDENER_TICKS };
            self.gardener.comes_in = self.gardener.comes_in.min(wait);
        } else if let Some(gate) = self.gates.iter().find(|gate| gate.cell == plot.crawler.head()) {
            plot.events.push(Event::Left);
            self.finish(RoundEnd::Left(gate.stop));
        }
    }

    fn finish(&mut self, end: RoundEnd) {
        let plot = &mut self.field.plot;
        plot.score(plot.crawler.length() * tuning::POINTS_PER_SEGMENT_OUT);
        plot.hits.clear();
        self.end = Some((end, self.ticks));
    }

    /// Lands the tick's hits, and lets the mutations answer its events, and then the events of their own answers.
    fn settle(&mut self, mutations: &mut MutationSet, invincible: bool, events: &mut Vec<Event>) {
        for hit in std::mem::take(&mut self.field.plot.hits) {
            self.take(mutations.soften(&self.field, hit), invincible);
        }
        while !self.field.plot.events.is_empty() {
            for event in std::mem::take(&mut self.field.plot.events) {
                if event == Event::BossBeaten {
                    self.clear_after_boss();
                }
                if self.end.is_none() {
                    mutations.react(&mut self.field, &event);
                }
                events.push(event);
            }
        }
    }

    fn take(&mut self, hit: Hit, invincible: bool) {
        let plot = &mut self.field.plot;
        if hit.segments == 0 {
            return plot.events.push(Event::Spared(hit.cause));
        }
        if invincible || plot.crawler.safe_ticks > 0 {
            return;
        }
        (plot.crawler.safe_ticks, plot.hit_stop_ticks) = (tuning::SAFE_TICKS, tuning::HIT_STOP_TICKS);
        if std::mem::take(&mut plot.crawler.has_shield) {
            return plot.events.push(Event::ShieldBroke);
        }
        let length = plot.crawler.length();
        if plot.is_in_peril() {
            self.end = Some((RoundEnd::Died(hit.cause), self.ticks));
            return plot.events.push(Event::Died);
        }
        plot.crawler.shrink(hit.segments);
        let lost = length - plot.crawler.length();
        // At least one is gone for good.
        for _ in 0..hit.leaves.min(3 * (lost - 1)) {
            plot.sprout(FoodKind::Leaf, plot.crawler.caterpillar.behind_tail);
        }
        plot.events.push(Event::Hit { cause: hit.cause, lost });
        // A pest that has been run into or is on the tail is knocked out too, so that one hit does not bring on another.
        for pest in &mut self.field.pests {
            if pest.clinging || pest.is_harmful() && pest.cell == plot.crawler.head() {
                pest.take_stance(Stance::Stunned, plot);
            }
        }
    }

    fn clear_after_boss(&mut self) {
        self.field.kill(false, |_| true);
        self.spawner = None;
        self.gardener = Gardener::new(tuning::GARDENER_LATEST_TICKS);
        let plot = &mut self.field.plot;
        plot.is_trampled = false;
        plot.marks.clear();
        plot.shots.clear();
        plot.crawler.safe_ticks = BEATEN_TICKS + tuning::SAFE_TICKS;
        let middle = self.field.boss.map_or(layout::HOME, |boss| boss.middle());
        for _ in 0..BOSS_CABBAGES {
            plot.sprout(FoodKind::Good, middle);
        }
    }
}
