//! What comes up in a garden: clumps of cabbages, poison and pests.

use super::event::Event;
use super::field::Field;
use super::food::{Food, FoodKind};
use super::layout::{NURSERY_APHIDS, NURSERY_CABBAGES};
use super::pest::{Pest, PestKind, Stance};
use super::pests::WILD;
use super::pests::aphid::APHID;
use super::plot::Plot;
use super::random::{one_in, pick_cell};
use super::route::{Place, Reward, Risk, Stop};
use super::tuning::{self, SECOND};
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::Cell;

const POISON_EVERY_TICKS: u32 = 15 * SECOND;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Spawner {
    clump_in: u32,
    pest_in: u32,
}

impl Spawner {
    /// Plants what a garden starts with.
    pub fn plant(field: &mut Field, stop: &Stop) -> Spawner {
        if stop.boss().is_none() {
            sprout_clump(&mut field.plot, stop);
            sprout_clump(&mut field.plot, stop);
        }
        for _ in 0..wanted_poisons(&field.plot, stop) {
            sprout_poison(&mut field.plot);
        }
        if let Place::Nursery(_) = stop.place {
            for cell in NURSERY_APHIDS {
                let mut aphid = Pest::new(&APHID, field.plot.next_serial(), cell);
                aphid.stance = Stance::Walking;
                field.pests.push(aphid);
            }
            field.plot.food.extend(NURSERY_CABBAGES.map(|cell| Food { cell, kind: FoodKind::Good, born: 0 }));
            return Spawner { clump_in: tuning::CLUMP_TICKS[stop.season()], pest_in: 8 * SECOND };
        }
        for _ in 1..wanted_pests(field, stop) {
            bring_pests(field, stop);
        }
        Spawner {
            clump_in: if stop.boss().is_some() { 0 } else { tuning::CLUMP_TICKS[stop.season()] },
            pest_in: 4 * SECOND,
        }
    }

    /// In a trampled garden nothing comes up but what is needed to beat its boss.
    pub fn tick(&mut self, field: &mut Field, stop: &Stop) {
        let plot = &mut field.plot;
        let food = plot.food.iter().filter(|food| food.is_good()).count();
        self.clump_in = self.clump_in.saturating_sub(1);
        let is_wanted = match stop.boss() {
            Some(boss) => plot.crawler.length() + (food as u32) < boss.fed_length,
            None => food < tuning::MOST_FOOD && !plot.is_trampled,
        };
        if self.clump_in == 0 && is_wanted {
            sprout_clump(plot, stop);
            let waits = if stop.boss().is_some() { tuning::BOSS_CLUMP_TICKS } else { tuning::CLUMP_TICKS };
            self.clump_in = waits[plot.season];
        }
        if plot.is_trampled {
            return;
        }
        if plot.clock.is_multiple_of(POISON_EVERY_TICKS) && plot.food.len() - food < wanted_poisons(plot, stop) {
            sprout_poison(plot);
        }
        if self.pest_in > 0 {
            self.pest_in -= 1;
        } else {
            self.pest_in = tuning::PEST_RETURN_TICKS[field.plot.season];
            // A herd counts as one.
            let sixths: u32 = field.pests.iter().map(|pest| 6 / pest.kind.herd).sum();
            if sixths.div_ceil(6) < wanted_pests(field, stop) {
                bring_pests(field, stop);
            }
        }
    }
}

/// Such a caterpillar is fed giants, so that it soon has its chance again.
fn is_short_for_boss(plot: &Plot, stop: &Stop) -> bool {
    stop.boss().is_some_and(|boss| plot.crawler.length() < boss.ring_lengths()[0])
}

fn wanted_poisons(plot: &Plot, stop: &Stop) -> usize {
    let usual = if stop.boss().is_some() { 0 } else { 1 + plot.season };
    usual + plot.crawler.traits.extra_poisons + if stop.risk == Some(Risk::Poison) { 5 } else { 0 }
}

fn wanted_pests(field: &Field, stop: &Stop) -> u32 {
    let usual = match (&field.boss, stop.number) {
        (Some(boss), _) => boss.phase() + field.plot.season as u32,
        (None, 1) => 2,
        (None, _) => tuning::PESTS[field.plot.season],
    };
    usual + field.plot.year.extra_pests() + u32::from(matches!(stop.risk, Some(Risk::Pests(_))))
}

/// A cell with free ground all round it, away from the head.
fn clearing(plot: &mut Plot) -> Option<Cell> {
    let free = plot.free_cells() - plot.near_head();
    let clear = free - (CellSet::FULL - free).grown();
    pick_cell(&mut plot.rng, if clear.is_empty() { free } else { clear })
}

fn sprout_clump(plot: &mut Plot, stop: &Stop) {
    let Some(middle) = clearing(plot) else { return };
    let swirl_percent = plot.crawler.traits.swirl_percent + if stop.reward == Some(Reward::Swirls) { 60 } else { 0 };
    // A square of four and then a fifth, which the shortest rings go round.
    let cells = [(0, 0), (1, 0), (0, 1), (1, 1), (-1, 0)];
    let count = plot.rng.range(3, 5) as usize;
    let flip = [1, -1][plot.rng.range(0, 1) as usize];
    for (number, (right, down)) in cells.into_iter().take(count).enumerate() {
        let kind = match number {
            0 if plot.rng.range(1, 100) <= swirl_percent => FoodKind::Psychedelic,
            1 if stop.reward == Some(Reward::Giants) || is_short_for_boss(plot, stop) => FoodKind::Giant,
            _ => FoodKind::Good,
        };
        plot.sprout(kind, Cell(middle.0 + flip * right, middle.1 + down));
    }
    plot.events.push(Event::Sprouted);
}

fn sprout_poison(plot: &mut Plot) {
    // Not in the lane from the entrance, which an untouched caterpillar follows.
    let lane: CellSet = plot.bed.garden.lane().collect();
    let free = plot.free_cells() - plot.near_head() - lane;
    if let Some(cell) = pick_cell(&mut plot.rng, free) {
        plot.sprout(FoodKind::Poison, cell);
    }
}

fn choose_kind(field: &mut Field, stop: &Stop) -> Option<&'static PestKind> {
    let plot = &mut field.plot;
    if let Some(Risk::Pests(kind)) = stop.risk
        && one_in(&mut plot.rng, 2)
    {
        return Some(kind);
    }
    // The first garden has only the first two kinds. Later, a season's own are twice as common as the older ones.
    let met = &WILD[..if stop.number == 1 { 2 } else { WILD.len() }];
    let mut kinds = Vec::from_iter(met.iter().copied().filter(|kind| kind.season <= plot.season));
    kinds.extend(met.iter().copied().filter(|kind| kind.season == plot.season));
    plot.rng.pick(&kinds)
}

fn bring_pests(field: &mut Field, stop: &Stop) {
    let (Some(kind), Some(middle)) = (choose_kind(field, stop), clearing(&mut field.plot)) else { return };
    let plot = &mut field.plot;
    for cell in (CellSet::block(middle, 2, 2) & plot.free_cells()).cells().take(kind.herd as usize) {
        field.pests.push(Pest::new(kind, plot.next_serial(), cell));
        plot.pest_cells.insert(cell);
    }
    plot.events.push(Event::PestCame);
}
